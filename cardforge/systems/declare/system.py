"""The declare system: its odds, its reference table and its fight."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from cardforge.model.characters import Combatant
from cardforge.model.dice import Weights
from cardforge.model.names import name_key
from cardforge.model.numbers import plus
from cardforge.model.rules import Rules
from cardforge.problems import listed
from cardforge.systems.chance import Chance
from cardforge.systems.exact import Duel, die_weights
from cardforge.systems.fight import Choice, move
from cardforge.systems.move_text import MoveText, illegal
from cardforge.systems.ordered import Score, ScoredFight, real_faces, roll_words
from cardforge.systems.reference import Axis, Block, Notes, OddsGrid, Tokens, Track, modifier_words
from cardforge.systems.system import System, assumed

_MODIFIERS = range(-3, 6)
_USUAL_MODIFIERS = [-2, 6]
_MOST_TOKENS = 20


class Modifiers(NamedTuple):
    initiative: int
    action: int


def initiative_modifier(intelligence: int, wisdom: int) -> int:
    return (intelligence + wisdom) // 2


class DeclareSystem(System):
    name, color, icon = "declare", "#60307a", "shout"
    title = "Declare, then act"
    summary = "One roll, two scores: the slow-witted say their plans first, and the quick act first."
    policy = "Everyone declares in order and does as declared. Nobody waits."

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        settings = rules.of(self.name)
        self.die: int = settings.get("die", 20)
        self.sided: bool = settings.get("sided", False)
        self.reroll: bool = settings.get("reroll", True)
        self._sides = {name_key(side): dict(given) for side, given in settings.get("sides", {}).items()}

    def rollers(self, combatants: Iterable[Combatant]) -> list[list[Combatant]]:
        """Those who share a roll: each combatant alone, or each side."""
        groups: dict[str, list[Combatant]] = {}
        for who in combatants:
            groups.setdefault(who.side if self.sided else who.name, []).append(who)
        return list(groups.values())

    def modifiers(self, group: Sequence[Combatant]) -> Modifiers:
        heads = sum(who.count for who in group)
        wits = sum(
            initiative_modifier(who.character.intelligence or 0, who.character.wisdom or 0) * who.count
            for who in group
        )
        average = Modifiers(wits // heads, sum(who.bonus * who.count for who in group) // heads)
        return average._replace(**self._sides.get(group[0].side, {})) if self.sided else average

    def fight(self, combatants: Sequence[Combatant], chance: Chance) -> "DeclareFight":
        return DeclareFight(self, combatants, chance)

    def opening(self, who: Combatant) -> Weights:
        return die_weights(self.die, self.modifiers([who]).action)

    def duel(self, one: Combatant, other: Combatant) -> Duel:
        if self.sided and one.side == other.side:
            return Duel(before=Fraction(0), tied=Fraction(1))
        return super().duel(one, other)

    def conventions(self, combatants: Sequence[Combatant]) -> list[str]:
        silent = [who for who in combatants if None in (who.character.intelligence, who.character.wisdom)]
        wits = assumed("A missing intelligence or wisdom is 0", silent, combatants)
        return super().conventions(combatants) + wits

    def reference(self, cast: Sequence[Combatant]) -> list[Block]:
        each_side = "Each side, with its members' average modifiers,"
        who = each_side if self.sided else "Each player or group of foes"
        when = "every round" if self.reroll else "once, and keeps that order (house rule)"
        steps = (
            ("Roll", f"{who} rolls one d{self.die} {when}."),
            ("Score", "Initiative is the roll plus the modifier below. Action is the roll plus dexterity."),
            ("Declare", "From the lowest Initiative up, name a deed and its target, but not the method."),
            (
                "Act",
                "From the highest Action down. Equal scores act at the same moment, and anyone may wait.",
            ),
            ("Depart", "Doing something other than what you declared takes a penalty that the table sets."),
        )
        rollers = self._rollers_by_name(cast)
        blocks: list[Block] = [Notes("A round", steps, numbered=True)]
        if rollers:
            lines = ((name, *map(modifier_words, pair)) for name, pair in rollers.items())
            caption = "A side's are its members' averages, rounded down, unless a house rule sets them."
            heads = ("Side" if self.sided else "Character", "Initiative", "Action")
            blocks.append(OddsGrid.plain("Add to the roll", heads, lines, caption * self.sided))
        modifiers = [number for pair in rollers.values() for number in pair] or _USUAL_MODIFIERS
        scores = range(1 + min(modifiers), self.die + max(modifiers) + 1)
        caption = "Put each token on its score. Count up to declare, and down to act."
        track = Track.of("The two orders", "Score", scores, caption)
        labels = tuple(rollers) if 0 < len(rollers) <= _MOST_TOKENS else tuple("ABCDEFGH")
        tokens = Tokens("Tokens", labels, ("Declare", "Act"), "Cut out a pair for each player or group.")
        return [*blocks, _modifier_grid(), track, tokens]

    def _rollers_by_name(self, cast: Sequence[Combatant]) -> dict[str, Modifiers]:
        if not self.sided:
            return {who.name: self.modifiers([who]) for who in cast}
        named = {side: Modifiers(0, 0)._replace(**given) for side, given in self._sides.items()}
        return named | {group[0].side: self.modifiers(group) for group in self.rollers(cast)}


def _modifier_grid() -> OddsGrid:
    heading, scale = "The Initiative modifier", (_MODIFIERS[0], _MODIFIERS[-1])
    rows, columns = (Axis.of(score, _MODIFIERS, modifier_words) for score in ("Intelligence", "Wisdom"))
    caption = "The average of the two modifiers, rounded down."
    return OddsGrid.shaded(heading, rows, columns, initiative_modifier, caption, modifier_words, scale)


class DeclareFight(ScoredFight):
    def __init__(self, system: DeclareSystem, combatants: Sequence[Combatant], chance: Chance) -> None:
        self._system = system
        self._initiative: dict[str, int] = {}
        self._deeds: dict[str, str] = {}
        super().__init__(combatants, chance)

    def _group_of(self, name: str) -> list[Combatant]:
        groups = self._system.rollers(self.combatants.values())
        return next(group for group in groups if any(who.name == name for who in group))

    def _enter(self, who: Combatant) -> None:
        if not self.round:
            return
        mate = self._group_of(who.name)[0].name
        if mate == who.name:
            self._score([who], self._chance.roll(self._system.die))
        else:
            self._scores[who.name], self._initiative[who.name] = self._scores[mate], self._initiative[mate]

    def _leave(self, name: str) -> None:
        super()._leave(name)
        self._initiative.pop(name, None)
        self._deeds.pop(name, None)

    def _deal_round(self) -> None:
        self._deeds.clear()
        if self.round == 1 or self._system.reroll:
            for group in self._system.rollers(self.combatants.values()):
                self._score(group, self._chance.roll(self._system.die))

    def _score(self, group: Sequence[Combatant], face: int) -> None:
        initiative, action = self._system.modifiers(group)
        for who in group:
            self._initiative[who.name] = face + initiative
            detail = roll_words(self._system.die, [face], 0, action)
            self._scores[who.name] = Score(face + action, face + action, detail)

    def _silent(self) -> list[str]:
        """Those who have yet to declare, in the order in which they must."""
        silent = (name for name in self.combatants if self.round and name not in self._deeds)
        return sorted(silent, key=self._initiative.__getitem__)

    def _declaring(self) -> list[str]:
        silent = self._silent()
        return [name for name in silent if self._initiative[name] == self._initiative[silent[0]]]

    @property
    def _acting(self) -> bool:
        return self.round > 0 and len(self._deeds) == len(self.combatants)

    def _require_acting(self) -> None:
        self.require_begun()
        if not self._acting:
            rule = "Everyone declares before anyone acts. If they have said it aloud, type: declared"
            raise illegal(f"{listed(self._declaring())} must still declare.", rule)

    def up(self) -> list[str]:
        return self._declaring() or super().up()

    def prompt(self) -> str:
        order = ", ".join(f"{name} ({self._initiative[name]})" for name in self._silent())
        return f"To declare, lowest Initiative first: {order}." if order else super().prompt()

    def play_out(self) -> None:
        self._declare_rest()
        super().play_out()

    def _declare_rest(self) -> None:
        self._deeds = dict.fromkeys(self.combatants, "") | self._deeds

    def _tie_note(self, name: str, tied: list[str]) -> str:
        return f"At the same moment as {listed(tied)}." if tied else ""

    def facts(self, name: str) -> dict[str, Any]:
        if not self.round:
            initiative, action = self._system.modifiers(self._group_of(name))
            return {"status": f"Initiative roll{plus(initiative)}, Action roll{plus(action)}"}
        deed = self._deeds.get(name)
        return {
            "status": f"Initiative {self._initiative[name]}" + (f": {deed}" if deed else ""),
            "initiative": self._initiative[name],
            "action": self._scores[name].total,
            "declared": deed,
        }

    def _rolls_open(self) -> bool:
        return not self._deeds and (self.round == 1 or (self.round > 1 and self._system.reroll))

    def _own_choices(self) -> list[Choice]:
        if self._acting:
            departures = [Choice(f"depart {name}:", "Depart", name, "deed") for name in self.up()]
            return self._done_choices() + self._waiting_choices("wait") + departures
        choices = [Choice(f"declare {name}:", "Declare", name, "deed") for name in self._declaring()]
        if self._rolls_open():
            choices += [Choice(f"roll {name}:", "Real roll", name, "number") for name in self.combatants]
        return choices + [Choice("declared", "All have declared")] * (self.round > 0)

    @move("roll WHO NUMBER", "Enter a real roll, before anyone declares.")
    def _real_roll(self, words: MoveText) -> None:
        name = self.named(words)
        [face] = real_faces(words, self._system.die, 0)
        self.require_begun()
        if not self._rolls_open():
            kept_order = "By house rule the first round's order is kept."
            rule = "Enter real dice before anyone declares." if self._deeds else kept_order
            raise illegal("It is too late to change this roll.", rule)
        self._score(self._group_of(name), face)

    @move("declare WHO DEED", "Say what someone will do, and to whom.")
    def _declare(self, words: MoveText) -> None:
        name, deed = self.named(words), words.text("the deed and its target")
        self.require_begun()
        if name in self._deeds:
            raise illegal(f"{name} has declared already.", f"On their turn they may use: depart {name} DEED")
        if name not in self._declaring():
            message = f"{listed(self._declaring())} must declare before {name}."
            raise illegal(message, "Declarations go from the lowest Initiative up.")
        self._deeds[name] = deed

    @move("declared", "The rest have declared aloud: go on to acting.")
    def _declared(self, words: MoveText) -> None:
        words.end()
        self.require_begun()
        self._declare_rest()

    _end_turn, _wait, _resume = ScoredFight._end_turn, ScoredFight._wait, ScoredFight._resume

    @move("depart WHO DEED", "Do something else, at the table's penalty.")
    def _depart(self, words: MoveText) -> None:
        name, deed = self.named(words), words.text("what they do instead")
        self._require_up(name)
        self._deeds[name] = f"{deed} (departed, at a penalty)"
        self.log.append(f"{name} departs from the declaration, at a penalty that the table sets: {deed}.")
