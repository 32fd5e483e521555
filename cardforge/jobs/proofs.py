"""A campaign's look and print options, and the cards laid out under them."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from cardforge import limits
from cardforge.campaign.validate.print_options import with_typed
from cardforge.layout.cards.faces import Face, check_art, lay_out
from cardforge.layout.cards.themes import Theme, own_theme
from cardforge.layout.cards.zones import Stock
from cardforge.model.campaign import Campaign
from cardforge.model.cards import Art
from cardforge.model.copies import Copy
from cardforge.model.printing import PrintOptions
from cardforge.problems import CardforgeError, Problem, stop_on_errors


class Proofs:
    """Lays each card out once, and gathers what is wrong with them in `problems`."""

    def __init__(self, options: PrintOptions, theme: Theme) -> None:
        self.options, self.theme = options, theme
        self.stock = Stock.of(options.size, options.bleed)
        self.problems: dict[Problem, None] = {}
        self._noted: set[object] = set()
        self._faces: dict[Copy, Face | None] = {}
        for kind, path in theme.backs.items():
            if blurred := check_art(Art(path), self.stock.bled, self.stock):
                self.problems[replace(blurred, place=theme.origin.at(f"backs.{kind}"))] = None

    @classmethod
    def of(cls, campaign: Campaign, typed: Mapping[str, Any]) -> "Proofs":
        """`typed` is print options as on the command line, laid over the campaign's own."""
        campaign.require("print", "theme")
        options = with_typed(campaign.print_defaults, typed)
        return cls(options, own_theme(options.theme, campaign.theme, campaign.theme_origin))

    def proof(self, copies: Iterable[Copy]) -> list[Face]:
        """The faces of those cards that would print properly."""
        faces = []
        for copy in copies:
            if copy not in self._faces:
                self._faces[copy] = self._lay_out(copy)
            if face := self._faces[copy]:
                faces.append(face)
        return faces

    def faces(self, copies: Iterable[Copy]) -> list[Face]:
        """Raises unless all of the cards would print properly."""
        faces = self.proof(copies)
        stop_on_errors(self.problems)
        return faces

    def _lay_out(self, copy: Copy) -> Face | None:
        if len(self.problems) >= limits.PROBLEMS and any(problem.is_error for problem in self.problems):
            return None
        try:
            face = lay_out(copy, self.theme, self.stock)
        except CardforgeError as error:
            self._note(error.problems)
            return None
        self._note(face.warnings)
        return face

    def _note(self, problems: Iterable[Problem]) -> None:
        # One mistake may show on many cards, or in several decks, with other figures in its message.
        for problem in problems:
            mistake = problem.place or problem.message, problem.code, problem.severity
            if mistake not in self._noted:
                self._noted.add(mistake)
                self.problems[problem] = None
