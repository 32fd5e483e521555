"""Making a pack's release: its zip, print-and-play PDFs and a preview picture."""

import io
import zipfile
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from cardforge import writing
from cardforge.campaign.assembly.loading import LoadedCampaign, library
from cardforge.campaign.packs.joining import open_pack
from cardforge.campaign.packs.stores import store_at
from cardforge.campaign.sources import campaign_files
from cardforge.jobs.checking import check
from cardforge.jobs.loading import StrPath
from cardforge.jobs.packs.contents import contents_of
from cardforge.jobs.packs.using import file_stem, zip_of
from cardforge.jobs.picking import Picks, piles_for
from cardforge.jobs.pricing import rate
from cardforge.jobs.printing import Printed, Report, how_to_print, reported
from cardforge.jobs.proofs import Proofs
from cardforge.layout.documents.booklet import Booklet
from cardforge.layout.sheets import card_pages, runs_of
from cardforge.model.campaign import Pack
from cardforge.model.copies import Back, Copy
from cardforge.problems import Problem, in_reading_order, listed, refusal, stop_on_errors
from cardforge.render.images import page_images, png
from cardforge.render.pdf import render_pdf

_PAPERS = ("letter", "a4")
_NEEDED = {"version": '"1.0"', "author": "Your Name", "license": "CC BY 4.0"}
_PREVIEW = 1600, 1000  # pixels


class Flagged(NamedTuple):
    """What `rate` says of a card that stands out."""

    card: str
    code: str
    message: str


@dataclass(frozen=True, kw_only=True)
class Published(Printed):
    pack: Pack
    flags: tuple[Flagged, ...]
    contents: tuple[str, ...]


class Release:
    """A pack that has passed its checks. `flags` and `warnings` are to be shown before `write`.

    `starters` adds a starter deck, and gives every card the backs of the pack's theme.
    `options` are the print options `size` and `theme`. Raises `CardforgeError` for any error in the pack.
    """

    def __init__(self, path: StrPath, starters: bool = False, **options: Any) -> None:
        campaign_files([Path(path)])
        self._content = content = LoadedCampaign(store_at(Path(path)).read(), library())
        if starters and content.pack and content.pack.theme and not options.get("theme"):
            options["theme"] = content.pack.theme
        self._options, self._starters = options, starters
        self.warnings = stop_on_errors([*check(content, **options), *_unfinished(content)])
        assert content.pack
        self.pack = content.pack
        stop_on_errors(self._booklet(Proofs.of(content, options)).problems())
        rated = rate(content)
        self.flags = tuple(Flagged(r.card.name, flag.code, flag.message) for r in rated for flag in r.flags)

    def write(self, folder: StrPath, progress: Report | None = None) -> Published:
        """All of the files, or none."""
        stem, content = file_stem(self.pack), self._content
        members = contents_of(content)
        made = {".zip": self._zip(members)}
        for paper in reported(_PAPERS, len(_PAPERS), progress):
            proofs = Proofs.of(content, {**self._options, "paper": paper})
            piles = [proofs.faces(pile) for pile in self._piles()]
            booklet = self._booklet(proofs)
            runs = [run for faces in piles for run in runs_of(faces, proofs.options)]
            sheets = list(card_pages(runs))
            pages = [*booklet.pages(proofs.options, sheets), *sheets]
            pdf = render_pdf(pages, self.pack.title, flip=proofs.options.flip, author=self.pack.author)
            made[f"-{paper}.pdf"] = pdf
        (picture,) = page_images(render_pdf([booklet.preview(_PREVIEW)], ""), [0], _PREVIEW)
        made[".png"] = png(picture, 96)
        named = ((Path(folder, stem + ending), data) for ending, data in made.items())
        written = writing.write_files(named, content.inputs)
        return Published(
            tuple(written),
            sum(map(len, piles)),
            sum(run.sheets for run in runs),
            (f"The zip holds {listed(members)}.", how_to_print(proofs)),
            in_reading_order(self.warnings),
            pack=self.pack,
            flags=self.flags,
            contents=tuple(members),
        )

    def _booklet(self, proofs: Proofs) -> Booklet:
        faces = [proofs.faces([Copy.loose(card)])[0] for card in self._content.cards]
        return Booklet(self.pack, faces, proofs.stock, self._starters)

    def _piles(self) -> list[list[Copy]]:
        """The pack's cards and, on sheets of their own, starters for each back that those have."""
        copies = [copy for pile in piles_for(self._content, Picks(own_cards=True)) for copy in pile.copies]
        if not self._starters:
            return [copies]
        backs: set[Back] = {"player", *(copy.back for copy in copies)}
        decks = ([Copy.loose(card, back) for card in self._content.starters()] for back in sorted(backs))
        return [[copy for copy in copies if copy.card.type != "starter"], *decks]

    def _zip(self, members: Mapping[str, bytes]) -> bytes:
        """Nothing in it tells when or where it was made. It is not compressed, as zlib's bytes vary."""
        data = io.BytesIO()
        with zipfile.ZipFile(data, "w") as archive:
            for name, content in members.items():
                member = zipfile.ZipInfo(name)
                member.create_system, member.external_attr = 3, 0o100644 << 16
                archive.writestr(member, content)
        with zip_of(data.getvalue(), f"{file_stem(self.pack)}.zip") as path:
            open_pack(path, library(), LoadedCampaign)  # as its users will
        return data.getvalue()


def publish(
    path: StrPath, output: StrPath, *, starters: bool = False, progress: Report | None = None, **options: Any
) -> Published:
    """Check the pack in a folder, and write its zip, PDFs for Letter and A4, and a picture to `output`.

    `starters` adds a starter deck in the pack's theme, with backs to match.
    The same pack always gives the same bytes. Raises `CardforgeError`, with nothing written, for any error.
    """
    return Release(path, starters, **options).write(output, progress)


def _unfinished(content: LoadedCampaign) -> list[Problem]:
    pack = content.pack
    if not pack:
        stop_on_errors(content.problems)
        raise refusal("bad-file", "This is not a pack.", 'Give it a "pack" section.')
    lacks = [
        (f"A release needs its {key}.", f"Add it like this: {key}: {example}")
        for key, example in _NEEDED.items()
        if not getattr(pack, key)
    ]
    if not any(card.copies for card in (*content.cards, *content.flawed_cards)) and not content.problems:
        hint = 'Write some under "cards", so that its PDFs have something to show.'
        lacks.append(("This pack has no cards to print.", hint))
    return [Problem("missing-field", message, hint, pack.origin.start) for message, hint in lacks]
