"""Routes for the theme editor: the themes to start from, and one that is not saved yet on a sample card."""

import json
from pathlib import Path

from cardforge.caching import cached_on
from cardforge.jobs.editing import samples
from cardforge.jobs.editing.themes import Trial, entry_of, language, path_of, try_theme
from cardforge.jobs.themes import list_themes
from cardforge.problems import Problem
from cardforge.studio.routes.exchange import Json, routes, sent, state
from cardforge.studio.snapshot import Snapshot

_WIDEST = 1400


@routes.get("/api/themes")
def listing() -> Json:
    themes = list_themes(state().workspace.now().campaign)
    return {"themes": [{"name": each.name, "description": each.description} for each in themes]} | language()


@cached_on("now", 1)
def _trial(now: Snapshot, fields: str, file: Path) -> tuple[Trial, list[samples.Sample]]:
    """Cached, because the page asks for one theme on each of the samples in turn."""
    entry, faults = entry_of(json.loads(fields), file)
    strays = now.folders.stray_theme(now.campaign, entry)
    trial = try_theme(now.campaign, entry, faults, strays)
    every = samples.samples(now.campaign, trial.theme)
    return trial, [sample for sample in every if not now.folders.stray_art([sample.copy.card])]


def _worded(now: Snapshot, problem: Problem) -> Json:
    return now.worded([problem])[0] | {"path": path_of(problem)}


@routes.post("/api/themes/preview")
def theme_preview() -> Json:
    """One sample, with where each element and each fault lies on it. Boxes are in units."""
    studio, now = state(), state().workspace.now()
    fields = studio.latest_theme = json.dumps(sent("fields", dict))
    trial, every = _trial(now, fields, now.file_for("themes", sent("id", str, "")))
    sample = next((each for each in every if each.label == sent("sample", str, "")), every[0])
    theme, size = trial.theme, now.proofs.options.size
    if theme and sent("sample", str, "") == samples.OTHER:
        sample = samples.any_other(now.campaign, theme, size, every, lambda: studio.latest_theme == fields)
    answer = {
        "sample": sample.label,
        "samples": [*(each.label for each in every), samples.OTHER],
        "side": sample.side,
        "elements": trial.elements.get(sample.side, []),
        "problems": [_worded(now, problem) for problem in trial.problems],
    }
    if not theme:
        return answer
    drawn, stock = samples.composed(sample, theme, size)
    width = min(max(sent("width", int, 600), 60), _WIDEST)
    return answer | {
        "picture": samples.picture(drawn, stock, width, bleed=sent("bleed", bool, False)),
        "stock": stock._asdict() | {"safe": stock.safe},
        "placed": samples.placements(drawn),
        "faults": [_worded(now, f.problem) | {"element": f.element, "box": f.box} for f in drawn.faults],
        "colors": theme.colors,
        "fonts": trial.fonts,
    }


def theme_faults(now: Snapshot, fields: Json, file: Path) -> list[Problem]:
    """Why a theme that is about to be saved would not print: once for each element and kind of fault."""
    trial, every = _trial(now, json.dumps(fields), file)
    found: dict[object, Problem] = {problem: problem for problem in trial.problems}
    if theme := trial.theme:
        size = now.proofs.options.size
        for sample in (*every, samples.any_other(now.campaign, theme, size, every)):
            for problem, element, _ in samples.composed(sample, theme, size)[0].faults:
                found.setdefault((element, problem.code, problem.place), problem)
    return list(found.values())
