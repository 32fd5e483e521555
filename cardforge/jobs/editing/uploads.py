"""Pictures and fonts that a user hands over, which are kept beside the file that names them."""

import os
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from cardforge import limits
from cardforge.campaign.assembly.loading import LoadedCampaign
from cardforge.campaign.edit.saving import FileChange
from cardforge.files import file_names, read_bytes
from cardforge.layout.cards.figures import Piece
from cardforge.layout.cards.inspection import covers
from cardforge.layout.pictures import art_size, file_ending, resolution
from cardforge.layout.pictures import picture as covering
from cardforge.layout.shapes import Box
from cardforge.model.campaign import Campaign, Pack
from cardforge.model.cards import Art
from cardforge.writing import among

PICTURE_BYTES, FONT_BYTES = limits.FILE_BYTES, limits.FONT_BYTES
_LEAST_DPI = 120
_FOLDERS = ("art", "fonts")
# Those for web pages are taken as fonts too, so that the refusal says what to use instead.
_FONT_ENDINGS = (".ttf", ".otf", ".ttc", ".woff", ".woff2")


def is_font(name: str) -> bool:
    return Path(name).suffix.lower() in _FONT_ENDINGS


def folder_for(name: str, file: Path) -> Path:
    return file.parent / _FOLDERS[is_font(name)]


def new_file(data: bytes, name: str, file: Path) -> FileChange:
    """Under a free name. Raises unless it would print. `before` is set if it is there already."""
    if is_font(name):
        from cardforge.assets.user_fonts import check_font

        check_font(data, name)
    ending = Path(name).suffix.lower()[1:] if is_font(name) else file_ending(data, name)
    stem, number = file_names([Path(name).stem])[0], 1
    path = folder_for(name, file) / f"{stem}.{ending}"
    while path.exists() or path.is_symlink():
        if path.is_file() and path.stat().st_size == len(data) and read_bytes(path) == data:
            return FileChange(path, data, data)
        number += 1
        path = path.with_stem(f"{stem}-{number}")
    return FileChange(path, None, data)


def as_a_frame(campaign: Campaign, picture: Path) -> dict[str, Any]:
    """How a picture would do as a card's frame. `shape` is its width as a share of its height.

    With `has_window` it is see-through where a card's art usually lies. With `fills_card` it reaches into all
    four corners and is sharp enough, which a logo is not.
    """
    card, corners = Box(0, 0, 180, 252), [Box(x, y, 22, 22) for x in (0, 158) for y in (0, 230)]
    drawn = Piece([covering(campaign.cache, Art(picture), card)], card)
    across, down = art_size(campaign.cache, picture)
    is_sharp = resolution(campaign.cache, Art(picture), *card[2:]) >= _LEAST_DPI
    return {
        "shape": across / down,
        "has_window": not covers(drawn, Box(85, 80, 10, 10)),
        "fills_card": is_sharp and all(covers(drawn, corner) for corner in corners),
    }


def kept_files(fields: Any, file: Path) -> Iterator[Path]:
    """What an entry of `file` names in the folders where uploads go."""
    if isinstance(fields, dict | list):
        for inner in fields.values() if isinstance(fields, dict) else fields:
            yield from kept_files(inner, file)
    elif isinstance(fields, str) and str(Path(fields).parent) in _FOLDERS and len(fields) < 256:
        yield file.parent / fields


def is_upload(path: Path, campaign: Campaign) -> bool:
    """Whether it is a plain file where uploads go. Others may be the user's only copy, or a pack's."""
    homes = {file.parent for file in campaign.files}
    is_placed = path.parent.name in _FOLDERS and path.parent.parent in homes
    return is_placed and path.suffix.lower() != ".zip" and path.is_file() and not path.is_symlink()


def is_used(campaign: LoadedCampaign, path: Path) -> bool:
    """In a campaign with errors any mention counts, so that an entry which cannot be read keeps its files."""
    has_errors = any(problem.is_error for problem in campaign.problems)
    texts = (file.data.replace(b"\0", b"").lower() for file in campaign.as_read if has_errors)
    return among(campaign.inputs)(path) or any(path.name.encode().lower() in text for text in texts)


def name_for_copy(pack: Pack, art: Path) -> str:
    """What the user's own version of a pack's card calls its picture, which is copied on saving."""
    names = [name for name, path in pack.parts.items() if path == art] or [art.name]
    stem = file_names([f"{pack.title[:24]} {Path(names[0]).stem}"])[0]
    return f"{_FOLDERS[0]}/{stem}{art.suffix.lower()}"


def pack_art_for(campaign: Campaign, path: Path) -> Path | None:
    """The pack's picture that is to be copied to `path`, if that is not there yet."""
    typed = f"{path.parent.name}/{path.name}"
    for pack in () if os.path.lexists(path) else campaign.known_packs:
        for card in pack.content.cards:
            if card.art and name_for_copy(pack, card.art.path) == typed:
                return card.art.path
    return None


def copy_of_pack_art(campaign: Campaign, fields: Mapping[str, Any], file: Path) -> list[FileChange]:
    path = file.parent / str(fields.get("art", ""))
    original = pack_art_for(campaign, path)
    return [FileChange(path, None, read_bytes(original, limits.PACK_BYTES))] if original else []
