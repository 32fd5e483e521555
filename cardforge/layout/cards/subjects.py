"""What a theme may ask about a card, a back or a box: what is true of it, and what its fields say."""

import zlib
from itertools import compress
from operator import attrgetter

from cardforge.layout.themes.elements import Facts
from cardforge.layout.themes.paints import plain_color
from cardforge.layout.themes.theme import Theme
from cardforge.model.copies import Copy
from cardforge.model.names import keyword
from cardforge.problems import Place, quoted

_OWN = ("text", "flavor", "source", "until", "icon", "art")
_HAS_OWN, _read_own = [f"has:{name}" for name in _OWN], attrgetter(*_OWN)
_HAS_OWNERS = ("has:owner", "has:color", "has:crest")
_LONG_NAME = 30


class Subject:
    """`side` is "front", "back" or "tuck_box". Only a front knows its card: a back must not give it away."""

    def __init__(self, copy: Copy, theme: Theme, side: str = "front") -> None:
        self.copy, self.card, self.theme, self.side = copy, copy.card, theme, side
        self.is_front = side == "front"
        self.color = plain_color(copy.look.color) if copy.look.color and side != "back" else ""
        self.value = self.card.value if self.is_front and self.card.type == "starter" else 10
        self.number = self.card.shown_value if self.is_front and not copy.is_blank else ""
        self.dice = self.card.shown_dice

    def facts(self) -> Facts:
        """Only those that the theme asks about, so that as many cards as can share a plan."""
        copy, card = self.copy, self.card
        if self.side == "back":
            return frozenset([f"role:{copy.back}"])
        facts = [f"role:{copy.back}", *compress(_HAS_OWNERS, (copy.owner, copy.look.color, copy.look.crest))]
        if not self.is_front:
            return self.theme.asked.intersection(facts) | {facts[0]}
        facts += compress(_HAS_OWN, _read_own(card))
        for name, value in card.fields:
            facts += [f"has:fields.{name}"] * bool(value)
        for trait in card.traits:
            facts.append(f"trait:{trait.lower()}")
        for each in card.keywords:
            facts.append(f"keyword:{keyword(each.name)}")
        facts += (
            f"type:{card.type}",
            f"rarity:{card.rarity}",
            f"variant:{zlib.crc32(card.name.encode()) % 3 + 1}",
            f"source:{keyword(card.source)}" if card.source else "",
            "has:full_art" if card.art and card.art.fills_card else "",
            "has:blank" if copy.is_blank else "",
            "has:long_name" if len(card.title or card.name) > _LONG_NAME else "",
            # A card with a "draw" effect is added to the next, just as a Boost is.
            "trait:boost" if card.draws_again else "",
        )
        return self.theme.asked.intersection(facts)

    def field(self, name: str) -> str:
        """`name` is tidy, as `Spec.fields` gives it."""
        copy, card, labels = self.copy, self.card, self.theme.labels
        if "." in name:
            group, _, key = name.partition(".")
            if group == "labels":
                return labels[key]
            own = card.fields if self.is_front and not copy.is_blank else ()
            return next((value for field, value in own if field == key), "")
        if name == "deck":
            return labels[f"{copy.back}_back"]
        if name == "owner":
            return copy.owner if self.side != "back" else ""
        if not self.is_front or (copy.is_blank and name != "type"):
            return ""
        match name:
            case "name":
                return self.theme.title_of(card, copy.back)
            case "value":
                return self.number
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
