"""Exact figures: odds, card ratings, the size of a points pool, and the content of reference tables."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache

from cardforge import limits
from cardforge.analysis.odds import Odds as Odds
from cardforge.analysis.odds import exact_odds
from cardforge.campaign.assembly.loading import library
from cardforge.jobs.playing import encounter_of
from cardforge.model.campaign import Campaign
from cardforge.model.cards import Card
from cardforge.model.characters import Combatant, Encounter
from cardforge.model.levels import encounter_at_level
from cardforge.problems import refusal
from cardforge.systems.deck.advice import STANDARD_FOE as STANDARD_FOE
from cardforge.systems.deck.advice import DeckOdds as DeckOdds
from cardforge.systems.deck.advice import deck_odds as deck_odds
from cardforge.systems.deck.advice import odds_by_level as odds_by_level
from cardforge.systems.deck.next_card import Advice as Advice
from cardforge.systems.deck.next_card import advise_on
from cardforge.systems.deck.rating import AGILITIES as AGILITIES
from cardforge.systems.deck.rating import ITS_TEXT as ITS_TEXT
from cardforge.systems.deck.rating import UNPRICED as UNPRICED
from cardforge.systems.deck.rating import Rating as Rating
from cardforge.systems.deck.rating import Yardstick
from cardforge.systems.points.pools import PoolAdvice as PoolAdvice
from cardforge.systems.points.pools import advise_pool
from cardforge.systems.points.prices import Prices
from cardforge.systems.reference import Reference
from cardforge.systems.registry import SYSTEMS, system_of


def odds(
    campaign: Campaign,
    character: str | None = None,
    *,
    against: str | None = None,
    system: str = "deck",
    level: int | None = None,
) -> Odds:
    """The odds for a character's first turn of the opening round, with no one else in the fight.

    With a `level`, players are as they were at its end.
    """
    named = [campaign.character(character), *([] if against is None else [campaign.character(against)])]
    duel, notes = encounter_at_level(Encounter("", tuple(map(Combatant.of, named))), level)
    found = exact_odds(system_of(campaign, system), *duel.combatants)
    return replace(found, conventions=(*notes, *found.conventions))


@cache
def _yardstick() -> Yardstick:
    return Yardstick(library())


def rate(
    campaign: Campaign, cards: Iterable[str | Card] | None = None, *, pack: str | None = None
) -> list[Rating]:
    """Rate cards, given by name or as they are. By default: the campaign's own, or else that pack's."""
    if cards is None:
        own = campaign.all_own_cards() if pack is None else _cards_of_pack(campaign, pack)
        cards = [card for card in own if card.type not in ("starter", "handout")]
    chosen = [campaign.added_card(card) if isinstance(card, str) else card for card in cards]
    return [_yardstick().rate(card, campaign.house_rules) for card in chosen]


def rate_library() -> list[Rating]:
    return [_yardstick().rate(card) for card in library()]


def advise(campaign: Campaign, character: str | None = None, *, pack: str | None = None) -> Advice:
    """Rank every card that a character could gain at their next level, or only those of one pack."""
    who = campaign.deck_owner(character)
    cards = campaign.known_cards if pack is None else _cards_of_pack(campaign, pack)
    return advise_on(who, cards, campaign.house_rules)


def _cards_of_pack(campaign: Campaign, pack: str) -> list[Card]:
    name = campaign.known_packs.find(pack).name
    return [card for card in campaign.known_cards if card.pack and card.pack.name == name]


def pool(campaign: Campaign, encounter: str | Encounter | None = None, *, turns: int = 4) -> PoolAdvice:
    """The pool of which a fight uses four fifths, if everyone carries out a plan `turns` times."""
    if turns < 1:
        raise refusal("bad-value", "A fight lasts at least one turn.")
    limits.enforce(turns, limits.ROUNDS, "turns")
    prices = Prices.of(campaign.rules("points"))
    return advise_pool(prices, encounter_of(campaign, encounter).combatants, turns)


def reference_pages(campaign: Campaign, system_names: Iterable[str] = ()) -> list[Reference]:
    """The content of each named system's table, under the campaign's rules. No names means all."""
    cast = [Combatant.of(who) for who in campaign.characters if not who.retired]
    return [system_of(campaign, name).reference(cast) for name in dict.fromkeys(system_names) or SYSTEMS]
