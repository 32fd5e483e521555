"""Files that are themselves a pack: what they may hold, and each card's place in the set."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from cardforge.campaign.packs.stores import PackFolder
from cardforge.campaign.sources import CampaignFile, PackStore, declares_pack
from cardforge.campaign.validate.checking import validated
from cardforge.campaign.yaml.nodes import Node, beside, under_key
from cardforge.model.campaign import Campaign, Pack
from cardforge.model.cards import Card, InSet
from cardforge.problems import Findings, Problem, listed, quoted

HOLDS = ("cards", "keywords", "kinds", "themes", "icons")
_ALLOWED = ("format", "pack", *HOLDS)


class OwnPack:
    """The pack is the folder of the file that has the `pack` section. Files elsewhere are no part of it."""

    def __init__(self, campaign: Campaign, files: Sequence[CampaignFile]) -> None:
        self.problems = Findings()
        self.files: list[CampaignFile] = []
        home = next((file for file in files if _is_home(file)), None)
        store = home and (home.store or PackFolder(home.path.parent))
        for file in files:
            is_inside = store and _is_below(file.path, store.path)
            self.files += [file] if is_inside else []
            for section in file.sections:
                section.node.source.locate = store.locate if store and is_inside else None
        cards = [node for file in self.files for node in file.nodes("cards")]
        self._numbers = {node.place: number for number, node in enumerate(cards, 1)}
        self._pack = campaign.pack = self._read(campaign, store, files) if store else None
        for file in self.files:
            self.problems += [_not_held(s.name, s.node) for s in file.sections if s.name not in _ALLOWED]

    def marked(self, card: Card) -> Card:
        pack, start = self._pack, card.origin.start
        if not pack or start not in self._numbers:
            return card
        in_set = InSet(pack.name, pack.symbol, pack.theme, self._numbers[start], len(self._numbers))
        return replace(card, pack=in_set)

    def _read(self, campaign: Campaign, store: PackStore, files: Sequence[CampaignFile]) -> Pack | None:
        nodes = [node for file in files for node in file.nodes("pack")]
        if not nodes:
            return None  # in a file with a syntax error
        for node in nodes[1:]:
            message = f'There is already a "pack" section, in {nodes[0].source.name}.'
            hint = 'Keep one of the two. To use several packs, list them under "packs" in a campaign.'
            self.problems.error(node.place, message, hint, "duplicate-key")
        checked = validated("pack", under_key("name", nodes[0]))
        self.problems += checked.problems
        fields = {"name": store.path.resolve().stem, **checked.entry}
        origin = checked.entry.origin
        if isinstance(fields.pop("cover", None), str):
            fields["cover"] = beside(nodes[0].place, checked.entry["cover"])
        typed = fields.get("pages") or ()
        fields["pages"] = tuple(beside(nodes[0].place, page) for page in typed if isinstance(page, str))
        return Pack(content=campaign, path=store.path, parts=store.parts, origin=origin, **fields)


def _is_home(file: CampaignFile) -> bool:
    return bool(file.store or file.nodes("pack") or (file.unread and declares_pack(file.data)))


def _is_below(path: Path, folder: Path) -> bool:
    is_alike = path.is_absolute() == folder.is_absolute() and path.is_relative_to(folder)
    return is_alike and ".." not in path.relative_to(folder).parts


def _not_held(name: str, node: Node) -> Problem:
    message = f"A pack cannot have a {quoted(name)} section: it holds only {listed(HOLDS)}."
    hint = 'Move it to a campaign that lists this pack under "packs".'
    if name == "theme":
        hint = 'Write the look under "themes", and name it under pack: theme.'
    return Problem("bad-value", message, hint, node.place)
