"""Print options as a front end offers them."""

from fractions import Fraction
from typing import Any

from cardforge.campaign.validate.print_options import parse_option as parse_option
from cardforge.model.campaign import Campaign
from cardforge.model.names import keyword
from cardforge.model.printing import CARD_SIZES, MM, OPTIONS, PAPERS


def print_settings(campaign: Campaign) -> dict[str, Any]:
    """The campaign's print options as they would be typed, and what there is to choose from."""
    from cardforge.jobs.themes import theme_names  # not for every command that has a flag

    themes = theme_names(campaign)
    defaults = {name: _as_typed(name, getattr(campaign.print_defaults, name), themes) for name in OPTIONS}
    # A deck that is on record keeps its back and size unless others are asked for.
    is_recorded = any(who.printed_as for who in campaign.characters)
    return {
        "defaults": defaults | ({"theme": "", "size": ""} if is_recorded else {}),
        "choices": {name: list(option.choices) for name, option in OPTIONS.items() if option.choices}
        | {"theme": themes},
        "options": {name: {"label": o.label, "help": o.help, "kind": o.kind} for name, o in OPTIONS.items()},
    }


def _as_typed(name: str, value: Any, themes: list[str]) -> Any:
    match OPTIONS[name].kind:
        case "length":
            return _millimetres(value)
        case "offset":
            return ", ".join(map(_millimetres, value))
        case "paper" | "size" as kind:
            named = PAPERS if kind == "paper" else CARD_SIZES
            return next((word for word in named if named[word] == value), "x".join(map(_millimetres, value)))
        case "theme":
            return next((n for n in themes if keyword(n) == value), OPTIONS[name].default)
    return value


def _millimetres(points: Fraction) -> str:
    return f"{float(points / MM):.4g}mm"
