"""Where a theme puts each element on one kind of card. All that such cards share is drawn once."""

from dataclasses import replace
from functools import cached_property
from itertools import groupby

from cardforge.caching import cached_on
from cardforge.layout.cards import figures
from cardforge.layout.cards.figures import Inks, Piece, Slot
from cardforge.layout.shapes import Box, Stamp
from cardforge.layout.themes.elements import Facts, Spec
from cardforge.layout.themes.measures import Stock
from cardforge.layout.themes.paints import Palette
from cardforge.layout.themes.theme import Theme
from cardforge.problems import CardforgeError, Problem

# A box moves from `box` to `tight` in steps, so that a deck looks even and its frames can be shared.
STEPS = 8
_LONG_TEXT = 2
# Every element, and whether a card shows it.
_Shown = tuple[tuple[Spec, bool], ...]


class CardPlan:
    """`step` is how far its boxes have moved to make room for words."""

    def __init__(
        self, theme: Theme, slots: tuple[Slot, ...], role: str, stock: Stock, step: int, palette: Palette
    ) -> None:
        self.theme, self.slots, self.role = theme, slots, role
        self.stock, self.step, self.palette = stock, step, palette
        self.varying = [(index, slot) for index, slot in enumerate(slots) if slot.spec.varies]
        # The footer is fitted first: what it has no room for goes to the rules.
        worded = [(index, slot, slot.spec.part) for index, slot in self.varying if slot.spec.is_worded]
        self.worded = sorted(worded, key=lambda each: {"footer": 0, "rules": 1}.get(each[2], 2))
        self.parts = {slot.spec.part for slot in self.slots}
        self.fields = {field for slot in self.slots for field in slot.spec.fields}
        self.rules_width = next((slot.upright.width for slot in self.slots if slot.spec.part == "rules"), 0)
        self.overhangs = any(figures.overhangs(slot) for _, slot in self.varying)
        # What is wrong with the shared elements, once they have been drawn.
        self.problems: list[tuple[Slot, tuple[Problem, ...]]] = []

    def inks(self, spec: Spec, grounds: tuple[str, ...] = ()) -> Inks:
        return _inks(self.palette, spec, grounds)

    @cached_property
    def pieces(self) -> list[Piece | None]:
        """Each element that is the same on all of these cards."""
        return [None if slot.spec.varies else self._attempt(slot) for slot in self.slots]

    def _attempt(self, slot: Slot) -> Piece:
        try:
            return self._piece(slot)
        except CardforgeError as error:
            self.problems.append((slot, error.problems))
            return Piece((), slot.box)

    def _piece(self, slot: Slot) -> Piece:
        spec, theme = slot.spec, self.theme
        if spec.kind == "image":
            piece, blur = figures.image_piece(theme.cache, slot)
            self.problems += [(slot, (blur,))] if blur else []
            return piece
        if spec.kind == "icon":
            return figures.icon_piece(slot, self.inks(spec), theme.icon(spec.content))
        if spec.part == "banner":
            words, font = theme.labels[f"{self.role}_back"], theme.fonts[spec.font or "title"]
            return figures.ornament_piece(slot, self.inks(spec), role=self.role, words=words, font=font)
        return (figures.ornament_piece if spec.part else figures.shape_piece)(slot, self.inks(spec))

    @cached_property
    def layers(self) -> list[Stamp | int]:
        """In order: a stamp for each run of shared elements, and the index of each that varies."""
        layers: list[Stamp | int] = []
        for varies, run in groupby(enumerate(self.pieces), lambda pair: pair[1] is None):
            if varies:
                layers += [index for index, _ in run]
            elif drawn := tuple(piece for _, piece in run if piece and piece.shapes):
                layers.append(_stamp(self.theme, drawn, self.stock))
        return layers


@cached_on("theme")
def plan_of(
    theme: Theme, side: str, facts: Facts, stock: Stock, step: int, value: int, owner: str, tint: str
) -> CardPlan:
    """`value` is a starter's number, `owner` the character's colour, and `tint` that of the card's kind."""
    specs = _specs(theme, side, facts | {"has:long_text"} if step >= _LONG_TEXT else facts)
    slots = _slots(theme, specs, stock, step)
    role = "villain" if "role:villain" in facts else "player"
    return _shared_plan(theme, slots, role, stock, step, theme.palette(facts, value, owner, tint))


@cached_on("theme")
def _shared_plan(
    theme: Theme, slots: tuple[Slot, ...], role: str, stock: Stock, step: int, palette: Palette
) -> CardPlan:
    """Cached apart from `plan_of`, since different facts often lead to the same slots and colours."""
    return CardPlan(theme, slots, role, stock, step, palette)


@cached_on("theme")
def _stamp(theme: Theme, pieces: tuple[Piece, ...], stock: Stock) -> Stamp:
    return Stamp([shape for piece in pieces for shape in piece.shapes], stock.bled)


@cached_on("spec")
def _inks(palette: Palette, spec: Spec, grounds: tuple[str, ...]) -> Inks:
    color, accent, outline = spec.paints
    rim = palette.mixed(outline) if outline else ""
    # Words with an outline are read against it.
    grounds = (rim,) if rim and spec.is_worded else grounds
    first, second = (palette.mixed(paint, grounds) if paint else "" for paint in (color, accent))
    return Inks(first, second, rim)


@cached_on("theme")
def _specs(theme: Theme, side: str, facts: Facts) -> _Shown:
    return tuple([element.on_card(facts & element.asked) for element in theme.sides[side]])


@cached_on("theme")
def _slots(theme: Theme, elements: _Shown, stock: Stock, step: int) -> tuple[Slot, ...]:
    specs, whole, safe = {spec.id: spec for spec, _ in elements}, stock.box, stock.safe
    found: dict[str, Slot] = {}

    def slot_of(spec: Spec) -> Slot:
        if spec.id not in found:
            if spec.within in specs:
                holder = slot_of(specs[spec.within])
                outer, grows = holder.box, holder.grows
            else:
                outer, grows = safe if spec.within == "safe" else whole, False
            found[spec.id] = _slot(spec, outer, stock, step if spec.tight else 0, grows or bool(spec.tight))
        return found[spec.id]

    def clipped(slot: Slot) -> Slot:
        if slot.spec.clip in specs:
            return _cut(slot, figures.outline_of(slot_of(specs[slot.spec.clip])))
        return slot

    return tuple([clipped(slot_of(spec)) for spec, is_shown in elements if is_shown])


@cached_on("slot")
def _cut(slot: Slot, clip: str) -> Slot:
    return replace(slot, clip=clip)


@cached_on("spec")
def _slot(spec: Spec, outer: Box, stock: Stock, step: int, grows: bool) -> Slot:
    """Cached, so that plans share their slots and all that is drawn in them."""
    box = spec.box.within(outer, stock)
    if spec.tight and step:
        ends = zip(box, spec.tight.within(outer, stock), strict=True)
        box = Box(*(round(start + (end - start) * step / STEPS, 3) for start, end in ends))
    return Slot(spec, box, outer, stock, "", grows)
