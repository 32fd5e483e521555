"""The traits and powers: what a card has by its `traits`, or by a field of its own."""

from typing import ClassVar

from cardforge.model.cards import PERMANENT, Card
from cardforge.model.effects import Effect
from cardforge.model.mechanics.base import (
    COMMANDS,
    GOES_FIRST,
    GOES_LAST,
    IS_STARTER,
    TAKES_TIES,
    Conduct,
    Labels,
    Power,
    Reminder,
    Trait,
)


class Boost(Trait):
    name, icon = "Boost", "star"
    labels: ClassVar[Labels] = {"boost": "Boost", "boost_reminder": "Draw again and add this."}
    rule = ("Boost", "Draw another card and add this number to it. Boosts chain.")

    def shape(self, card: Card, conduct: Conduct) -> None:
        conduct.draws = 1


class Vanguard(Trait):
    name, icon, mark = "Vanguard", "flag", GOES_FIRST
    labels: ClassVar[Labels] = {"vanguard": "Vanguard", "vanguard_reminder": "Act first this round."}
    rule = ("Vanguard", "Act before everyone who is not a Vanguard.")


class Fumble(Trait):
    name, icon, mark = "Fumble", "arrow-down", GOES_LAST
    labels: ClassVar[Labels] = {"fumble": "Fumble", "fumble_reminder": "Act last this round."}
    rule = ("Fumble", "Act after everyone who has not fumbled. Shown with a Vanguard, both cancel.")


class Starter(Trait):
    name, icon, mark = "Starter", "hourglass", IS_STARTER
    labels: ClassVar[Labels] = {"starter": "Starter", "starter_reminder": "Loses ties to foes."}
    rule = ("Starter", "A player who ends on one loses ties to foes.")


class Standing(Power):
    name, icon = "standing", "banner"
    labels: ClassVar[Labels] = {
        "standing": "Standing",
        "standing_reminder": "Keep this face up beside your deck.",
    }
    rule = ("Standing", "Lies face up and acts every round. One that is given acts from the next round.")

    def shape(self, card: Card, conduct: Conduct) -> None:
        conduct.begins = "standing"

    def reminder(self, card: Card, labels: Labels) -> Reminder:
        return Reminder(self.icon, labels["standing"], labels["standing_reminder"])


class WinsTies(Power):
    name, icon, mark = "wins_ties", "crown", TAKES_TIES
    labels: ClassVar[Labels] = {"wins_ties": "Wins ties."}


class ExtraTurn(Power):
    name, icon = "extra_turn", "cycle"
    labels: ClassVar[Labels] = {"extra_turn": "Extra turn, %s counts lower."}
    rule = ("Extra turn", "Act again that many counts lower, never as a Vanguard.")

    def shape(self, card: Card, conduct: Conduct) -> None:
        conduct.effects.append(Effect(self.name, card.extra_turn))


class CommandsMinions(Power):
    name, icon, mark = "commands_minions", "horn", COMMANDS
    labels: ClassVar[Labels] = {"commands_minions": "Minions act straight after you."}
    rule = ("Command", "The villain's minions act straight after it, whatever they rolled.")


class Opens(Power):
    name, icon = "opens", "sunrise"
    labels: ClassVar[Labels] = {"opens": "Begins each fight on top of your pile."}
    rule = ("On top", "Several cards that begin on top are shuffled among themselves.")

    def shape(self, card: Card, conduct: Conduct) -> None:
        conduct.begins = "on top"


class Once(Power):
    name, icon = "once", "stopwatch"
    labels: ClassVar[Labels] = {"once": "Once a fight: then set this aside."}
    rule = ("Once", "When you let go of the card, set it aside until the fight is over.")

    def shape(self, card: Card, conduct: Conduct) -> None:
        conduct.fate = "set aside"


class Until(Power):
    """When a card leaves its deck."""

    name, icon = "until", "lock"
    labels: ClassVar[Labels] = {
        "until_drawn": "Leaves your deck when drawn.",
        "until": "Stays until %s.",
        "permanent": "Stays in your deck for good.",
    }

    def shape(self, card: Card, conduct: Conduct) -> None:
        if card.leaves_when_drawn:
            conduct.fate = "gone"

    def reminder(self, card: Card, labels: Labels) -> Reminder:
        if card.leaves_when_drawn:
            return Reminder("discard", "", labels["until_drawn"])
        if card.until == PERMANENT:
            return Reminder(self.icon, "", labels["permanent"])
        return super().reminder(card, labels)


TRAITS = Boost(), Vanguard(), Fumble(), Starter()
MECHANICS = *TRAITS, Standing(), WinsTies(), ExtraTurn(), CommandsMinions(), Opens(), Once(), Until()
