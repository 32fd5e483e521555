"""The same seeded cards as a campaign for cardforge and as an HTML grid for Chromium."""

import html
import json
import random
import shutil
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any

_FIRST = ("Swift", "Iron", "Silent", "Crimson", "Hollow", "Gilded", "Bitter", "Sudden", "Ancient", "Wild")
_SECOND = ("Strike", "Step", "Oath", "Gambit", "Omen", "Ward", "Feint", "Rally", "Dirge", "Spark")
_RULES = (
    "Gain **+{n}** to your next attack.",
    "An ally within {n} feet may step at once.",
    "Take {n} damage at the end of your turn.",
    "You may move {n} feet before anyone acts.",
    "The nearest foe loses {n} speed until the round ends.",
)
_FLAVOR = ("", "Nobody saw it coming.", "It has worked before, twice.", "Quicker than a rumour.")
_ICONS = (
    "sword",
    "shield",
    "lightning",
    "fire",
    "skull",
    "wolf",
    "potion",
    "eye",
    "bow",
    "moon",
    "web",
    "wind",
)
_STYLE = """
@page { size: letter; margin: 0.25in 0.5in } body { margin: 0; font: 9pt serif }
section { display: grid; grid-template: repeat(3, 3.5in) / repeat(3, 2.5in); break-after: page }
div { box-sizing: border-box; border: 6pt solid #246; border-radius: 8pt; padding: 9pt; text-align: center }
h1 { font-size: 48pt; margin: 18pt 0 } h2 { font-size: 13pt }
"""


def cards(count: int) -> list[dict[str, Any]]:
    chance = random.Random(count)
    return [
        {
            "name": f"{chance.choice(_FIRST)} {chance.choice(_SECOND)} {number}",
            "type": chance.choice(("upgrade", "upgrade", "condition", "villain")),
            "value": chance.randint(-5, 25),
            "traits": chance.choice(([], [], ["Boost"], ["Vanguard"], ["Fumble"])),
            "icon": chance.choice(_ICONS),
            "text": " ".join(rule.format(n=chance.randint(1, 60)) for rule in chance.sample(_RULES, 2)),
            "flavor": chance.choice(_FLAVOR),
        }
        for number in range(count)
    ]


def write_campaign(path: Path, count: int) -> Path:
    lines = ["cards:"]
    for card in cards(count):
        fields = [f"{key}: {json.dumps(value)}" for key, value in card.items() if value not in ("", [])]
        lines.append("  - " + "\n    ".join(fields))
    path.write_text("\n".join(lines) + "\n", "utf-8")
    return path


def write_theme(path: Path, elements: int) -> Path:
    """Busy: `classic`, with that many small shapes and icons down its edge."""
    kinds = ({"shape": "star"}, {"icon": "{icon}"})
    front = [
        kinds[n % 2] | {"box": ["1mm", f"{5 + n / 2}mm", "1mm", "1mm"], "color": "trim"}
        for n in range(elements)
    ]
    path.write_text(json.dumps({"themes": [{"name": "Busy", "extends": "classic", "front": front}]}))
    return path


def write_page(path: Path, count: int) -> Path:
    cells = [
        f"<div><h1>{card['value']}</h1><h2>{html.escape(card['name'])}</h2>"
        f"<p>{html.escape(card['text'].replace('**', ''))}</p><p><i>{card['flavor']}</i></p></div>"
        for card in cards(count)
    ]
    sheets = (f"<section>{''.join(cells[start : start + 9])}</section>" for start in range(0, count, 9))
    path.write_text(f"<!doctype html><meta charset=utf-8><style>{_STYLE}</style>{''.join(sheets)}", "utf-8")
    return path


def _paint(path: Path, size: tuple[int, int]) -> None:
    from PIL import Image

    colors = Image.frombytes("RGB", (12, 16), random.Random(0).randbytes(12 * 16 * 3))
    grain = Image.effect_noise(size, 12).convert("RGB")
    Image.blend(colors.resize(size, Image.Resampling.BICUBIC), grain, 0.3).save(path, quality=90)


def write_photo_campaign(folder: Path, pictures: int, decks: int = 0, kind: str = "png") -> Path:
    """A card for each picture, and decks that hold them all. A PNG is painted, and a JPEG a photograph."""
    folder.mkdir()
    # Painted by another process, as Linux counts this one's peak memory in that of all it starts.
    first, size = folder / f"0.{kind}", (1024, 1536) if kind == "png" else (3000, 4000)
    with ProcessPoolExecutor(1) as painter:
        painter.submit(_paint, first, size).result()
    for number in range(1, pictures):
        shutil.copy(first, first.with_stem(str(number)))
    held = [
        {"name": f"Card {n}", "type": "upgrade", "value": n % 20, "art": f"{n}.{kind}"}
        for n in range(pictures)
    ]
    history = [{"gain": card["name"], "replaces": "none"} for card in held]
    people = [{"name": f"Hero {n}", "history": history} for n in range(decks)]
    (folder / "campaign.yaml").write_text(json.dumps({"cards": held, "characters": people}, indent=1) + "\n")
    return folder
