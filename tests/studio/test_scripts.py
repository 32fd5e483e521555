"""Which of the page's scripts `make lint` checks."""

import json
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_only_the_listed_scripts_go_without_types():
    patterns = json.loads((ROOT / "biome.json").read_text())["files"]["includes"]
    listed = {ROOT / pattern[1:] for pattern in patterns if pattern.startswith("!")}
    scripts = (ROOT / "cardforge" / "studio" / "static").rglob("*.js")
    assert {script for script in scripts if b"@ts-nocheck" in script.read_bytes()} == listed
