"""The state of a round played with decks: what is showing, what its effects do, and the order."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from cardforge.model.cards import Card
from cardforge.model.characters import Combatant
from cardforge.model.effects import Effect
from cardforge.model.mechanics.base import Use
from cardforge.model.mechanics.registry import VERBS, is_offered
from cardforge.model.numbers import plus, signed
from cardforge.model.rules import Rules
from cardforge.systems.chance import Chance
from cardforge.systems.deck.order import VANGUARD, Draw, condition_named, minion_bonus, minion_die, relation
from cardforge.systems.deck.pile import DrawPile, Shown
from cardforge.systems.deck.turns import Key, Placing, Showing, TurnId, turns_of
from cardforge.systems.fight import Part, Turn, places_of
from cardforge.systems.ordered import OrderedFight


class TableFight(OrderedFight):
    """It is the `Table` on which the mechanics act."""

    def __init__(self, rules: Rules, combatants: Iterable[Combatant], chance: Chance) -> None:
        self.piles: dict[str, DrawPile] = {}
        self._rules = rules
        self._rolls: dict[str, int] = {}
        self._held: set[str] = set()
        self._clear_table()
        super().__init__(combatants, chance)

    def _clear_table(self) -> None:
        self._automatic: list[Use] = []
        # The offers that were taken this round, and the changes that were made to totals by hand.
        self._applied: list[Use] = []
        self._adjusted: list[tuple[str, int]] = []
        self._added: defaultdict[str, list[Part]] = defaultdict(list)
        self._news: list[str] = []
        self._placings: dict[TurnId, Placing] = {}
        self._placed = 0
        # The turns that were over when the order last changed. They stay as they were.
        self._history: list[Turn] = []

    def _leave(self, name: str) -> None:
        """What their cards have done this round stands."""
        super()._leave(name)
        self._automatic, self._applied = (
            [use._replace(targets=[other for other in use.targets if other != name]) for use in uses]
            for uses in (self._automatic, self._applied)
        )
        self._adjusted = [each for each in self._adjusted if each[0] != name]
        self._placings = {turn: placing for turn, placing in self._placings.items() if turn[0] != name}
        self._history = [turn for turn in self._history if turn.name != name]
        self._added.pop(name, None)

    def piles_of(self, names: Sequence[str]) -> Mapping[str, DrawPile]:
        return {name: self.piles[name] for name in names if name in self.piles}

    def condition(self, name: str) -> Card:
        return condition_named(self._rules, name)

    def add(self, name: str, amount: int, source: str) -> None:
        self._added[name].append(Part(source, amount))

    def trade_places(self, one: str, other: str) -> None:
        (our_key, ours), (their_key, theirs) = self._to_come(one)[0], self._to_come(other)[0]
        self._place(ours, their_key, f"Traded places with {other}.")
        self._place(theirs, our_key, f"Traded places with {one}.")
        self.tell(f"{one} and {other} trade places.")

    def act_now(self, name: str) -> None:
        self._place(self._to_come(name)[0][1], (VANGUARD + 1, 0, self._placed, 0), "Cut in, to act at once.")
        self.tell(f"{name} acts now.")

    def tell(self, news: str) -> None:
        self.log.append(news)

    def _due(self, name: str) -> Iterator[tuple[Shown, int, Effect]]:
        """Each effect that someone is showing, and whose round this is."""
        for shown in self.piles[name].kept if name in self.piles else ():
            for index, effect in enumerate(shown.card.all_effects):
                if effect.is_due(self.round == 1):
                    yield shown, index, effect

    def _touched(self, name: str, effect: Effect) -> list[str]:
        owner = self.combatants[name]
        return [other for other, who in self.combatants.items() if relation(owner, who) == effect.who]

    def _uses_of(self, name: str) -> list[Use]:
        """Someone's automatic effects. Of a held chain's, only those on totals come again."""
        return [
            Use(name, shown.card, effect, self._touched(name, effect), shown.rolls.get(index, 0))
            for shown, index, effect in self._due(name)
            if not is_offered(effect) and (name not in self._held or VERBS[effect.verb].changes == "totals")
        ]

    def _carry_out(self, uses: Sequence[Use]) -> None:
        """Verb by verb, as the registry lists them."""
        start = len(self.log)
        for name, verb in VERBS.items() if uses else ():
            for use in uses:
                if use.effect.verb == name:
                    verb.act(use, self)
        self._news += self.log[start:]

    def _carry_out_anew(self) -> None:
        """After the real table has changed a draw or a cure. Only what now goes otherwise is told."""
        for pile in self.piles.values():
            pile.undo_effects()
        self._added.clear()
        start, told, self._news = len(self.log), self._news, []
        self._carry_out(self._automatic)
        for use in self._applied:
            if VERBS[use.effect.verb].changes != "order":
                self._carry_out([use])
        for name, amount in self._adjusted:
            self.add(name, amount, "the game master")
        self.log[start:] = [f"Undo this: {news}" for news in told if news not in self._news]
        self.log += [news for news in self._news if news not in told]

    def _showing(self, who: Combatant) -> Showing:
        added = self._added.get(who.name, [])
        more = sum(part.amount for part in added)
        sources = "".join(f", {signed(part.amount)} from {part.label}" for part in added)
        if who.is_minion:
            die, roll, bonus = f"d{minion_die(self._rules)}", self._rolls[who.name], minion_bonus(who)
            parts = (Part(die, roll), *[Part("bonus", bonus)] * bool(bonus), *added)
            return Showing(
                who, Draw(roll + bonus + more), (), (), parts, f"{die}: {roll}{plus(bonus)}{sources}"
            )
        chain, passed = tuple(self.piles[who.name].revealed), tuple(self.piles[who.name].passed)
        detail = _numbered(chain) + ", held" * (who.name in self._held) + sources
        detail += f"; passed over {_numbered(passed)}" if passed else ""
        parts = (*(Part(card.name, card.value) for card in chain), *added)
        return Showing(who, Draw.of(chain, more), chain, passed, parts, detail)

    def _keyed_turns(self) -> list[tuple[Key, Turn]]:
        showings = [self._showing(who) for who in self.combatants.values()] if self.round else []
        return turns_of(showings, self._placings)

    def _schedule(self) -> list[Turn]:
        past = {(turn.name, turn.extra) for turn in self._history}
        turns = [((turn.place,), turn) for turn in self._history] + [
            (key, turn) for key, turn in self._keyed_turns() if (turn.name, turn.extra) not in past
        ]
        places = places_of([key for key, _ in turns])
        return [replace(turn, place=place) for (_, turn), place in zip(turns, places, strict=True)]

    def _to_come(self, name: str) -> list[tuple[Key, Turn]]:
        turns = self._keyed_turns()
        return [
            (key, turn) for key, turn in turns if turn.name == name and (name, turn.extra) not in self._done
        ]

    def _fix_the_past(self) -> None:
        """Call this before a change in mid-round, so that it reorders only those who have not acted."""
        self._history = [turn for turn in self.order() if turn.state == "done"]

    def _place(self, turn: Turn, key: Key, note: str) -> None:
        self._placings[turn.name, turn.extra] = Placing(key, turn.total, note)
        self._placed += 1


def _numbered(cards: Iterable[Card]) -> str:
    return ", ".join(c.name if c.type == "starter" else f"{c.name} ({c.shown_value})" for c in cards)
