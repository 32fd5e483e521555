"""A pack's own pages: Markdown, set in the booklet's style."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from cardforge import files, limits
from cardforge.layout.documents.flow import Section, Strip, headed
from cardforge.layout.documents.style import Canvas, Style
from cardforge.layout.markup import ICON, Span
from cardforge.layout.paths import line
from cardforge.layout.shapes import Outline
from cardforge.layout.text.lines import broken_up, width_of, wrap
from cardforge.layout.text.measuring import styled_words
from cardforge.layout.text.pieces import Line
from cardforge.problems import quoted, refusal

_BODY, _INDENT, _AFTER = 10.5, 18.0, 6.0
_DEEPEST = 18  # from 20 levels on, the parser drops what is inside


def page_text(path: Path) -> str:
    """Without its comments, which are the author's own."""
    text = files.decode(files.read_bytes(path, limits.PACK_PAGE_BYTES), path)
    return re.sub(r"(?s)<!--.*?(-->|\Z)", "", text)


def chapter(path: Path, style: Style, width: float) -> tuple[str, list[Section]]:
    """Its title, which is its opening heading or else the file's name, and the rest.

    Raises for what cannot be printed.
    """
    parser = MarkdownIt("commonmark", {"html": False}).enable("table")
    tokens = parser.parse(page_text(path))
    if any(inner.level > _DEEPEST for token in tokens for inner in (token, *(token.children or ()))):
        message = f"{path.name} nests its lists, quotes or emphasis too deeply."
        raise refusal("limit", message, "Look for a long run of *, > or indented lines.")
    blocks = SyntaxTreeNode(tokens).children
    title = path.stem.replace("-", " ").capitalize()
    if blocks and blocks[0].tag == "h1":
        title = _plain(blocks.pop(0))
    sections: list[Section] = []
    heading, strips = "", list[Strip]()
    for block in blocks:
        if block.type == "heading":
            sections += [headed(heading, strips, style, width)] if heading or strips else []
            heading, strips = _plain(block), []
        else:
            strips += _strips(block, 0, style, width)
    return title, [*sections, headed(heading, strips, style, width)]


def _strips(block: SyntaxTreeNode, x: float, style: Style, width: float) -> Iterator[Strip]:
    """One for each line, so that a page can break anywhere."""
    inner = min(x + _INDENT, width / 2)
    if block.type in ("bullet_list", "ordered_list"):
        for number, item in enumerate(block.children, int(block.attrs.get("start", 1))):
            mark = f"{number}." if block.type == "ordered_list" else "•"
            sign = Canvas(style).label(mark, inner - 5, _BODY * 0.9, _BODY, "bold", style.accent, 1)
            first, *rest = _inside(item, inner, style, width) or [Strip([], 0)]
            yield from (first._replace(shapes=[*sign, *first.shapes]), *rest)
        yield Strip([], _AFTER * (not x))
    elif block.type == "blockquote":
        for shapes, height in _inside(block, inner, style, width):
            yield Strip([*shapes, Outline(line((x + 4, 0), (x + 4, height)), None, style.trim, 2)], height)
    elif block.type == "table":
        yield from _table([row for part in block.children for row in part.children], x, style, width)
    elif block.type == "hr":
        yield Strip([Outline(line((x, 3), (width, 3)), None, style.rule, 0.6)], 2 * _AFTER)
    else:
        room = (width - x) / _BODY
        for words in _lines(block, style):
            for part in wrap(broken_up(words, room), room) or [words]:
                canvas = Canvas(style)
                yield Strip(canvas, canvas.paragraph(part, x, 0, width - x, _BODY))
        yield Strip([], 1 if block.hidden else _AFTER)


def _inside(block: SyntaxTreeNode, x: float, style: Style, width: float) -> list[Strip]:
    return [strip for part in block.children for strip in _strips(part, x, style, width)]


def _table(rows: Sequence[SyntaxTreeNode], x: float, style: Style, width: float) -> Iterator[Strip]:
    cells = [[_lines(cell, style)[0] for cell in row.children] for row in rows]
    # The root gives a short column more than its share, so that its words stay whole.
    wants = [(2 + max(map(width_of, column))) ** 0.6 for column in zip(*cells, strict=True)]
    for index, row in enumerate(cells):
        canvas, left, tallest = Canvas(style), x, 0.0
        for cell, want in zip(row, wants, strict=True):
            room = (width - x) * want / sum(wants)
            height = canvas.paragraph(cell, left, 3, max(room - 6, 9), 9.5, "" if index else style.accent)
            left, tallest = left + room, max(tallest, height + 6)
        canvas.line((x, tallest), (width, tallest), style.rule if index else style.trim, 0.6)
        yield Strip(canvas, tallest)
    yield Strip([], 2 * _AFTER)


def _lines(block: SyntaxTreeNode, style: Style) -> list[Line]:
    lines: list[list[Span]] = [[]]
    for span in _spans(block, block.type in ("th", "heading"), False):
        for number, text in enumerate(span.text.split("\n")):
            lines += [[]] if number else []
            parts = style.theme.with_icons(text) if ICON.search(text) else [Span(text)]
            lines[-1] += [part._replace(bold=span.bold, italic=span.italic) for part in parts if part.text]
    return [styled_words(spans, style.theme.text_styles, own=style.theme.icons) for spans in lines]


def _spans(node: SyntaxTreeNode, bold: bool, italic: bool) -> Iterator[Span]:
    if node.type == "image":
        message = f"A page cannot show the picture {quoted(str(node.attrs['src']))}."
        raise refusal("bad-value", message, 'Take it out, or make it the pack\'s "cover".')
    if node.type in ("softbreak", "hardbreak"):
        yield Span(" " if node.type == "softbreak" else "\n")
    elif node.type in ("text", "code_inline", "fence", "code_block"):
        yield Span(node.content.rstrip("\n"), bold, italic)
    for child in node.children:
        yield from _spans(child, bold or node.type == "strong", italic or node.type == "em")
    if node.type == "link" and node.markup != "autolink":  # paper cannot be clicked
        yield Span(f" ({node.attrs['href']})")


def _plain(node: SyntaxTreeNode) -> str:
    return "".join(span.text for span in _spans(node, False, False))
