"""The twin of the declare system."""

from collections.abc import Iterator, Sequence

import numpy as np

from cardforge.model.characters import Combatant
from cardforge.systems.batch import Dice, Ints, Round, one_turn_each
from cardforge.systems.declare.system import DeclareSystem


def rounds(system: DeclareSystem, combatants: Sequence[Combatant], dice: Dice) -> Iterator[Round]:
    groups = system.rollers(combatants)
    while True:
        scores: dict[str, Ints] = {}
        for group in groups:
            score = dice.roll(system.die) + system.modifiers(group).action
            scores |= {who.name: score for who in group}
        keys = np.array([scores[who.name] for who in combatants])
        rolled = one_turn_each(keys, dice=len(groups), decisions=len(combatants))
        yield rolled
        while not system.reroll:
            yield rolled._replace(effort={"decisions": len(combatants)})
