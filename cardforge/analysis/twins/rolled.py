"""The twins of the systems whose order comes straight from a roll."""

from collections.abc import Iterator, Sequence

import numpy as np

from cardforge.analysis.twins.batch import Dice, Ints, Round, acts_in_order, one_turn_each
from cardforge.model.characters import Combatant
from cardforge.systems import d20, phases
from cardforge.systems.declare import DeclareSystem
from cardforge.systems.dynamic import dice as dynamic
from cardforge.systems.dynamic.system import DynamicSystem


def d20_rounds(system: d20.D20System, combatants: Sequence[Combatant], dice: Dice) -> Iterator[Round]:
    keys_by_face = [
        np.array([system.key(face, who.bonus) for face in range(d20.DIE + 1)]) for who in combatants
    ]
    edges = [d20.edge(who) for who in combatants]
    while True:
        keys = [
            by_face[dice.roll_with_edge(d20.DIE, edge)]
            for by_face, edge in zip(keys_by_face, edges, strict=True)
        ]
        rolled = one_turn_each(np.array(keys), dice=sum(1 + abs(edge) for edge in edges))
        yield rolled
        while not system.reroll:
            yield rolled._replace(effort={})


def declare_rounds(system: DeclareSystem, combatants: Sequence[Combatant], dice: Dice) -> Iterator[Round]:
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


def dynamic_rounds(system: DynamicSystem, combatants: Sequence[Combatant], dice: Dice) -> Iterator[Round]:
    rolls = [[dynamic.roll_for(system.rules, who, plan) for plan in who.plans] for who in combatants]
    first_round = True
    while True:
        keys = np.empty((len(combatants), len(dice.fights)), np.int64)
        thrown = np.zeros(len(dice.fights), np.int64)
        for seat, who in enumerate(combatants):
            plans = dice.pick_plans(who, dice.fights)
            for plan, roll in enumerate(rolls[seat]):
                fights = np.flatnonzero(plans == plan)
                keys[seat, fights] = dice.roll_with_edge(*roll, fights) if roll.dice else dynamic.FLAT
                thrown[fights] += roll.dice
            keys[seat] = keys[seat] * dynamic.HUNDREDTHS + dynamic.modifier(system.rules, who, first_round)
        yield one_turn_each(keys, dice=thrown, decisions=len(combatants))
        first_round = False


def phases_rounds(_: phases.PhasesSystem, combatants: Sequence[Combatant], dice: Dice) -> Iterator[Round]:
    owners = [seat for seat, who in enumerate(combatants) for _ in range(who.panache)]
    panaches = np.array([[who.panache] for who in combatants])
    above_any_total = phases.PHASES * int(panaches.max()) + 1
    while True:
        keys = []
        for who in combatants:
            faces = np.sort([dice.roll(phases.PHASES) for _ in range(who.panache)], axis=0)
            unspent = np.cumsum(faces[::-1], axis=0)[::-1]
            keys.append(unspent - faces * above_any_total)
        acts = acts_in_order(np.concatenate(keys), owners)
        effort = {"dice": len(owners), "decisions": len(owners)}
        yield Round(np.array([own[0] for own in keys]), acts, panaches, effort)
