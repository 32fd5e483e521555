"""A campaign's themes and print options, and the cards laid out under them."""

import contextlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from cardforge import limits
from cardforge.campaign.validate.print_options import with_typed
from cardforge.jobs.backs import Backs
from cardforge.layout.cards.backs import Backing, composed_back
from cardforge.layout.cards.faces import Face, lay_out
from cardforge.layout.cards.inspection import Fault
from cardforge.layout.themes.catalog import ThemeCatalog, built_in_theme
from cardforge.layout.themes.measures import Stock
from cardforge.layout.themes.paints import plain_color
from cardforge.layout.themes.theme import Theme
from cardforge.model.campaign import Campaign
from cardforge.model.copies import Copy
from cardforge.model.printing import PrintOptions
from cardforge.problems import CardforgeError, Place, Problem, stop_on_errors


class Proofs:
    """Lays each card out once, and gathers what is wrong with them in `problems`.

    `theme` is the job's. If it cannot be read, `theme_problems` says why, and another stands in.
    Cards `on_screen` are all of one size, and are not held to the decks that have been printed.
    """

    def __init__(self, campaign: Campaign, options: PrintOptions, on_screen: bool = False) -> None:
        self.options, self.catalog = options, ThemeCatalog(campaign)
        self.campaign, self._on_screen = campaign, on_screen
        self.stock = Stock.of(options.size, options.bleed)
        self.problems: dict[Problem, None] = {}
        self._noted: set[object] = set()
        self._faces: dict[Copy, list[Face]] = {}
        self._checked_backs: set[tuple[object, ...]] = set()
        self.theme = self._job_theme()
        self.theme_problems = tuple(self.problems)
        self.backs = Backs(campaign, options, self.catalog, self.theme)

    @classmethod
    def of(cls, campaign: Campaign, typed: Mapping[str, Any], on_screen: bool = False) -> "Proofs":
        """`typed` is print options as on the command line, laid over the campaign's own."""
        campaign.require("print", "theme", "icons")
        proofs = cls(campaign, with_typed(campaign.print_defaults, typed), on_screen)
        stop_on_errors(proofs.problems)
        return proofs

    def _job_theme(self) -> Theme:
        for adjusted in (True, False):
            with self.noting():
                return self.catalog.theme(
                    self.options.theme, self.options.origin.at("theme"), adjusted=adjusted
                )
        return built_in_theme()

    def _named(self, name: str, place: Place | None, usual: Theme) -> Theme:
        """`usual` is the same theme by whatever route it is named."""
        if not name or self.catalog.name_of(name, place) == usual.name:
            return usual
        return self.catalog.theme(name, place)

    def front_theme(self, copy: Copy, usual: Theme) -> Theme:
        """The first that the card, its pack or its owner names, or else `usual`."""
        card, pack = copy.card, copy.card.pack
        if not (card.theme or pack or copy.look.theme):
            return usual
        name, place = card.theme or (pack.theme if pack else ""), card.origin.at("theme")
        if pack and not card.theme:
            place = self._pack_place(pack.name, "theme")
        is_packs = bool(name and pack and self.catalog.of_pack(pack.name) is not self.catalog)
        if pack and is_packs:
            theme = self.catalog.of_pack(pack.name).theme(name, place)
        elif name:
            theme = self._named(name, place, usual)
        else:
            theme = self._named(copy.look.theme, copy.look.origin.at("theme"), usual)
        if usual.for_printer:
            theme, is_packs = usual, False
        return self.catalog.for_pack(theme, pack.name) if pack and not is_packs else theme

    def _pack_place(self, name: str, key: str) -> Place | None:
        pack = self.campaign.known_packs.get(name) or self.campaign.pack
        return pack.origin.at(key) if pack else None

    def face(self, copy: Copy) -> Face:
        """With all its problems, and drawn as nearly as it can be in spite of them. Of several, the first."""
        return self.parts(copy)[0]

    def parts(self, copy: Copy) -> list[Face]:
        copy, theme, backing, problems = self._dressed(copy)
        stock = (
            self.stock if backing.size is self.options.size else Stock.of(backing.size, self.options.bleed)
        )
        faces = lay_out(copy, theme, stock, backing)
        return [f._replace(faults=(*map(Fault, problems), *f.faults)) for f in faces] if problems else faces

    def _dressed(self, copy: Copy) -> tuple[Copy, Theme, Backing, list[Problem]]:
        """The copy less what is wrong with its look, its front's theme, its backing, and the problems."""
        card, look = copy.card, copy.look
        problems: list[Problem] = []
        theme, backing = self.theme, self.backs.usual
        try:
            backing = self.backs.backing(copy._replace(with_deck=True) if self._on_screen else copy)
            theme = self.front_theme(copy, self._deck_theme(copy, backing))
        except CardforgeError as error:
            problems += error.problems

        def is_refused(read: Callable[[str], object], typed: str, place: Place | None) -> bool:
            try:
                read(typed)
            except CardforgeError as error:
                problems.extend(replace(each, place=place) for each in error.problems)
                return True
            return False

        if card.family and is_refused(plain_color, card.family.color, card.family.origin.at("color")):
            kind = replace(card.family, color="grey")
            card, backing = replace(card, family=kind), backing._replace(kind=backing.kind and kind)
            copy = copy._replace(card=card, kind=backing.kind)
        if self._on_screen and not backing.kind:
            backing = backing._replace(size=self.options.size)
        if look.color and is_refused(plain_color, look.color, look.origin.at("color")):
            copy = copy._replace(look=replace(look, color=""))
        pack = card.pack
        if (
            pack
            and pack.symbol
            and is_refused(theme.icon, pack.symbol, self._pack_place(pack.name, "symbol"))
        ):
            copy = copy._replace(card=replace(card, pack=pack._replace(symbol="")))
        return copy, theme, backing, problems

    def _deck_theme(self, copy: Copy, backing: Backing) -> Theme:
        """The job's theme or, if nobody has chosen one, the theme that the deck was printed in."""
        if self.options.theme or copy.kind:
            return self.theme
        look = (copy if copy.deck else self.backs.deck_like(copy)).look
        return backing.theme if look.printed_as and not look.back else self.theme

    def proof(self, copies: Iterable[Copy]) -> list[Face]:
        """The faces of those cards that would print properly."""
        faces = []
        for copy in copies:
            if (parts := self._faces.get(copy)) is None:
                parts = self._faces[copy] = self._lay_out(copy)
            faces += parts
        return faces

    def faces(self, copies: Iterable[Copy]) -> list[Face]:
        """Raises unless all of the cards would print properly."""
        faces = self.proof(copies)
        stop_on_errors(self.problems)
        return faces

    def _lay_out(self, copy: Copy) -> list[Face]:
        if len(self.problems) >= limits.PROBLEMS and any(problem.is_error for problem in self.problems):
            return []
        faces = self.parts(copy)
        (theme, _, bleed, kind), stock = faces[0].backing, faces[0].stock
        if (key := (kind or copy.back, theme, stock)) not in self._checked_backs:
            self._checked_backs.add(key)
            back = composed_back(kind or copy.back, theme, stock, bleed)
            self.note(fault.problem for fault in back.faults)
        for face in faces:
            self.note(face.problems)
        return faces if all(face.is_sound for face in faces) else []

    @contextlib.contextmanager
    def noting(self, place: Place | None = None, **changed: Any) -> Iterator[None]:
        """What is refused within is noted instead, at `place` unless it has its own."""
        try:
            yield
        except CardforgeError as error:
            self.note(replace(each, place=each.place or place, **changed) for each in error.problems)

    def note(self, problems: Iterable[Problem]) -> None:
        # One mistake may show on many cards, or in several decks, with other figures in its message.
        for problem in problems:
            kind = problem.code, problem.keys
            mistake = problem.place or problem.message, kind, problem.severity
            if mistake not in self._noted:
                self._noted.add(mistake)
                self.problems[problem] = None
