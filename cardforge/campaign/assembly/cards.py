"""A tidy card entry as a Card, under the rules that tie one field to another."""

import re
from typing import Any

from cardforge import limits
from cardforge.campaign.assembly.effect_faults import card_faults, standing_faults
from cardforge.campaign.assembly.effects import read_effects, read_keywords, read_requirements
from cardforge.campaign.assembly.kinds import read_type
from cardforge.campaign.assembly.lookups import Lookups
from cardforge.campaign.validate.schema import Entry
from cardforge.campaign.yaml.nodes import beside
from cardforge.model.cards import PERMANENT, STARTER_VALUES, Art, Card, starter_name
from cardforge.model.names import keyword, name_key, starter_number
from cardforge.problems import Message, Origin, Problem, closest, listed, quoted

_GAINED = ("upgrade", "condition", "villain")
ONLY_FOR = {
    "enters": ("upgrade", "villain"),
    "wins_ties": ("villain",),
    "commands_minions": ("villain",),
    **dict.fromkeys(("until", "extra_turn", "effects", "once", "requires", "max_copies"), _GAINED),
    **dict.fromkeys(("opens", "standing", "text_worth", "kept_back"), _GAINED),
    "keywords": (*_GAINED, "handout"),
    "owner": ("handout",),
}
_COPIED = {
    "text",
    "flavor",
    "source",
    "icon",
    "copies",
    "theme",
    "rarity",
    "text_size",
    "artist",
    *ONLY_FOR,
} - {
    "effects",
    "keywords",
    "requires",
}
_FOR_GOOD = re.compile(r"permanent(ly)?|for ?ever|for good|never|always|indefinite(ly)?")
_FOCUS = {"left": (0, 0.0), "right": (0, 1.0), "top": (1, 0.0), "bottom": (1, 1.0)}


def card_name(entry: Entry) -> str | None:
    """The name that decks know this entry by, if it has one."""
    if entry.get("type") == "starter":
        return starter_name(entry["value"]) if entry.get("value") in STARTER_VALUES else None
    return entry.get("name")


def read_card(entry: Entry, lookups: Lookups, problems: list[Problem]) -> Card:
    """The card, with stand-ins for what failed the schema. `problems` gets what else is wrong with it."""
    origin = Origin(entry.start, entry.places)
    kind: Any
    kind, family = read_type(entry, lookups, problems)
    traits = tuple(filter(None, dict.fromkeys(entry["traits"]))) if "traits" in entry else ()
    art = _art(entry, origin, problems)
    if kind and not ONLY_FOR.keys().isdisjoint(entry):
        problems += _misplaced_fields(entry, kind, origin)
    if kind:
        problems += _identity_problems(entry, kind, origin)
    problems += _number_problems(entry, kind, origin)
    if conflict := _trait_conflict(kind, traits):
        problems.append(Problem("trait-conflict", *conflict, origin.at("traits")))
    if entry.get("copies", 1) > limits.CARDS_IN_JOB:
        message = f"{entry['copies']:,} copies are more than the {limits.CARDS_IN_JOB:,} of one print job."
        problems.append(Problem("limit", message, "Ask for fewer.", origin.at("copies")))
    fields = {name: value for name, value in entry.items() if name in _COPIED}
    if family:
        fields["family"] = family
    if "fields" in entry:
        fields["fields"] = tuple((keyword(name), text) for name, text in entry["fields"].items())
    if kind == "condition" or "until" in entry:
        until = _until(entry.get("until", "cured" if entry.get("standing") else "drawn"), origin, problems)
        if until == "drawn" and entry.get("standing"):
            message = "A standing card is never drawn, so it would never leave."
            problems.append(
                Problem("bad-value", message, "Say what ends it: until: cured", origin.at("until"))
            )
        # Every other card stays for good without saying so.
        fields["until"] = "" if until == PERMANENT and kind != "condition" else until
    if "effects" in entry or "keywords" in entry or "requires" in entry:
        fields["effects"], fields["requires"] = read_effects(entry, problems), read_requirements(entry)
        fields["keywords"] = read_keywords(entry, lookups, problems)
    name = card_name(entry)
    if kind == "starter" and name:
        traits, fields["title"] = ("Starter",), entry.get("name", "")
    elif kind in (None, "starter"):
        kind = "upgrade"
    card = Card(name or "this card", kind, entry.get("value", 0), traits, art=art, origin=origin, **fields)
    if card.all_effects:
        problems += card_faults(card)
    return card


def _misplaced_fields(entry: Entry, kind: str, origin: Origin) -> list[Problem]:
    return [
        Problem(
            "bad-value",
            f"Only {listed(types)} cards can have {quoted(name)}, and this one's type is {entry['type']}.",
            "Take it out, or change the card's type.",
            origin.at(name),
        )
        for name, types in ONLY_FOR.items()
        if name in entry and kind not in types and entry[name] not in (False, "replace_or_add", [], {})
        if name not in entry.flawed and (kind, entry[name]) != ("condition", "add_only")
    ]


def _identity_problems(entry: Entry, kind: str, origin: Origin) -> list[Problem]:
    if kind == "starter":
        if "value" in entry.flawed or entry.get("value", 1) in STARTER_VALUES:
            return []
        hint: str = Message(
            "Starters run from 1 to 20. For any other number use type: upgrade.",
            "Starters run from 1 to 20. For any other number set the type to upgrade.",
        )
        return [Problem("bad-value", f"There is no starter {entry['value']}.", hint, origin.at("value"))]
    name = entry.get("name")
    if not name and "name" not in entry.flawed:
        hint = "Add it like this: name: Cat's Reflexes"
        return [Problem("missing-field", "This card has no name.", hint, origin.start, keys=("name",))]
    if name and name[:7].lower() == "starter" and starter_number(name) in STARTER_VALUES:
        hint = Message(
            "Choose another name, or use type: starter to restyle it.",
            "Choose another name, or set the type to starter to restyle it.",
        )
        return [Problem("duplicate-name", f"{quoted(name)} is a starter's name.", hint, origin.at("name"))]
    return []


def _number_problems(entry: Entry, kind: str | None, origin: Origin) -> list[Problem]:
    if kind == "handout":
        noun = "A handout" if entry["type"] == kind else f"A card of the kind {quoted(entry['type'])}"
        hint = "Take it out, or change the card's type."
        return [
            Problem("bad-value", f"{noun} enters no deck, so it has no {key}.", hint, origin.at(key))
            for key in ("value", "traits")
            if key in entry
        ]
    if entry.get("standing") and kind != "starter":
        return list(standing_faults(entry, origin))
    if (
        not entry
        or "value" in entry
        or (not kind and "type" in entry)
        or {"value", "type", "standing"} & entry.flawed
    ):
        return []
    return [
        Problem(
            "missing-field",
            "This card has no value.",
            "Add it like this: value: 9",
            origin.start,
            keys=("value",),
        )
    ]


def _trait_conflict(kind: str | None, traits: tuple[str, ...]) -> tuple[str, str] | None:
    if kind == "starter" and set(traits) - {"Starter"}:
        return "A starter has no trait but Starter.", Message(
            "Take out the traits, or use type: upgrade.", "Take out the traits, or set the type to upgrade."
        )
    if kind not in (None, "starter") and "Starter" in traits:
        return "Only starters have the Starter trait.", "Take it out."
    if "Vanguard" in traits and "Fumble" in traits:
        return Message(
            "A card cannot go both first ({Vanguard}) and last ({Fumble})."
        ), "Keep one of the two."
    return None


def _until(typed: str, origin: Origin, problems: list[Problem]) -> str:
    if typed == "drawn":
        return typed
    event = re.sub(r"(?i)^((until|when|once)[ _-]+){1,2}", "", typed).rstrip(".") or typed
    if name_key(event) in ("drawn", "it is drawn", "it's drawn"):
        return "drawn"
    if _FOR_GOOD.fullmatch(name_key(event)):
        return PERMANENT
    if name_key(event) != "dawn" and closest(event, ["drawn"], 0.75):
        message = f"This card will stay in the deck until {quoted(event)}, not leave when it is drawn."
        problems.append(Problem("bad-value", message, 'Did you mean "drawn"?', origin.at("until"), "warning"))
    return event


def _art(entry: Entry, origin: Origin, problems: list[Problem]) -> Art | None:
    if "art" not in entry:
        return None
    focus = _focus(entry.get("art_focus", "center"))
    if focus is None:
        hint = 'Write top, bottom, left or right, or how far across and down, such as "30% 20%".'
        problems.append(
            Problem("bad-value", "This is not a point in a picture.", hint, origin.at("art_focus"))
        )
    return Art(beside(origin.at("art"), entry["art"]), focus or (0.5, 0.5), entry.get("art_fill") == "card")


def _focus(typed: str) -> tuple[float, float] | None:
    if match := re.fullmatch(r"(100|[0-9]{1,2}) ?%[, ]*(100|[0-9]{1,2}) ?%", typed):
        return int(match[1]) / 100, int(match[2]) / 100
    point = [0.5, 0.5]
    for word in re.split(r"[\s,_-]+", typed.lower()):
        if word in _FOCUS:
            axis, share = _FOCUS[word]
            point[axis] = share
        elif word not in ("center", "centre", "middle"):
            return None
    return point[0], point[1]
