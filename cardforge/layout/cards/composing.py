"""One side of one card, or a box's front: its words fitted, its elements drawn, and its faults found."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from cardforge.layout.cards import figures
from cardforge.layout.cards.figures import Piece, Slot
from cardforge.layout.cards.footer import set_footer
from cardforge.layout.cards.inspection import Fault, Inspection, cleared, described
from cardforge.layout.cards.lettering import Overflow, Setting, Spill, set_number, set_text
from cardforge.layout.cards.plans import STEPS, CardPlan, plan_of
from cardforge.layout.cards.rules import RulesPanel, reminders
from cardforge.layout.cards.subjects import Subject
from cardforge.layout.paths import rectangle
from cardforge.layout.shapes import Group, Shape, Stamp
from cardforge.layout.themes.measures import Stock
from cardforge.model.cards import Art
from cardforge.problems import CardforgeError, Message, Place, Problem, joined, listed, quoted


class Composition(NamedTuple):
    """`shapes` are in units. With faults, they are as near as can be drawn."""

    shapes: Sequence[Shape]
    faults: tuple[Fault, ...]
    plan: CardPlan | None = None


def compose(subject: Subject, stock: Stock) -> Composition:
    return _Composer(subject, stock).composed()


def fits(subject: Subject, stock: Stock) -> bool:
    """Whether a front's words fit, with all the room that the theme can give them."""
    plan = plan_of(subject.theme, "front", subject.facts(), stock, STEPS, *subject.coloring)
    settings = _Composer(subject, stock).fitted(plan) or {}
    return not any(setting.overflow for setting in settings.values())


class _Composer:
    def __init__(self, subject: Subject, stock: Stock) -> None:
        self._subject, self._stock = subject, stock
        self._faults: dict[Problem, Fault] = {}
        self._rules: RulesPanel | None = None
        self._footers: dict[tuple[Slot, float], tuple[Setting, Spill]] = {}

    def composed(self) -> Composition:
        subject, facts = self._subject, self._subject.facts()
        theme, side = subject.theme, "tuck_box" if subject.side == "kind_back" else subject.side
        for step in range(STEPS + 1):
            plan = plan_of(theme, side, facts, self._stock, step, *subject.coloring)
            if (settings := self.fitted(plan)) is not None:
                break
        assert settings is not None
        shapes = self._drawn(plan, settings)
        if subject.is_front:
            self._note(_omissions(plan, subject))
            self._check_icon()
        return Composition(shapes, tuple(self._faults.values()), plan)

    def _note(self, found: Iterable[Problem], slot: Slot | None = None, place: Place | None = None) -> None:
        for problem in (replace(each, place=each.place or place) for each in found):
            fault = Fault(problem, slot.spec.id, slot.box) if slot else Fault(problem)
            self._faults.setdefault(problem, fault)

    def fitted(self, plan: CardPlan) -> dict[int, Setting] | None:
        """None if the words need more room, and the theme has more to give."""
        subject, settings = self._subject, {}
        spilt = Spill()
        for index, slot, part in plan.worded:
            try:
                if part == "footer":
                    key = slot, plan.rules_width
                    footer = self._footers[key] = self._footers.get(key) or set_footer(slot, subject, key[1])
                    setting, spilt = footer
                elif part == "rules":
                    self._rules = self._rules or RulesPanel(subject, plan.fields)
                    for error in self._rules.errors:
                        self._note(error.problems, slot)
                    setting = self._rules.set(slot, plan.step / STEPS if slot.grows else 1, spilt)
                elif found := set_number(slot, subject) if part else set_text(slot, subject):
                    setting = found
                else:
                    continue
            except CardforgeError as error:
                self._note(error.problems, slot)
                continue
            if setting.overflow and slot.grows and plan.step < STEPS:
                return None
            settings[index] = setting
        return settings

    def _drawn(self, plan: CardPlan, settings: dict[int, Setting]) -> list[Shape]:
        pieces, sure = list(plan.pieces), cleared(plan)
        doubtful = []
        for index, slot in plan.varying:
            if not slot.spec.is_worded:
                pieces[index] = self._figure(plan, slot)
            elif setting := settings.get(index):
                inks = sure[index]
                pieces[index] = setting.inked(inks or plan.inks(slot.spec))
                if setting.overflow:
                    self._note([_overflow(setting.overflow(), slot, self._subject)], slot)
                elif not inks and not (self._subject.copy.is_blank and slot.spec.part == "rules"):
                    doubtful.append(index)
        for index in doubtful:
            inspection = Inspection(plan, self._subject, pieces, index, settings[index])
            pieces[index] = settings[index].inked(inspection.inks)
            self._faults.update((fault.problem, fault) for fault in inspection.faults())
        for slot, problems in plan.problems:
            place = self._subject.place("deck") if slot.spec.part else slot.spec.place("content")
            self._note(problems, slot, place)
        shapes: list[Shape] = []
        for layer in plan.layers:
            if isinstance(layer, Stamp):
                shapes.append(layer)
            elif piece := pieces[layer]:
                shapes += piece.shapes
        return [Group(shapes, clip=rectangle(self._stock.bled))] if plan.overhangs else shapes

    def _figure(self, plan: CardPlan, slot: Slot) -> Piece | None:
        subject, spec = self._subject, slot.spec
        card, copy = subject.card, subject.copy
        if spec.part == "gauge":
            value = card.value if subject.is_front and not copy.is_blank else 0
            return figures.ornament_piece(slot, plan.inks(spec), value=value)
        if spec.part == "art":
            return self._art(slot, card.art) if card.art and subject.is_front else None
        if spec.content == "{crest}":
            name, origin = copy.look.crest * (subject.side != "back"), copy.look.origin
        else:
            is_bare = not subject.is_front or (copy.is_blank and card.type == "starter")
            name, origin = "" if is_bare else subject.theme.emblem_of(card, copy.back), card.origin
        try:
            return figures.icon_piece(slot, plan.inks(spec), subject.theme.icon(name)) if name else None
        except CardforgeError as error:
            origin = card.family.origin if card.family and name == card.family.icon != card.icon else origin
            self._note(error.problems, slot, origin.at(spec.content.strip("{}")))
            return None

    def _art(self, slot: Slot, art: Art) -> Piece | None:
        place = self._subject.card.origin.at("art")
        try:
            blur = figures.blur_of(self._subject.theme.cache, art, figures.art_box(slot, art), self._stock)
            self._note([blur] if blur else [], slot, place)
            return figures.art_piece(self._subject.theme.cache, slot, art)
        except CardforgeError as error:
            self._note(error.problems, slot, place)
            return None

    def _check_icon(self) -> None:
        """Even one that the art hides, since lists and exports show it."""
        card = self._subject.card
        try:
            if card.icon:
                self._subject.theme.icon(card.icon)
        except CardforgeError as error:
            self._note(error.problems, None, card.origin.at("icon"))


def _overflow(overflow: Overflow, slot: Slot, subject: Subject) -> Problem:
    """At the theme's line if a user drew the box, and else at the words."""
    what, hint, place = overflow
    if own := slot.spec.place("tight", "box", "size", "font", "in"):
        on = "" if str(subject) in what else f" on {subject}"
        there = joined(f"Or, on line {place.line} of {place.file}:", hint) if hint and place else ""
        message = f"{what} does not fit in {described(slot.spec)}{on}, even in the smallest type."
        hint = joined("Give it a larger box, or a smaller size.", there)
        return Problem("text-overflow", message, hint, own)
    where = "card" if subject.is_front else subject.side.replace("_", " ")
    message = f"{what} does not fit on the {where}, even in the smallest type."
    place = place or subject.theme.origin.start
    return Problem("text-overflow", message, hint or "Choose a larger card size.", place)


def _omissions(plan: CardPlan, subject: Subject) -> Iterator[Problem]:
    """The engine's facts must be shown. To leave out a card's name, text or art is only unwise."""
    card, parts, fields = subject.card, plan.parts, plan.fields
    missing = []
    if "number" not in parts and "value" not in fields and subject.field("value"):
        missing.append(("number", "the number", "{part: number, box: [30%, 20%, 40%, 20%]}", True))
    if "rules" not in parts and (said := reminders(subject)):
        what = listed(quoted(each.badge or each.text) for each in said[:2])
        missing.append(("rules", what, "{part: rules, box: [8%, 60%, 84%, 30%]}", True))
    elif "rules" not in parts and "text" not in fields and card.text:
        missing.append(("rules", "the text", "{part: rules, box: [8%, 60%, 84%, 30%]}", False))
    if "art" not in parts and card.art:
        missing.append(("art", "the art", "{part: art, box: [8%, 8%, 84%, 45%]}", False))
    for part, what, example, is_error in missing:
        theme = subject.theme
        cases = (element.cases[0] for element in theme.sides["front"])
        hidden = (case.places for case in cases if case.settings.get("content") == part)
        places = (each[key] for each in hidden for key in ("remove", "only", "unless") if key in each)
        message = f"The theme {quoted(theme.name)} leaves out {what} of {subject}."
        hint = Message(
            "Give such cards the {part} part: - {example}",
            "Give such cards the {part} part: show it among the layers, or add it from More.",
            part=part,
            example=example,
        )
        place = next(places, theme.origin.at("front"))
        yield Problem("bad-theme", message, hint, place, "error" if is_error else "warning", (part,))
