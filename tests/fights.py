"""Combatants, house rules and luck for the tests of the initiative systems."""

from collections import Counter
from fractions import Fraction
from random import Random

import numpy as np
import pytest

from cardforge.jobs.playing import start_fight
from cardforge.model.cards import Card, plain_starter
from cardforge.model.characters import Character, Combatant, Deck, Held, Plan
from cardforge.model.dice import Pool
from cardforge.model.mechanics.table import IN_HAND
from cardforge.model.rules import STANDARD_ACTIONS, Action, Rules
from cardforge.problems import CardforgeError
from cardforge.systems.batch import EFFORTS, NOBODY, Dice, Round
from cardforge.systems.chance import Chance
from cardforge.systems.points.system import PointsFight

# Small dice, so that ties and collapses are common.
HOUSE_RULES = Rules(
    {
        "deck": {"reshuffle": "every_round"},
        "d20": {"reroll": True, "ties": "higher_bonus"},
        "declare": {"die": 4, "sided": True, "reroll": False, "sides": {"Wild": {"action": 2}}},
        "points": {"pool": Pool(2, 4), "collapse_at": 2},
        "dynamic": {"bonus": "tiebreak"},
        "phases": {"held_die": "current_phase"},
    },
    STANDARD_ACTIONS | {"shout": Action("shout", 7, 0)},
)


def fighter(
    name, role="player", side=None, starters=(19, 20), cards=(), agility=0, surprised=False, **fields
):
    deck = Deck(1, agility, agility, tuple(map(plain_starter, starters)), tuple(map(Held, cards)))
    side = side or ("party" if role == "player" else "foes")
    character = Character(name, role, side, (deck,), **fields)
    return Combatant(name, character, side, character.count, surprised)


def random_card(random, name, role):
    """Numbers are close together, so that totals often tie."""
    kind = random.choice(["upgrade", "condition", *["villain"] * 3 * (role == "villain")])
    traits = (*["Boost"] * (random.random() < 0.4), *random.choice([[], [], ["Vanguard"], ["Fumble"]]))
    fields = {"until": random.choice(["drawn", "healed"])} if kind == "condition" else {}
    if kind == "villain":
        fields = {
            "wins_ties": random.random() < 0.5,
            "extra_turn": random.choice([0, 0, 1, 2]),
            "commands_minions": random.random() < 0.3,
        }
    return Card(
        name, kind, random.randint(-1, 1) if "Boost" in traits else random.randint(2, 4), traits, **fields
    )


def random_cast(seed, count, rules, most_panache=5, most_plans=3):
    random, cast = Random(seed), []
    for seat in range(count):
        role = random.choice(["player", "player", "villain", "villain", "minion"])
        plans = tuple(
            Plan(
                tuple(random.sample(list(rules.actions), random.randint(1, 2))), random.random() < 0.7, weight
            )
            for weight in random.sample([0.1, 1, 3], random.randint(0, most_plans))
        )
        cast.append(
            fighter(
                f"Fighter {chr(65 + seat)}",
                role,
                random.choice([None, None, None, "party", "wild"]),
                random.sample(range(2, 5), random.randint(1, 2)),
                [
                    random_card(random, f"Card {n}", role)
                    for n in range(random.randint(0, 4) * (role != "minion"))
                ],
                agility=random.randint(-3, 1),
                surprised=random.random() < 0.2,
                count=random.randint(1, 3) if role == "minion" else 1,
                panache=random.randint(1, most_panache),
                advantage=random.random() < 0.2,
                disadvantage=random.random() < 0.2,
                die_steps=random.randint(-1, 1),
                plans=plans,
            )
        )
    return cast


class _Path:
    """Luck that follows a list of faces, then shows ones, and notes each die that it is asked for."""

    def __init__(self, faces):
        self.faces, self.sides = faces, []

    def apart(self):
        return self

    def roll(self, sides):
        self.sides.append(sides if sides < 1000 else 1)  # a lot does not change who is tied
        if len(self.faces) < len(self.sides):
            self.faces.append(1)
        return self.faces[len(self.sides) - 1]


def every_outcome(play):
    """Run `play(chance)` on every way that the luck can fall. Yields each result with its exact chance."""
    faces = []
    while True:
        path = _Path(faces)
        result, chance = play(path), Fraction(1)
        for sides in path.sides:
            chance /= sides
        yield result, chance
        while faces and faces[-1] == path.sides[len(faces) - 1]:
            faces.pop()
        if not faces:
            return
        faces[-1] += 1


def played(campaign, system, moves, seed=1):
    """A session after these moves, which are parted by semicolons."""
    return start_fight(
        campaign, system=system, seed=seed, lines=filter(None, map(str.strip, moves.split(";")))
    )


def refused(session, line, match):
    """The move is refused in these words, and changes nothing."""
    before = session.view()
    with pytest.raises(CardforgeError, match=match):
        session.do(line)
    assert session.view() == before


def standing(session):
    """The view, less the log of the last move."""
    return session.view() | {"log": []}


def order(session):
    return [turn.name for turn in session.fight.order()]


def facts(session, name):
    return session.fight.facts(name)


def random_line(session, random):
    """A move that the session says is open, and whether it promises to accept it."""
    choices = session.choices()
    verb = random.choice(sorted({choice.line.split()[0] for choice in choices}))
    if verb in ("next", "remove", "undo", "join") and random.random() < 0.7:
        verb = random.choice(choices).line.split()[0]
    choice = random.choice([choice for choice in choices if choice.line.split()[0] == verb])
    if not choice.asks:
        return choice.line, True
    if choice.options:
        return f"{choice.line} {random.choice(choice.options)}", True
    return f"{choice.line} {random.randint(1, 12)}", choice.asks != "number"


class SharedLuck(Dice):
    """Gives each fight of a batch the luck that the engine gets from the same seed."""

    def __init__(self, fights):
        self.fights = np.arange(fights)
        self._luck = [Chance(seed) for seed in range(fights)]

    def roll(self, sides, fights=None):
        fights = self.fights if fights is None else fights
        each = zip(fights, np.broadcast_to(sides, len(fights)), strict=True)
        return np.array([self._luck[fight].roll(int(size)) for fight, size in each], np.int64)


def described(batch, count, fights):
    return {
        "who is ahead": np.sign(batch.standing[:, None] - batch.standing[None]).tolist(),
        "acts": [[who for who in fight if who != NOBODY] for fight in batch.acts.T.tolist()],
        "turns": np.broadcast_to(batch.turns, (count, fights)).tolist(),
        "played": np.broadcast_to(batch.played, fights).tolist(),
        **{kind: np.broadcast_to(batch.effort.get(kind, 0), fights).tolist() for kind in EFFORTS},
    }


def counted(play):
    """The exact chance of each result of `play(chance)`."""
    found = Counter()
    for outcome, chance in every_outcome(play):
        found[outcome] += chance
    return found


def play_round(fight):
    """Play the next round unattended. Returns a place for everyone, lower for an earlier first turn."""
    fight.next_round()
    if not isinstance(fight, PointsFight):
        fight.play_out()
        places = {turn.name: turn.place for turn in reversed(fight.order())}
        return [places[name] for name in fight.combatants]
    # By the totals after the roll, which also place those who never get a turn. The last to act wins a tie.
    last = [turn.name for turns in fight.past_rounds for turn in turns][-1:]
    purses = {name: fight.facts(name) for name in fight.combatants}
    keys = [
        (0,) if purse["collapsed"] else (1, purse["total"], name in last) for name, purse in purses.items()
    ]
    fight.play_out()
    return [1 + sum(other > key for other in keys) for key in keys]


def counted_duel(system, pair):
    """The chances that the first of two acts before the other, and that they tie, by playing every way."""

    def first_round(chance):
        fight = system.fight(pair, chance)
        one, other = play_round(fight)
        return "before" if one < other else "tied" if one == other else "after"

    found = counted(first_round)
    return found["before"], found["tied"]


class _Counting:
    """Luck that counts the dice thrown. Plans and lots are picked with far larger dice, and do not count."""

    def __init__(self, chance):
        self._chance, self.apart, self.dice = chance, chance.apart, 0

    def roll(self, sides):
        self.dice += sides < 1000
        return self._chance.roll(sides)


def _effort(system, fight, dice, acts):
    if system.name == "deck":
        cards = sum(seat.pile.zones[IN_HAND].sum() for seat in fight.seats.values())
        return {"dice": fight.table.dice_rolled[0], "cards": cards}
    return {"dice": dice, "decisions": 0 if system.name == "d20" else acts}


def _acts(fight, turn):
    """In points, each payment of a turn is an act."""
    return len(turn.detail.split(", ")) if isinstance(fight, PointsFight) else 1


def engine_rounds(system, combatants, luck):
    """Endless rounds of one fight for each source of luck, played as `play` plays them."""
    luck = [_Counting(chance) for chance in luck]
    fights = [system.fight(combatants, chance) for chance in luck]
    seats = {who.name: seat for seat, who in enumerate(combatants)}
    while True:
        played = np.array([not fight.over for fight in fights])
        standing, turns = np.zeros((2, len(seats), len(fights)), np.int64)
        effort = {kind: np.zeros(len(fights), np.int64) for kind in EFFORTS}
        sequences = {}
        for index in np.flatnonzero(played):
            fight, luck[index].dice = fights[index], 0
            standing[:, index] = [-place for place in play_round(fight)]
            order = fight.order()
            turns[:, index] = np.bincount([seats[turn.name] for turn in order], minlength=len(seats))
            sequences[index] = [seats[turn.name] for turn in order for _ in range(_acts(fight, turn))]
            for kind, amount in _effort(system, fight, luck[index].dice, len(sequences[index])).items():
                effort[kind][index] = amount
        acts = np.full((max(map(len, sequences.values()), default=0), len(fights)), NOBODY)
        for index, sequence in sequences.items():
            acts[: len(sequence), index] = sequence
        yield Round(standing, acts, turns, effort, played)
