"""Every mechanic, in the order in which they act and are printed. To add one, add it here."""

from functools import lru_cache

from cardforge.model.cards import Card
from cardforge.model.effects import Effect
from cardforge.model.mechanics.act import Act
from cardforge.model.mechanics.add import Add
from cardforge.model.mechanics.base import Conduct, Mechanic, Power, Verb
from cardforge.model.mechanics.boost import Boost
from cardforge.model.mechanics.commands_minions import CommandsMinions
from cardforge.model.mechanics.cure import Cure
from cardforge.model.mechanics.draw import DrawMore
from cardforge.model.mechanics.extra_turn import ExtraTurn
from cardforge.model.mechanics.fumble import Fumble
from cardforge.model.mechanics.give import Give
from cardforge.model.mechanics.once import Once
from cardforge.model.mechanics.reshuffle import Reshuffle
from cardforge.model.mechanics.starter import Starter
from cardforge.model.mechanics.swap import Swap
from cardforge.model.mechanics.until import Until
from cardforge.model.mechanics.vanguard import Vanguard
from cardforge.model.mechanics.wins_ties import WinsTies

MECHANICS: tuple[Mechanic, ...] = (
    Boost(),
    Vanguard(),
    Fumble(),
    Starter(),
    WinsTies(),
    ExtraTurn(),
    CommandsMinions(),
    Once(),
    Until(),
    DrawMore(),
    Add(),
    Give(),
    Cure(),
    Reshuffle(),
    Swap(),
    Act(),
)
POWERS = {power.name: power for power in MECHANICS if isinstance(power, Power)}
VERBS = {verb.name: verb for verb in MECHANICS if isinstance(verb, Verb)}


def is_offered(effect: Effect) -> bool:
    return VERBS[effect.verb].is_offered(effect)


def automatic_effects(card: Card) -> list[Effect]:
    return [effect for effect in card.all_effects if not is_offered(effect)]


@lru_cache(maxsize=4096)
def conduct_of(card: Card) -> Conduct:
    conduct = Conduct()
    for power in POWERS.values():
        if power.is_on(card):
            power.shape(card, conduct)
    for effect in automatic_effects(card):
        VERBS[effect.verb].shape(effect, conduct)
    return conduct
