"""What a theme may ask about a card, a back or a box: what is true of it, and what its fields say."""

import zlib

from cardforge.layout.themes.elements import Facts
from cardforge.layout.themes.paints import plain_color
from cardforge.layout.themes.theme import Theme
from cardforge.model.copies import Copy
from cardforge.model.names import keyword
from cardforge.problems import Place, quoted

_OWN = ("text", "flavor", "source", "until")
_LONG_NAME = 30


class Subject:
    """`side` is "front", "back" or "tuck_box". Only a front knows its card: a back must not give it away."""

    def __init__(self, copy: Copy, theme: Theme, side: str = "front") -> None:
        self.copy, self.card, self.theme, self.side = copy, copy.card, theme, side
        self.is_front = side == "front"
        self.color = plain_color(copy.look.color) if copy.look.color and side != "back" else ""
        self.value = self.card.value if self.is_front and self.card.type == "starter" else 10

    def facts(self) -> Facts:
        """Only those that the theme asks about, so that as many cards as can share a plan."""
        copy, card = self.copy, self.card
        facts = [f"role:{copy.back}"]
        if self.side != "back":
            given = {"owner": copy.owner, "color": copy.look.color, "crest": copy.look.crest}
            facts += [f"has:{name}" for name, value in given.items() if value]
        if self.is_front:
            facts += [f"has:{name}" for name in (*_OWN, "icon", "art") if getattr(card, name)]
            facts += [f"has:fields.{name}" for name, value in card.fields if value]
            facts += ["has:full_art"] * bool(card.art and card.art.fills_card) + ["has:blank"] * copy.is_blank
            facts += ["has:long_name"] * (len(card.title or card.name) > _LONG_NAME)
            facts += [f"trait:{trait.lower()}" for trait in card.traits]
            # A card with a "draw" effect is added to the next, just as a Boost is.
            facts += ["trait:boost"] * card.draws_again
            facts += [f"keyword:{keyword(each.name)}" for each in card.keywords]
            facts += (
                f"type:{card.type}",
                f"rarity:{card.rarity}",
                f"variant:{zlib.crc32(card.name.encode()) % 3 + 1}",
            )
            if card.source:
                facts.append(f"source:{keyword(card.source)}")
        return self.theme.asked.intersection(facts) | ({facts[0]} if not self.is_front else set())

    def field(self, name: str) -> str:
        """`name` is tidy, as `Spec.fields` gives it."""
        copy, card, labels = self.copy, self.card, self.theme.labels
        group, _, key = name.partition(".")
        if group == "labels":
            return labels[key]
        if name == "deck":
            return labels[f"{copy.back}_back"]
        if name == "owner":
            return copy.owner if self.side != "back" else ""
        if not self.is_front or (copy.is_blank and name != "type"):
            return ""
        match group:
            case "name":
                return self.theme.title_of(card, copy.back)
            case "value":
                return card.shown_value
            case "type":
                return labels[card.type]
            case "rarity":
                return labels.get(card.rarity, "") if card.rarity != "common" else ""
            case "order":
                return (
                    labels["first"]
                    if "Vanguard" in card.traits
                    else labels["last"] * ("Fumble" in card.traits)
                )
            case "fields":
                return next((value for field, value in card.fields if field == key), "")
        return str(getattr(card, name))

    def place(self, name: str) -> Place | None:
        """Where a field's words were typed."""
        card, at = self.card, self.theme.origin.at
        if name == "owner":
            return self.copy.owner_place
        if name == "name" and card.type == "starter" and not card.title:
            typed = (
                self.theme.origin.fields.get("labels.villain_titles") if self.copy.back == "villain" else None
            )
            if self.theme.starters[self.copy.back][card.value - 1][0] in self.theme.phrases:
                return at("labels.phrases")
            return typed or at("labels.starter_titles")
        order = "first" if "Vanguard" in card.traits else "last"
        if label := {
            "deck": f"{self.copy.back}_back",
            "type": card.type,
            "rarity": card.rarity,
            "order": order,
        }.get(name):
            return at(f"labels.{label}")
        if name.startswith("labels."):
            return at(name)
        return card.origin.fields.get(name) or card.origin.at(name.partition(".")[0])

    def __str__(self) -> str:
        if self.is_front:
            return quoted(self.card.name) if self.card.name else f"a blank {self.card.type}"
        return f"the {self.copy.back} back" if self.side == "back" else "the tuck box"
