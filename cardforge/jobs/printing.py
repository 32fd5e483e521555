"""Printing chosen cards."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
from typing import Any, TypeVar

from cardforge import files
from cardforge.assets.decoding import decoding_once
from cardforge.jobs.box.kit import roster
from cardforge.jobs.loading import StrPath
from cardforge.jobs.picking import Picks, filler, piles_for
from cardforge.jobs.proofs import Proofs
from cardforge.layout.documents.names import unprintable_names
from cardforge.layout.shapes import Page
from cardforge.layout.sheets import card_pages, has_back_pages, sheet_capacity, sheet_count
from cardforge.model.campaign import Campaign
from cardforge.model.characters import Encounter
from cardforge.model.copies import Pile
from cardforge.problems import Problem, counted, in_reading_order, listed, quoted, refusal

Report = Callable[[int, int], None]
Item = TypeVar("Item")


@dataclass(frozen=True)
class Printed:
    """What a job wrote.

    `notes` are sentences for whoever prints it. `left_over` is earlier output that it no longer makes.
    """

    files: tuple[Path, ...]
    cards: int = 0
    sheets: int = 0
    notes: tuple[str, ...] = ()
    warnings: tuple[Problem, ...] = ()
    left_over: tuple[Path, ...] = ()


@decoding_once
def print_cards(
    campaign: Campaign,
    path: StrPath,
    picks: Picks | None = None,
    *,
    start_at: int = 1,
    fill: str | None = None,
    progress: Report | None = None,
    **options: Any,
) -> Printed:
    """Write the picked cards, by default every deck, to a PDF on shared sheets.

    `options` are those of the `print` section, typed the same way: `paper="a4", bleed="3mm"`. `start_at` is
    the first free place of the first sheet; `fill` uses up the last with "conditions" or "blank" cards.
    If there is nothing to print, no file is written. Raises `CardforgeError` for an error in what is used.
    """
    path, picks = pdf_path(path), picks or Picks()
    proofs = Proofs.of(campaign, options)
    piles = piles_for(campaign, picks, proofs.options.owner)
    count, skip, places = (
        sum(len(pile.copies) for pile in piles),
        start_at - 1,
        sheet_capacity(proofs.options),
    )
    if not 0 <= skip < places:
        message = f"There is no place {start_at} on a sheet of {counted(places, 'card')}."
        raise refusal("bad-value", message, "Count from 1, along each row from the top left.")
    if fill and count and (spare := -(skip + count) % places):
        piles.append(filler(campaign, fill, spare))
        count += spare
    pdfs = card_pdfs(piles, proofs, progress, skip=skip, slip_apart=picks.needed)
    warnings = list(proofs.problems)
    if picks.encounter is not None:
        warnings += unprintable_names(campaign, proofs.theme.fonts["text"])
        pdfs["-roster"] = _roster(campaign, campaign.encounter(picks.encounter), proofs)
    names = {ending: path.with_stem(path.stem + ending) for ending in {*pdfs, "", "-slip"}}
    written = files.write_files((names[ending], data) for ending, data in pdfs.items())
    notes = swap_notes(pile for pile in piles if pile.changes or not picks.needed)
    notes += [how_to_print(proofs)] if count else []
    if plain := [names[ending].name for ending in ("-slip", "-roster") if ending in pdfs]:
        notes.append(f"Print {listed(plain)} on plain paper.")
    sheets = sheet_count(skip + count, proofs.options) if count else 0
    # Last week's cards or slip, under tonight's name, would be printed again.
    stale = left_over(filter(Path.is_file, names.values()), written) if picks.needed else ()
    return Printed(tuple(written), count, sheets, tuple(notes), in_reading_order(warnings), stale)


def _roster(campaign: Campaign, encounter: Encounter, proofs: Proofs) -> bytes:
    from cardforge.layout.documents.roster import roster_pages

    pages = roster_pages(encounter, roster(campaign, encounter), proofs.theme, proofs.options.paper)
    return _renderer()(pages, f"{encounter.name}: roster")


def _renderer() -> Callable[..., bytes]:
    """Slow to import, which is best done while a second core lays out cards."""
    from cardforge.render.pdf import render_pdf

    return render_pdf


def swap_notes(piles: Iterable[Pile]) -> list[str]:
    return [f"{p.name}, {p.since}: {p.changes or 'no change.'}" for p in piles if p.changes is not None]


def left_over(found: Iterable[Path], written: Iterable[Path]) -> tuple[Path, ...]:
    return tuple(sorted(set(found) - set(written)))


def pdf_path(path: StrPath) -> Path:
    """So that a slip of the hand cannot write a PDF over the campaign."""
    if Path(path).suffix.lower() != ".pdf":
        hint = "Give a name that ends in .pdf, such as: -o cards.pdf"
        raise refusal("bad-value", f"{quoted(str(path))} is not the name of a PDF.", hint)
    return Path(path)


def card_pdfs(
    piles: Sequence[Pile],
    proofs: Proofs,
    progress: Report | None = None,
    *,
    skip: int = 0,
    slip_apart: bool = False,
) -> dict[str, bytes]:
    """By the ending of each file's name: "", or "-fronts" and "-backs"; and "-slip". None if all is empty."""
    options = proofs.options
    faces = proofs.faces((copy for pile in piles for copy in pile.copies), meanwhile=_renderer)
    render_pdf = _renderer()
    slips: list[Page] = []
    if changed := [pile for pile in piles if pile.changes]:
        from cardforge.layout.documents.slip import slip_pages

        slips = slip_pages(changed, proofs.theme, options.paper)
    apart = {"-slip": render_pdf(slips, "Cards to swap")} if slips and slip_apart else {}
    slips = [] if apart else slips
    if not faces and not slips:
        return apart
    names = [pile.name for pile in piles]
    title = f"{listed(names) if len(names) <= 6 else 'Decks'}: initiative cards"
    total = sheet_count(skip + len(faces), options) * (1 + has_back_pages(options)) if faces else 0
    if options.split and has_back_pages(options) and faces:
        fronts = reported(islice(card_pages(faces, options, skip), 0, None, 2), total // 2, progress)
        backs = islice(card_pages(faces, options, skip), 1, None, 2)
        return {
            "-fronts": render_pdf(chain(fronts, slips), title),
            "-backs": render_pdf(backs, title),
        } | apart
    flip = options.flip if options.layout == "duplex" and faces else ""
    return {
        "": render_pdf(
            chain(reported(card_pages(faces, options, skip), total, progress), slips), title, flip=flip
        )
    } | apart


def reported(items: Iterable[Item], total: int, progress: Report | None) -> Iterator[Item]:
    for done, item in enumerate(items, 1):
        yield item
        if progress:
            progress(done, total)


def how_to_print(proofs: Proofs) -> str:
    options = proofs.options
    if options.layout == "single":
        return "Each page is one card: a front, then its back."
    how = {
        "duplex": f"on both sides, flipping on the {options.flip} edge",
        "fronts": "on one side",
        "fold": "on one side; then fold on the dashes, glue and cut",
    }[options.layout]
    if options.split and options.layout == "duplex":
        how = f"the fronts first; turn the sheets over on the {options.flip} edge for the backs"
    return f"Print at actual size (100%), {how}."
