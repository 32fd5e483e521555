"""The verb `trash`: thin a deck of its lowest starters, for one fight."""

from typing import ClassVar

from cardforge.model.effects import Effect
from cardforge.model.mechanics.base import Labels, Verb, aimed, filled
from cardforge.model.mechanics.table import ASIDE, DISCARDS, FACE_DOWN, Table, Use


class Trash(Verb):
    name, icon, changes = "trash", "discard", "piles"
    labels: ClassVar[Labels] = {
        "trash_self": "set your %s aside for this fight",
        "trash_other": "%w sets their %s aside for this fight",
        "lowest_starter": "lowest starter",
        "lowest_starters": "%s lowest starters",
    }
    rule = ("Set aside", "Starters come from the pile or the discards. The rest keep their order.")

    def clause(self, effect: Effect, labels: Labels) -> str:
        what = filled(labels["lowest_starter" if effect.number == 1 else "lowest_starters"], effect.number)
        return aimed("trash", effect, labels, what)

    def act(self, use: Use, table: Table) -> None:
        pile = use.target.pile
        starters = [held for held in pile.holdings(FACE_DOWN, DISCARDS) if held[0].type == "starter"]
        starters.sort(key=lambda held: held[0].value)
        if taken := pile.take(starters, use.effect.number, use.fights, ASIDE):
            news = "set {cards} aside from {whose} deck"
            table.tell(use, news, "Set {cards} aside for this fight.", taken)
