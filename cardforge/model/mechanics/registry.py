"""Every mechanic, in the order in which they act and are printed. Each module lists its own."""

from cardforge.model.cards import Card
from cardforge.model.effects import Effect
from cardforge.model.mechanics import on_draws, on_order, on_piles, on_totals, powers
from cardforge.model.mechanics.base import Conduct, Mechanic, Power, Verb

_MODULES = powers, on_draws, on_totals, on_piles, on_order
MECHANICS: list[Mechanic] = [mechanic for module in _MODULES for mechanic in module.MECHANICS]
POWERS = {power.name: power for power in MECHANICS if isinstance(power, Power)}
VERBS = {verb.name: verb for verb in MECHANICS if isinstance(verb, Verb)}


def is_offered(effect: Effect) -> bool:
    return VERBS[effect.verb].is_offered(effect)


def as_unattended(effect: Effect) -> Effect | None:
    """An offer as the computer takes it. None if it declines, or has no `likely` by which to judge."""
    return None if effect.only_if and not effect.likely else VERBS[effect.verb].unattended(effect)


def mechanics_of(card: Card) -> set[Mechanic]:
    held = (power for power in POWERS.values() if power.is_on(card))
    return {*held, *(VERBS[effect.verb] for effect in card.all_effects)}


def conduct_of(card: Card) -> Conduct:
    conduct = Conduct()
    for effect in card.all_effects:
        VERBS[effect.verb].shape(effect, conduct)
    for power in POWERS.values():
        if power.is_on(card):
            power.shape(card, conduct)
    return conduct
