"""An extra turn, so many counts lower: the power `extra_turn`, and the verb of that name."""

from typing import ClassVar

from cardforge.model.cards import Card
from cardforge.model.effects import Effect
from cardforge.model.mechanics.base import Conduct, Labels, Power, Verb, aimed
from cardforge.model.mechanics.table import Table, Use


class ExtraTurn(Power):
    name, icon = "extra_turn", "cycle"
    labels: ClassVar[Labels] = {"extra_turn": "Extra turn, %s counts lower."}
    rule = ("Extra turn", "Act again that many counts lower, never as a Vanguard.")

    def shape(self, card: Card, conduct: Conduct) -> None:
        conduct.effects.append(Effect(self.name, card.extra_turn))


class GiveTurn(Verb):
    name, icon, changes = "extra_turn", "cycle", "totals"
    labels: ClassVar[Labels] = {
        "extra_turn_self": "take an extra turn %s counts lower",
        "extra_turn_other": "%w takes an extra turn %s counts lower",
    }
    rule = ExtraTurn.rule

    def clause(self, effect: Effect, labels: Labels) -> str:
        return aimed(self.name, effect, labels, effect.number)

    def act(self, use: Use, table: Table) -> None:
        use.target.give_turn(use)
