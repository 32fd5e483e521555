"""A fight as one player's phone shows it, and the moves that its buttons make."""

import re
from typing import Any

from cardforge.jobs.players import Words, as_typed
from cardforge.jobs.playing import Choice, Session, players_view
from cardforge.model.cards import Card
from cardforge.model.characters import Character
from cardforge.problems import listed


class SeatView:
    """`name` is what the player is called in the fight, or "" if they are not in it."""

    def __init__(self, session: Session, who: Character, revealed: list[str]) -> None:
        self._session, self._revealed = session, revealed
        renamed, fight = session.renamed(), session.fight
        played = {name: each.character.name for name, each in fight.combatants.items()}
        self.name = next((name for name, was in played.items() if renamed.get(was, was) == who.name), "")
        self.facts = fight.facts(self.name) if self.name else {}
        self._choices = [choice for choice in fight.choices() if self.name and choice.who == self.name]

    def _choice(self, *verbs: str, asks: bool) -> Choice | None:
        of_verbs = (choice for choice in self._choices if choice.line.split()[0] in verbs)
        return next((choice for choice in of_verbs if (choice.options if asks else not choice.asks)), None)

    @property
    def _entry(self) -> Choice | None:
        """A real card may be entered or changed until somebody has acted."""
        has_begun = any(turn.state == "done" for turn in self._session.fight.order())
        is_open = self.name in self._session.fight.awaited() or not has_begun
        return self._choice("card", "roll", asks=True) if self.facts.get("real") and is_open else None

    def move(self, deed: str, option: str) -> str | None:
        """The line for a tap, if that is open to this player now."""
        if deed == "enter" and (entry := self._entry) and option in entry.options:
            return f"{entry.line} {option}"
        verbs = {"luck": ("roll", "draw"), "hold": ("hold", "release")}.get(deed, ())
        return choice.line if (choice := self._choice(*verbs, asks=False)) else None

    def values(self, words: Words, cards: dict[str, Card]) -> dict[str, Any]:
        """For the template. `cards` are the campaign's, by name."""
        fight, seen = self._session.fight, players_view(self._session, self._revealed)
        entry, hold = self._entry, self._choice("hold", "release", asks=False)
        is_dice = bool(entry and entry.asks == "number")
        options = entry.options if entry else ()
        drawn = [card for turn in fight.order() if turn.name == self.name for card in turn.cards]
        others = [as_typed(name) for name in seen["awaited"] if name != self.name]
        return {
            "round": fight.round,
            "instructions": [self._said(text, words, cards) for text in self.facts.get("instructions", ())],
            "is_up": self.name in seen["up"],
            "is_awaited": self.name in fight.awaited(),
            "keys": [_key(option, None if is_dice else cards.get(option)) for option in options],
            "question": words("What did your dice come to?" if is_dice else "What did you draw?"),
            "luck": words("Roll for me" if is_dice else "Draw for me"),
            "entered": " + ".join(self.facts.get("entered", ())),
            "drew": " + ".join(map(words.name, drawn)),
            "waiting": words(f"Waiting for: {listed(others)}") if others else "",
            "hold": hold and words("Draw after all" if self.facts["will_hold"] else "Hold"),
            "turns": [
                {"name": turn["name"], "total": str(turn["total"]).replace("-", "−"), "state": turn["state"]}
                | {"band": words.theme.labels.get(turn["band"], "")}
                for turn in seen["turns"]
            ],
        }

    def _said(self, instruction: str, words: Words, cards: dict[str, Card]) -> str:
        """In the campaign's language, and without the name of a foe who has not been revealed."""
        fight = self._session.fight
        names = {name: as_typed(name) for name, card in cards.items() if card.type != "starter"}
        for who in fight.everyone:
            names[who.name] = as_typed(who.name) if who.in_party or who.name in self._revealed else "a foe"
        found = sorted((name for name in names if name in instruction[1:]), key=len, reverse=True)
        pattern = rf"(?<= )({'|'.join(map(re.escape, found))})(?!\w)"
        return words(re.sub(pattern, lambda name: names[name[0]], instruction) if found else instruction)


def _key(option: str, card: Card | None) -> dict[str, Any]:
    if card and card.type == "starter":
        return {"option": option, "label": card.value, "is_named": False}
    label = f"{card.shown_value} {option}" if card else option
    return {"option": option, "label": label, "is_named": not option.isdigit()}
