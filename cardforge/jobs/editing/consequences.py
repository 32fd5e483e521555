"""What an edit does besides what was asked, found by comparing the campaign before it with the one after."""

import contextlib
import hashlib
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from functools import cache
from pathlib import Path
from typing import NamedTuple

from cardforge.jobs.decks import active_owners
from cardforge.jobs.proofs import Proofs
from cardforge.layout.cards.backs import design_of
from cardforge.layout.cards.faces import Face
from cardforge.layout.shapes import Group, Picture, Shape, Stamp, Text
from cardforge.model.campaign import Campaign
from cardforge.model.cards import Card, name_list
from cardforge.model.characters import Character
from cardforge.model.copies import Copy
from cardforge.model.editions import box_edition_of
from cardforge.problems import Problem, listed

_MOST_NAMED = 12


class Edited(NamedTuple):
    """The entry that was edited, by its name before and after. Its own change is no news."""

    section: str = ""
    old: str = ""
    new: str = ""


class Reach(NamedTuple):
    """What may be opened to draw cards: whether a campaign's themes may, and a card with only such art."""

    has_themes: Callable[[Campaign], bool] = lambda _: True
    card: Callable[[Card], Card] = lambda card: card


class Consequences:
    """All names are those after the edit.

    `cards` are the campaign's own that say or do something else, and `decks` tells how each deck changes.
    `looks` are the own cards that only look different, and `fronts` and `backs` the decks that do.
    """

    def __init__(self, before: Campaign, after: Campaign, edited: Edited, reach: Reach) -> None:
        self._before, self._after, self._edited, self._reach = before, after, edited, reach
        sound = set(after.cards)
        self._own = [
            (card, now)
            for card in before.cards
            if (now := after.known_cards.get(self._name("cards", card.name))) and now in sound
        ]
        self._people = [
            (who, later)
            for who in active_owners(before)
            if (later := after.known_characters.get(self._name("characters", who.name)))
            and later.role != "minion"
        ]
        other_cards = [(card, now) for card, now in self._own if not self._is_edited(now)]
        self.cards = [now.name for card, now in other_cards if self._differ(card, now)]
        others = [(who, now) for who, now in self._people if not self._is_edited(now)]
        self.decks = {now.name: found for who, now in others if (found := self._deck_changes(who, now))}
        self.looks: list[str] = []
        self.fronts: list[str] = []
        self.backs: list[str] = []
        self._marked: list[str] = []
        may_draw = reach.has_themes(before) and reach.has_themes(after)
        was, now_wrong = self._compare_looks() if may_draw else ([], [])
        self.errors = self._brought([*before.problems, *was], [*after.problems, *now_wrong])

    def sentences(self) -> Iterator[str]:
        if self.cards:
            yield f"It changes the rules or words of {some_of(self.cards)}."
        for name, changes in self.decks.items():
            yield f"It changes the deck of {name}: {listed(changes)}."
        if self.looks:
            yield f"It changes the look of {some_of(self.looks)}."
        if self.fronts:
            yield f"It changes the look of cards held by {some_of(self.fronts)}."
        if self.backs:
            yield f"It changes the backs of cards held by {some_of(self.backs)}."
        if self._marked:
            yield f"New cards would stand out among those printed for {some_of(self._marked)}."

    def shifted_starters(self) -> Iterator[str]:
        """A step that names no starter takes the lowest, which depends on all that came before it."""
        for before, after in self._people:
            old, new = _gains(before), _gains(after)
            old_keys = [(level, self._name("cards", name)) for level, name, _ in old]
            matcher = SequenceMatcher(None, old_keys, [gain[:2] for gain in new], autojunk=False)
            for old_start, new_start, size in matcher.get_matching_blocks():
                matched = zip(old[old_start:][:size], new[new_start:], strict=False)
                for (*_, was), (level, name, now) in matched:
                    if was != now:
                        gain = f"{after.name}'s {name}, gained at level {level},"
                        yield f"{gain} would replace {now} instead of {was}."

    def _name(self, section: str, name: str) -> str:
        return self._edited.new if (section, name) == self._edited[:2] and self._edited.new else name

    def _is_edited(self, thing: Card | Character) -> bool:
        section = "cards" if isinstance(thing, Card) else "characters"
        return (section, thing.name) == (self._edited.section, self._edited.new)

    def _differ(self, card: Card, now: Card) -> bool:
        """Of the edited card only its play counts: its new name and words are in plain sight."""
        if card is now:
            return False
        if self._is_edited(now):
            wording = ("name", "title", "text", "flavor", "source", "fields")
            card = replace(card, **{key: getattr(now, key) for key in wording})
        return _content(card) != _content(now)

    def _held(self, who: Character, now: Character) -> list[tuple[Card | None, Card]]:
        """Each card of the deck as it is now, after what it was."""
        earlier = {self._name("cards", card.name): card for card in who.deck.cards}
        earlier |= {card.name: card for card in who.deck.cards}
        return [(earlier.get(card.name), card) for card in dict.fromkeys(now.deck.cards)]

    def _deck_changes(self, who: Character, now: Character) -> list[str]:
        held = self._held(who, now)
        names = {card.name: later.name for card, later in held if card}
        was = Counter(names.get(card.name, card.name) for card in who.deck.cards)
        has = Counter(card.name for card in now.deck.cards)
        moved = (("comes in", has - was), ("goes out", was - has))
        changes = [f"{name_list(cards.elements())} {way}" for way, cards in moved if cards]
        for card, later in held:
            if card and card.shown_value != later.shown_value:
                changes.append(f"{later.name} goes from {card.shown_value} to {later.shown_value}")
            elif card and self._differ(card, later):
                changes.append(f"{later.name} reads differently")
        return changes

    def _compare_looks(self) -> tuple[list[Problem], list[Problem]]:
        """Lay out whatever may have changed. Returns the faults of that, before and after."""
        old, new = (Proofs(each, each.print_defaults) for each in (self._before, self._after))
        is_restyled = _styling(self._before) != _styling(self._after)
        pairs = [(Copy.loose(card), Copy.loose(now), False) for card, now in self._own]
        for who, now in self._people:
            for card, held in self._held(who, now):
                copies = Copy.held_by(replace(who, name=now.name), card or held), Copy.held_by(now, held)
                copy, later = (each._replace(with_deck=True) for each in copies)
                pairs.append((copy, later, self._is_edited(now) or not card))
        prints = _Fingerprints()
        for copy, later, is_no_news in pairs:
            if copy == later and not is_restyled:
                continue
            were, are = old.proof([self._to_draw(copy)]), new.proof([self._to_draw(later)])
            if not were or not are or is_no_news:
                continue
            is_alike = not self._is_edited(later.card) and not self._differ(copy.card, later.card)
            found = self.fronts if later.deck else self.looks
            if is_alike and (name := later.deck or later.card.name) not in found and prints.differ(were, are):
                found.append(name)
            if later.deck and later.deck not in self.backs and _back(were[0]) != _back(are[0]):
                self.backs.append(later.deck)
                if (printed := later.look.printed_as) and _back(are[0]) != (printed.design, printed.size):
                    self._marked.append(later.deck)
        for proofs, campaign in ((old, self._before), (new, self._after)) if is_restyled else ():
            for theme in campaign.known_themes:
                with proofs.noting():
                    proofs.catalog.theme(theme.name)
        return list(old.problems), list(new.problems)

    def _to_draw(self, copy: Copy) -> Copy:
        """A card's number in its set moves with every card added, and calls for no reprint."""
        card = self._reach.card(copy.card)
        pack = card.pack and card.pack._replace(number=1, size=1)
        return copy._replace(card=replace(card, pack=pack) if pack else card)

    def _brought(self, before: Iterable[Problem], after: Iterable[Problem]) -> list[Problem]:
        """Lines move and names change, so errors are told apart by the rest of what they say."""
        longest_first = sorted(filter(None, self._edited[1:]), key=len, reverse=True)
        passing = re.compile("|".join([r"line \d+", *map(re.escape, longest_first)]), re.IGNORECASE)
        known = Counter((problem.code, passing.sub("", problem.message)) for problem in before)
        brought = []
        for problem in (problem for problem in dict.fromkeys(after) if problem.is_error):
            known[key := (problem.code, passing.sub("", problem.message))] -= 1
            brought += [problem] * (known[key] < 0)
        return brought


class _Fingerprints:
    """Compares what is drawn, whichever objects it is drawn from."""

    def __init__(self) -> None:
        self._of_stamp = cache(lambda stamp: self._of(stamp.shapes))
        self._of_file = cache(_digest)

    def differ(self, were: Sequence[Face], are: Sequence[Face]) -> bool:
        return len(were) != len(are) or any(
            one.stock != other.stock or self._of(one.shapes) != self._of(other.shapes)
            for one, other in zip(were, are, strict=True)
        )

    def _of(self, shapes: Sequence[Shape]) -> tuple[int, ...]:
        found: list[int] = []
        for shape in shapes:
            if isinstance(shape, Stamp):
                found += self._of_stamp(shape)
            elif isinstance(shape, Group):
                found.append(hash((self._of(shape.shapes), shape[1:])))
            elif isinstance(shape, Picture):
                found.append(hash((self._of_file(shape.art.path), shape.art.focus, shape.box, shape.tint)))
            elif isinstance(shape, Text):
                found.append(hash((*shape[:3], shape.font.name, *shape[4:])))
            else:
                found.append(hash(shape))
        return tuple(found)


def _digest(path: Path) -> bytes:
    with contextlib.suppress(OSError), path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").digest()
    return b""


def _back(face: Face) -> object:
    return design_of(face.copy.back, face.backing.theme), face.backing.size


def _content(card: Card) -> object:
    """A handout has no edition."""
    words = card.text, card.flavor, card.source, card.fields, card.keywords
    return card.type, box_edition_of(card) or words


def _styling(campaign: Campaign) -> object:
    """All that a card's look depends on, besides the card and its owner."""
    options, themes = campaign.print_defaults, [(theme.name, theme.data) for theme in campaign.known_themes]
    packs = [(pack.path, _styling(pack.content)) for pack in campaign.known_packs]
    return options.theme, options.size, campaign.theme, campaign.icons, themes, packs


def _gains(who: Character) -> list[tuple[int, str, str]]:
    steps = zip(who.history, who.decks[1:], strict=True)
    gained = [(deck.level, deck.added[-1]) for step, deck in steps if step.gain and deck.added]
    return [
        (level, held.card.name, f"Starter {held.replaced}" if held.replaced else "nothing")
        for level, held in gained
    ]


def some_of(names: Iterable[str]) -> str:
    every = list(dict.fromkeys(names))
    more = len(every) - _MOST_NAMED
    return listed([*every[:_MOST_NAMED], f"{more:,} more"] if more > 1 else every)
