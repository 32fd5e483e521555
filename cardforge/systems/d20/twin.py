"""The twin of the d20 system."""

from collections.abc import Iterator, Sequence

import numpy as np

from cardforge.model.characters import Combatant
from cardforge.systems.batch import Dice, Round, one_turn_each
from cardforge.systems.d20.system import DIE, D20System, edge


def rounds(system: D20System, combatants: Sequence[Combatant], dice: Dice) -> Iterator[Round]:
    while True:
        keys = [system.key(dice.roll_with_edge(DIE, edge(who)), who.bonus) for who in combatants]
        rolled = one_turn_each(np.array(keys), dice=sum(1 + abs(edge(who)) for who in combatants))
        yield rolled
        while not system.reroll:
            yield rolled._replace(effort={})
