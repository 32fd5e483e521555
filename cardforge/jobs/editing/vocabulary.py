"""What a form offers to choose from."""

from functools import cache
from typing import Any

from cardforge import limits
from cardforge.assets.icons import CREDIT, Icon, all_icons, search_icons
from cardforge.campaign.assembly.cards import ONLY_FOR
from cardforge.campaign.references import USES
from cardforge.campaign.sources import LISTS
from cardforge.campaign.validate.schema import schema_of
from cardforge.jobs.editing.uploads import FONT_BYTES, PICTURE_BYTES
from cardforge.model.campaign import Campaign
from cardforge.model.cards import CARD_TYPES
from cardforge.model.mechanics.registry import VERBS
from cardforge.model.names import name_key

_MOST_ICONS = 120
_FRAME = "M100 180H900V820H100ZM160 240V760H840V240ZM220 700L420 420L560 600L650 510L780 700Z"
_SVG_LETTERS = {"m": "M", "l": "L", "c": "C", "h": "Z"}


@cache
def vocabulary() -> dict[str, Any]:
    """What never changes: the most used icons, the verbs of effects, and the schema's word on each field."""
    return {
        "icons": {icon.name: _outline(icon) for icon in search_icons()},
        "icon_count": len(all_icons()),
        "credit": CREDIT,
        "uses": USES,
        "types": CARD_TYPES,
        "only_for": ONLY_FOR,
        "upload_bytes": PICTURE_BYTES,
        "font_bytes": FONT_BYTES,
        "pack_bytes": limits.PACK_BYTES,
        "verbs": {name: {"takes": verb.takes, "needs": verb.needs} for name, verb in VERBS.items()},
        **{name: schema_of(name)["properties"] for name in (*LISTS, "rules", "pack")},
    }


def icons_for(campaign: Campaign, words: str) -> dict[str, dict[str, str]]:
    """The likeliest, after the campaign's own. Those are files, and a picture frame stands for them."""
    own = [name for name in campaign.icons if name_key(words) in name_key(name)]
    found = search_icons(words)[: _MOST_ICONS if words.strip() else None]
    mine = {name: {"path": _FRAME} for name in own}
    return mine | {icon.name: _outline(icon) for icon in found if icon.name not in mine}


def _outline(icon: Icon) -> dict[str, str]:
    return {"tags": icon.tags, "path": _svg_path(icon.path)}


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
