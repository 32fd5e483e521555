"""A tidy card entry as a Card, under the rules that tie one field to another."""

import re
from typing import Any

from cardforge import limits
from cardforge.campaign.assembly.effect_faults import card_faults, standing_faults
from cardforge.campaign.assembly.effects import read_effects, read_keywords, read_requirements
from cardforge.campaign.assembly.kinds import read_type
from cardforge.campaign.assembly.lookups import Lookups
from cardforge.campaign.validate.plain import card_name
from cardforge.campaign.validate.schema import Entry
from cardforge.campaign.yaml.nodes import beside
from cardforge.model.cards import PERMANENT, STARTER_VALUES, Art, Card
from cardforge.model.names import keyword, name_key, starter_number
from cardforge.problems import Findings, Message, Problem, closest, listed, quoted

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
_COPIED = {"text", "flavor", "source", "icon", "copies", "theme", "rarity", "text_size", "artist"}
_COPIED |= ONLY_FOR.keys() - {"effects", "keywords", "requires"}
_CHANGE_TYPE = "Take it out, or change the card's type."
_FOR_GOOD = re.compile(r"permanent(ly)?|for ?ever|for good|never|always|indefinite(ly)?")
_FOCUS = {"left": (0, 0.0), "right": (0, 1.0), "top": (1, 0.0), "bottom": (1, 1.0)}


def read_card(entry: Entry, lookups: Lookups, problems: Findings) -> Card:
    """The card, with stand-ins for what failed the schema. `problems` gets what else is wrong with it."""
    kind: Any
    kind, family = read_type(entry, lookups, problems)
    traits = tuple(filter(None, dict.fromkeys(entry.get("traits", ()))))
    fields = {name: value for name, value in entry.items() if name in _COPIED}
    fields |= {"family": family, "art": _art(entry, problems), "origin": entry.origin}
    if kind:
        _check_fields_belong(entry, kind, problems)
        _check_identity(entry, kind, problems)
    _check_number(entry, kind, problems)
    _check_traits(kind, traits, entry, problems)
    if entry.get("copies", 1) > limits.CARDS_IN_JOB:
        message = f"{entry['copies']:,} copies are more than the {limits.CARDS_IN_JOB:,} of one print job."
        problems.error(entry.at("copies"), message, "Ask for fewer.", "limit")
    if "fields" in entry:
        fields["fields"] = tuple((keyword(name), text) for name, text in entry["fields"].items())
    if kind == "condition" or "until" in entry:
        until = _until(entry, problems)
        if until == "drawn" and entry.get("standing"):
            message = "A standing card is never drawn, so it would never leave."
            problems.error(entry.at("until"), message, "Say what ends it: until: cured")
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
    card = Card(name or "this card", kind, entry.get("value", 0), traits, **fields)
    if card.all_effects:
        problems += card_faults(card)
    return card


def _check_fields_belong(entry: Entry, kind: str, problems: Findings) -> None:
    for name, types in ONLY_FOR.items():
        if name not in entry or name in entry.flawed or kind in types:
            continue
        is_implied = kind == "condition" and entry[name] == "add_only"
        if entry[name] not in (False, "replace_or_add", [], {}) and not is_implied:
            rule = f"Only {listed(types)} cards can have {quoted(name)}"
            problems.error(entry.at(name), f"{rule}, and this one's type is {entry['type']}.", _CHANGE_TYPE)


def _check_identity(entry: Entry, kind: str, problems: Findings) -> None:
    name = entry.get("name")
    if kind == "starter":
        if "value" not in entry.flawed and entry.get("value", 1) not in STARTER_VALUES:
            hint = Message(
                "Starters run from 1 to 20. For any other number use type: upgrade.",
                "Starters run from 1 to 20. For any other number set the type to upgrade.",
            )
            problems.error(entry.at("value"), f"There is no starter {entry['value']}.", hint)
    elif not name and "name" not in entry.flawed:
        problems.append(_lacks(entry, "name", "Cat's Reflexes"))
    elif name and name[:7].lower() == "starter" and starter_number(name) in STARTER_VALUES:
        hint = Message(
            "Choose another name, or use type: starter to restyle it.",
            "Choose another name, or set the type to starter to restyle it.",
        )
        problems.error(entry.at("name"), f"{quoted(name)} is a starter's name.", hint, "duplicate-name")


def _check_number(entry: Entry, kind: str | None, problems: Findings) -> None:
    is_unclear = not entry or (not kind and "type" in entry) or {"value", "type", "standing"} & entry.flawed
    if kind == "handout":
        noun = "A handout" if entry["type"] == kind else f"A card of the kind {quoted(entry['type'])}"
        for key in (key for key in ("value", "traits") if key in entry):
            problems.error(entry.at(key), f"{noun} enters no deck, so it has no {key}.", _CHANGE_TYPE)
    elif entry.get("standing") and kind != "starter":
        problems += standing_faults(entry)
    elif "value" not in entry and not is_unclear:
        problems.append(_lacks(entry, "value", "9"))


def _lacks(entry: Entry, key: str, example: str) -> Problem:
    hint = f"Add it like this: {key}: {example}"
    return Problem("missing-field", f"This card has no {key}.", hint, entry.start, keys=(key,))


def _check_traits(kind: str | None, traits: tuple[str, ...], entry: Entry, problems: Findings) -> None:
    if kind == "starter" and set(traits) - {"Starter"}:
        message = "A starter has no trait but Starter."
        hint: str = Message(
            "Take out the traits, or use type: upgrade.", "Take out the traits, or set the type to upgrade."
        )
    elif kind not in (None, "starter") and "Starter" in traits:
        message, hint = "Only starters have the Starter trait.", "Take it out."
    elif "Vanguard" in traits and "Fumble" in traits:
        message = Message("A card cannot go both first ({Vanguard}) and last ({Fumble}).")
        hint = "Keep one of the two."
    else:
        return
    problems.error(entry.at("traits"), message, hint, "trait-conflict")


def _until(entry: Entry, problems: Findings) -> str:
    typed: str = entry.get("until", "cured" if entry.get("standing") else "drawn")
    event = re.sub(r"(?i)^((until|when|once)[ _-]+){1,2}", "", typed).rstrip(".") or typed
    if name_key(event) in ("drawn", "it is drawn", "it's drawn"):
        return "drawn"
    if _FOR_GOOD.fullmatch(name_key(event)):
        return PERMANENT
    if name_key(event) != "dawn" and closest(event, ["drawn"], 0.75):
        message = f"This card will stay in the deck until {quoted(event)}, not leave when it is drawn."
        problems.warning(entry.at("until"), message, 'Did you mean "drawn"?')
    return event


def _art(entry: Entry, problems: Findings) -> Art | None:
    if "art" not in entry:
        return None
    focus = _focus(entry.get("art_focus", "center"))
    if focus is None:
        hint = 'Write top, bottom, left or right, or how far across and down, such as "30% 20%".'
        problems.error(entry.at("art_focus"), "This is not a point in a picture.", hint)
    return Art(beside(entry.at("art"), entry["art"]), focus or (0.5, 0.5), entry.get("art_fill") == "card")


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
