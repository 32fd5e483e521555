"""Every mechanic, in the order in which they act and are printed. To add one, add it here."""

from cardforge.model.cards import Card
from cardforge.model.effects import Effect
from cardforge.model.mechanics.act import Act
from cardforge.model.mechanics.add import Add
from cardforge.model.mechanics.base import Conduct, Mechanic, Power, Verb
from cardforge.model.mechanics.become import Become
from cardforge.model.mechanics.boost import Boost
from cardforge.model.mechanics.commands_minions import CommandsMinions
from cardforge.model.mechanics.cure import Cure
from cardforge.model.mechanics.draw import DrawMore
from cardforge.model.mechanics.extra_turn import ExtraTurn, GiveTurn
from cardforge.model.mechanics.fumble import Fumble
from cardforge.model.mechanics.give import Give
from cardforge.model.mechanics.match import Match
from cardforge.model.mechanics.multiply import Multiply
from cardforge.model.mechanics.once import Once
from cardforge.model.mechanics.opens import Opens
from cardforge.model.mechanics.peek import Peek
from cardforge.model.mechanics.redraw import Redraw
from cardforge.model.mechanics.reshuffle import Reshuffle
from cardforge.model.mechanics.standing import Standing
from cardforge.model.mechanics.starter import Starter
from cardforge.model.mechanics.swap import Swap
from cardforge.model.mechanics.trash import Trash
from cardforge.model.mechanics.until import Until
from cardforge.model.mechanics.vanguard import Vanguard
from cardforge.model.mechanics.wins_ties import WinsTies

MECHANICS: tuple[Mechanic, ...] = (
    Boost(),
    Vanguard(),
    Fumble(),
    Starter(),
    Standing(),
    WinsTies(),
    ExtraTurn(),
    CommandsMinions(),
    Opens(),
    Once(),
    Until(),
    DrawMore(),
    Redraw(),
    Match(),
    Add(),
    Multiply(),
    Become(),
    GiveTurn(),
    Give(),
    Cure(),
    Trash(),
    Peek(),
    Reshuffle(),
    Swap(),
    Act(),
)
POWERS = {power.name: power for power in MECHANICS if isinstance(power, Power)}
VERBS = {verb.name: verb for verb in MECHANICS if isinstance(verb, Verb)}


def is_offered(effect: Effect) -> bool:
    return VERBS[effect.verb].is_offered(effect)


def as_unattended(effect: Effect) -> Effect | None:
    """An offer as the computer takes it. None if it declines, or has no `likely` by which to judge."""
    return None if effect.only_if and not effect.likely else VERBS[effect.verb].unattended(effect)


def mechanics_of(card: Card) -> set[Mechanic]:
    powers = (power for power in POWERS.values() if power.is_on(card))
    return {*powers, *(VERBS[effect.verb] for effect in card.all_effects)}


def conduct_of(card: Card) -> Conduct:
    conduct = Conduct()
    for effect in card.all_effects:
        VERBS[effect.verb].shape(effect, conduct)
    for power in POWERS.values():
        if power.is_on(card):
            power.shape(card, conduct)
    return conduct
