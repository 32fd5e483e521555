"""From files to a Campaign: all that is sound, together with the problems."""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from cardforge import limits
from cardforge.campaign.cards import card_name, read_card
from cardforge.campaign.characters import box_mismatch, read_character, with_box
from cardforge.campaign.checking import Checked, Checker
from cardforge.campaign.encounters import read_encounter
from cardforge.campaign.nodes import Node
from cardforge.campaign.references import References, names_in
from cardforge.campaign.schema import Entry
from cardforge.campaign.settings import read_settings
from cardforge.campaign.sources import BUILT_IN, LISTS, SETTINGS, CampaignFile, campaign_files, read_file
from cardforge.model.campaign import Campaign, Contents, Named, Roster
from cardforge.model.cards import Card
from cardforge.model.decks import STANDARD_STARTERS
from cardforge.model.names import name_key
from cardforge.problems import Problem, quoted, stop_on_errors, with_article


class LoadedCampaign(Campaign):
    """A campaign that keeps its files as they were read, which is what edits start from."""

    def __init__(self, files: Sequence[CampaignFile], built_in: Sequence[Card]) -> None:
        loader = _Loader(files, built_in)
        super().__init__(loader.contents, [file.path for file in files], loader.load())
        self.as_read = tuple(files)


@cache
def library() -> tuple[Card, ...]:
    built_in = LoadedCampaign([read_file(path) for path in campaign_files([BUILT_IN / "library"])], ())
    stop_on_errors(built_in.problems)
    return built_in.cards


def load_files(paths: Sequence[Path]) -> Campaign:
    return LoadedCampaign([read_file(path) for path in paths], library())


class _Loader:
    def __init__(self, files: Sequence[CampaignFile], built_in: Sequence[Card]) -> None:
        self.contents = Contents()
        self._files = files
        self._unread = [part for file in files for part in file.unread]
        self._references = References(self.contents, self._unread)
        self._problems = dict.fromkeys(problem for file in files for problem in file.problems)
        self._defined: dict[tuple[str, str], Entry] = {}
        self._stops: dict[str, Problem] = {}
        self._steps = 0
        for card in (*STANDARD_STARTERS, *built_in):
            self.contents.cards.add(card)

    def load(self) -> list[Problem]:
        contents = self.contents
        for part in self._unread:
            self._spoil(part.section, part.problem)
        for name in SETTINGS:
            sections = [section for file in self._files for section in file.sections if section.name == name]
            contents.spoiled[name] += [section.problem for section in sections if section.problem]
            self._report(read_settings(name, [section.node for section in sections], contents))
        self._cards()
        self._characters()
        self._encounters()
        for name in LISTS:
            unread = [part.problem for part in self._unread if part.section == name]
            getattr(contents, name).unread += [*unread, self._stops[name]] if name in self._stops else unread
        return list(self._problems)

    def _report(self, problems: Sequence[Problem]) -> None:
        self._problems.update(dict.fromkeys(problems))

    def _spoil(self, section: str, problem: Problem) -> None:
        self.contents.spoiled["decks" if section == "characters" else section].append(problem)

    def _cards(self) -> None:
        contents = self.contents
        cards = []
        for checked, problems in self._entries("cards"):
            entry = checked.entry
            problems += [problem for _, problem in checked.faults]
            card = read_card(entry, problems)
            if errors := self._enrol(contents.cards, card_name(entry), card, checked, problems):
                contents.spoiled["cards"] += errors
                contents.spoiled["starters"] += errors if entry.get("type") == "starter" else []
                contents.flawed_cards.append(card)
            else:
                cards.append(card)
        self._enrol_unread("cards", contents.cards)
        spoiled = contents.spoiled["cards"]
        contents.own_cards = [card for card in cards if not spoiled or contents.cards.get(card.name) is card]

    def _characters(self) -> None:
        contents = self.contents
        for checked, problems in self._entries("characters"):
            entry = checked.entry
            self._steps += len(entry.get("history", ()))
            problems += [problem for path, problem in checked.faults if path[:1] != ("box",)]
            box_problems = [problem for path, problem in checked.faults if path[:1] == ("box",)]
            character = read_character(entry, self._references, problems)
            if "box" in entry:
                character = with_box(character, entry, self._references, box_problems)
            errors = self._enrol(contents.characters, entry.get("name"), character, checked, problems)
            if entry.get("role") != "minion" and not entry.get("retired"):
                contents.spoiled["decks"] += errors
            contents.spoiled[f"box.{name_key(entry.get('name', ''))}"] += box_problems
            self._report(box_problems)
            if not errors and (mismatch := box_mismatch(character)):
                contents.spoiled["box.mismatches"].append(mismatch)
                self._report([mismatch])
        self._enrol_unread("characters", contents.characters)

    def _encounters(self) -> None:
        for checked, problems in self._entries("encounters"):
            problems += [problem for _, problem in checked.faults]
            encounter = read_encounter(checked.entry, self._references, problems)
            self._enrol(self.contents.encounters, checked.entry.get("name"), encounter, checked, problems)
        self._enrol_unread("encounters", self.contents.encounters)

    def _entries(self, name: str) -> Iterator[tuple[Checked, list[Problem]]]:
        """Each entry, with the errors around it that spoil it: in its lines, or in its section's name."""
        checker = None
        for file in self._files:
            repaired = [problem for problem in file.problems if problem.code == "syntax"]
            for section, node in file.entries(name):
                if self._must_stop(name, node):
                    return
                problems = [section.problem] if section.problem else []
                if repaired:
                    lines = range(node.place.line, node.source.place(node.end).line + 1)
                    problems += [p for p in repaired if p.place and p.place.line in lines]
                checker = checker or Checker(name)
                yield checker.check(node), problems

    def _must_stop(self, section: str, node: Node) -> bool:
        if self._stops:
            stop = next(iter(self._stops.values()))
        elif len(self._problems) >= limits.PROBLEMS:
            message = f"Stopped reading here, after {limits.PROBLEMS:,} problems."
            stop = Problem("limit", message, "Mend those and check again.", node.place)
        elif self._steps > limits.HISTORY_STEPS:
            message = f"Stopped reading here: the histories have more than {limits.HISTORY_STEPS:,} steps."
            stop = Problem("limit", message, "Split the campaign.", node.place)
        else:
            return False
        self._stops[section] = stop
        self._spoil(section, stop)
        self._report([stop])
        return True

    def _enrol(
        self,
        roster: Roster[Named],
        name: str | None,
        item: Named | None,
        checked: Checked,
        found: list[Problem],
    ) -> list[Problem]:
        """Put an entry on its roster, as sound or as broken. Returns its errors."""
        entry = checked.entry
        if name and (first := self._defined.setdefault((roster.noun, name_key(name)), entry)) is not entry:
            found.append(_named_twice(roster.noun, name, first, entry))
        if item and not found:
            roster.add(item)
            return []
        self._report(found)
        errors = list(dict.fromkeys(problem for problem in found if problem.is_error))
        if item and not errors:
            roster.add(item)
        for broken in filter(None, [name, *checked.swallowed]) if errors else ():
            roster.add_broken(broken, errors)
        return errors

    def _enrol_unread(self, section: str, roster: Roster[Named]) -> None:
        for part in self._unread:
            for name in names_in(part.text) if part.section == section else ():
                if (roster.noun, name_key(name)) not in self._defined:
                    roster.add_broken(name, [part.problem])


def _named_twice(noun: str, name: str, first: Entry, second: Entry) -> Problem:
    there, here = first.places.get("name", first.start), second.places.get("name", second.start)
    assert there and here
    if here == there:
        here = second.start or here  # an alias of a whole entry
    where = f"line {there.line}" + ("" if there.file == here.file else f" of {there.file}")
    message = f"There is already {with_article(noun)} named {quoted(name)}, on {where}."
    return Problem("duplicate-name", message, "Rename or remove one.", here)
