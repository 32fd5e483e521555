"""A dynamic fight. Each round has declarations, a roll, and then turns."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from cardforge import limits
from cardforge.model.characters import Combatant, Plan
from cardforge.model.names import keyword
from cardforge.model.rules import Rules
from cardforge.problems import listed
from cardforge.systems.chance import Chance
from cardforge.systems.dynamic import dice
from cardforge.systems.fight import Choice, move
from cardforge.systems.move_text import MoveText, illegal
from cardforge.systems.ordered import EDGE_WORDS, Score, ScoredFight, kept, real_faces, roll_words
from cardforge.systems.plans import pick_plan


@dataclass(slots=True)
class _Intent:
    """One combatant's round."""

    plan: Plan | None = None
    roll: dice.Roll | None = None
    steps: int = 0
    # "advantage", "disadvantage", both or neither.
    edges: set[str] = field(default_factory=set)
    reacted: bool = False


class DynamicFight(ScoredFight):
    def __init__(self, rules: Rules, combatants: Iterable[Combatant], chance: Chance) -> None:
        self._rules = rules
        self._intents: dict[str, _Intent] = {}
        self._joined_in: dict[str, int] = {}
        # Everyone's effects, each with the round at whose close it ends.
        self._effects: dict[str, dict[str, int]] = {}
        self._rolled = False
        super().__init__(combatants, chance)

    def _enter(self, who: Combatant) -> None:
        self._intents[who.name], self._effects[who.name] = _Intent(), {}
        self._joined_in[who.name] = max(self.round, 1)
        if self._rolled:
            self._roll_for(who)

    def _leave(self, name: str) -> None:
        super()._leave(name)
        del self._intents[name], self._effects[name], self._joined_in[name]

    def _deal_round(self) -> None:
        self._scores.clear()
        self._rolled = False
        for name, effects in self._effects.items():
            self._intents[name] = _Intent()
            for effect in [effect for effect, last in effects.items() if last < self.round]:
                del effects[effect]
                self.log.append(f"{effect} on {name} ended at the close of round {self.round - 1}.")

    @property
    def _acting(self) -> bool:
        return self._rolled

    def _require_acting(self) -> None:
        self.require_begun()
        if not self._rolled:
            raise illegal("The dice have not been rolled.", "Everyone declares first. Then type: roll")

    def _require_declaring(self) -> None:
        self.require_begun()
        if self._rolled:
            rule = "Actions and effects set the die before it is rolled. To act otherwise now, use: change"
            raise illegal("The dice have been rolled.", rule)

    def _undeclared(self) -> list[str]:
        """Whoever may declare now: the game master's side goes before the party."""
        silent = [who for name, who in self.combatants.items() if not self._intents[name].plan]
        return [who.name for who in [who for who in silent if not who.in_party] or silent]

    def up(self) -> list[str]:
        return super().up() if self._rolled or not self.round else self._undeclared()

    def prompt(self) -> str:
        if self._rolled:
            return super().prompt()
        return f"To declare: {listed(self.up())}." if self.up() else "All have declared, and may roll."

    def play_out(self) -> None:
        self._roll_all()
        super().play_out()

    def _roll_all(self) -> None:
        if not self._rolled:
            self._rolled = True
            for who in self.combatants.values():
                self._roll_for(who)

    def _die_of(self, name: str, plan: Plan) -> dice.Roll:
        intent, who = self._intents[name], self.combatants[name]
        return dice.roll_for(self._rules, who, plan, intent.steps, intent.edges)

    def _roll_for(self, who: Combatant) -> None:
        intent = self._intents[who.name]
        intent.plan = intent.plan or pick_plan(who, self._chance)
        intent.roll = roll = self._die_of(who.name, intent.plan)
        self._score(who, roll, [self._chance.roll(roll.sides) for _ in range(roll.dice)] or [dice.FLAT])

    def _is_surprised(self, name: str) -> bool:
        return self.combatants[name].surprised and self.round <= self._joined_in[name]

    def _score(self, who: Combatant, roll: dice.Roll, faces: list[int]) -> None:
        surprised, tiebreak = self._is_surprised(who.name), dice.bonus_is_tiebreak(self._rules)
        key = kept(faces, roll.edge) * dice.HUNDREDTHS + dice.modifier(self._rules, who, surprised)
        detail = roll_words(roll.sides, faces, roll.edge, 0 if tiebreak else who.bonus)
        detail += f" − {dice.SURPRISE} for surprise" * surprised
        total = key / dice.HUNDREDTHS if tiebreak else key // dice.HUNDREDTHS
        self._scores[who.name] = Score(key, total, detail)

    def _plan_words(self, plan: Plan) -> str:
        actions = listed(self._rules.actions[name].name for name in plan.actions)
        return actions if plan.moves else f"{actions}, standing still"

    def facts(self, name: str) -> dict[str, Any]:
        intent, effects = self._intents[name], self._effects[name]
        roll = intent.roll or (intent.plan and self._die_of(name, intent.plan))
        status = [self._plan_words(intent.plan) if intent.plan else "has not declared"]
        status += ["surprised"] * self._is_surprised(name) + ["reaction spent"] * intent.reacted
        status += [f"{effect} through round {last}" for effect, last in effects.items()]
        return {
            "status": "; ".join(status),
            "actions": [self._rules.actions[key].name for key in intent.plan.actions] if intent.plan else [],
            "die": roll.sides if roll else None,
            "has_reaction": self._has_reaction(name),
            "effects": dict(effects),
        }

    def _has_reaction(self, name: str) -> bool:
        return not self._intents[name].reacted and not self._is_surprised(name)

    def _own_choices(self) -> list[Choice]:
        if not self.round:
            return []
        actions = self._rules.actions
        if not self._rolled:
            names = tuple(action.name for action in actions.values())
            choices = [Choice(f"declare {name}:", "Declare", name, "action", names) for name in self.up()]
            labels = {"advantage": "Advantage", "disadvantage": "Disadvantage", "step": "Larger die"}
            for verb, label in labels.items():
                choices += [Choice(f"{verb} {name}", label, name) for name in self.combatants]
            return [Choice("roll", "Roll"), *choices]
        choices = self._done_choices() + self._waiting_choices("delay")
        for name in filter(self._has_reaction, self.combatants):
            choices.append(Choice(f"react {name}", "React", name))
            quick = tuple(a.name for key, a in actions.items() if self._is_no_slower(name, Plan((key,))))
            if quick and not self.has_acted(name):
                choices.append(Choice(f"change {name}:", "Change of mind", name, "action", quick))
        return choices

    def _read_plan(self, words: MoveText, may_promise: bool) -> Plan:
        actions, still = [keyword(words.action(self._rules).name)], False
        while words and not (still := may_promise and words.take("still")):
            actions.append(keyword(words.action(self._rules).name))
        words.end()
        return Plan(tuple(actions), moves=not still)

    @move("declare WHO ACTION[, ACTION] [still]", 'Plan a turn; "still" promises not to move.')
    def _declare(self, words: MoveText) -> None:
        name, plan = self.named(words), self._read_plan(words, may_promise=True)
        self._require_declaring()
        foes = [other for other in self._undeclared() if not self.combatants[other].in_party]
        heard = any(who.in_party and self._intents[other].plan for other, who in self.combatants.items())
        rule = "The game master declares for the foes, and then the players declare."
        if self.combatants[name].in_party and foes:
            raise illegal(f"{listed(foes)} must declare before {name}.", rule)
        if not self.combatants[name].in_party and heard and name not in foes:
            raise illegal(f"{name} cannot declare anew after hearing the players.", rule)
        self._intents[name].plan = plan
        roll = self._die_of(name, plan)
        die = "a flat 1" if roll.sides == dice.FLAT else f"d{roll.sides}"
        edge = EDGE_WORDS[roll.edge if roll.dice else 0]
        self.log.append(f"{name}: {self._plan_words(plan)}, for {die}{edge}.")

    @move("advantage WHO", "Give advantage on this round's roll.")
    def _advantage(self, words: MoveText) -> None:
        self._give_edge("advantage", words)

    @move("disadvantage WHO", "Give disadvantage on this round's roll.")
    def _disadvantage(self, words: MoveText) -> None:
        self._give_edge("disadvantage", words)

    def _give_edge(self, edge: str, words: MoveText) -> None:
        name = self.named_alone(words)
        self._require_declaring()
        self._intents[name].edges.add(edge)
        self.log.append(f"{name} has {edge} this round.")

    @move("step WHO [SIZES]", "Raise this round's die, in place of a bonus.")
    def _step(self, words: MoveText) -> None:
        name = self.named(words)
        steps = words.number("how many sizes", -len(dice.SIZES), len(dice.SIZES)) if words else 1
        words.end()
        self._require_declaring()
        self._intents[name].steps += steps
        self.log.append(f"{name}'s die is {self._intents[name].steps:+} in size this round.")

    @move("roll [WHO NUMBER [NUMBER]]", "Roll for everyone, or enter a real die.")
    def _roll_move(self, words: MoveText) -> None:
        if not words:
            self._require_declaring()
            self._roll_all()
            return
        name = self.named(words)
        self._require_untouched()
        intent = self._intents[name]
        if not intent.plan:
            raise illegal(f"{name} has not declared.", "The action picks the die, so it comes first.")
        roll = intent.roll or self._die_of(name, intent.plan)
        faces = real_faces(words, roll.sides, roll.edge)
        self._roll_all()
        self._score(self.combatants[name], roll, faces)

    _end_turn = ScoredFight._end_turn
    _delay = ScoredFight._wait._replace(usage="delay WHO")
    _resume = ScoredFight._resume

    def _require_reaction(self, name: str) -> None:
        self._require_acting()
        if self._is_surprised(name):
            rule = "A surprised creature has no reactions in the first round."
            raise illegal(f"{name} is surprised.", rule)
        if self._intents[name].reacted:
            rule = "There is one a round, and a change of mind costs it."
            raise illegal(f"{name} has spent their reaction.", rule)

    def _spend_reaction(self, name: str) -> None:
        self._intents[name].reacted = True
        # The move stands, since the table may know that they have recovered.
        if "incapacitated" in self._plan_of(name).actions:
            self.log.append(f"{name} is incapacitated, and so has no reaction. Unless that has ended: undo")

    def _plan_of(self, name: str) -> Plan:
        return self._intents[name].plan or Plan()

    def _is_no_slower(self, name: str, plan: Plan) -> bool:
        """By the actions' own dice: steps raise both alike, and must not hide a slower action."""
        return dice.slowest_die(self._rules, plan) >= dice.slowest_die(self._rules, self._plan_of(name))

    @move("change WHO ACTION[, ACTION]", "Spend the reaction to do something no slower.")
    def _change(self, words: MoveText) -> None:
        name, plan = self.named(words), self._read_plan(words, may_promise=False)
        self._require_reaction(name)
        declared = self._plan_of(name)
        if self.has_acted(name):
            raise illegal(f"{name} has taken their turn.", "A change of mind comes before acting.")
        if not self._is_no_slower(name, plan):
            new, old = (dice.slowest_die(self._rules, either) for either in (plan, declared))
            message = f"That is a d{new} action, and {name} declared a d{old} action."
            raise illegal(message, "The new action's die must be at least as large as the old one's.")
        self._spend_reaction(name)
        self._intents[name].plan = plan = Plan(plan.actions, declared.moves)
        self.log.append(f"{name} spends their reaction to change to {self._plan_words(plan)}.")

    @move("move WHO", "Move, unless they promised not to.")
    def _move(self, words: MoveText) -> None:
        name = self.named_alone(words)
        self._require_up(name)
        if not self._plan_of(name).moves:
            rule = "Standing still gives advantage, and the promise binds."
            raise illegal(f"{name} promised not to move.", rule)
        self.log.append(f"{name} moves.")

    @move("react WHO", "Spend the round's reaction.")
    def _react(self, words: MoveText) -> None:
        name = self.named_alone(words)
        self._require_reaction(name)
        self._spend_reaction(name)
        self.log.append(f"{name} spends their reaction.")

    @move("effect WHO [ROUNDS] NAME", "Note an effect that ends at a round's close.")
    def _effect(self, words: MoveText) -> None:
        name = self.named(words)
        rounds = words.number("how many more rounds", 0, limits.ROUNDS) if words.at_number() else 0
        effect = words.text("what the effect is")
        self.require_begun()
        self._effects[name][effect] = self.round + rounds
        self.log.append(f"{effect} on {name} lasts until the close of round {self.round + rounds}.")

    @move("ready WHO", "Not allowed here: delay instead.")
    def _ready(self, words: MoveText) -> None:
        raise illegal("Nobody readies an action in this system.", "A turn may be put off instead: delay WHO")
