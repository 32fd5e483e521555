"""PNGs that are drawn in layers, against the same pages drawn whole."""

import io

import numpy as np
import pytest
from PIL import Image

from cardforge.jobs.picking import Picks, piles_for
from cardforge.jobs.proofs import Proofs
from cardforge.layout.sheets import back_of, single_page
from cardforge.render.batches import draw_pngs
from cardforge.render.images import page_images
from cardforge.render.layers import families
from cardforge.render.pdf import render_pdf


@pytest.mark.parametrize("theme", ["classic", "modern"])
def test_what_cards_share_is_drawn_once_and_gives_the_same_pixels(sample, theme):
    proofs = Proofs.of(sample, {"theme": theme})
    faces = proofs.faces(copy for pile in piles_for(sample, Picks()) for copy in pile.copies[::3])
    pages = [
        single_page(shapes, face, proofs.options)
        for face in faces
        for shapes in (face.shapes, [back_of(face)])
    ]
    sizes = [(90, 126)] * len(pages)
    assert sum(len(family.tops) for family in families(pages, sizes)) == len(faces) + 2
    drawn = dict(draw_pngs(pages, sizes, 36))
    for number, whole in enumerate(page_images(render_pdf(pages, "", dpi=36), range(len(pages)), sizes[0])):
        with Image.open(io.BytesIO(drawn[number])) as image:
            assert np.array_equal(image, whole) and round(image.info["dpi"][0]) == 36
