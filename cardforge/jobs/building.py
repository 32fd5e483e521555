"""The main job: check a campaign, then write all that there is to print."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

from cardforge import files, writing
from cardforge.jobs import documents
from cardforge.jobs.checking import proofread
from cardforge.jobs.loading import StrPath
from cardforge.jobs.picking import Picks, piles_for, waiting_notes
from cardforge.jobs.printing import Printed, Report, card_pdfs, how_to_print, left_over, on_record, reported
from cardforge.jobs.proofs import Proofs
from cardforge.layout.sheets import runs_of
from cardforge.model.campaign import Campaign
from cardforge.model.characters import Character, Encounter
from cardforge.model.copies import Copy, Pile
from cardforge.problems import stop_on_errors
from cardforge.render.pdf import render_pdf

# A file's name, and what makes its PDFs, by the ending of each one's name.
_Part = tuple[str, Callable[[], dict[str, bytes]]]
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
    piles = piles_for(
        campaign, Picks(characters=[who.name for who in owners], own_cards=True), proofs.options.owner
    )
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
    parts: list[_Part] = [
        (name, partial(card_pdfs, [pile], runs, proofs))
        for name, pile, runs in zip(stems, piles, laid, strict=False)
    ]
    parts += [(name, partial(_deck_sheet, who, proofs)) for name, who in zip(names, owners, strict=False)]
    parts.append(
        ("tables", lambda: {"": render_pdf(documents.tables(campaign, (), proofs), "Initiative tables")})
    )
    parts += [
        (name, partial(_comparison, campaign, encounter, proofs))
        for name, encounter in zip(comparisons, encounters, strict=True)
    ]

    def pdfs() -> Iterator[tuple[Path, bytes]]:
        for name, make in reported(parts, len(parts), progress):
            yield from ((folder / f"{name}{ending}.pdf", data) for ending, data in make().items())

    written = sorted(writing.write_files(pdfs(), campaign.inputs))
    runs = list(chain(*laid))
    faces = [face for run in runs for face in run.faces]
    notes = [how_to_print(proofs)] if piles else []
    notes += ["A box differs from its deck. For the cards to swap, run: cardforge check"] if in_boxes else []
    notes += waiting_notes(campaign)
    sheets, stale = sum(run.sheets for run in runs), left_over(folder.glob("*.pdf"), written)
    return on_record(
        campaign, Printed(tuple(written), len(faces), sheets, tuple(notes), warnings, stale), faces
    )


def file_stems(titles: list[str]) -> list[str]:
    """File names that stay apart with any ending, even for characters called "Mira" and "Mira Sheet"."""
    taken = ["tables", *(f"cards{ending}" for ending in _ENDINGS)]
    names = []
    for title in titles:
        names += files.file_names([title], taken)
        taken += [
            form for ending in _ENDINGS for form in (names[-1] + ending, names[-1].removesuffix(ending))
        ]
    return names


def _deck_sheet(who: Character, proofs: Proofs) -> dict[str, bytes]:
    return {"-sheet": render_pdf(documents.deck_sheet(who, proofs), f"{who.name}: deck sheet")}


def _comparison(campaign: Campaign, encounter: Encounter, proofs: Proofs) -> dict[str, bytes]:
    from cardforge.jobs.simulating import compare

    pages = documents.comparison_sheet(compare(campaign, encounter.name), proofs)
    return {"": render_pdf(pages, f"{encounter.name}: six initiative systems compared")}
