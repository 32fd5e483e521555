"""From files to a Campaign: all that is sound, together with the problems."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from cardforge import limits
from cardforge.campaign.cards import card_name, read_card
from cardforge.campaign.characters import box_mismatch, read_character, with_box
from cardforge.campaign.encounters import read_encounter
from cardforge.campaign.nodes import Node
from cardforge.campaign.schema import Entry, Judge, campaign_schema
from cardforge.campaign.settings import read_settings
from cardforge.campaign.sources import BUILT_IN, Sections, campaign_files, read_sections
from cardforge.campaign.tidy import Tidier
from cardforge.model.campaign import Campaign, Contents, Named, Roster
from cardforge.model.cards import Card
from cardforge.model.decks import STANDARD_STARTERS
from cardforge.model.names import name_key
from cardforge.problems import Place, Problem, quoted, stop_on_errors


@cache
def library() -> tuple[Card, ...]:
    loader = _Loader(read_sections(campaign_files([BUILT_IN / "library"])), ())
    stop_on_errors(loader.load())
    return tuple(loader.contents.own_cards)


def load_files(paths: Sequence[Path]) -> Campaign:
    return load_sections(read_sections(paths), paths)


def load_sections(sections: Sections, paths: Sequence[Path] = ()) -> Campaign:
    loader = _Loader(sections, library())
    problems = loader.load()
    return Campaign(loader.contents, paths, problems)


@dataclass
class _Checked:
    """An entry less the fields that failed the schema, which `flawed` names."""

    entry: Entry
    flawed: set[str]
    problems: list[Problem]
    box_problems: list[Problem]
    swallowed: list[str]


class _Loader:
    def __init__(self, sections: Sections, built_in: Sequence[Card]) -> None:
        self.contents = Contents()
        self._sections = sections
        self._problems = dict.fromkeys(sections.problems)
        self._defined: dict[tuple[str, str], Place | None] = {}
        for card in (*STANDARD_STARTERS, *built_in):
            self.contents.cards.add(card)

    def load(self) -> list[Problem]:
        for section, _, problem in self._sections.unread:
            self.contents.spoiled["decks" if section == "characters" else section].append(problem)
        for section in ("rules", "print", "theme"):
            if nodes := self._sections.nodes[section]:
                self._report(read_settings(section, nodes, self.contents))
        self._cards()
        self._characters()
        self._encounters()
        return list(self._problems)

    def _report(self, problems: Sequence[Problem]) -> None:
        self._problems.update(dict.fromkeys(problems))

    def _cards(self) -> None:
        contents = self.contents
        cards = []
        for checked in self._entries("cards"):
            card = read_card(checked.entry, checked.flawed, checked.problems)
            name = card_name(checked.entry)
            errors = self._enrol(contents.cards, name, card, checked)
            contents.spoiled["cards"] += errors
            if checked.entry.get("type") == "starter":
                contents.spoiled["starters"] += errors
            if card and not errors:
                cards.append(card)
        self._enrol_unread("cards", contents.cards)
        contents.own_cards = [card for card in cards if contents.cards.get(card.name) is card]

    def _characters(self) -> None:
        contents = self.contents
        for checked in self._entries("characters"):
            entry = checked.entry
            character = read_character(entry, checked.flawed, contents, checked.problems)
            if "box" in entry and not checked.box_problems:
                character = with_box(character, entry, contents, checked.box_problems)
            errors = self._enrol(contents.characters, entry.get("name"), character, checked)
            if entry.get("role") != "minion" and not entry.get("retired"):
                contents.spoiled["decks"] += errors
            contents.spoiled[f"box.{name_key(entry.get('name', ''))}"] += checked.box_problems
            self._report(checked.box_problems)
            if not errors and (mismatch := box_mismatch(character)):
                contents.spoiled["box.mismatches"].append(mismatch)
                self._report([mismatch])
        self._enrol_unread("characters", contents.characters)

    def _encounters(self) -> None:
        for checked in self._entries("encounters"):
            encounter = read_encounter(checked.entry, self.contents, checked.problems)
            self._enrol(self.contents.encounters, checked.entry.get("name"), encounter, checked)
        self._enrol_unread("encounters", self.contents.encounters)

    def _entries(self, section: str) -> Iterator[_Checked]:
        nodes = self._sections.nodes[section]
        schema = campaign_schema()["properties"][section]["items"]
        judge = Judge(schema)
        for node in nodes:
            if len(self._problems) >= limits.PROBLEMS:
                message = f"Stopped reading here, after {limits.PROBLEMS:,} problems."
                stop = Problem("limit", message, "Mend those and check again.", node.place)
                self._report([stop])
                self.contents.spoiled["decks" if section == "characters" else section].append(stop)
                return
            yield self._check(node, section, judge, schema)

    def _check(self, node: Node, section: str, judge: Judge, schema: dict[str, object]) -> _Checked:
        tidier = Tidier()
        value = tidier.value(node, schema, (section,))
        refused = list(judge.problems(value, section, node.place))
        found = [(path[1:], problem) for path, problem in tidier.problems] + refused
        entry = value if isinstance(value, Entry) else Entry(node.place)
        flawed = {path[0] for path, problem in found if path and problem.is_error}
        for path, _ in refused:
            _drop(entry, path)
        problems = [problem for path, problem in found if path[:1] != ("box",)]
        if self._sections.flawed_lines:
            lines = range(node.place.line, node.source.place(node.end).line + 1)
            problems += filter(None, (self._sections.flawed_lines.get((node.source.name, n)) for n in lines))
        box_problems = [problem for path, problem in found if path[:1] == ("box",)]
        return _Checked(entry, flawed, problems, box_problems, tidier.swallowed)

    def _enrol(
        self, roster: Roster[Named], name: str | None, item: Named | None, checked: _Checked
    ) -> list[Problem]:
        """Put an entry on its roster, as sound or as broken. Returns its errors."""
        place = checked.entry.places.get("name", checked.entry.start)
        if name and (first := self._defined.setdefault((roster.noun, name_key(name)), place)) is not place:
            assert first and place
            where = f"line {first.line}" + ("" if first.file == place.file else f" of {first.file}")
            message = f"There is already a {roster.noun} named {quoted(name)}, on {where}."
            checked.problems.append(Problem("duplicate-name", message, "Rename or remove one.", place))
        self._report(checked.problems)
        errors = [problem for problem in checked.problems if problem.is_error]
        if item and not errors:
            roster.add(item)
        for broken in filter(None, [name, *checked.swallowed]) if errors else ():
            roster.add_broken(broken, errors)
        return errors

    def _enrol_unread(self, section: str, roster: Roster[Named]) -> None:
        for unread_section, names, problem in self._sections.unread:
            for name in names if unread_section == section else ():
                if (roster.noun, name_key(name)) not in self._defined:
                    roster.add_broken(name, [problem])
            if unread_section == section:
                roster.unread.append(problem)


def _drop(entry: Entry, path: tuple[object, ...]) -> None:
    """Take out what the schema refused. Of a history only the faulty step goes, so the rest is checked."""
    if len(path) > 1 and path[0] == "history" and "history" in entry:
        entry["history"][path[1]] = Entry(None)
    elif path:
        entry.pop(str(path[0]), None)
