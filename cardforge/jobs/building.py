"""The main job: check a campaign, then write all that there is to print."""

from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import Any

from cardforge import files, writing
from cardforge.jobs import simulating
from cardforge.jobs.checking import proofread
from cardforge.jobs.loading import StrPath
from cardforge.jobs.odds import reference_pages
from cardforge.jobs.picking import Picks, piles_for, waiting_notes
from cardforge.jobs.printing import Printed, Report, card_pdfs, how_to_print, left_over, on_record, reported
from cardforge.layout.documents.comparison import comparison_pages
from cardforge.layout.documents.deck_sheet import deck_sheet_pages
from cardforge.layout.documents.tables import table_pages
from cardforge.layout.sheets import runs_of
from cardforge.model.campaign import Campaign
from cardforge.model.copies import Copy, Pile
from cardforge.problems import stop_on_errors
from cardforge.render.pdf import render_pdf
from cardforge.systems.deck.advice import odds_by_level

_ENDINGS = ("", "-sheet", "-fronts", "-backs")


def build(
    campaign: Campaign,
    folder: StrPath = "output",
    *,
    compare: bool = False,
    progress: Report | None = None,
    **options: Any,
) -> Printed:
    """Write each deck and its deck sheet, the campaign's own cards, each kind's, and the reference tables.

    With `compare`, each encounter's comparison too. `options` are print options, as for `print_cards`.
    Raises `CardforgeError`, and writes nothing, if `check` finds an error other than in a `box`.
    """
    folder = Path(folder)
    problems, proofs = proofread(campaign, options)
    in_boxes = campaign.box_problems()
    warnings = stop_on_errors(problem for problem in problems if problem not in in_boxes)
    owners = campaign.deck_owners()
    picks = Picks(characters=[who.name for who in owners], own_cards=True)
    piles = piles_for(campaign, picks, proofs.options.owner)
    by_kind: dict[str, list[Copy]] = {}
    for copy in (copy for pile in piles[len(owners) :] for copy in pile.copies):
        by_kind.setdefault(copy.card.family.name if copy.card.family else "", []).append(copy)
    loose = by_kind.pop("", [])
    piles[len(owners) :] = [Pile(name, tuple(copies)) for name, copies in by_kind.items()]
    encounters = campaign.encounters if compare else ()
    names = file_stems([*(pile.name for pile in piles), *(f"compare {each.name}" for each in encounters)])
    stems, comparisons = [*names[: len(piles)], "cards"], names[len(piles) :]
    piles += [Pile("Cards", tuple(loose))] if loose else []
    laid = [runs_of(proofs.faces(pile.copies), proofs.options) for pile in piles]

    def parts() -> Iterator[dict[str, bytes]]:
        """The PDFs of each step, by their names."""
        theme, paper = proofs.theme, proofs.options.paper
        for name, pile, runs in zip(stems, piles, laid, strict=False):
            yield {name + ending: pdf for ending, pdf in card_pdfs([pile], runs, proofs).items()}
        for name, who in zip(names, owners, strict=False):
            pages = deck_sheet_pages(who, odds_by_level(who), theme, paper)
            yield {f"{name}-sheet": render_pdf(pages, f"{who.name}: deck sheet")}
        pages = table_pages(reference_pages(campaign), theme, paper)
        yield {"tables": render_pdf(pages, "Initiative tables")}
        for name, encounter in zip(comparisons, encounters, strict=True):
            pages = comparison_pages(simulating.compare(campaign, encounter), theme, paper)
            yield {name: render_pdf(pages, f"{encounter.name}: six initiative systems compared")}

    made = reported(parts(), len(piles) + len(owners) + 1 + len(encounters), progress)
    pdfs = ((folder / f"{name}.pdf", pdf) for part in made for name, pdf in part.items())
    written = sorted(writing.write_files(pdfs, campaign.inputs))
    runs = list(chain(*laid))
    faces = [face for run in runs for face in run.faces]
    notes = [how_to_print(proofs)] if piles else []
    notes += ["A box differs from its deck. For the cards to swap, run: cardforge check"] if in_boxes else []
    notes += waiting_notes(campaign)
    sheets, stale = sum(run.sheets for run in runs), left_over(folder.glob("*.pdf"), written)
    done = Printed(tuple(written), len(faces), sheets, tuple(notes), warnings, stale)
    return on_record(campaign, done, faces)


def file_stems(titles: list[str]) -> list[str]:
    """File names that stay apart with any ending, even for characters called "Mira" and "Mira Sheet"."""
    taken = ["tables", *(f"cards{ending}" for ending in _ENDINGS)]
    names = []
    for title in titles:
        (name,) = files.file_names([title], taken)
        names.append(name)
        taken += [form for ending in _ENDINGS for form in (name + ending, name.removesuffix(ending))]
    return names
