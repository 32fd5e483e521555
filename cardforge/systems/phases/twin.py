"""The twin of the phases system."""

from collections.abc import Iterator, Sequence

import numpy as np

from cardforge.model.characters import Combatant
from cardforge.systems.batch import Dice, Round, acts_in_order
from cardforge.systems.phases.system import PHASES, PhasesSystem


def rounds(_: PhasesSystem, combatants: Sequence[Combatant], dice: Dice) -> Iterator[Round]:
    owners = [seat for seat, who in enumerate(combatants) for _ in range(who.panache)]
    panaches = np.array([[who.panache] for who in combatants])
    above_any_total = PHASES * int(panaches.max()) + 1
    while True:
        keys = []
        for who in combatants:
            faces = np.sort([dice.roll(PHASES) for _ in range(who.panache)], axis=0)
            unspent = np.cumsum(faces[::-1], axis=0)[::-1]
            keys.append(unspent - faces * above_any_total)
        acts = acts_in_order(np.concatenate(keys), owners)
        effort = {"dice": len(owners), "decisions": len(owners)}
        yield Round(np.array([own[0] for own in keys]), acts, panaches, effort)
