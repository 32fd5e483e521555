"""A campaign's themes and print options, and the cards laid out under them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from operator import attrgetter
from pathlib import Path
from typing import Any

from cardforge import limits
from cardforge.assets.decoding import put_off, put_off_so_far
from cardforge.campaign.validate.print_options import with_typed
from cardforge.jobs import second_core
from cardforge.layout.cards.backs import composed_back
from cardforge.layout.cards.faces import Face, lay_out
from cardforge.layout.cards.inspection import Fault
from cardforge.layout.shapes import Shape
from cardforge.layout.themes.catalog import ThemeCatalog, built_in_theme
from cardforge.layout.themes.measures import Stock
from cardforge.layout.themes.paints import plain_color
from cardforge.layout.themes.theme import Theme
from cardforge.model.campaign import Campaign
from cardforge.model.copies import Copy
from cardforge.model.printing import PrintOptions
from cardforge.problems import CardforgeError, Place, Problem, stop_on_errors

_WORTH_SHARING = 100  # different cards


class Proofs:
    """Lays each card out once, and gathers what is wrong with them in `problems`.

    `theme` is the job's. If it cannot be read, `theme_problems` says why, and another stands in.
    """

    def __init__(self, campaign: Campaign, options: PrintOptions) -> None:
        self.options, self.catalog = options, ThemeCatalog(campaign)
        self._campaign = campaign
        self.stock = Stock.of(options.size, options.bleed)
        self.problems: dict[Problem, None] = {}
        self._noted: set[object] = set()
        self._faces: dict[Copy, Face | None] = {}
        self._backs: set[tuple[str, Theme]] = set()
        self.theme = self._job_theme()
        self.theme_problems = tuple(self.problems)

    @classmethod
    def of(cls, campaign: Campaign, typed: Mapping[str, Any]) -> "Proofs":
        """`typed` is print options as on the command line, laid over the campaign's own."""
        campaign.require("print", "theme", "icons")
        proofs = cls(campaign, with_typed(campaign.print_defaults, typed))
        stop_on_errors(proofs.problems)
        return proofs

    def _job_theme(self) -> Theme:
        for adjusted in (True, False):
            try:
                return self.catalog.theme(
                    self.options.theme, self.options.origin.at("theme"), adjusted=adjusted
                )
            except CardforgeError as error:
                self.note(error.problems)
        return built_in_theme()

    def _named(self, name: str, place: Place | None) -> Theme:
        """The job's theme is the same by whatever route it is named."""
        if not name or self.catalog.name_of(name, place) == self.theme.name:
            return self.theme
        return self.catalog.theme(name, place)

    def back_theme(self, copy: Copy) -> Theme:
        """That of the deck's back and box. Not even a theme for the printer's sake may mark a card."""
        return self._named(copy.look.back, copy.look.origin.at("back")) if copy.look.back else self.theme

    def front_theme(self, copy: Copy) -> Theme:
        """The first that the card, its pack or its owner names, or else the job's."""
        card, pack = copy.card, copy.card.pack
        if not (card.theme or pack or copy.look.theme):
            return self.theme
        name, place = card.theme or (pack.theme if pack else ""), card.origin.at("theme")
        if pack and not card.theme:
            place = self._pack_place(pack.name, "theme")
        is_packs = bool(name and pack and self.catalog.of_pack(pack.name) is not self.catalog)
        if pack and is_packs:
            theme = self.catalog.of_pack(pack.name).theme(name, place)
        else:
            theme = (
                self._named(name, place)
                if name
                else self._named(copy.look.theme, copy.look.origin.at("theme"))
            )
        if self.theme.for_printer:
            theme, is_packs = self.theme, False
        return self.catalog.for_pack(theme, pack.name) if pack and not is_packs else theme

    def _pack_place(self, name: str, key: str) -> Place | None:
        pack = self._campaign.known_packs.get(name) or self._campaign.pack
        return pack.origin.at(key) if pack else None

    def face(self, copy: Copy) -> Face:
        """With all its problems, and drawn as nearly as it can be in spite of them."""
        copy, theme, back_theme, problems = self._dressed(copy)
        face = lay_out(copy, theme, self.stock, back_theme)
        return face._replace(faults=(*map(Fault, problems), *face.faults)) if problems else face

    def _dressed(self, copy: Copy) -> tuple[Copy, Theme, Theme, list[Problem]]:
        """The copy less what is wrong with its look, the themes of its front and back, and those problems."""
        card, look = copy.card, copy.look
        problems: list[Problem] = []
        theme = back_theme = self.theme
        try:
            back_theme, theme = self.back_theme(copy), self.front_theme(copy)
        except CardforgeError as error:
            problems += error.problems
        try:
            plain_color(look.color or "#000000")
        except CardforgeError as error:
            problems += [replace(problem, place=look.origin.at("color")) for problem in error.problems]
            copy = copy._replace(look=replace(look, color=""))
        if card.pack and card.pack.symbol:
            try:
                theme.icon(card.pack.symbol)
            except CardforgeError as error:
                problems += [
                    replace(each, place=self._pack_place(card.pack.name, "symbol")) for each in error.problems
                ]
                copy = copy._replace(card=replace(card, pack=card.pack._replace(symbol="")))
        return copy, theme, back_theme, problems

    def proof(self, copies: Iterable[Copy], meanwhile: Callable[[], object] = tuple) -> list[Face]:
        """The faces of those cards that would print properly. A long job also does `meanwhile`."""
        copies, faces = list(copies), []
        ready = self._on_two_cores(copies, meanwhile) if len(copies) >= _WORTH_SHARING else {}
        for copy in copies:
            face = self._faces.get(copy, False)
            if face is False:
                face = self._faces[copy] = self._lay_out(copy, ready.get(id(copy)))
            if isinstance(face, Face):
                faces.append(face)
        return faces

    def faces(self, copies: Iterable[Copy], meanwhile: Callable[[], object] = tuple) -> list[Face]:
        """Raises unless all of the cards would print properly."""
        faces = self.proof(copies, meanwhile)
        stop_on_errors(self.problems)
        return faces

    def _on_two_cores(self, copies: list[Copy], meanwhile: Callable[[], object]) -> dict[int, Face]:
        """Some of the faces, by their copy's id. Art is left out, or it might be decoded by both."""
        new = [copy for copy in dict.fromkeys(copies) if not copy.card.art and copy not in self._faces]
        if len(new) < _WORTH_SHARING or not second_core.is_free():
            return {}
        # Cards of a kind go together, so that what they share is drawn by only one of the two.
        new.sort(key=attrgetter("card.type", "card.traits"))

        def work(number: int) -> tuple[Sequence[Shape], tuple[Fault, ...], tuple[Path, ...]]:
            face = self.face(new[number])
            return face.shapes, face.faults, put_off_so_far()

        done = second_core.shared_out(
            len(new), work, lambda result: any(fault.problem.is_error for fault in result[1]), meanwhile
        )
        ready = {}
        for number, (shapes, faults, undecoded) in done.items():
            copy, theme, back_theme, _ = self._dressed(new[number])
            ready[id(new[number])] = Face(copy, theme, back_theme, self.stock, shapes, faults)
            for path in undecoded:
                put_off(path)
        return ready

    def _lay_out(self, copy: Copy, ready: Face | None) -> Face | None:
        if len(self.problems) >= limits.PROBLEMS and any(problem.is_error for problem in self.problems):
            return None
        face = ready or self.face(copy)
        if (copy.back, face.back_theme) not in self._backs:
            self._backs.add((copy.back, face.back_theme))
            self.note(fault.problem for fault in composed_back(copy.back, face.back_theme, self.stock).faults)
        if face.faults:
            self.note(face.problems)
        return face if face.is_sound else None

    def note(self, problems: Iterable[Problem]) -> None:
        # One mistake may show on many cards, or in several decks, with other figures in its message.
        for problem in problems:
            kind = problem.hint if problem.code == "bad-theme" else problem.code
            mistake = problem.place or problem.message, kind, problem.severity
            if mistake not in self._noted:
                self._noted.add(mistake)
                self.problems[problem] = None
