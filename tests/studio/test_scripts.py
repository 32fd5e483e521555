"""`make lint` checks every script of the page."""

from pathlib import Path

STATIC = Path(__file__).parents[2] / "cardforge" / "studio" / "static"


def test_no_script_goes_without_types():
    scripts = list(STATIC.rglob("*.js"))
    assert scripts and not [script for script in scripts if b"@ts-nocheck" in script.read_bytes()]
