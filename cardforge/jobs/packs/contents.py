"""What goes into a pack's zip: only what the pack uses, and nothing private that came with it."""

import posixpath
import re
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from cardforge import files, limits
from cardforge.assets.metadata import svg_without_metadata, without_metadata
from cardforge.caching import FileCache
from cardforge.campaign.assembly.loading import LoadedCampaign
from cardforge.campaign.packs.authoring import HOLDS
from cardforge.campaign.sources import FORMAT, LISTS, CampaignFile, read_file
from cardforge.campaign.validate.checking import validated
from cardforge.campaign.validate.tidy import is_absent
from cardforge.campaign.yaml.nodes import under_key
from cardforge.campaign.yaml.writer import pair_lines
from cardforge.layout.documents.markdown import page_text
from cardforge.layout.pictures import art_size, is_svg

_NOTICE = re.compile(r"(?i)(readme|licen[cs]e|credits|ofl)(\.md|\.txt)?")
_LICENCE = re.compile(r"licen[cs]e|ofl|ufl|copying")
_OF_LICENCES = re.compile(r"sil|open|ubuntu|apache|fonts?|[^a-z]")
_FONT = re.compile(rb"\0\x01\0\0|OTTO|true|ttcf")


def contents_of(content: LoadedCampaign) -> dict[str, bytes]:
    """Each file of a sound pack's release, by its name in the zip."""
    found, size = {}, 0
    for name, data in _members(content):
        found[name], size = data, size + len(data)
        limits.enforce(size, limits.PACK_BYTES, "bytes in a pack", "Use smaller pictures.")
    return dict(sorted(found.items()))


def _members(content: LoadedCampaign) -> Iterator[tuple[str, bytes]]:
    store = content.as_read[0].store
    assert store
    for file in content.as_read:
        if text := _without_comments(file):
            yield file.path.relative_to(store.path).as_posix(), text.encode()
    fonts, pages = [], {page.resolve() for page in (content.pack.pages if content.pack else ())}
    for name, path in store.parts.items():
        data = files.read_bytes(path, limits.PACK_BYTES)
        fonts += [name] if _FONT.match(data) else []
        if path.resolve() in pages:
            data = page_text(path).encode()
        elif not _FONT.match(data):
            data = _bare_picture(path, data)
        yield store.typed_names.get(name, name), data
    for folder in {"", *map(posixpath.dirname, store.parts)}:
        beside = [font for font in fonts if posixpath.dirname(font) == folder]
        for name in store.names_in(folder):
            is_notice = _NOTICE.fullmatch(posixpath.basename(name)) and name not in store.parts
            if is_notice or any(_is_licence(name, font) for font in beside):
                yield name, store.data_of(name)


def _without_comments(file: CampaignFile) -> str:
    """The file written afresh from what it says, or "" if it adds nothing to the pack."""
    file = read_file(file.path, file.data)  # with its paths as they were typed, and not as they were found
    sections: dict[str, Any] = {}
    for name in ("pack", *HOLDS):
        nodes = (node for node in file.nodes(name) if not is_absent(name, node))
        entries = [validated(name, under_key("name", node)).entry for node in nodes]
        sections[name] = entries if name in LISTS else {k: v for entry in entries for k, v in entry.items()}
    parts = [pair_lines(name, said, as_blocks=True) for name, said in sections.items() if said]
    return "\n\n".join(map("\n".join, [[f"format: {FORMAT}"], *parts])) + "\n" if parts else ""


def _bare_picture(path: Path, data: bytes) -> bytes:
    art_size(FileCache(), path)  # raises if it is no picture
    with warnings.catch_warnings(action="ignore"):  # Pillow's, about odd EXIF data
        return svg_without_metadata(data) if is_svg(path) else without_metadata(data)


def _is_licence(name: str, font: str) -> bool:
    """Whether a file is named as that font's licence would be, such as "Cinzel-OFL.txt" or "COPYING"."""
    stem = re.sub(r"\.(md|txt)$", "", posixpath.basename(name).lower())
    rest, count = _LICENCE.subn("", stem)
    family = _OF_LICENCES.sub("", Path(font).stem.lower())
    has_other_ending = "." in re.sub(r"\.[0-9]", "", stem)
    return bool(count) and not has_other_ending and family.startswith(_OF_LICENCES.sub("", rest))
