"""Pictures and fonts that a user hands over, which are kept beside the file that names them."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from cardforge import limits
from cardforge.campaign.build.loading import LoadedCampaign
from cardforge.campaign.edit.saving import FileChange
from cardforge.files import file_names, read_bytes
from cardforge.layout.cards.figures import Piece
from cardforge.layout.cards.inspection import covers
from cardforge.layout.pictures import art_size, file_ending
from cardforge.layout.pictures import picture as covering
from cardforge.layout.shapes import Box
from cardforge.model.campaign import Campaign
from cardforge.model.cards import Art

PICTURE_BYTES, FONT_BYTES = limits.FILE_BYTES, limits.FONT_BYTES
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


def shape_of(picture: Path) -> float:
    """Its width, as a share of its height."""
    across, down = art_size(picture)
    return across / down


def has_window(picture: Path) -> bool:
    """Whether, as a card's frame, it would let through what lies where a card's art usually does."""
    drawn = Piece([covering(Art(picture), Box(0, 0, 180, 252))], Box(0, 0, 180, 252))
    return not covers(drawn, Box(85, 80, 10, 10))


def kept_files(fields: Any, file: Path) -> Iterator[Path]:
    """What an entry of `file` names in the folders where uploads go."""
    if isinstance(fields, dict | list):
        for inner in fields.values() if isinstance(fields, dict) else fields:
            yield from kept_files(inner, file)
    elif isinstance(fields, str) and str(Path(fields).parent) in _FOLDERS and len(fields) < 256:
        yield file.parent / fields


def is_used(campaign: Campaign, path: Path) -> bool:
    """Any mention counts, so that an entry with an error keeps its files."""
    assert isinstance(campaign, LoadedCampaign)
    cards = (*campaign.cards, *campaign.flawed_cards)
    texts = (file.data.replace(b"\0", b"").lower() for file in campaign.as_read)
    return any(card.art and card.art.path.name == path.name for card in cards) or any(
        path.name.encode().lower() in text for text in texts
    )
