"""The packs that a campaign lists, joined to its library."""

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from cardforge import limits
from cardforge.caching import FileCache, cached_on
from cardforge.campaign.packs.authoring import HOLDS, OwnPack
from cardforge.campaign.packs.stores import store_at
from cardforge.campaign.sources import CampaignFile, Unread
from cardforge.campaign.validate.checking import validated
from cardforge.campaign.validate.plain import card_name
from cardforge.campaign.validate.schema import placed
from cardforge.campaign.yaml.nodes import Node, beside, under_key
from cardforge.campaign.yaml.writer import inline
from cardforge.model.campaign import Campaign, Pack
from cardforge.model.cards import Card
from cardforge.model.names import name_key
from cardforge.problems import (
    CardforgeError,
    Findings,
    Place,
    Problem,
    did_you_mean,
    listed,
    quoted,
    refusal,
    stop_on_errors,
)

Load = Callable[[Sequence[CampaignFile], Sequence[Card]], Campaign]


class _Listed(NamedTuple):
    """A pack with the cards that the campaign takes from it."""

    pack: Pack
    typed: Mapping[str, Any]
    place: Place
    cards: Sequence[Card]


class Packs:
    """Sets the campaign's `pack`, `known_packs` and `library`. A pack with an error is left out whole."""

    def __init__(
        self, campaign: Campaign, files: Sequence[CampaignFile], built_in: Sequence[Card], load: Load
    ) -> None:
        self._campaign, self._files, self._built_in, self._load = campaign, files, built_in, load
        self.own = OwnPack(campaign, files)
        self.unread: list[Unread] = []
        self._problems = Findings(self.own.problems)
        self._listed: list[_Listed] = []
        inside = set(self.own.files)
        nodes = [node for file in files if file not in inside for node in file.nodes("packs")]
        for node in nodes if len(nodes) <= limits.PACKS else nodes[-1:]:
            try:
                limits.enforce(len(nodes), limits.PACKS, "packs", "List fewer.", node.place)
                self._list(node)
            except CardforgeError as error:
                self._problems += error.problems
                cause = next(problem for problem in error.problems if problem.is_error)
                self.unread += [Unread(name, "", cause) for name in (*HOLDS, "packs")]
        self._join()

    @property
    def givable(self) -> list[Card]:
        """What a `give` may mean, the winner last. A card that is left out can still be given."""
        every = [card for each in self._listed for card in each.pack.content.cards]
        return [*every, *self._built_in, *self._campaign.library]

    def share_kinds(self) -> None:
        """Once the campaign's kinds are read: all cards of one kind look alike, wherever they come from."""
        campaign, cards = self._campaign, list(self._campaign.library)
        for index, card in enumerate(cards):
            if card.family and (kind := campaign.known_kinds.get(card.family.name)) and kind != card.family:
                cards[index] = campaign.known_cards.sound[name_key(card.name)] = replace(card, family=kind)
        campaign.library = tuple(cards)

    def problems(self) -> list[Problem]:
        """All that is wrong with the packs, once the campaign's decks are known."""
        campaign, library = self._campaign, {name_key(card.name) for card in self._built_in}
        taken: list[tuple[Card, Place | None, Mapping[str, Any]]] = []
        taken += [(card, each.place, each.typed) for each in self._listed for card in each.cards]
        taken += [(card, card.origin.at("name"), {}) for card in campaign.cards if card.pack]
        return self._problems + [
            self._overrides(card, place, typed)
            for card, place, typed in taken
            if card.type == "starter" or name_key(card.name) in library
            if campaign.known_cards.get(card.name) is card
        ]

    def _list(self, node: Node) -> None:
        checked = validated("packs", under_key("path", node))
        self._problems += stop_on_errors(checked.problems)
        entry, place = checked.entry, checked.entry.places["path"]
        pack = self._open(beside(place, entry["path"]), place)
        if other := self._campaign.known_packs.get(pack.name):
            message = f"{other.title} is listed already, and this is {pack.title}."
            self._problems.error(place, message, "Keep one of the two.", "duplicate-name")
            return
        self._campaign.known_packs.sound[name_key(pack.name)] = pack
        cards = {name_key(card.name): card for card in pack.content.cards}
        for name, at in placed(entry.get("without")):
            if not cards.pop(name_key(name), None):
                hint = did_you_mean(name, (card.name for card in cards.values()), "Take it out.")
                message = f"{pack.title} has no card named {quoted(name)}."
                self._problems.warning(at, message, hint, "unknown-name")
        self._listed.append(_Listed(pack, entry, place, list(cards.values())))

    def _open(self, path: Path, place: Place) -> Pack:
        if not os.path.isfile(path):  # noqa: PTH113 - `Path.is_file` raises for some names
            return open_pack(path, self._built_in, self._load, place)
        zips, found = _zips(self._campaign.cache), path.stat()
        stamp = found.st_ino, found.st_size, found.st_mtime_ns, found.st_ctime_ns
        if path not in zips or zips[path][0] != stamp:
            zips[path] = stamp, open_pack(path, self._built_in, self._load, place)
        return zips[path][1]

    def _join(self) -> None:
        campaign = self._campaign
        cards = {name_key(card.name): card for card in self._built_in}
        sources: dict[str, _Listed] = {}
        for each in self._listed:
            for keyword in each.pack.content.known_keywords:
                campaign.known_keywords.sound.setdefault(name_key(keyword.name), keyword)
            for kind in each.pack.content.kinds:
                campaign.known_kinds.sound.setdefault(name_key(kind.name), kind)
            for card in each.cards:
                key = name_key(card.name)
                if (first := sources.setdefault(key, each)) is each:
                    cards[key] = card
                elif key not in self._own_names:
                    self._problems.append(problem := _named_twice(card, first, each))
                    campaign.known_cards.spoil(card.name, [problem])
                    cards.pop(key, None)
        campaign.library = tuple(cards.values())

    @cached_property
    def _own_names(self) -> set[str]:
        cards = (card for file in self._files for card in file.plain_data("cards") if isinstance(card, dict))
        return {name_key(str(card_name(card))) for card in cards}

    def _overrides(self, card: Card, place: Place | None, typed: Mapping[str, Any]) -> Problem:
        assert card.pack
        every = (*self._campaign.characters, *self._campaign.flawed_characters)
        people = (who for who in every if who.has_deck_in_play)
        decks = [who.name for who in people if any(held.name == card.name for held in who.deck.cards)]
        message = f"{quoted(card.name)} of {card.pack.name} takes the place of the library's card"
        whose = f"the deck{'s' * (len(decks) > 1)} of {listed(decks)}"
        message += f", which changes {whose}." if decks else ". No deck holds it yet."
        hint = "It will change the decks of all who use the pack. Rename it, unless that is meant."
        if typed:
            hint = f"To keep the library's, list the pack like this: {_without(typed, card)}"
        problem = Problem("overrides", message, hint, place, "warning")
        for name in decks:
            self._campaign.overridden.setdefault(name, []).append(problem)
        return problem


@cached_on("cache")
def _zips(cache: FileCache) -> dict[Path, tuple[object, Pack]]:
    """The packs read from zips, with each file's stamp, so that they are not read again at each save."""
    return {}


def open_pack(path: Path, built_in: Sequence[Card], load: Load, place: Place | None = None) -> Pack:
    """Raises unless all of it is sound. `place` is where it is listed."""
    if not os.path.exists(path):  # noqa: PTH110
        hint = "Name a pack's zip or folder, starting from this file."
        raise refusal("bad-file", f"There is no pack at {path}.", hint, place)
    store, whole = store_at(path), Place(str(path))
    try:
        content = load(store.read(), built_in)
        stop_on_errors(problem for problem in content.problems if problem.is_error)
    except CardforgeError as error:
        # What is wrong with the pack as a whole has no line in it.
        problems = (replace(p, place=place) if p.place in (whole, None) else p for p in error.problems)
        raise CardforgeError(*problems) from error
    finally:
        store.close()
    if not content.pack:
        raise refusal("bad-file", f"{path} is not a pack.", 'Give it a "pack" section.', place)
    return content.pack


def _named_twice(card: Card, first: _Listed, second: _Listed) -> Problem:
    message = f"Both {first.pack.name} and {second.pack.name} have a card named {quoted(card.name)}."
    example = _without(second.typed, card)
    hint = f'Write your own under "cards", or leave it out of one pack like this: {example}'
    return Problem("duplicate-name", message, hint, second.place)


def _without(typed: Mapping[str, Any], card: Card) -> str:
    return f"- {inline({'path': typed['path'], 'without': [*typed.get('without', ()), card.name]})}"
