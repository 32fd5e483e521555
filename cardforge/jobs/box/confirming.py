"""Recording what a box holds: its cards with their editions, and their back and size."""

import contextlib
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from itertools import groupby
from typing import Any, NamedTuple

from cardforge.campaign.assembly.characters import listed_names
from cardforge.campaign.edit.draft import Draft
from cardforge.campaign.edit.saving import FileChange
from cardforge.jobs.backs import printed_as
from cardforge.jobs.box.printings import keep_only, printings_of
from cardforge.jobs.proofs import Proofs
from cardforge.model.campaign import Campaign
from cardforge.model.cards import Card, card_list, in_deck_order
from cardforge.model.characters import Character
from cardforge.model.copies import Copy, Look
from cardforge.model.editions import box_edition_of
from cardforge.model.names import name_key
from cardforge.model.printing import PrintedAs, typed_size
from cardforge.problems import CardforgeError, refusal

_SHORTEST_RUN = 3


class Confirmed(NamedTuple):
    """`is_new` says that `printed_as` was not on record before, and `from_record` that a print gave it.

    `reprinted` is another back or size that the whole deck was last printed with, and that was not taken.
    `older` are the cards that were last printed in an edition other than today's.
    """

    character: str
    printed_as: PrintedAs | None
    is_new: bool
    from_record: bool
    reprinted: PrintedAs | None
    older: tuple[Card, ...]


def reprinted_as(who: Character) -> PrintedAs | None:
    """How the whole deck was last printed, if that is not how the box has it."""
    last = next((each.printed_as for each in reversed(printings_of(who)) if each.whole_deck), None)
    was = who.printed_as
    if not was or not last or (not was.design and last[:2] == was[:2]):
        return None
    return last if last[1:] != was[1:] else None


def confirm_boxes(
    campaign: Campaign,
    characters: Iterable[str],
    *,
    back: str | None = None,
    size: str | None = None,
    current: bool = False,
    ask: Callable[[Character, PrintedAs], bool | None] = lambda *_: None,
) -> tuple[list[Confirmed], list[FileChange]]:
    """Record that each one's box holds their deck: all, or none. Also returns the files that had to change.

    `back` and `size` say what the cards have, and `current` that they are today's editions, whatever was
    last printed. `ask` says whether a box holds a deck that was printed anew, or None if nobody can tell.
    """
    draft, done, decided = Draft(campaign), [], []
    for who in map(campaign.character, characters):
        chosen = corrected(campaign, who, back, size) if back or size else None
        if not chosen and (other := reprinted_as(who)) and (answer := ask(who, other)) is not None:
            chosen = other if answer else who.printed_as
        done.append(_BoxWriter(draft, who, chosen, current).write(Counter(who.deck.cards), Counter()))
        decided += [(who, chosen)] if chosen else []
    saved = draft.save()
    for who, chosen in decided:
        keep_only(who, chosen)
    return done, saved


def swap_cards(
    draft: Draft,
    character: str,
    put_in: Iterable[str],
    take_out: Iterable[str],
    chosen: PrintedAs | None = None,
    current: bool = False,
) -> Confirmed:
    """Record part of a swap, a name for each copy. A reprinted card is both taken out and put in."""
    campaign = draft.campaign()
    who = campaign.character(character)
    campaign.require_box(who)
    held, out = Counter(who.box or ()), Counter(map(campaign.exact_card, take_out))
    if absent := out - held:
        message = f"{who.name}'s box does not hold {card_list(absent.elements())}."
        raise refusal("not-in-deck", message, "Look at the box as it is now.")
    wanted = held - out + Counter(map(campaign.exact_card, put_in))
    still_old = Counter() if chosen else Counter(who.outdated) - out
    return _BoxWriter(draft, who, chosen, current).write(wanted, still_old)


def corrected(campaign: Campaign, who: Character, back: str | None, size: str | None) -> PrintedAs:
    """The latest printing with this back and size or, if there was none, how they would print today."""
    known = [*(each.printed_as for each in printings_of(who)), *filter(None, [who.printed_as])]
    usual = known[-1] if known else _today(campaign, who, {})
    today = _today(campaign, who, {"theme": back or usual.back, "size": size or typed_size(usual.size)})
    known.sort(key=lambda each: each == reprinted_as(who))
    return next((each for each in reversed(known) if each[:2] == today[:2]), today)


def _today(campaign: Campaign, who: Character, options: Mapping[str, str]) -> PrintedAs:
    copy = Copy.deck_of(who)[0]
    if options and name_key(options["theme"]) != name_key(who.back):
        copy = copy._replace(look=Look())
    return printed_as(Proofs.of(campaign, options).backs.backing(copy), copy.back)


class _BoxWriter:
    """Writes one box. Without `chosen`, a back and size that are on record stay as they are."""

    def __init__(self, draft: Draft, who: Character, chosen: PrintedAs | None, current: bool) -> None:
        self._draft, self._campaign, self._who, self._chosen = draft, draft.campaign(), who, chosen
        printings = sorted(printings_of(who), key=lambda each: each.whole_deck)
        self._printed_as = chosen or who.printed_as or (printings[-1].printed_as if printings else None)
        if not self._printed_as:
            with contextlib.suppress(CardforgeError):  # a theme's fault does not hold up the list of cards
                self._printed_as = _today(self._campaign, who, {})
        alike = [each for each in printings if self._is_in_box(each.printed_as)]
        self._from_record = bool(alike)
        self._printed = {} if current else {n: code for each in alike for n, code in each.editions.items()}
        self._older: list[Card] = []

    def _is_in_box(self, other: PrintedAs) -> bool:
        own = self._printed_as
        return own is not None and (other[1:] == own[1:] if own.design else other[:2] == own[:2])

    def write(self, wanted: Counter[Card], still_old: Counter[Card]) -> Confirmed:
        """What stays keeps its place, and so its comment. `still_old` are copies that keep their edition."""
        who, draft = self._who, self._draft
        entry = draft.find("characters", who.name)
        if self._printed_as and self._printed_as != who.printed_as:
            entry = draft.set_field(entry, "printed_as", self._printed_as.typed())
        typed = entry.fields.get("box")
        # A box on one line has no comments among its cards, and can be written afresh.
        place = who.origin.at("box")
        is_one_line = bool(place and "[" in place.text and "]" in place.text.partition("#")[0])
        box: list[Any] = []
        bare: list[Card] = []
        for item in typed if isinstance(typed, list) else ():
            listed = self._cards_of(item, typed)
            said = item if isinstance(item, dict) else {}
            kept = [card for card in listed if wanted[card] > 0]
            wanted.subtract(kept)
            had = str(said.get("edition", "")).upper()
            editions = {card: self._edition(card, had, still_old) for card in kept}
            plain = [card for card in kept if not editions[card]]
            if is_one_line:
                bare += plain
            else:
                box += [item] if plain and plain == listed and not said else _runs(plain)
            box += [{"card": c.name} | said | {"edition": editions[c]} for c in kept if editions[c]]
        new = [(card, self._edition(card, None, still_old)) for card in in_deck_order(wanted.elements())]
        starters = _runs(in_deck_order([*bare, *(card for card, edition in new if not edition)]))
        box = [*starters, *box]
        box += [{"card": card.name, "edition": edition} for card, edition in new if edition]
        if box != typed:
            draft.set_field(draft.set_field(entry, "box", []) if is_one_line else entry, "box", box)
        reprinted = None if self._chosen else reprinted_as(who)
        is_new = self._printed_as != who.printed_as
        return Confirmed(who.name, self._printed_as, is_new, self._from_record, reprinted, tuple(self._older))

    def _cards_of(self, item: Any, listing: Any) -> list[Card]:
        try:
            names = listed_names(item, listing, self._campaign)
            return [self._campaign.exact_card(name, suggest=False) for name in names]
        except CardforgeError:
            return []

    def _edition(self, card: Card, had: str | None, still_old: Counter[Card]) -> str:
        """The edition to record, where the box `had` one before. None stands for a card that is put in."""
        today = box_edition_of(card)
        if had == today:
            return today
        if had is not None and still_old[card] > 0 and (had or card.type == "starter"):
            still_old[card] -= 1
            return had
        edition = self._printed.get(card.name, had if had and self._printed else today)
        self._older += [card] * (edition != today)
        return edition


def _runs(starters: Iterable[Card]) -> list[int | str]:
    """Starters as they are best read: `4`, `6-20`."""
    items: list[int | str] = []
    for _, group in groupby(enumerate(starters), lambda pair: pair[1].value - pair[0]):
        run = [card.value for _, card in group]
        items += [f"{run[0]}-{run[-1]}"] if len(run) >= _SHORTEST_RUN else run
    return items
