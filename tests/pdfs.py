"""Reading PDFs back, with other libraries than the one that wrote them. y runs up, as in the file."""

import io
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pypdf
import pypdfium2

MM = 72 / 25.4


class Placed(NamedTuple):
    """Where a card's design lies, bleed included."""

    x: float
    y: float
    width: float
    height: float
    upside_down: bool
    text: str

    @property
    def is_back(self):
        return "Player Initiative" in self.text or "Villain Initiative" in self.text


class Pdf:
    def __init__(self, path):
        self._data = Path(path).read_bytes()
        self.reader = pypdf.PdfReader(io.BytesIO(self._data))
        self.pages = self.reader.pages

    def size(self, index=0):
        return tuple(round(float(length), 2) for length in self.pages[index].mediabox[2:])

    def text(self, index=None, box=()):
        with pypdfium2.PdfDocument(self._data) as document:
            pages = range(len(document)) if index is None else [index]
            found = [document[page].get_textpage().get_text_bounded(*box) for page in pages]
        return " ".join(" ".join(found).split())

    def image(self, index=0, scale=1):
        with pypdfium2.PdfDocument(self._data) as document:
            return document[index].render(scale=scale).to_pil().convert("RGB")

    def _walk(self, index, into=lambda form: False):
        """Each operator of a page, with the transformation in force."""
        page = self.pages[index]

        def walk(stream, resources, matrix):
            stack = []
            for operands, operator in pypdf.generic.ContentStream(stream, self.reader).operations:
                if operator == b"q":
                    stack.append(matrix)
                elif operator == b"Q":
                    matrix = stack.pop()
                elif operator == b"cm":
                    a, b, c, d, e, f = map(float, operands)
                    matrix = np.array([[a, b, 0], [c, d, 0], [e, f, 1]]) @ matrix
                elif operator == b"Do":
                    form = resources["/XObject"][operands[0]]
                    yield operator, form, matrix
                    if into(form):
                        yield from walk(form, form["/Resources"], matrix)
                else:
                    yield operator, operands, matrix

        return walk(page["/Contents"], page["/Resources"], np.eye(3))

    def cards(self, index, width=180, height=252):
        """The designs of about that size on a page, in the order drawn."""
        found = {}
        for operator, form, matrix in self._walk(index):
            if operator == b"Do":
                left, top, right, bottom = map(float, form["/BBox"])
                corners = np.array([[left, top, 1], [right, bottom, 1]]) @ matrix
                (x, y), (across, down) = corners.min(axis=0)[:2], np.ptp(corners, axis=0)[:2]
                if abs(across - width) < 0.05 and abs(down - height) < 0.05:
                    found[x, y] = x, y, across, down, bool(matrix[0, 0] < 0)
        return [
            Placed(*at, self.text(index, (at[0], at[1], at[0] + at[2], at[1] + at[3])))
            for at in found.values()
        ]

    def marks(self, index):
        """The straight strokes in forms as large as the page, as (x, y, x, y)."""
        whole = self.size(index)
        strokes, start = [], None
        for operator, operands, matrix in self._walk(
            index, lambda form: abs(form["/BBox"][2] - whole[0]) < 0.1
        ):
            if operator in (b"m", b"l"):
                point = tuple((np.array([*map(float, operands), 1]) @ matrix)[:2])
                strokes += [(*start, *point)] if operator == b"l" else []
                start = point
        return strokes

    def objects(self, subtype):
        every = (self.reader.get_object(number) for number in range(1, self.reader.trailer["/Size"]))
        return [each for each in every if isinstance(each, dict) and each.get("/Subtype") == subtype]
