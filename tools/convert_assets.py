"""Convert game-icons.net's icons to PDF paths: the chosen ones under our names, and the rest under theirs.

Usage: python tools/convert_assets.py node_modules/@iconify-json/game-icons/icons.json
Needs `pip install fonttools` and `npm install @iconify-json/game-icons`.
"""

import json
import re
import sys
from pathlib import Path

from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path

ROOT = Path(__file__).resolve().parent.parent
ASSETS = ROOT / "cardforge" / "assets"


class PdfPen(BasePen):
    """Writes a 512-unit SVG path as PDF operators on a 1000-unit square, y still down."""

    def __init__(self):
        super().__init__()
        self.parts = []

    def _write(self, operator, *points):
        self.parts += [*(str(round(n * 1000 / 512)) for point in points for n in point), operator]

    def _moveTo(self, point):
        self._write("m", point)

    def _lineTo(self, point):
        self._write("l", point)

    def _curveToOne(self, *points):
        self._write("c", *points)

    def _closePath(self):
        self._write("h")


def convert_icons(source):
    drawings = json.loads(source.read_text("utf-8"))["icons"]

    def write(file, icons):
        rows = []
        for name, (original, tags) in sorted(icons.items()):
            pen = PdfPen()
            for path in re.findall(r' d="([^"]+)"', drawings[original]["body"]):
                parse_path(path, pen)
            rows.append(f"{name}\t{original}\t{tags}\t{' '.join(pen.parts)}\n")
        (ASSETS / "icons" / file).write_text("".join(rows), "utf-8")

    chosen = {}
    for line in (ROOT / "tools" / "icons.txt").read_text("utf-8").splitlines():
        group, _, entries = line.partition(":")
        for entry in () if line.startswith("#") else entries.split():
            name, _, original = entry.partition("=")
            chosen[name] = original or name, group
    write("icons.tsv", chosen)
    # Where a chosen icon has taken another's name, that one is called NAME-alt.
    rest = drawings.keys() - {original for original, _ in chosen.values()}
    write("more-icons.tsv", {f"{name}-alt" if name in chosen else name: (name, "") for name in rest})


if __name__ == "__main__":
    convert_icons(Path(sys.argv[1]))
