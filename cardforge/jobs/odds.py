"""Exact figures: odds, card ratings, the size of a points pool, and the content of reference tables."""

from collections.abc import Iterable

from cardforge import limits
from cardforge.analysis.odds import Odds as Odds
from cardforge.analysis.odds import exact_odds
from cardforge.campaign.build.loading import library
from cardforge.jobs.playing import encounter_of
from cardforge.model.campaign import Campaign
from cardforge.model.cards import Card
from cardforge.model.characters import Combatant, Encounter
from cardforge.problems import refusal
from cardforge.systems.deck.advice import STANDARD_FOE as STANDARD_FOE
from cardforge.systems.deck.advice import DeckOdds as DeckOdds
from cardforge.systems.deck.advice import deck_odds as deck_odds
from cardforge.systems.deck.advice import odds_by_level as odds_by_level
from cardforge.systems.deck.rating import AGILITIES as AGILITIES
from cardforge.systems.deck.rating import UNPRICED as UNPRICED
from cardforge.systems.deck.rating import Rating as Rating
from cardforge.systems.deck.rating import rate_card
from cardforge.systems.points.pools import PoolAdvice as PoolAdvice
from cardforge.systems.points.pools import advise_pool
from cardforge.systems.points.prices import Prices
from cardforge.systems.reference import Reference
from cardforge.systems.registry import SYSTEMS, system_of


def odds(
    campaign: Campaign, character: str | None = None, *, against: str | None = None, system: str = "deck"
) -> Odds:
    """Exact odds for a character's first turn of the opening round, with no one else in the fight."""
    who = Combatant.of(campaign.character(character))
    opponent = None if against is None else Combatant.of(campaign.character(against))
    return exact_odds(system_of(campaign, system), who, opponent)


def rate(campaign: Campaign, cards: Iterable[str | Card] | None = None) -> list[Rating]:
    """Rate cards, given by name or as they are. By default: the campaign's own, starters aside."""
    if cards is None:
        cards = [card for card in campaign.all_own_cards() if card.type not in ("starter", "handout")]
    chosen = [campaign.card(card) if isinstance(card, str) else card for card in cards]
    return [rate_card(card, library()) for card in chosen]


def rate_library() -> list[Rating]:
    return [rate_card(card, library()) for card in library()]


def pool(campaign: Campaign, encounter: str | Encounter | None = None, *, turns: int = 4) -> PoolAdvice:
    """The pool of which a fight uses four fifths, if everyone carries out a plan `turns` times."""
    if turns < 1:
        raise refusal("bad-value", "A fight lasts at least one turn.")
    limits.enforce(turns, limits.ROUNDS, "turns")
    prices = Prices.of(campaign.rules("points"))
    return advise_pool(prices, encounter_of(campaign, encounter).combatants, turns)


def reference_pages(campaign: Campaign, system_names: Iterable[str] = ()) -> list[Reference]:
    """The content of each named system's table, under the campaign's rules. No names means all."""
    return [system_of(campaign, name).reference() for name in dict.fromkeys(system_names) or SYSTEMS]
