"""Recording what a box holds."""

from collections import Counter
from collections.abc import Iterable
from itertools import groupby
from typing import Any

from cardforge.campaign.build.characters import listed_names
from cardforge.campaign.edit.draft import Draft
from cardforge.campaign.edit.saving import FileChange
from cardforge.model.campaign import Campaign
from cardforge.model.cards import Card, card_list, in_deck_order
from cardforge.model.characters import Character
from cardforge.model.editions import edition_of
from cardforge.model.names import name_key
from cardforge.problems import CardforgeError, refusal

_SHORTEST_RUN = 3


def confirm_boxes(campaign: Campaign, characters: Iterable[str]) -> list[FileChange]:
    """Record that each one's box holds their deck: all, or none. Returns the files that had to change."""
    draft = Draft(campaign)
    for who in map(campaign.character, characters):
        _write_box(draft, campaign, who, Counter(who.deck.cards), Counter())
    return draft.save()


def swap_cards(draft: Draft, character: str, put_in: Iterable[str], take_out: Iterable[str]) -> None:
    """Record part of a swap, a name for each copy. A reprinted card is both taken out and put in."""
    campaign = draft.campaign()
    who = campaign.character(character)
    campaign.require(f"box.{name_key(who.name)}")
    held, out = Counter(who.box or ()), Counter(map(campaign.exact_card, take_out))
    if absent := out - held:
        message = f"{who.name}'s box does not hold {card_list(absent.elements())}."
        raise refusal("not-in-deck", message, "Look at the box as it is now.")
    wanted = held - out + Counter(map(campaign.exact_card, put_in))
    _write_box(draft, campaign, who, wanted, Counter(who.outdated) - out)


def _write_box(
    draft: Draft, campaign: Campaign, who: Character, wanted: Counter[Card], still_old: Counter[Card]
) -> None:
    """What stays keeps its place, and so its comment. `still_old` are the copies that keep their edition."""
    entry = draft.find("characters", who.name)
    typed = entry.fields.get("box")
    # A box on one line has no comments among its cards, and can be written afresh.
    place = who.origin.at("box")
    is_one_line = bool(place and "[" in place.text and "]" in place.text.partition("#")[0])
    box: list[Any] = []
    for item in typed if isinstance(typed, list) else ():
        kept = _take(wanted, item, campaign)
        if kept and kept[0].type == "starter":
            if is_one_line:
                wanted.update(kept)
            else:
                box += (
                    [item] if len(listed_names(str(item), campaign)) == len(kept) else _runs(kept, campaign)
                )
        elif kept:
            said = item if isinstance(item, dict) else {"card": item}
            is_old = still_old[kept[0]] and said.get("edition", "").upper() not in ("", edition_of(kept[0]))
            still_old[kept[0]] -= bool(is_old)
            box.append(said if is_old else said | {"edition": edition_of(kept[0])})
    new = in_deck_order(wanted.elements())
    starters = _runs([card for card in new if card.type == "starter"], campaign)
    added = [{"card": card.name, "edition": edition_of(card)} for card in new if card.type != "starter"]
    box = [*starters, *box, *added]
    if box != typed:
        draft.set_field(draft.set_field(entry, "box", []) if is_one_line else entry, "box", box)


def _take(wanted: Counter[Card], item: Any, campaign: Campaign) -> list[Card]:
    """The cards of an item that are still wanted, which it now accounts for."""
    try:
        name = str(item.get("card", "") if isinstance(item, dict) else item)
        cards = [campaign.exact_card(one, suggest=False) for one in listed_names(name, campaign)]
    except CardforgeError:
        return []
    kept = [card for card in cards if wanted[card] > 0]
    wanted.subtract(kept)
    return kept


def _runs(starters: list[Card], campaign: Campaign) -> list[int | str]:
    """Starters as they are best read: `4`, `6-20`."""
    items: list[int | str] = []
    for _, group in groupby(enumerate(starters), lambda pair: pair[1].value - pair[0]):
        run = [card for _, card in group]
        span = f"{run[0].value}-{run[-1].value}"
        if len(run) >= _SHORTEST_RUN and not campaign.known_cards.get(span):
            items.append(span)
        else:
            # A bare number means the starter only as long as no card has that number for a name.
            items += [card.name if campaign.known_cards.get(str(card.value)) else card.value for card in run]
    return items
