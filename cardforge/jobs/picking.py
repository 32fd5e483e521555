"""Which cards a print job or an export is of."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, cycle, islice
from typing import cast

from cardforge import limits
from cardforge.jobs.box.kit import kit_piles
from cardforge.jobs.decks import active_owners, changes, since_words
from cardforge.model.box import needs
from cardforge.model.campaign import Campaign
from cardforge.model.cards import CARD_TYPES, Card, Kind, card_list
from cardforge.model.characters import Character
from cardforge.model.copies import Back, Copy, Pile
from cardforge.model.decks import Changes, changes_between
from cardforge.model.mechanics.on_piles import gifts_of
from cardforge.model.mechanics.targets import TARGETS
from cardforge.model.names import choose, name_key
from cardforge.problems import Message, command, counted, refusal, stop_on_errors

FILLS = ("conditions", "blank")
_OTHER_SIDE: dict[Back, Back] = {"player": "villain", "villain": "player"}


@dataclass(frozen=True, kw_only=True)
class Picks:
    """Which cards to print. With nothing set, it is every deck.

    `characters` are whose decks; with `since`, a level or "box", only their new cards. `cards` names
    single cards, which are theirs if `characters` are given. `own_cards` is those that the files
    define, `library` the built-in ones, `agility` a plain deck, and `blanks` types of card to write on.
    `copies` multiplies all of it. `back` is "player" or "villain", for cards that are in no deck.
    `needed` is what each box lacks or holds outdated, and `encounter` names a fight whose kit is wanted.
    `packs` names packs, and `kinds` kinds of card, of which every card is wanted.
    """

    characters: Sequence[str] = ()
    since: int | str | None = None
    cards: Sequence[str | Card] = ()
    own_cards: bool = False
    library: bool = False
    agility: int | None = None
    blanks: Sequence[str] = ()
    copies: int = 1
    back: str | None = None
    needed: bool = False
    encounter: str | None = None
    packs: Sequence[str] = ()
    kinds: Sequence[str] = ()


def picks_decks(picks: Picks) -> bool:
    may_be_theirs = picks.cards or picks.blanks or picks.kinds
    if picks.needed or picks.since is not None or (picks.characters and not may_be_theirs):
        return True
    loose = may_be_theirs or picks.own_cards or picks.library or picks.packs
    return not loose and picks.agility is None and picks.encounter is None


def piles_for(campaign: Campaign, picks: Picks, named: bool = True) -> list[Pile]:
    """`named` puts each owner's name on their cards."""
    if picks.copies < 1:
        raise refusal("bad-value", f"{picks.copies} is not a number of copies.", "Ask for 1 or more.")
    people = list({who.name: who for who in map(campaign.character, _names(picks.characters))}.values())
    back = cast(Back, choose(picks.back, ("player", "villain"), "kind of back")) if picks.back else None
    named_cards = [picks.cards] if isinstance(picks.cards, str) else picks.cards
    singles = [(campaign.card(card) if isinstance(card, str) else card, False) for card in named_cards]
    singles += [(_blank(kind), True) for kind in _names(picks.blanks)]
    piles = []
    if picks.needed:
        piles += [_needed(campaign, who) for who in people or _everyone(campaign)]
    elif picks_decks(picks):
        piles += [_deck(campaign, who, picks.since, not people) for who in people or _everyone(campaign)]
    if picks.encounter is not None:
        piles += kit_piles(campaign, campaign.encounter(picks.encounter), {pile.name for pile in piles})
    for who in people if singles else ():
        who.deck  # noqa: B018 - refuses a minion group
        theirs = (Copy.held_by(who, card)._replace(is_blank=blank) for card, blank in singles)
        piles.append(Pile(who.name, tuple(theirs)))
    backs_of = _backs_for_gifts(campaign)

    def unowned(card: Card, count: int = 1) -> list[Copy]:
        kinds = [back] if back else backs_of.get(card.name, [None])
        return [Copy.loose(card, kind) for kind in kinds for _ in range(count)]

    nobodys = () if people else singles
    loose = [unowned(card)[0]._replace(is_blank=blank, with_deck=False) for card, blank in nobodys]
    if picks.own_cards:
        own = campaign.all_own_cards()
        _enforce(sum(card.copies for card in own))
        loose += [copy for card in own for copy in unowned(card, card.copies)]
    if loose:
        piles.append(Pile("Cards", tuple(loose)))
    for pack in dict.fromkeys(map(campaign.known_packs.find, _names(picks.packs))):
        cards = [card for card in campaign.known_cards if card.pack and card.pack.name == pack.name]
        cards.sort(key=lambda card: card.pack or ())
        _enforce(sum(card.copies for card in cards))
        piles.append(Pile(pack.name, tuple(copy for card in cards for copy in unowned(card, card.copies))))
    for kind in dict.fromkeys(map(campaign.known_kinds.find, _names(picks.kinds))):
        piles += _of_kind(campaign, kind, people, back)
    if picks.library:
        piles.append(Pile("Library", tuple(Copy.loose(card, back) for card in campaign.library)))
    if picks.agility is not None:
        stop_on_errors(campaign.spoiled.starters)
        starters = (Copy.loose(card, back) for card in campaign.starters() if card.value > picks.agility)
        piles.append(Pile(f"Agility {picks.agility}", tuple(starters)))
    _enforce(picks.copies * sum(len(pile.copies) for pile in piles))
    # A condition that is printed along with a whole deck must match the new cards, not the old.
    anew = {copy.deck for pile in piles for copy in pile.copies if copy.with_deck}

    def as_printed(copy: Copy) -> list[Copy]:
        return [copy._replace(owner=copy.owner if named else "", with_deck=copy.deck in anew)] * picks.copies

    return [pile._replace(copies=tuple(chain(*map(as_printed, pile.copies)))) for pile in piles]


def _of_kind(campaign: Campaign, kind: Kind, people: Sequence[Character], back: Back | None) -> list[Pile]:
    """All its cards, or a book for each of `people`: those that they own or, if none, the unowned."""
    campaign.all_own_cards()  # refuses if any of them has errors
    cards = [card for card in campaign.known_cards if card.family and card.family.name == kind.name]
    _enforce(sum(card.copies for card in cards))
    if not people:
        return [Pile(kind.name, tuple(Copy.loose(card, back) for card in cards for _ in range(card.copies)))]
    piles = []
    for who in people:
        owned = [card for card in cards if name_key(card.owner) == name_key(who.name)]
        book = owned or [card for card in cards if not card.owner]
        copies = (Copy.held_by(who, card) for card in book for _ in range(card.copies))
        piles.append(Pile(f"{who.name}: {kind.name}", tuple(copies)))
    return piles


def _backs_for_gifts(campaign: Campaign) -> dict[str, Sequence[Back | None]]:
    """For each own or pack's condition that a card gives: the backs of the decks that it enters."""
    cards = {card.name: card for card in (*campaign.library, *campaign.cards) if card.pack}
    cards |= {card.name: card for card in campaign.cards}
    entered: dict[str, set[Back]] = {}
    waiting = [(card, Copy.loose(card).back) for card in cards.values() if card.type != "condition"]
    for giver, kind in waiting:
        for effect in gifts_of(giver):
            side = _OTHER_SIDE[kind] if TARGETS[effect.who].among == "foes" else kind
            gift = cards.get(effect.card)
            if gift and gift.type == "condition" and side not in entered.get(gift.name, ()):
                entered.setdefault(gift.name, set()).add(side)
                waiting.append((gift, side))
    for who in campaign.characters if entered else ():
        for held in who.decks[-1].added:
            entered.get(held.card.name, set()).add(Copy.held_by(who, held.card).back)
    return {name: sorted(kinds) for name, kinds in entered.items()}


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
    hint = Message(
        'Add a player under "characters", or pick cards with --cards, --card NAME or --library.',
        "Add one under Characters.",
    )
    raise refusal("unknown-name", "The campaign has no decks to print.", hint)


def _needed(campaign: Campaign, who: Character) -> Pile:
    stop_on_errors(campaign.spoiled.starters)
    campaign.require_box(who)
    swap = needs(who)
    copies = _new_copies(who, swap)
    return Pile(who.name, copies, None if who.box is None else swap, "to bring the box up to date", who.role)


def waiting(campaign: Campaign) -> int:
    """How many cards `needed` would print, as far as the campaign is sound."""
    return sum(len(needs(who).to_print) for who in active_owners(campaign))


def waiting_notes(campaign: Campaign) -> list[str]:
    """Until a box is recorded all cards are waiting, which is no news."""
    count = waiting(campaign) if any(who.box is not None for who in campaign.characters) else 0
    cards = f"{counted(count, 'card')} {'is' if count == 1 else 'are'}"
    note = Message("{cards} waiting to be printed: cardforge print --needed", "", cards=cards)
    return [note] if count else []


def unchecked_notes(campaign: Campaign, piles: Iterable[Pile]) -> Iterator[str]:
    """A box that was typed by hand may not say which edition of a card it holds."""
    for who in filter(None, (campaign.known_characters.get(pile.name) for pile in piles if pile.since)):
        if cards := [card for card in who.unchecked if card in who.deck.cards]:
            names = card_list(cards)
            news = f"{who.name}'s box gives no edition for {names}, so changes could not be checked."
            yield Message(
                "{news} If the cards in it are up to date, record that: {how}",
                "{news} If the cards in it are up to date, say so on their page.",
                news=news,
                how=command("deck", "--character", who.name, "--confirm"),
            )


def spares(campaign: Campaign, fill: str, beside: Sequence[Copy], count: int) -> list[Copy]:
    """Cards for empty places, "conditions" or "blank", that suit the decks of the cards `beside`."""
    is_blank = choose(fill, FILLS, "way to fill a sheet") == "blank"
    conditions = (card for card in (*campaign.cards, *campaign.known_cards) if card.type == "condition")
    cards = [_blank("upgrade")] if is_blank else dict.fromkeys(conditions)
    if beside and beside[0].kind:  # an initiative card cannot take such a back
        blank = replace(_blank("handout"), family=beside[0].card.family)
        return [Copy.loose(blank)._replace(is_blank=True)] * count
    # They are mostly for players.
    decks = {copy.deck: copy for copy in [each for each in beside if each.back == "player"] or beside}
    unowned = [
        copy._replace(owner="", is_blank=is_blank, part=None, look=replace(copy.look, color="", crest=""))
        for copy in decks.values()
    ]
    return [copy._replace(card=card) for card, copy in islice(zip(cycle(cards), cycle(unowned)), count)]


def _deck(campaign: Campaign, who: Character, since: int | str | None, unasked: bool) -> Pile:
    stop_on_errors(campaign.spoiled.starters)
    if since is None:
        return Pile(who.name, Copy.deck_of(who))
    if unasked and (who.decks[0].level > since if isinstance(since, int) else who.box is None):
        # One newcomer does not hold up the party: all of their deck is new.
        if isinstance(since, str):
            campaign.require_box(who)
        swap, when = changes_between((), who.deck.cards), "with no earlier deck on record"
    else:
        swap, when = changes(campaign, who.name, since=since), since_words(since)
    return Pile(who.name, _new_copies(who, swap), swap, when, who.role)


def _new_copies(who: Character, swap: Changes) -> tuple[Copy, ...]:
    is_whole = len(swap.to_print) == len(who.deck.cards)
    return tuple(Copy.held_by(who, card)._replace(with_deck=is_whole) for card in swap.to_print)
