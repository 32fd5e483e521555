"""Every system, in the order in which they are shown. To add one, add its class here."""

from cardforge.model.campaign import Campaign
from cardforge.model.names import keyword
from cardforge.problems import did_you_mean, quoted, refusal
from cardforge.systems.d20.system import D20System
from cardforge.systems.deck.system import DeckSystem
from cardforge.systems.declare.system import DeclareSystem
from cardforge.systems.dynamic.system import DynamicSystem
from cardforge.systems.phases.system import PhasesSystem
from cardforge.systems.points.system import PointsSystem
from cardforge.systems.system import System

_CLASSES = (DeckSystem, D20System, DeclareSystem, PointsSystem, DynamicSystem, PhasesSystem)
SYSTEMS: dict[str, type[System]] = {system.name: system for system in _CLASSES}


def system_of(campaign: Campaign, name: str) -> System:
    """A system under the campaign's house rules. Raises the errors in those that it uses."""
    if keyword(name) not in SYSTEMS:
        raise refusal("unknown-name", f"There is no system {quoted(name)}.", did_you_mean(name, SYSTEMS))
    return SYSTEMS[keyword(name)](campaign.rules(keyword(name)))
