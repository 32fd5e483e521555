"""Writing files for print shops and virtual tabletops."""

import hashlib
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any
from urllib.parse import quote

from cardforge import files, limits, writing
from cardforge.export import foundry, roll20, shops, tts
from cardforge.export.bundle import Bundle, LaidDeck
from cardforge.export.folder import ExportFolder
from cardforge.jobs.loading import StrPath
from cardforge.jobs.picking import Picks, piles_for
from cardforge.jobs.printing import Printed, Report, on_record, reported, swap_notes
from cardforge.jobs.proofs import Proofs
from cardforge.layout.cards.backs import Backing
from cardforge.layout.cards.faces import Face
from cardforge.model.campaign import Campaign
from cardforge.model.names import choose
from cardforge.problems import Problem, in_reading_order, listed, refusal
from cardforge.render.batches import draw_pngs

KINDS = ("png", "tts", "foundry", "roll20", "pdfx")
PROFILES = tuple(shops.PROFILES)
_BARE_ADDRESS = re.compile(r"[\w-]+(\.[\w-]+)+(:\d+)?/")
_LEAST_DPI = 10


def export(
    campaign: Campaign,
    kind: str,
    folder: StrPath,
    picks: Picks | None = None,
    *,
    profile: str | None = None,
    dpi: int | None = None,
    base_url: str | None = None,
    icc: StrPath | None = None,
    ink_limit: int | None = None,
    workers: int = 1,
    record: bool = True,
    progress: Report | None = None,
    **options: Any,
) -> Printed:
    """Write the picked cards for "png", "tts", "foundry", "roll20" or "pdfx".

    `profile` is a shop, "tgc" or "mpc". `base_url` is where a tabletop will find the pictures.
    `icc` is the file of a press's colour profile, and `ink_limit` the most ink that it takes, in per cent.
    `workers` is how many processes draw them. `record` and `options` are as for `print_cards`.
    """
    kind, folder = choose(kind, KINDS, "kind of export"), Path(folder)
    if kind == "pdfx":
        from cardforge.export import pdfx

        press = pdfx.press_of(Path(icc) if icc else None, ink_limit)
        laid = _Laid(campaign, picks, options | {"bleed": options.get("bleed") or pdfx.BLEED})
        if not laid.decks:
            return Printed((), notes=laid.swaps)
        made = reported(pdfx.press_files(laid.decks, press), 2 * len(laid.decks), progress)
        inputs = [*campaign.inputs, Path(icc or "")]
        written = writing.write_files(((folder / name, data) for name, data in made), inputs)
        done = laid.printed(written, [pdfx.press_guide(press)], pdfx.press_warnings(press))
        return on_record(campaign, done, laid.faces, record)
    dpi = (300 if kind in ("png", "tts") else 200) if dpi is None else dpi
    limits.enforce(dpi, limits.DPI, "dots to the inch", "Shops ask for 300.")
    if dpi < _LEAST_DPI:
        raise refusal("bad-value", f"{dpi} dpi is too few to draw a card.", f"Ask for {_LEAST_DPI} or more.")
    profile = profile and choose(profile, PROFILES, "shop")
    if kind != "png" or profile:
        options["bleed"] = shops.PROFILES[profile].bleed if profile and kind == "png" else "0"
    laid, warnings = _Laid(campaign, picks, options, for_play=kind != "png"), []
    if not (decks := laid.decks):
        return Printed((), notes=laid.swaps)
    base_url = base_url and base_url.rstrip("/") + "/"
    if kind == "png":
        bundle = shops.png_bundle(decks, dpi, profile)
        for deck in decks if profile else ():
            warnings += shops.shop_warnings(shops.PROFILES[str(profile)], deck.options, dpi)
    elif kind == "tts":
        base_url = f"https://{base_url}" if base_url and _BARE_ADDRESS.match(base_url) else base_url
        bundle = tts.tts_bundle(decks, dpi, base_url or folder.resolve().as_uri() + "/")
    elif kind == "foundry":
        bundle = foundry.foundry_bundle(decks, dpi, base_url or foundry.DATA_FOLDER)
    else:
        bundle = roll20.roll20_bundle(decks, dpi, campaign.rules("dynamic"))
    used = {face.copy.card.pack.name for face in laid.faces if face.copy.card.pack}
    for pack in (pack for pack in campaign.known_packs if pack.name in used):
        bundle.credits.append(", ".join(filter(None, [pack.title, pack.author, pack.license])))
    bundle.texts["how-to-load.txt"] = f"{bundle.full_guide}\n"
    out = ExportFolder(folder, campaign.inputs)
    written = out.write(_files(bundle, dpi, workers, progress))
    stale, strangers = out.tidy(deck.folder for deck in decks)
    notes: list[str] = [bundle.full_guide]
    if strangers:
        notes.append(f"Not part of this export, and left where they are: {listed(strangers)}.")
    done = replace(laid.printed(written, notes, warnings), left_over=tuple(stale))
    # Only pictures for a print shop become real cards.
    return on_record(campaign, done, laid.faces, record) if kind == "png" else done


class _Laid:
    """The picked cards, laid out. `decks` are those with cards, and `swaps` the notes on what to swap.

    `for_play` makes a deck of each one's standing cards, which must not be shuffled into their pile.
    """

    def __init__(
        self, campaign: Campaign, picks: Picks | None, options: dict[str, Any], for_play: bool = False
    ) -> None:
        proofs = Proofs.of(campaign, options)
        piles = piles_for(campaign, picks or Picks(), proofs.options.owner)
        self.faces = proofs.faces(copy for pile in piles for copy in pile.copies)
        self.swaps = tuple(swap_notes(piles))
        self._warnings = [*proofs.problems, *campaign.warnings_for(face.copy.deck for face in self.faces)]
        # A kit's conditions go into several decks, and a shop's deck has one size and one design of back.
        groups: dict[tuple[int, str, Backing], list[Face]] = {}
        for number, pile in enumerate(piles):
            for face in proofs.proof(pile.copies):
                title, kind = pile.name, face.backing.kind
                if kind and kind.name and title == "Cards":
                    title = kind.name
                elif for_play and face.copy.card.standing:
                    title += " (standing)"
                groups.setdefault((number, title, face.backing), []).append(face)
        titles = [title for _, title, _ in groups]
        self.decks = [
            LaidDeck(title, name, faces, replace(proofs.options, size=faces[0].backing.size))
            for title, name, faces in zip(titles, files.file_names(titles), groups.values(), strict=True)
        ]

    def printed(self, written: Iterable[Path], notes: Iterable[str], warnings: Iterable[Problem]) -> Printed:
        warnings = in_reading_order([*self._warnings, *warnings])
        return Printed(tuple(written), len(self.faces), 0, (*self.swaps, *notes), warnings)


def _files(bundle: Bundle, dpi: int, workers: int, progress: Report | None) -> Iterator[tuple[str, bytes]]:
    shots, texts = bundle.shots, bundle.texts
    pictures = draw_pngs([shot.page for shot in shots], [shot.pixels for shot in shots], dpi, workers)
    for number, data in reported(pictures, len(shots), progress):
        for path in shots[number].paths:
            named = path
            if path in bundle.cached:
                named = f"{path.removesuffix('.png')}-{hashlib.sha256(data).hexdigest()[:8]}.png"
                old, new = f"/{quote(path)}", f"/{quote(named)}"
                texts = {name: text.replace(old, new) for name, text in texts.items()}
            yield named, data
    yield from ((path, text.encode()) for path, text in texts.items())
