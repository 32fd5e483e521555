"""What was last printed for each character, kept beside their file until their box is confirmed from it."""

import contextlib
import json
from collections import defaultdict
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from cardforge import files, writing
from cardforge.campaign.sources import BUILT_IN
from cardforge.campaign.validate.print_options import read_printed_as
from cardforge.jobs.backs import printed_as
from cardforge.layout.cards.faces import Face
from cardforge.model.campaign import Campaign
from cardforge.model.characters import Character
from cardforge.model.editions import box_edition_of
from cardforge.model.names import name_key
from cardforge.model.printing import PrintedAs
from cardforge.problems import CardforgeError

_MOST_KEPT = 8  # different backs and sizes, for each character


class Printing(NamedTuple):
    """Cards printed with one back and size. `editions` has the latest of each card, by its name."""

    printed_as: PrintedAs
    whole_deck: bool
    editions: Mapping[str, str]


def printings_in(faces: Iterable[Face]) -> dict[str, Printing]:
    """By character, what these cards are of their deck."""
    decks = defaultdict(list)
    for face in faces:
        if face.copy.deck and not face.copy.is_blank:
            decks[face.copy.deck].append(face)
    return {
        name: Printing(
            printed_as(own[0].backing, own[0].copy.back),
            own[0].copy.with_deck,
            {face.copy.card.name: box_edition_of(face.copy.card) for face in own},
        )
        for name, own in decks.items()
    }


def printings_of(who: Character) -> list[Printing]:
    """From the earliest to the latest. A record that is missing or damaged has none."""
    with contextlib.suppress(CardforgeError, LookupError, TypeError, ValueError, AttributeError):
        printings = []
        for kept in _read(record_of(who)).get(name_key(who.name), ()):
            editions = {name: str(edition) for name, edition in kept["editions"].items()}
            printings.append(Printing(read_printed_as(kept), bool(kept["whole_deck"]), editions))
        return printings
    return []


def remember(campaign: Campaign, printings: Mapping[str, Printing]) -> list[str]:
    """Add to the records. Returns a note if they cannot be written, which is no reason not to print."""
    updated = []
    for name, new in printings.items():
        if not (who := campaign.known_characters.get(name)):
            continue
        earlier = printings_of(who)
        others = [each for each in earlier if each.printed_as != new.printed_as]
        editions = next((each.editions for each in earlier if each not in others), {})
        # Once it has been printed whole, a few cards in another look do not make that look the deck's.
        was_whole = any(each.whole_deck for each in earlier if each not in others)
        joined = Printing(new.printed_as, new.whole_deck or was_whole, {**editions, **new.editions})
        is_latest = new.whole_deck or not was_whole
        kept = [*others, joined] if is_latest else [each if each in others else joined for each in earlier]
        updated.append((who, kept[-_MOST_KEPT:]))
    if _write(updated):
        return []
    return ["The campaign's folder cannot be written to, so what was printed is not on record."]


def keep_only(who: Character, kept: PrintedAs) -> None:
    """Forget the printings with another back or size, once they are known not to be in the box."""
    earlier = printings_of(who)
    if any(each.printed_as != kept for each in earlier):
        _write([(who, [each for each in earlier if each.printed_as == kept])])


def record_of(who: Character) -> Path:
    return Path(who.origin.start.file if who.origin.start else "").parent / ".cardforge" / "printed.json"


def _read(path: Path) -> dict[str, Any]:
    with contextlib.suppress(CardforgeError, OSError, ValueError, TypeError, RecursionError):
        return dict(json.loads(files.read_bytes(path))) if path.is_file() else {}
    return {}


def _write(updated: Iterable[tuple[Character, list[Printing]]]) -> bool:
    records: dict[Path, dict[str, Any]] = {}
    for who, printings in updated:
        if not (path := record_of(who)).resolve().is_relative_to(BUILT_IN.resolve()):
            records[path] = records.get(path) or _read(path)
            records[path][name_key(who.name)] = [
                each.printed_as.typed() | {"whole_deck": each.whole_deck, "editions": each.editions}
                for each in printings
            ]
    # A campaign from someone else could use a link to send the record elsewhere.
    if any(path.is_symlink() or path.parent.is_symlink() for path in records):
        return False
    with contextlib.suppress(CardforgeError):
        writing.write_files((path, json.dumps(record).encode()) for path, record in records.items())
        return True
    return False
