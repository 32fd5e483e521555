"""The verb `peek`: look at the top of a pile, and put the cards back in any order."""

from typing import Any, ClassVar

from cardforge.model.cards import Card
from cardforge.model.effects import Effect
from cardforge.model.mechanics.base import (
    Labels,
    Verb,
    aimed,
)
from cardforge.model.mechanics.table import (
    Table,
    Use,
)
from cardforge.problems import counted


class Peek(Verb):
    name, icon, changes, stacks = "peek", "third-eye", "piles", False
    labels: ClassVar[Labels] = {
        "peek_self": "look at the top %s cards of your pile and put them back in any order",
        "peek_other": "%w shows you the top %s cards of their pile, to put back in any order",
        "peek_one_self": "look at the top card of your pile",
        "peek_one_other": "%w shows you the top card of their pile",
    }
    rule = ("Look", "Any shuffle undoes the order, and whatever was laid on top.")

    def clause(self, effect: Effect, labels: Labels) -> str:
        return aimed("peek" if effect.number > 1 else "peek_one", effect, labels, effect.number)

    def act(self, use: Use, table: Table) -> None:
        count, is_friend = use.effect.number, use.target.who.side == use.owner.who.side
        table.look(use.target, count, use.fights)
        use.target.pile.sort_top(count, _promise, is_friend, use.fights)
        top = f"top {count} cards" if count > 1 else "top card"
        looker = "Look at" if use.target is use.owner else "Show {owner}"
        table.tell(
            use,
            f"{{owner}} looks at the {top} of {{whose}} pile",
            f"{looker} the top {counted(count, 'card')} of your "
            f"pile.{' They go back in any order.' * (count > 1)}",
        )


def _promise(card: Card) -> tuple[Any, ...]:
    """Higher for a card that its owner would rather draw."""
    return ("Vanguard" in card.traits) - ("Fumble" in card.traits), card.draws_again, card.value, card.name
