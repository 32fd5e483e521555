"""Exact figures: odds, the size of a points pool, and the content of reference tables."""

from collections.abc import Iterable
from dataclasses import replace

from cardforge import limits
from cardforge.analysis.odds import Odds as Odds
from cardforge.analysis.odds import exact_odds
from cardforge.jobs.playing import encounter_of
from cardforge.model.campaign import Campaign
from cardforge.model.characters import Combatant, Encounter
from cardforge.model.levels import encounter_at_level
from cardforge.problems import refusal
from cardforge.systems.deck.advice import STANDARD_FOE as STANDARD_FOE
from cardforge.systems.deck.advice import DeckOdds as DeckOdds
from cardforge.systems.deck.advice import deck_odds as deck_odds
from cardforge.systems.deck.advice import odds_by_level as odds_by_level
from cardforge.systems.points.pools import PoolAdvice as PoolAdvice
from cardforge.systems.points.pools import advise_pool
from cardforge.systems.points.system import PointsSystem
from cardforge.systems.reference import Block
from cardforge.systems.registry import SYSTEMS, system_of
from cardforge.systems.system import System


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


def pool(campaign: Campaign, encounter: str | Encounter | None = None, *, turns: int = 4) -> PoolAdvice:
    """The pool of which a fight uses four fifths, if everyone carries out a plan `turns` times."""
    if turns < 1:
        raise refusal("bad-value", "A fight lasts at least one turn.")
    limits.enforce(turns, limits.ROUNDS, "turns")
    system = PointsSystem(campaign.rules("points"))
    return advise_pool(system, encounter_of(campaign, encounter).combatants, turns)


def reference_pages(campaign: Campaign, system_names: Iterable[str] = ()) -> dict[System, list[Block]]:
    """The content of each named system's table, under the campaign's rules. No names means all."""
    cast = [Combatant.of(who) for who in campaign.characters if not who.retired]
    met = (card for fight in campaign.encounters for who in fight.combatants for card in who.conditions)
    own = (*campaign.cards, *(card for card in campaign.library if card.pack), *met)
    systems = (system_of(campaign, name) for name in dict.fromkeys(system_names) or SYSTEMS)
    return {system: type(system)(replace(system.rules, own_cards=own)).reference(cast) for system in systems}
