"""What a form offers to choose from."""

from functools import cache
from typing import Any

from cardforge import limits
from cardforge.assets.icons import CREDIT, search_icons
from cardforge.campaign.build.cards import _ONLY_FOR
from cardforge.campaign.sources import LISTS
from cardforge.campaign.validate.schema import schema_of

_SVG_LETTERS = {"m": "M", "l": "L", "c": "C", "h": "Z"}


@cache
def vocabulary() -> dict[str, Any]:
    """What never changes: the icons, and the schema's word on each field."""
    icons = {icon.name: {"tags": icon.tags, "path": _svg_path(icon.path)} for icon in search_icons()}
    schemas = {name: schema_of(name)["properties"] for name in LISTS}
    known = {"icons": icons, "credit": CREDIT, "only_for": _ONLY_FOR, "upload_bytes": limits.FILE_BYTES}
    return {**known, **schemas}


def _svg_path(operators: str) -> str:
    """PDF puts each letter after its numbers, and SVG before them."""
    steps = []
    numbers: list[str] = []
    for word in operators.split():
        if word in _SVG_LETTERS:
            steps.append(_SVG_LETTERS[word] + " ".join(numbers))
            numbers.clear()
        else:
            numbers.append(word)
    return "".join(steps)
