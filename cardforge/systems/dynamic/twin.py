"""The twin of the dynamic system."""

from collections.abc import Iterator, Sequence

import numpy as np

from cardforge.model.characters import Combatant
from cardforge.systems.batch import Dice, Round, one_turn_each
from cardforge.systems.dynamic.dice import FLAT, HUNDREDTHS, modifier, roll_for
from cardforge.systems.dynamic.system import DynamicSystem


def rounds(system: DynamicSystem, combatants: Sequence[Combatant], dice: Dice) -> Iterator[Round]:
    rolls = [[roll_for(system.rules, who, plan) for plan in who.plans] for who in combatants]
    first_round = True
    while True:
        keys = np.empty((len(combatants), len(dice.fights)), np.int64)
        thrown = np.zeros(len(dice.fights), np.int64)
        for seat, who in enumerate(combatants):
            plans = dice.pick_plans(who, dice.fights)
            for plan, roll in enumerate(rolls[seat]):
                fights = np.flatnonzero(plans == plan)
                keys[seat, fights] = dice.roll_with_edge(*roll, fights) if roll.dice else FLAT
                thrown[fights] += roll.dice
            keys[seat] = keys[seat] * HUNDREDTHS + modifier(system.rules, who, first_round)
        yield one_turn_each(keys, dice=thrown, decisions=len(combatants))
        first_round = False
