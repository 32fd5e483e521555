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
from cardforge.problems import in_reading_order, listed, refusal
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
        return _press_files(campaign, folder, picks, icc, ink_limit, progress, options)
    dpi = (300 if kind in ("png", "tts") else 200) if dpi is None else dpi
    limits.enforce(dpi, limits.DPI, "dots to the inch", "Shops ask for 300.")
    if dpi < _LEAST_DPI:
        raise refusal("bad-value", f"{dpi} dpi is too few to draw a card.", f"Ask for {_LEAST_DPI} or more.")
    profile = profile and choose(profile, PROFILES, "shop")
    if kind != "png" or profile:
        options["bleed"] = shops.PROFILES[profile].bleed if profile and kind == "png" else "0"
    proofs = Proofs.of(campaign, options)
    decks, swaps = _lay(campaign, picks, proofs)
    if not decks:
        return Printed((), notes=swaps)
    base_url = base_url and base_url.rstrip("/") + "/"
    warnings = [*proofs.problems, *campaign.warnings_for(face.copy.deck for face in _faces(decks))]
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
    used = {face.copy.card.pack.name for deck in decks for face in deck.faces if face.copy.card.pack}
    for pack in (pack for pack in campaign.known_packs if pack.name in used):
        bundle.credits.append(", ".join(filter(None, [pack.title, pack.author, pack.license])))
    bundle.texts["how-to-load.txt"] = f"{bundle.full_guide}\n"
    out = ExportFolder(folder, campaign.inputs)
    written = out.write(_files(bundle, dpi, workers, progress))
    stale, strangers = out.tidy(deck.folder for deck in decks)
    notes = [*swaps, bundle.full_guide]
    if strangers:
        notes.append(f"Not part of this export, and left where they are: {listed(strangers)}.")
    faces = list(_faces(decks))
    done = Printed(tuple(written), len(faces), 0, tuple(notes), in_reading_order(warnings), tuple(stale))
    # Only pictures for a print shop become real cards.
    return on_record(campaign, done, faces, record) if kind == "png" else done


def _faces(decks: Iterable[LaidDeck]) -> Iterator[Face]:
    return (face for deck in decks for face in deck.faces)


def _lay(campaign: Campaign, picks: Picks | None, proofs: Proofs) -> tuple[list[LaidDeck], tuple[str, ...]]:
    """The decks that have cards to export, and the notes on what to swap."""
    every_pile = piles_for(campaign, picks or Picks(), proofs.options.owner)
    proofs.faces(copy for pile in every_pile for copy in pile.copies)
    # A kit's conditions go into several decks, and a shop's deck has one size and one design of back.
    groups: dict[tuple[int, Backing], list[Face]] = {}
    for number, pile in enumerate(every_pile):
        for face in proofs.proof(pile.copies):
            groups.setdefault((number, face.backing), []).append(face)
    titles = [
        backing.kind.name if backing.kind and backing.kind.name and name == "Cards" else name
        for number, backing in groups
        for name in [every_pile[number].name]
    ]
    decks = [
        LaidDeck(title, name, faces, replace(proofs.options, size=faces[0].backing.size))
        for title, name, faces in zip(titles, files.file_names(titles), groups.values(), strict=True)
    ]
    return decks, tuple(swap_notes(every_pile))


def _press_files(
    campaign: Campaign,
    folder: Path,
    picks: Picks | None,
    icc: StrPath | None,
    ink_limit: int | None,
    progress: Report | None,
    options: dict[str, Any],
) -> Printed:
    from cardforge.export import pdfx

    press = pdfx.press_of(Path(icc) if icc else None, ink_limit)
    proofs = Proofs.of(campaign, options | {"bleed": options.get("bleed") or pdfx.BLEED})
    decks, swaps = _lay(campaign, picks, proofs)
    if not decks:
        return Printed((), notes=swaps)
    made = reported(pdfx.press_files(decks, press), 2 * len(decks), progress)
    written = writing.write_files(
        ((folder / name, data) for name, data in made), [*campaign.inputs, Path(icc or "")]
    )
    warnings = in_reading_order(
        [
            *proofs.problems,
            *pdfx.press_warnings(press),
            *campaign.warnings_for(f.copy.deck for f in _faces(decks)),
        ]
    )
    count = sum(len(deck.faces) for deck in decks)
    done = Printed(tuple(written), count, 0, (*swaps, pdfx.press_guide(press)), warnings)
    return on_record(campaign, done, _faces(decks))


def _files(bundle: Bundle, dpi: int, workers: int, progress: Report | None) -> Iterator[tuple[str, bytes]]:
    shots, texts = bundle.shots, bundle.texts
    pictures = draw_pngs([shot.page for shot in shots], [shot.pixels for shot in shots], dpi, workers)
    for number, data in reported(pictures, len(shots), progress):
        for path in shots[number].paths:
            named = path
            if path in bundle.cached:
                named = f"{path.removesuffix('.png')}-{hashlib.sha256(data).hexdigest()[:8]}.png"
                texts = {
                    name: text.replace(f"/{quote(path)}", f"/{quote(named)}") for name, text in texts.items()
                }
            yield named, data
    yield from ((path, text.encode()) for path, text in texts.items())
