"""Printing what is not cards: tables, comparisons, boxes and the calibration sheet."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from cardforge import writing
from cardforge.analysis.comparison import Comparison
from cardforge.campaign.validate.print_options import length_within
from cardforge.jobs.loading import StrPath
from cardforge.jobs.odds import reference_pages
from cardforge.jobs.picking import Picks, piles_for
from cardforge.jobs.printing import Printed, pdf_path
from cardforge.jobs.proofs import Proofs
from cardforge.layout.documents import calibration, tuck_box
from cardforge.layout.documents.comparison import comparison_pages
from cardforge.layout.documents.names import unprintable_names
from cardforge.layout.documents.tables import table_pages
from cardforge.layout.imposition import grid_for
from cardforge.layout.shapes import Page
from cardforge.model.campaign import Campaign
from cardforge.model.cards import plain_starter
from cardforge.model.copies import Copy
from cardforge.problems import Message, refusal
from cardforge.render.pdf import render_pdf

parse_thickness = length_within(0, 5, "a card's thickness")


def write_tables(campaign: Campaign, path: StrPath, systems: Sequence[str] = (), **options: Any) -> Printed:
    """Write the reference tables of those systems, by default all six, under the campaign's house rules."""
    proofs = Proofs.of(campaign, options)
    pages = table_pages(reference_pages(campaign, systems), proofs.theme, proofs.options.paper)
    return _write(proofs, path, "Initiative tables", pages)


def write_comparison(
    campaign: Campaign, compared: Sequence[Comparison], path: StrPath, paper: str | None = None
) -> Printed:
    proofs = Proofs.of(campaign, {"paper": paper})
    pages = comparison_pages(compared, proofs.theme, proofs.options.paper)
    return _write(proofs, path, "Six initiative systems compared", pages)


def write_tuck_boxes(
    campaign: Campaign,
    path: StrPath,
    characters: Sequence[str] = (),
    *,
    kinds: Sequence[str] = (),
    thickness: str | None = None,
    sleeves: bool = False,
    spare: int = 0,
    **options: Any,
) -> Printed:
    """Write a box for each deck, or else for each of `kinds`, with room for `spare` more cards.

    `thickness` is one card's, as "0.3mm".
    """
    each = tuck_box.CARD_THICKNESS if thickness is None else parse_thickness(thickness)
    if not each:
        hint = "Measure ten, and give a tenth: 0.3mm."
        raise refusal("bad-value", "A card cannot have no thickness.", hint)
    proofs = Proofs.of(campaign, options)
    pages = []
    if not characters and not kinds and not campaign.deck_owners():
        hint = Message('Add a player under "characters".', "Add one under Characters.")
        raise refusal("unknown-name", "The campaign has no decks to box.", hint)
    for pile in (piles := piles_for(campaign, Picks(characters=characters, kinds=kinds))):
        if not pile.copies:
            raise refusal("unknown-name", f"There are no cards for the box of {pile.name}.", "Write some.")
        theme, size, _, kind = proofs.backs.backing(pile.copies[0])
        count = len(proofs.faces(pile.copies) if kind else pile.copies)
        inside = tuck_box.inside_for(size, count + max(0, spare), each, sleeves)
        pages.append(tuck_box.tuck_box_page(pile, inside, theme, replace(proofs.options, size=size)))
    done = _write(proofs, path, "Tuck boxes", pages)
    return replace(done, warnings=(*done.warnings, *campaign.warnings_for(pile.name for pile in piles)))


def write_calibration(campaign: Campaign, path: StrPath, **options: Any) -> Printed:
    """The sheet lies the same way round as the campaign's decks, since drift depends on it."""
    proofs = Proofs.of(campaign, options | {"layout": "duplex"})
    size = proofs.backs.backing(Copy.loose(plain_starter(20))).size
    paper = grid_for(replace(proofs.options, size=size)).page
    pages = calibration.calibration_pages(paper, proofs.options, proofs.theme)
    pdf = render_pdf(pages, "Line up the backs", flip=proofs.options.flip)
    return Printed(tuple(writing.write_files([(pdf_path(path), pdf)], campaign.inputs)), sheets=1)


def _write(proofs: Proofs, path: StrPath, title: str, pages: Sequence[Page]) -> Printed:
    written = writing.write_files([(pdf_path(path), render_pdf(pages, title))], proofs.campaign.inputs)
    warnings = unprintable_names(proofs.campaign, proofs.theme.fonts["text"])
    return Printed(tuple(written), sheets=len(pages), warnings=tuple(warnings))
