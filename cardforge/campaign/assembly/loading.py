"""From files to a Campaign: all that is sound, together with the problems."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from cardforge import limits
from cardforge.caching import FileCache
from cardforge.campaign.assembly.cards import read_card
from cardforge.campaign.assembly.characters import read_character, with_box
from cardforge.campaign.assembly.effects import Doer, linked, names_cards, read_keyword
from cardforge.campaign.assembly.encounters import read_encounter
from cardforge.campaign.assembly.kinds import read_kind
from cardforge.campaign.assembly.lookups import Lookups, names_in
from cardforge.campaign.assembly.settings import read_settings
from cardforge.campaign.assembly.themes import read_theme
from cardforge.campaign.packs.joining import Packs
from cardforge.campaign.packs.stores import PackZip
from cardforge.campaign.sources import BUILT_IN, LISTS, SETTINGS, CampaignFile, campaign_files, read_file
from cardforge.campaign.validate.checking import Checked, validated
from cardforge.campaign.validate.plain import card_name
from cardforge.campaign.validate.schema import Entry
from cardforge.model.box import box_mismatches
from cardforge.model.campaign import Campaign, Named, Roster, ThemeEntry
from cardforge.model.cards import Card
from cardforge.model.decks import STANDARD_STARTERS
from cardforge.model.names import name_key
from cardforge.problems import Findings, Problem, in_reading_order, quoted, stop_on_errors, with_article


class LoadedCampaign(Campaign):
    """A campaign that keeps its files as they were read, which is what edits start from."""

    def __init__(
        self, files: Sequence[CampaignFile], built_in: Sequence[Card], earlier: Campaign | None = None
    ) -> None:
        """`earlier` is the same campaign before an edit, whose decoded files are used again."""
        super().__init__(tuple(file.path for file in files), cache=earlier.cache if earlier else FileCache())
        self.as_read = tuple(files)
        _Loader(self, files, built_in).load()


@cache
def library(folder: str = "library") -> tuple[Card, ...]:
    """The built-in cards. An earlier release's are in a folder of their own, for the fights that it saved."""
    built_in = LoadedCampaign([read_file(path) for path in campaign_files([BUILT_IN / folder])], ())
    stop_on_errors(built_in.problems)
    return built_in.cards


def load_files(paths: Sequence[Path], earlier: Campaign | None = None) -> LoadedCampaign:
    """A zip stands for the files of the pack in it."""
    read = (PackZip(path).read() if path.suffix.lower() == ".zip" else [read_file(path)] for path in paths)
    return LoadedCampaign([file for files in read for file in files], library(), earlier)


class _Loader:
    """Fills in a campaign, section by section."""

    def __init__(self, campaign: Campaign, files: Sequence[CampaignFile], built_in: Sequence[Card]) -> None:
        self._campaign = campaign
        self._spoiled = campaign.spoiled
        self._files = files
        self._packs = Packs(campaign, files, built_in, LoadedCampaign)
        self._unread = [part for file in files for part in file.unread] + self._packs.unread
        self._lookups = Lookups(campaign, self._unread)
        self._problems = dict.fromkeys(problem for file in files for problem in file.problems)
        self._defined: dict[tuple[str, str], Entry] = {}
        self._stops: dict[str, Problem] = {}
        self._steps = 0
        campaign.known_cards.sound = {name_key(c.name): c for c in (*STANDARD_STARTERS, *campaign.library)}

    def load(self) -> None:
        campaign = self._campaign
        for part in self._unread:
            self._spoil(part.section, part.problem)
        for name in SETTINGS:
            sections = [section for file in self._files for section in file.sections if section.name == name]
            self._spoiled.sections[name] += [section.problem for section in sections if section.problem]
            self._report(read_settings(name, [section.node for section in sections], campaign))
        self._named(campaign.known_themes, _theme_if_sound)
        self._named(campaign.known_keywords, read_keyword)
        self._named(campaign.known_kinds, read_kind)
        self._packs.share_kinds()
        self._cards()
        self._characters()
        self._owners()
        self._named(campaign.known_encounters, partial(read_encounter, self._lookups))
        self._report(self._packs.problems())
        for name in LISTS:
            unread = [part.problem for part in self._unread if part.section == name]
            unread += [self._stops[name]] if name in self._stops else []
            getattr(campaign, f"known_{name}").unread = unread
        self._report(_too_many_to_build(campaign))
        campaign.problems = in_reading_order(self._problems)
        named = [section.node.source.paths for file in self._files for section in file.sections]
        zips = {file.store.path for file in self._files if file.store}
        of_packs = [pack.content.inputs for pack in campaign.known_packs]
        campaign.inputs = frozenset(campaign.files).union(zips, *named, *of_packs)

    def _report(self, problems: Sequence[Problem]) -> None:
        self._problems.update(dict.fromkeys(problems))

    def _spoil(self, section: str, problem: Problem) -> None:
        if section == "characters":
            self._spoiled.decks.append(problem)
            self._spoiled.party.append(problem)
        else:
            self._spoiled.sections[section].append(problem)

    def _named(self, roster: Roster[Named], read: Callable[[Entry, Findings], Named | None]) -> None:
        for checked, problems in self._entries(roster.section):
            problems += checked.problems
            self._enrol(roster, checked.entry.get("name"), read(checked.entry, problems), checked, problems)
        self._enrol_unread(roster)

    def _owners(self) -> None:
        campaign, problems = self._campaign, Findings()
        for card in campaign.cards:
            if card.owner:
                self._lookups.find(campaign.known_characters, card.owner, card.origin.at("owner"), problems)
        self._spoiled.sections["cards"] += problems
        self._report(problems)

    def _link(self, roster: Roster[Doer], doer: Doer) -> Doer:
        """Look up the cards that it names, which may come later in the files."""
        problems = Findings()
        key, doer = name_key(doer.name), linked(doer, self._lookups, problems)
        self._report(problems)
        if problems:
            roster.spoil(doer.name, problems)
            self._spoiled.sections[roster.section] += problems
        elif key in roster.sound:
            roster.sound[key] = doer
        return doer

    def _cards(self) -> None:
        campaign = self._campaign
        cards, flawed = [], []
        for checked, problems in self._entries("cards"):
            entry = checked.entry
            problems += checked.problems
            card = self._packs.own.marked(read_card(entry, self._lookups, problems))
            if errors := self._enrol(campaign.known_cards, card_name(entry), card, checked, problems):
                self._spoiled.sections["cards"] += errors
                self._spoiled.starters += errors if entry.get("type") == "starter" else []
                flawed.append(card)
            else:
                cards.append(card)
        self._enrol_unread(campaign.known_cards)
        cards = [self._link(campaign.known_cards, card) if names_cards(card) else card for card in cards]
        keywords = tuple(self._link(campaign.known_keywords, each) for each in list(campaign.known_keywords))
        # A library card's gift stays a condition, even if the campaign has used that name for something else.
        conditions = {name_key(c.name): c for c in (*self._packs.givable, *cards) if c.type == "condition"}
        campaign.house_rules = replace(campaign.house_rules, keywords=keywords, conditions=conditions)
        spoiled = self._spoiled.sections["cards"]
        campaign.cards = tuple(c for c in cards if not spoiled or campaign.known_cards.get(c.name) is c)
        campaign.flawed_cards = tuple(flawed)

    def _characters(self) -> None:
        campaign = self._campaign
        for checked, problems in self._entries("characters"):
            entry = checked.entry
            self._steps += len(entry.get("history", ()))
            if self._steps > limits.HISTORY_STEPS:
                reason = f"Stopped reading here: the histories have more than {limits.HISTORY_STEPS:,} steps."
                self._stop("characters", Problem("limit", reason, "Split the campaign.", entry.start))
                break
            problems += [problem for path, problem in checked.faults if path[:1] != ("box",)]
            box_problems = Findings(problem for path, problem in checked.faults if path[:1] == ("box",))
            character = read_character(entry, self._lookups, problems)
            if "box" in entry:
                character = with_box(character, entry, self._lookups, box_problems)
            errors = self._enrol(campaign.known_characters, entry.get("name"), character, checked, problems)
            if entry.get("role") != "minion" and not entry.get("retired"):
                self._spoiled.decks += errors
                self._spoiled.party += errors if entry.get("role") != "villain" else []
            campaign.flawed_characters += (character,) if errors else ()
            self._spoiled.boxes.setdefault(character.name, []).extend(box_problems)
            self._report(box_problems)
            mismatches = [] if errors else box_mismatches(character)
            self._spoiled.mismatches += mismatches
            self._report(mismatches)
        self._enrol_unread(campaign.known_characters)

    def _entries(self, name: str) -> Iterator[tuple[Checked, Findings]]:
        """Each entry, with the errors around it that spoil it: in its lines, or in its section's name."""
        for file in self._files:
            repaired = [problem for problem in file.problems if problem.code == "syntax"]
            for section, node in file.entries(name):
                if self._stops or len(self._problems) >= limits.PROBLEMS:
                    reason = f"Stopped reading here, after {limits.PROBLEMS:,} problems."
                    self._stop(name, Problem("limit", reason, "Mend those and check again.", node.place))
                    return
                problems = Findings([section.problem] if section.problem else [])
                if repaired:
                    lines = range(node.place.line, node.source.place(node.end).line + 1)
                    problems += [p for p in repaired if p.place and p.place.line in lines]
                # A pack's paths are looked for on the disk, which may have changed.
                if node.source.locate or not (checked := file.passed.get(node)):
                    checked = validated(name, node)
                    if not (checked.faults or checked.swallowed or node.source.locate):
                        file.passed[node] = checked
                yield checked, problems

    def _stop(self, section: str, reason: Problem) -> None:
        """Once one section has stopped, each later one stops for the same reason."""
        stop = self._stops[section] = next(iter(self._stops.values()), reason)
        self._spoil(section, stop)
        self._report([stop])

    def _enrol(
        self, roster: Roster[Named], name: str | None, item: Named | None, checked: Checked, found: Findings
    ) -> list[Problem]:
        """Put an entry on its roster, as sound or as broken. Returns its errors."""
        entry = checked.entry
        if name and (first := self._defined.setdefault((roster.noun, name_key(name)), entry)) is not entry:
            found.append(_named_twice(roster.noun, name, first, entry))
        self._report(found)
        errors = list(dict.fromkeys(problem for problem in found if problem.is_error)) if found else []
        if item and not errors:
            roster.sound[name_key(item.name)] = item
        for broken in filter(None, [name, *checked.swallowed]) if errors else ():
            roster.spoil(broken, errors)
        return errors

    def _enrol_unread(self, roster: Roster[Named]) -> None:
        for part in self._unread:
            for name in names_in(part.text) if part.section == roster.section else ():
                if (roster.noun, name_key(name)) not in self._defined:
                    roster.spoil(name, [part.problem])


def _theme_if_sound(entry: Entry, problems: Findings) -> ThemeEntry | None:
    return None if any(problem.is_error for problem in problems) else read_theme(entry)


def _too_many_to_build(campaign: Campaign) -> list[Problem]:
    """`build` prints every deck and all the copies of the campaign's own cards, as one job."""
    owners = [who for who in campaign.characters if who.has_deck_in_play]
    counts = [(len(who.deck.cards), who.origin.start) for who in owners]
    counts += [(card.copies, card.origin.at("copies")) for card in campaign.cards]
    total = sum(count for count, _ in counts)
    if total <= limits.CARDS_IN_JOB:
        return []
    message = f"The decks and copies come to {total:,} cards, and one job prints {limits.CARDS_IN_JOB:,}."
    hint = 'Lower "copies", or split the campaign.'
    return [Problem("limit", message, hint, max(counts, key=lambda counted: counted[0])[1])]


def _named_twice(noun: str, name: str, first: Entry, second: Entry) -> Problem:
    there, here = first.at("name"), second.at("name")
    assert there and here
    if here == there:
        here = second.start or here  # an alias of a whole entry
    where = f"line {there.line}" + ("" if there.file == here.file else f" of {there.file}")
    message = f"There is already {with_article(noun)} named {quoted(name)}, on {where}."
    return Problem("duplicate-name", message, "Rename or remove one.", here)
