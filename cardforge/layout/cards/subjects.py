"""What a theme may ask about a card, a back or a box: what is true of it, and what its fields say."""

import zlib
from collections.abc import Collection
from itertools import compress
from operator import attrgetter

from cardforge.layout.themes.elements import CARD_TRAPPINGS, OWNER_TRAPPINGS, Facts
from cardforge.layout.themes.paints import plain_color
from cardforge.layout.themes.theme import Theme
from cardforge.model.copies import Copy
from cardforge.model.names import keyword
from cardforge.problems import Place, quoted

_HAS_OWN, _read_own = [f"has:{name}" for name in CARD_TRAPPINGS], attrgetter(*CARD_TRAPPINGS)
_HAS_OWNERS = [f"has:{name}" for name in OWNER_TRAPPINGS]
_LONG_NAME = 30


class Subject:
    """`side` is "front", "back", "tuck_box" or "kind_back", which is drawn as a tuck box's front is.

    Only a front knows its card: a back must not give it away.
    """

    def __init__(self, copy: Copy, theme: Theme, side: str = "front", as_typed: bool = False) -> None:
        self.copy, self.card, self.theme, self.side = copy, copy.card, theme, side
        self.is_front = side == "front"
        # Without the strip of fields, and with lists, headings and tables left as they were typed.
        self.as_typed = as_typed
        tint = plain_color(self.card.family.color) if self.card.family and self.is_front else ""
        self.color = plain_color(copy.look.color) if copy.look.color and side != "back" else ""
        value = self.card.value if self.is_front and self.card.type == "starter" else 10
        self.coloring = value, self.color, tint  # as `Theme.palette` takes them
        self.number = self.card.shown_value if self.is_front and not copy.is_blank else ""

    def facts(self) -> Facts:
        """Only those that the theme asks about, so that as many cards as can share a plan."""
        copy, card = self.copy, self.card
        if self.side == "back":
            return frozenset([f"role:{copy.back}"])
        facts = [f"role:{copy.back}", *compress(_HAS_OWNERS, (copy.owner, copy.look.color, copy.look.crest))]
        if kind := card.family if self.is_front else copy.kind:
            facts += "has:kind", f"kind:{keyword(kind.name)}"
        if not self.is_front:
            facts += ["type:handout"] * (self.side == "kind_back")
            return self.theme.asked.intersection(facts) | {facts[0]}
        facts += compress(_HAS_OWN, _read_own(card))
        for name, value in card.fields:
            facts += [f"has:fields.{name}", f"fields.{name}:{keyword(value)}"] * bool(value)
        for trait in card.traits:
            facts.append(f"trait:{trait.lower()}")
        for each in card.keywords:
            facts.append(f"keyword:{keyword(each.name)}")
        facts += (
            f"type:{card.type}",
            "type:standing" if card.standing else "",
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

    def loose_fields(self, placed: Collection[str]) -> list[tuple[str, str]]:
        """Those that the theme neither places nor hides, in the order of the card's kind."""
        copy, card, hidden = self.copy, self.card, self.theme.hidden_fields
        if not card.fields or not self.is_front or self.as_typed or copy.is_blank or "all" in hidden:
            return []
        if copy.part and copy.part[0] > 1:
            return []
        own = dict(card.fields)
        names = dict.fromkeys((*(card.family.fields if card.family else ()), *own))
        return [
            (name, own[name])
            for name in names
            if own.get(name, "").strip() and name not in hidden and f"fields.{name}" not in placed
        ]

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
            return (copy.kind.name or labels["handout"]) if copy.kind else labels[f"{copy.back}_back"]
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
                return card.family.name if card.family else labels[card.type]
            case "rarity":
                return labels.get(card.rarity, "") if card.rarity != "common" else ""
            case "order":
                is_first = "Vanguard" in card.traits
                return labels["first"] if is_first else labels["last"] * ("Fumble" in card.traits)
        return str(getattr(card, name))

    def place(self, name: str) -> Place | None:
        """Where a field's words were typed."""
        card, at = self.card, self.theme.origin.at
        if name == "owner":
            return self.copy.owner_place
        if name == "name" and card.type == "starter" and not card.title:
            if self.theme.starters[self.copy.back][card.value - 1][0] in self.theme.phrases:
                return at("labels.phrases")
            has_own = self.copy.back == "villain" and "labels.villain_titles" in self.theme.origin.fields
            return at("labels.villain_titles" if has_own else "labels.starter_titles")
        if (kind := card.family or self.copy.kind) and kind.name and name in ("deck", "type"):
            return kind.origin.at("name")
        order = "first" if "Vanguard" in card.traits else "last"
        labels = {"deck": f"{self.copy.back}_back", "type": card.type, "rarity": card.rarity, "order": order}
        if label := labels.get(name):
            return at(f"labels.{label}")
        if name.startswith("labels."):
            return at(name)
        return card.origin.fields.get(name) or card.origin.at(name.partition(".")[0])

    def __str__(self) -> str:
        if self.is_front:
            return quoted(self.card.name) if self.card.name else f"a blank {self.card.type}"
        if self.side == "kind_back":
            return f"the back of {quoted(self.field('deck'))}"
        return f"the {self.copy.back} back" if self.side == "back" else "the tuck box"
