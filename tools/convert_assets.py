"""Convert the chosen icons to PDF paths.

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
    rows = []
    for line in (ROOT / "tools" / "icons.txt").read_text("utf-8").splitlines():
        if line.startswith("#"):
            continue
        group, _, entries = line.partition(":")
        for entry in entries.split():
            name, _, original = entry.partition("=")
            pen = PdfPen()
            parse_path(re.search(r' d="([^"]+)"', drawings[original or name]["body"])[1], pen)
            rows.append(f"{name}\t{original or name}\t{group}\t{' '.join(pen.parts)}\n")
    (ASSETS / "icons" / "icons.tsv").write_text("".join(sorted(rows)), "utf-8")


if __name__ == "__main__":
    convert_icons(Path(sys.argv[1]))
