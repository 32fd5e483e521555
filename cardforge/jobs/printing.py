"""Printing chosen cards."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, islice
from pathlib import Path
from typing import Any, TypeVar

from cardforge import writing
from cardforge.jobs.box.kit import roster
from cardforge.jobs.box.printings import Printing, printings_in, remember
from cardforge.jobs.loading import StrPath
from cardforge.jobs.picking import Picks, piles_for, spares, unchecked_notes
from cardforge.jobs.proofs import Proofs
from cardforge.layout.cards.faces import Face
from cardforge.layout.documents.names import unprintable_names
from cardforge.layout.documents.slips import roster_pages, slip_pages
from cardforge.layout.sheets import Run, card_pages, has_back_pages, runs_of, sheet_capacity
from cardforge.model.campaign import Campaign
from cardforge.model.copies import Pile
from cardforge.problems import Problem, counted, in_reading_order, listed, quoted, refusal
from cardforge.render.pdf import render_pdf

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
    decks: Mapping[str, Printing] = field(default_factory=dict, repr=False, compare=False)


def print_cards(
    campaign: Campaign,
    path: StrPath,
    picks: Picks | None = None,
    *,
    start_at: int = 1,
    fill: str | None = None,
    record: bool = True,
    progress: Report | None = None,
    **options: Any,
) -> Printed:
    """Write the picked cards, by default every deck, to a PDF on shared sheets.

    `options` are those of the `print` section, typed the same way: `paper="a4", bleed="3mm"`. `start_at` is
    the first free place of the first sheet; `fill` uses up the last with "conditions" or "blank" cards.
    What is printed for each deck is noted for confirming its box, unless `record` is false.
    If there is nothing to print, no file is written. Raises `CardforgeError` for an error in what is used.
    """
    path, picks = pdf_path(path), picks or Picks()
    proofs = Proofs.of(campaign, options)
    piles = piles_for(campaign, picks, proofs.options.owner)
    faces = proofs.faces(copy for pile in piles for copy in pile.copies)
    runs = runs_of(faces, proofs.options, start_at - 1)
    if not 1 <= start_at <= (places := sheet_capacity(runs[0].options if runs else proofs.options)):
        message = f"There is no place {start_at} on a sheet of {counted(places, 'card')}."
        raise refusal("bad-value", message, "Count from 1, along each row from the top left.")
    for run in runs if fill else ():
        beside = [face.copy for face in run.faces]
        run.faces.extend(proofs.faces(spares(campaign, str(fill), beside, run.spare)))
    pdfs = card_pdfs(piles, runs, proofs, progress, slip_apart=picks.needed)
    decks = {name for pile in piles for name in (pile.name, *(copy.deck for copy in pile.copies))}
    warnings = [*proofs.problems, *campaign.warnings_for(decks)]
    if picks.encounter is not None:
        warnings += unprintable_names(campaign, proofs.theme.fonts["text"])
        fight = campaign.encounter(picks.encounter)
        pages = roster_pages(fight, roster(campaign, fight), proofs.theme, proofs.options.paper)
        pdfs["-roster"] = render_pdf(pages, f"{fight.name}: roster")
    names = {ending: path.with_stem(path.stem + ending) for ending in {*pdfs, "", "-slip"}}
    written = writing.write_files(((names[ending], data) for ending, data in pdfs.items()), campaign.inputs)
    notes = swap_notes(pile for pile in piles if pile.changes or not picks.needed)
    notes += unchecked_notes(campaign, piles) if picks.needed or isinstance(picks.since, str) else ()
    notes += [how_to_print(proofs)] if runs else []
    if plain := [names[ending].name for ending in ("-slip", "-roster") if ending in pdfs]:
        notes.append(f"Print {listed(plain)} on plain paper.")
    # Last week's cards or slip, under tonight's name, would be printed again.
    stale = left_over(filter(Path.is_file, names.values()), written) if picks.needed else ()
    count, sheets = sum(len(run.faces) for run in runs), sum(run.sheets for run in runs)
    done = Printed(tuple(written), count, sheets, tuple(notes), in_reading_order(warnings), stale)
    return on_record(campaign, done, faces, record)


def on_record(campaign: Campaign, done: Printed, faces: Iterable[Face], now: bool = True) -> Printed:
    """Note what was printed for each deck or, unless `now`, leave that to the caller."""
    printings = printings_in(faces)
    unrecorded = remember(campaign, printings) if now else ()
    return replace(done, notes=(*done.notes, *unrecorded), decks=printings)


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
    runs: Sequence[Run],
    proofs: Proofs,
    progress: Report | None = None,
    *,
    slip_apart: bool = False,
) -> dict[str, bytes]:
    """By the ending of each file's name: "", or "-fronts" and "-backs"; and "-slip". None if all is empty."""
    options = proofs.options
    changed = [pile for pile in piles if pile.changes]
    slips = slip_pages(changed, proofs.theme, options.paper) if changed else []
    apart = {"-slip": render_pdf(slips, "Cards to swap")} if slips and slip_apart else {}
    slips = [] if apart else slips
    if not runs and not slips:
        return apart
    names = [pile.name for pile in piles]
    title = f"{listed(names) if len(names) <= 6 else 'Decks'}: initiative cards"
    total = sum(run.sheets for run in runs) * (1 + has_back_pages(options))
    if options.split and has_back_pages(options) and runs:
        fronts = chain(reported(islice(card_pages(runs), 0, None, 2), total // 2, progress), slips)
        backs = islice(card_pages(runs), 1, None, 2)
        return {"-fronts": render_pdf(fronts, title), "-backs": render_pdf(backs, title)} | apart
    flip = options.flip if options.layout == "duplex" and runs else ""
    pages = chain(reported(card_pages(runs), total, progress), slips)
    return {"": render_pdf(pages, title, flip=flip)} | apart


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
