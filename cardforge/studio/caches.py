"""Pictures and documents that the page has been told of, kept in memory under keys that name no file."""

import contextlib
import secrets
import threading
from collections import OrderedDict
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any, Generic, NamedTuple, TypeVar

from werkzeug.exceptions import NotFound

from cardforge.jobs.box.printings import Printing
from cardforge.jobs.previews import card_picture
from cardforge.jobs.proofs import Proofs
from cardforge.model.copies import Copy
from cardforge.studio.snapshot import Snapshot, digest, stamp

Item = TypeVar("Item")
_GONE = "This is no longer kept. Reload the page to make it again."
# A picture's recipe holds on to its whole campaign, so only those of the last few snapshots are kept.
_SNAPSHOTS = 3


class Recent(Generic[Item]):
    """Holds the `room` items that were put in last."""

    def __init__(self, room: int) -> None:
        self._room = room
        self._items: OrderedDict[str, Item] = OrderedDict()
        self._lock = threading.Lock()

    def put(self, key: str, item: Item) -> str:
        with self._lock:
            self._items[key] = item
            self._items.move_to_end(key)
            if len(self._items) > self._room:
                self._items.popitem(last=False)
        return key

    def get(self, key: str) -> Item:
        with self._lock:
            if key not in self._items:
                raise NotFound(_GONE)
            return self._items[key]


class Document(NamedTuple):
    """A file to download. `pages` are the sizes of its pages, if it is a PDF.

    `decks` is what it holds of each character's deck, which goes on record once it is downloaded.
    """

    name: str
    data: bytes
    pages: list[tuple[float, float]]
    decks: Mapping[str, Printing]


class Order(NamedTuple):
    """The request that a document was made for, and its name among what that made."""

    job: str
    body: dict[str, Any]
    name: str


class CardPictures:
    """A card's address changes when its picture would, so the browser may keep each for good."""

    def __init__(self) -> None:
        self.run = secrets.token_hex(8)
        self._by_version: dict[str, Recent[tuple[Copy, Proofs, bool]]] = {}
        self._lock = threading.Lock()
        self.draw = lru_cache(maxsize=600)(self._draw)

    def address(
        self, snapshot: Snapshot, copy: Copy, *, back: bool = False, proofs: Proofs | None = None
    ) -> str:
        """Other `proofs` than the snapshot's are for a campaign that is only being considered."""
        card = copy.card
        if snapshot.folders.stray_art([card]):
            card = replace(card, art=None)
        copy = copy._replace(card=card, owner=copy.owner if snapshot.proofs.options.owner else "")
        art = card.art and stamp([card.art.path])
        look = secrets.token_hex(8) if proofs else snapshot.look
        key = digest(self.run, look, copy._replace(owner_place=None), art, back)
        with self._lock:
            if snapshot.version not in self._by_version:
                kept = list(self._by_version.items())[1 - _SNAPSHOTS :]
                self._by_version = dict([*kept, (snapshot.version, Recent(100_000))])
            recipes = self._by_version[snapshot.version]
        return f"/pictures/{recipes.put(key, (copy, proofs or snapshot.proofs, back))}"

    def _draw(self, key: str, width: int) -> bytes:
        for recipes in reversed(self._by_version.values()):
            with contextlib.suppress(NotFound):
                copy, proofs, back = recipes.get(key)
                return card_picture(proofs.face(copy), proofs, width, back=back)
        raise NotFound(_GONE)
