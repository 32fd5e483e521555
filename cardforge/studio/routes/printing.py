"""Routes for what is downloaded. The sheets on screen are pictures of the very PDF that is."""

import io
import re
import secrets
import tempfile
import zipfile
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from flask import Response, g, request, send_file
from werkzeug.exceptions import NotFound

from cardforge.jobs.box.printings import remember
from cardforge.jobs.documents import write_comparison, write_tables, write_tuck_boxes
from cardforge.jobs.editing.cards import file_names
from cardforge.jobs.exporting import export
from cardforge.jobs.options import parse_option
from cardforge.jobs.picking import Picks, piles_for
from cardforge.jobs.previews import page_picture, page_sizes
from cardforge.jobs.printing import Printed, print_cards
from cardforge.jobs.simulating import compare
from cardforge.model.names import whole_number
from cardforge.problems import stop_on_errors
from cardforge.studio.caches import Document, Order
from cardforge.studio.routes.exchange import (
    Json,
    asked_width,
    body,
    lasting_picture,
    routes,
    sent,
    sent_names,
    sent_number,
    state,
)
from cardforge.studio.routes.packs import release_of
from cardforge.studio.snapshot import Snapshot

_TYPES = {".pdf": "application/pdf", ".zip": "application/zip", ".png": "image/png"}
_WIDEST = 1800
_WEB_ADDRESS = re.compile(r"(?:[a-z0-9-]+\.)+(?:[a-z]{2,}|\d+)(?::\d+)?(?:/|$)", re.IGNORECASE)


def _cards(now: Snapshot, folder: Path) -> Printed:
    picks = _picks(now)
    what = "needed" if picks.needed else picks.encounter or ("cards" if picks.since is None else "new cards")
    path = folder / f"{_file_name(*picks.characters, *picks.kinds, what)}.pdf"
    start, fill = sent_number("start_at", 1), sent("fill", str, "") or None
    return print_cards(now.campaign, path, picks, start_at=start, fill=fill, record=False, **_options())


def _tables(now: Snapshot, folder: Path) -> Printed:
    return write_tables(now.campaign, folder / "tables.pdf", sent_names("systems"), **_options())


def _boxes(now: Snapshot, folder: Path) -> Printed:
    return write_tuck_boxes(
        now.campaign,
        folder / "tuck-boxes.pdf",
        sent_names("characters"),
        kinds=sent_names("kinds"),
        thickness=sent("thickness", str, "").strip() or None,
        sleeves=sent("sleeves", bool, False),
        spare=sent_number("spare", 0),
        **_options(),
    )


def _comparison(now: Snapshot, folder: Path) -> Printed:
    found = compare(now.campaign, sent("encounter", str))
    return write_comparison(now.campaign, [found], folder / "comparison.pdf")


def _export(now: Snapshot, folder: Path) -> Printed:
    kind = sent("kind", str)
    folder /= _file_name("cards", kind)
    target: Json = {"profile": sent("profile", str, "") or None, "base_url": _home_of_pictures(kind, folder)}
    done = export(now.campaign, kind, folder, _picks(now), record=False, **target, **_options())
    if not done.files:
        return done
    with zipfile.ZipFile(archive := folder.with_suffix(".zip"), "w") as zipped:
        for path in sorted(done.files):
            zipped.write(path, path.relative_to(folder))
    return replace(done, files=(archive,))


_JOBS: dict[str, Callable[[Snapshot, Path], Printed]] = {
    "cards": _cards,
    "tables": _tables,
    "boxes": _boxes,
    "comparison": _comparison,
    "export": _export,
    "release": lambda now, folder: release_of(now, sent("starters", bool, False)).write(folder),
}


def _home_of_pictures(kind: str, folder: Path) -> str | None:
    """Where a tabletop will look for them. Left to itself, the job would name its scratch folder."""
    typed = sent("home", str, "").strip()
    if _WEB_ADDRESS.match(typed):
        return f"https://{typed}"
    if kind == "tts" and "://" not in typed:
        return (Path.home() / (typed.removeprefix("~/") or f"Downloads/{folder.name}")).as_uri()
    return typed or None


def _options() -> Json:
    options = sent("options", dict, {})
    # Read here first, so that a key which is no print option never reaches a job as an argument.
    for name, value in options.items():
        parse_option(name, value)
    return options


def _picks(now: Snapshot) -> Picks:
    since = sent("since", str, "")
    picks = Picks(
        characters=sent_names("characters"),
        since=(since or None) if whole_number(since) is None else whole_number(since),
        cards=[now.campaign.added_card(name) for name in sent_names("cards")],
        kinds=sent_names("kinds"),
        own_cards=sent("own_cards", bool, False),
        library=sent("library", bool, False),
        agility=sent_number("agility", None),
        blanks=sent_names("blanks"),
        needed=sent("needed", bool, False),
        encounter=sent("encounter", str, "") or None,
        copies=sent_number("copies", 1),
    )
    picked = {copy.card for pile in piles_for(now.campaign, picks) for copy in pile.copies}
    stop_on_errors(now.folders.stray_art(picked))
    return picks


def _file_name(*words: str) -> str:
    return file_names([" ".join(words if len(words) <= 3 else words[-1:])])[0]


def _make(job: str) -> tuple[Printed, list[Document]]:
    """The job writes in a folder that is removed at once. What it wrote is handed to the browser."""
    now = state().workspace.now()
    stop_on_errors(now.folders.stray_theme(now.campaign))
    with tempfile.TemporaryDirectory(prefix="cardforge-") as folder:
        done = _JOBS[job](now, Path(folder))
        made = {path: path.read_bytes() for path in done.files}
    return done, [
        Document(path.name, data, page_sizes(data) if path.suffix == ".pdf" else [], done.decks)
        for path, data in made.items()
    ]


@routes.post(f"/api/print/<any({', '.join(_JOBS)}):job>")
def offer(job: str) -> Json:
    done, documents = _make(job)
    files = []
    for document in documents:
        key = state().documents.put(secrets.token_hex(12), document)
        state().orders.put(key, Order(job, body(), document.name))
        files.append({"name": document.name, "address": f"/documents/{key}", "pages": document.pages})
    counts = {"cards": done.cards, "sheets": done.sheets} if job == "cards" else {}
    now = state().workspace.latest
    notes = list(map(now.said, done.notes))
    return {"files": files, "notes": notes, "problems": now.worded(done.warnings), **counts}


def _document(key: str) -> Document:
    """Rebuild the document if it was evicted from the cache."""
    try:
        return state().documents.get(key)
    except NotFound:
        job, g.body, name = state().orders.get(key)
        for document in _make(job)[1]:
            if document.name == name:
                state().documents.put(key, document)
                return document
        raise


@routes.get("/documents/<key>")
def download(key: str) -> Response:
    document = _document(key)
    if request.method == "GET" and not document.name.endswith(("-slip.pdf", "-roster.pdf")):
        with state().workspace.lock:
            remember(state().workspace.now().campaign, document.decks)
    kind = _TYPES[Path(document.name).suffix]
    return send_file(io.BytesIO(document.data), kind, as_attachment=True, download_name=document.name)


@routes.get("/documents/<key>/<int:page>")
def sheet(key: str, page: int) -> Response:
    document = _document(key)
    if page >= len(document.pages):
        raise NotFound
    return lasting_picture(page_picture(document.data, page, document.pages[page], asked_width(_WIDEST)))
