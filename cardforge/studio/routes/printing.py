"""Routes for what is downloaded. The sheets on screen are pictures of the very PDF that is."""

import io
import secrets
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from flask import Blueprint, Response, send_file
from werkzeug.exceptions import NotFound

from cardforge.jobs.documents import write_tables, write_tuck_boxes
from cardforge.jobs.editing.cards import file_names
from cardforge.jobs.exporting import export
from cardforge.jobs.options import parse_option
from cardforge.jobs.picking import Picks, piles_for
from cardforge.jobs.previews import page_picture, page_sizes
from cardforge.jobs.printing import Printed, print_cards
from cardforge.model.names import whole_number
from cardforge.problems import stop_on_errors
from cardforge.studio.caches import Document
from cardforge.studio.routes.exchange import (
    Json,
    asked_width,
    lasting_picture,
    sent,
    sent_names,
    sent_number,
    state,
)
from cardforge.studio.snapshot import Snapshot

routes = Blueprint("print", __name__)
_WIDEST = 1800


@routes.post("/api/print/cards")
def cards() -> Json:
    now = printable()
    picks = _picks(now)
    name = _file_name(*picks.characters, "cards" if picks.since is None else "new cards")
    with scratch() as folder:
        done = print_cards(now.campaign, folder / f"{name}.pdf", picks, **_options())
        return offer(done) | {"cards": done.cards, "sheets": done.sheets}


@routes.post("/api/print/tables")
def tables() -> Json:
    with scratch() as folder:
        return offer(
            write_tables(printable().campaign, folder / "tables.pdf", sent_names("systems"), **_options())
        )


@routes.post("/api/print/boxes")
def boxes() -> Json:
    campaign, people = printable().campaign, sent_names("characters")
    with scratch() as folder:
        return offer(write_tuck_boxes(campaign, folder / "tuck-boxes.pdf", people, **_options()))


@routes.post("/api/print/export")
def exported() -> Json:
    now, kind = printable(), sent("kind", str)
    name, profile = _file_name("cards", kind), sent("profile", str, "") or None
    home, archive = _home_of_pictures(kind, name), io.BytesIO()
    with scratch() as folder:
        done = export(now.campaign, kind, folder, _picks(now), profile=profile, base_url=home, **_options())
        with zipfile.ZipFile(archive, "w") as zipped:
            for path in sorted(done.files):
                zipped.write(path, path.relative_to(folder))
    document = Document(f"{name}.zip", archive.getvalue(), [])
    offered = [_kept(document)] if done.files else []
    return {"files": offered, "notes": done.notes, "problems": now.folders.worded(done.warnings)}


def _home_of_pictures(kind: str, name: str) -> str | None:
    """Where a tabletop will look for them. Left to itself, the job would name its scratch folder."""
    typed = sent("home", str, "").strip()
    if kind == "tts" and "://" not in typed:
        return (Path.home() / (typed.removeprefix("~/") or f"Downloads/{name}")).as_uri()
    return typed or None


def printable() -> Snapshot:
    now = state().workspace.now()
    stop_on_errors(now.folders.stray_theme(now.campaign))
    return now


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
        cards=sent_names("cards"),
        own_cards=sent("own_cards", bool, False),
        library=sent("library", bool, False),
        agility=sent_number("agility"),
        blanks=sent_names("blanks"),
        copies=1 if (copies := sent_number("copies")) is None else copies,
    )
    picked = {copy.card for pile in piles_for(now.campaign, picks) for copy in pile.copies}
    stop_on_errors(now.folders.stray_art(picked))
    return picks


def _file_name(*words: str) -> str:
    return file_names([" ".join(words if len(words) <= 3 else words[-1:])])[0]


@contextmanager
def scratch() -> Iterator[Path]:
    """A folder for a job to write in. What it wrote is handed to the browser, and the folder removed."""
    with tempfile.TemporaryDirectory(prefix="cardforge-") as folder:
        yield Path(folder)


def offer(done: Printed) -> Json:
    pdfs = {path.name: path.read_bytes() for path in done.files}
    return {
        "files": [_kept(Document(name, pdf, page_sizes(pdf))) for name, pdf in pdfs.items()],
        "notes": done.notes,
        "problems": state().workspace.folders.worded(done.warnings),
    }


def _kept(document: Document) -> Json:
    key = state().documents.put(secrets.token_hex(12), document)
    return {"name": document.name, "address": f"/documents/{key}", "pages": document.pages}


@routes.get("/documents/<key>")
def download(key: str) -> Response:
    document = state().documents.get(key)
    kind = "application/pdf" if document.pages else "application/zip"
    return send_file(io.BytesIO(document.data), kind, as_attachment=True, download_name=document.name)


@routes.get("/documents/<key>/<int:page>")
def sheet(key: str, page: int) -> Response:
    document = state().documents.get(key)
    if page >= len(document.pages):
        raise NotFound
    return lasting_picture(page_picture(document.data, page, document.pages[page], asked_width(_WIDEST)))
