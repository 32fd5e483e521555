"""What `check` promises of any theme: words stay in the safe area, uncovered, and can be read."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from itertools import takewhile
from typing import NamedTuple

from cardforge.caching import cached_on
from cardforge.layout.cards.coverage import ink_boxes, sampled
from cardforge.layout.cards.figures import Inks, Piece, Slot, placed
from cardforge.layout.cards.lettering import Draw, Setting
from cardforge.layout.cards.plans import CardPlan
from cardforge.layout.cards.subjects import Subject
from cardforge.layout.colors import BLACK, WHITE, contrast
from cardforge.layout.shapes import Box, Outline
from cardforge.layout.themes.elements import Spec
from cardforge.layout.themes.paints import LEAST_CONTRAST
from cardforge.layout.themes.theme import Theme
from cardforge.problems import Message, Place, Problem, quoted

_GRAZE = 0.15  # units: shapes that only touch do not overlap
_STRAY = 0.08  # the share of the ground behind a line that may lack contrast
_VEIL = 0.3  # how opaque something over words may be
_MOVE_OR_REORDER = Message(
    "Move one of the two, or list the words after it.", "Move one of the two, or bring the words forward."
)


class Fault(NamedTuple):
    """A problem, the id of the element that shows it, and where on the card that is, in units."""

    problem: Problem
    element: str = ""
    box: Box | None = None


def described(spec: Spec) -> str:
    if not spec.id.startswith("#"):
        return quoted(spec.id.replace("_", "-"))
    content = spec.path.name if spec.kind == "image" else spec.content
    return f"the {spec.part}" if spec.part else f"the {spec.kind} {quoted(content)}"


@cached_on("plan")
def cleared(plan: CardPlan) -> dict[int, Inks | None]:
    """By slot, the inks for words that are sound wherever in their box they fall, as most are."""
    return {index: _cleared(plan, index) for index, _, _ in plan.worded}


def _cleared(plan: CardPlan, index: int) -> Inks | None:
    slot, pieces = plan.slots[index], plan.pieces
    box = slot.bounds.inset(_GRAZE)
    if slot.clip or not plan.stock.safe.contains(box):
        return None
    for other, piece in zip(plan.slots[index + 1 :], pieces[index + 1 :], strict=True):
        if piece.within(box) if piece else _may_paint(other, box):
            return None
    grounds = _grounds_in(box, plan.slots[:index], pieces[:index])
    if slot.spec.part == "number" and not slot.spec.outline and not (grounds and len(grounds) == 1):
        grounds = _plate_under(plan.theme, box, pieces[:index]) or grounds
    inks = plan.inks(slot.spec, grounds or ())
    if inks.outline:
        # Words are read against their outline, which is not worth drawing on a ground of its own colour.
        sound = _contrast(inks, inks.outline) >= LEAST_CONTRAST
        return (inks._replace(outline="") if grounds == (inks.outline,) else inks) if sound else None
    return inks if grounds and all(_contrast(inks, each) >= LEAST_CONTRAST for each in grounds) else None


def _grounds_in(box: Box, slots: Sequence[Slot], pieces: Sequence[Piece | None]) -> tuple[str, ...] | None:
    """Every colour that may show in the box; None if that depends on the card, or on a picture."""
    grounds: set[str] = set()
    for slot, piece in zip(reversed(slots), reversed(pieces), strict=True):
        found = piece.within(box) if piece else []
        if not all(patch.is_plain for patch in found) or (not piece and _may_paint(slot, box)):
            return None
        grounds.update(str(patch.paint) for patch in found)
        if found and found[-1].fills_box:
            return tuple(sorted(grounds))
    return tuple(sorted({*grounds, WHITE}))


def _plate_under(theme: Theme, box: Box, pieces: Sequence[Piece | None]) -> tuple[str, ...] | None:
    """A number fills the height of its box, so only the box's very corners may stand off its plate."""
    under = tuple(piece for piece in takewhile(bool, reversed(pieces)) if piece and piece.within(box))
    colors, is_hidden = _ground_of(theme, under, box, _STRAY / 2)
    return colors if is_hidden else None


def _may_paint(slot: Slot, box: Box) -> bool:
    """Art may fill the card, whatever its box."""
    return slot.spec.part == "art" or slot.bounds.inset(-slot.length(slot.spec.weight)).overlaps(box)


@lru_cache(maxsize=4096)
def _contrast(inks: Inks, ground: str) -> float:
    return min(contrast(ink, inks.outline or ground) for ink in (inks.color, inks.accent or inks.color))


class Inspection:
    """The closer look, at the ink of one card's words. `pieces` is all that is drawn on it, by slot."""

    def __init__(
        self, plan: CardPlan, subject: Subject, pieces: Sequence[Piece | None], index: int, setting: Setting
    ) -> None:
        self._plan, self._subject, self._slot = plan, subject, plan.slots[index]
        layers = list(zip(plan.slots, pieces, strict=True))
        self._under, self._over = layers[:index][::-1], layers[index + 1 :]
        self._boxes = _ink_of(setting.draw, self._slot)
        self._grounds = [self._ground(box) for box in self._boxes]
        ends = {color for colors in self._grounds for color in (colors[0], colors[-1])}
        self.inks = plan.inks(self._slot.spec, tuple(sorted(ends)))

    def _ground(self, box: Box) -> tuple[str, ...]:
        under: tuple[Piece, ...] = ()
        for slot, piece in self._under:
            if piece and piece.shapes and piece.within(box) and not slot.spec.is_worded:
                under += (piece,)
                if (found := _ground_of(self._plan.theme, under, box))[1]:
                    return found[0]
        return _ground_of(self._plan.theme, under, box)[0]

    def faults(self) -> Iterator[Fault]:
        spec, safe = self._slot.spec, self._plan.stock.safe
        if outside := [box for box in self._boxes if not safe.contains(box)]:
            hint = "Keep words 1/8 in (3.2 mm) inside the cut: move its box in."
            place = spec.place("box", "in", "turn", "content")
            yield self._fault("box", "leaves the safe area", hint, outside, place)
        for slot, piece in self._over:
            if not piece or not piece.bounds.overlaps(self._slot.bounds):
                continue
            if hidden := [box for box in self._boxes if covers(piece, box)]:
                hint = "Move one of the two." if slot.spec.is_worded else _MOVE_OR_REORDER
                keys = "box", "content", "in", "id"
                place = slot.spec.place(*keys) or spec.place(*keys)
                yield self._fault("before", f"lies under {described(slot.spec)}", hint, hidden, place)
                break
        if self._slot.clip and (cut := [box for box in self._boxes if not _clip_holds(self._slot, box)]):
            hint = 'Take "clip" off it, or move it.'
            yield self._fault("clip", "is cut off", hint, cut, spec.place("clip", "box"))
        ratios = [min([_contrast(self.inks, color) for color in colors]) for colors in self._grounds]
        if faint := [box for box, ratio in zip(self._boxes, ratios, strict=True) if ratio < LEAST_CONTRAST]:
            hint = 'Add "on ground" to its colour, or give it an outline or a plain ground.'
            if all(paint.adapts for paint in spec.paints[:2] if paint) and not spec.outline:
                hint = "What lies under it is both light and dark. Move it, or give it an outline."
            ratio = int(10 * min(ratios)) / 10
            what = f"would be hard to read: its contrast is {ratio} to 1, and needs {LEAST_CONTRAST}"
            place = spec.place("color", "accent", "outline", "box", "content")
            under = (slot.spec for slot, piece in self._under if piece and piece.within(faint[0]))
            grounds = filter(None, (each.place("color", "content", "box") for each in under))
            yield self._fault("color", what, hint, faint, place or next(grounds, None))

    def _fault(self, key: str, what: str, hint: str, boxes: list[Box], place: Place | None) -> Fault:
        spec, theme = self._slot.spec, self._plan.theme
        message = f"On {self._subject}, {described(spec)} {what}."
        place = place or theme.origin.start or self._subject.card.origin.start
        where = Box.around(corner for box in boxes for corner in box.corners)
        return Fault(Problem("bad-theme", message, hint, place, keys=(key,)), spec.id, where)


@cached_on("slot")
def _ink_of(draw: Draw, slot: Slot) -> list[Box]:
    shapes = placed(draw(Inks(BLACK, BLACK)), replace(slot, clip="")).shapes
    return [box.inset(_GRAZE) for box in ink_boxes(shapes) if min(box[2:]) > 2 * _GRAZE]


@cached_on("theme")
def _ground_of(
    theme: Theme, pieces: tuple[Piece, ...], box: Box, share: float = _STRAY
) -> tuple[tuple[str, ...], bool]:
    """The colours in the box from light to dark, less a stray few, and whether the pieces hide all else."""
    points = sampled((patch for piece in pieces for patch in piece.within(box)), box)
    stray = round(share * len(points))
    opaque = [color for color, hidden in points if hidden >= 1]
    is_hidden = len(opaque) >= len(points) - stray
    colors = sorted(opaque if is_hidden else (color for color, _ in points), key=partial(contrast, WHITE))
    stray -= len(points) - len(colors)
    return tuple(dict.fromkeys(colors[stray : len(colors) - stray])), is_hidden


def covers(piece: Piece, box: Box) -> bool:
    found = piece.within(box)
    if any(patch.is_plain and len(patch.regions) == 1 for patch in found):
        return True
    # A picture may be see-through there, and a clip may keep a shape away.
    grid = min(int(box.width) + 1, 200), min(int(box.height) + 1, 40)
    return bool(found) and any(hidden > _VEIL for _, hidden in sampled(found, box, *grid))


def _clip_holds(slot: Slot, box: Box) -> bool:
    found = Piece([Outline(slot.clip, WHITE)], box).within(box)
    return bool(found) and found[-1].fills_box
