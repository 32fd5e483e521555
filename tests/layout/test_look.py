"""Reference images that guard the look against accidents. `make references` renews them."""

import os
from pathlib import Path

import numpy as np
import pytest
from pdfs import Pdf
from PIL import Image

from cardforge.layout.themes.catalog import BUILT_IN

REFERENCES = Path(__file__).parents[1] / "references"
FOUR_TYPES = "--card 9 --card 'Reckless Charge' --card Entangled --card Relentless --layout fold --marks none"
MORE = "--card 'Opportune Winds' --card 'Patient Hunter' --card Rope --card 14 --layout fold --marks none"
PICTURES = {
    **{theme: f"print {FOUR_TYPES} --theme {theme}" for theme in BUILT_IN},
    **{f"{theme}-more": f"print {MORE} --character Baron --theme {theme}" for theme in BUILT_IN},
    **{f"{theme}-box": f"tuckbox --theme {theme}" for theme in BUILT_IN},
    "table": "tables --system dynamic",
}
CAMPAIGN = """
cards: [{name: Rope, type: handout, text: Fifty feet of it.}]
characters: [{name: Baron, role: villain, color: purple, crest: raven}]
"""


def changed(one, other):
    """The share of pixels that differ by more than smoothing explains."""
    return (np.abs(np.asarray(one, int) - np.asarray(other, int)).max(axis=2) > 48).mean()


@pytest.mark.parametrize("name", PICTURES)
def test_the_look_is_unchanged(write, run, name):
    if name.endswith(("-more", "-box")):
        write(CAMPAIGN)
    run(f"{PICTURES[name]} -o out.pdf")
    image, reference = Pdf("out.pdf").image(), REFERENCES / f"{name}.png"
    if os.environ.get("RENEW_REFERENCES"):
        image.quantize(128, dither=Image.Dither.NONE).save(reference, optimize=True)
    with Image.open(reference) as kept:
        assert changed(image, kept.convert("RGB")) < 0.002


@pytest.mark.parametrize("theme", BUILT_IN)
@pytest.mark.parametrize("back", ["player", "villain"])
def test_a_back_looks_the_same_turned_half_round(run, theme, back):
    run(f"print --card 1 --back {back} --theme {theme} --layout single -o out.pdf")
    image = Pdf("out.pdf").image(1, 4).reduce(4)
    assert changed(image, image.rotate(180)) < 0.005


def test_low_ink_uses_a_fraction_of_the_ink(run):
    def ink(theme):
        run(f"print {FOUR_TYPES} --theme {theme} -o out.pdf")
        return 255 - np.asarray(Pdf("out.pdf").image().convert("L")).mean()

    assert ink("low-ink") < ink("classic") / 7
