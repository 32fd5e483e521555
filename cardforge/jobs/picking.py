"""Which cards a print job or an export is of."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import cycle, islice

from cardforge import limits
from cardforge.jobs.box.kit import kit_piles
from cardforge.jobs.decks import changes, since_words
from cardforge.model.box import needs
from cardforge.model.campaign import Campaign
from cardforge.model.cards import CARD_TYPES, Card
from cardforge.model.characters import Character
from cardforge.model.copies import Back, Copy, Pile
from cardforge.model.decks import changes_between
from cardforge.model.names import choose, name_key
from cardforge.problems import counted, refusal

FILLS = ("conditions", "blank")


@dataclass(frozen=True, kw_only=True)
class Picks:
    """Which cards to print. With nothing set, it is every deck.

    `characters` are whose decks; with `since`, a level or "box", only their new cards. `cards` names
    single cards, which are theirs if `characters` are given. `own_cards` is those that the files
    define, `library` the built-in ones, `agility` a plain deck, and `blanks` types of card to write on.
    `copies` multiplies all of it. `back` is "player" or "villain", for cards that are in no deck.
    `needed` is what each box lacks or holds outdated, and `encounter` names a fight whose kit is wanted.
    `packs` names packs, of which every card is wanted.
    """

    characters: Sequence[str] = ()
    since: int | str | None = None
    cards: Sequence[str] = ()
    own_cards: bool = False
    library: bool = False
    agility: int | None = None
    blanks: Sequence[str] = ()
    copies: int = 1
    back: str | None = None
    needed: bool = False
    encounter: str | None = None
    packs: Sequence[str] = ()


def picks_decks(picks: Picks) -> bool:
    if picks.needed or picks.since is not None or (picks.characters and not (picks.cards or picks.blanks)):
        return True
    loose = picks.cards or picks.own_cards or picks.library or picks.blanks or picks.agility is not None
    return not loose and not picks.packs and picks.encounter is None


def piles_for(campaign: Campaign, picks: Picks, named: bool = True) -> list[Pile]:
    """`named` puts each owner's name on their cards."""
    if picks.copies < 1:
        raise refusal("bad-value", f"{picks.copies} is not a number of copies.", "Ask for 1 or more.")
    people = list({who.name: who for who in map(campaign.character, _names(picks.characters))}.values())
    back: Back | None = None
    if picks.back:
        back = (
            "villain" if choose(picks.back, ("player", "villain"), "kind of back") == "villain" else "player"
        )
    singles = [(campaign.card(name), False) for name in _names(picks.cards)]
    singles += [(_blank(kind), True) for kind in _names(picks.blanks)]
    piles = []
    if picks.needed:
        piles += [_needed(campaign, who, named) for who in people or _everyone(campaign)]
    elif picks_decks(picks):
        piles += [
            _deck(campaign, who, picks.since, named, not people) for who in people or _everyone(campaign)
        ]
    if picks.encounter is not None:
        piles += kit_piles(
            campaign, campaign.encounter(picks.encounter), {pile.name for pile in piles}, named
        )
    for who in people if singles else ():
        who.deck  # noqa: B018 - refuses a minion group
        theirs = (Copy.held_by(who, card, named)._replace(is_blank=blank) for card, blank in singles)
        piles.append(Pile(who.name, tuple(theirs)))
    loose = [] if people else [Copy.loose(card, back)._replace(is_blank=blank) for card, blank in singles]
    if picks.own_cards:
        own = campaign.all_own_cards()
        _enforce(sum(card.copies for card in own))
        loose += [Copy.loose(card, back) for card in own for _ in range(card.copies)]
    if loose:
        piles.append(Pile("Cards", tuple(loose)))
    for pack in dict.fromkeys(map(campaign.known_packs.find, _names(picks.packs))):
        cards = [card for card in campaign.known_cards if card.pack and card.pack.name == pack.name]
        cards.sort(key=lambda card: card.pack or ())
        _enforce(sum(card.copies for card in cards))
        piles.append(
            Pile(pack.name, tuple(Copy.loose(card, back) for card in cards for _ in range(card.copies)))
        )
    if picks.library:
        piles.append(Pile("Library", tuple(Copy.loose(card, back) for card in campaign.library)))
    if picks.agility is not None:
        campaign.require("starters")
        starters = (Copy.loose(card, back) for card in campaign.starters() if card.value > picks.agility)
        piles.append(Pile(f"Agility {picks.agility}", tuple(starters)))
    _enforce(picks.copies * sum(len(pile.copies) for pile in piles))
    return [
        pile._replace(copies=tuple(c for c in pile.copies for _ in range(picks.copies))) for pile in piles
    ]


def _names(given: Iterable[str]) -> Iterable[str]:
    return [given] if isinstance(given, str) else given


def _enforce(count: int) -> None:
    limits.enforce(count, limits.CARDS_IN_JOB, "cards in one print job", "Print fewer copies, or in parts.")


def _blank(kind: str) -> Card:
    chosen = choose(kind, CARD_TYPES, "type of card")
    return next(Card("", known, 10, title=" ") for known in CARD_TYPES if known == chosen)


def _everyone(campaign: Campaign) -> list[Character]:
    if people := campaign.deck_owners():
        return people
    hint = 'Add a player under "characters", or pick cards with --cards, --card NAME or --library.'
    raise refusal("unknown-name", "The campaign has no decks to print.", hint)


def _needed(campaign: Campaign, who: Character, named: bool) -> Pile:
    campaign.require("starters", f"box.{name_key(who.name)}")
    swap = needs(who)
    copies = tuple(Copy.held_by(who, card, named) for card in swap.to_print)
    return Pile(who.name, copies, None if who.box is None else swap, "to bring the box up to date", who.role)


def waiting(campaign: Campaign) -> int:
    """How many cards `needed` would print, as far as the campaign is sound."""
    return sum(
        len(needs(who).to_print) for who in campaign.characters if who.role != "minion" and not who.retired
    )


def waiting_notes(campaign: Campaign) -> list[str]:
    """Until a box is recorded all cards are waiting, which is no news."""
    count = waiting(campaign) if any(who.box is not None for who in campaign.characters) else 0
    are = "is" if count == 1 else "are"
    return (
        [f"{counted(count, 'card')} {are} waiting to be printed: cardforge print --needed"] if count else []
    )


def filler(campaign: Campaign, fill: str, count: int) -> Pile:
    """Cards that will come in useful, for places that would be wasted: "conditions" or "blank"."""
    if choose(fill, FILLS, "way to fill a sheet") == "blank":
        return Pile("Spare", (Copy.loose(_blank("upgrade"))._replace(is_blank=True),) * count)
    conditions = (card for card in (*campaign.cards, *campaign.known_cards) if card.type == "condition")
    return Pile("Spare", tuple(map(Copy.loose, islice(cycle(dict.fromkeys(conditions)), count))))


def _deck(campaign: Campaign, who: Character, since: int | str | None, named: bool, unasked: bool) -> Pile:
    campaign.require("starters")
    if since is None:
        return Pile(who.name, tuple(Copy.held_by(who, card, named) for card in who.deck.cards))
    if unasked and (who.decks[0].level > since if isinstance(since, int) else who.box is None):
        # One newcomer does not hold up the party: all of their deck is new.
        if isinstance(since, str):
            campaign.require(f"box.{name_key(who.name)}")
        swap, when = changes_between((), who.deck.cards), "with no earlier deck on record"
    else:
        swap, when = changes(campaign, who.name, since=since), since_words(since)
    return Pile(
        who.name, tuple(Copy.held_by(who, card, named) for card in swap.to_print), swap, when, who.role
    )
