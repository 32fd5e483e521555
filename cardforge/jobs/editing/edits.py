"""An edit that is ready to be saved, with all that it would do besides what was asked."""

import contextlib
import re
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any

from cardforge.campaign.edit.draft import Draft, Written
from cardforge.campaign.edit.renaming import with_new_name
from cardforge.campaign.edit.saving import FileChange, save_changes
from cardforge.files import read_bytes
from cardforge.jobs.box.errata import repair_decks
from cardforge.jobs.editing.entries import Listed, in_usual_order, name_of
from cardforge.jobs.editing.uploads import is_font, is_used, kept_files
from cardforge.jobs.themes import theme_names
from cardforge.model.campaign import Campaign
from cardforge.model.cards import Card
from cardforge.model.characters import Character
from cardforge.model.decks import STANDARD_STARTERS
from cardforge.model.names import keyword, name_key
from cardforge.problems import CardforgeError, Problem, listed


@dataclass
class Edit:
    """`effects` are sentences on what else changes, and `errors` what would be wrong afterwards.

    `options` are further steps, in words by their key. Each is taken unless its key is in `declined`.
    """

    before: Campaign
    what: str
    declined: Collection[str] = ()
    written: Written | None = None
    effects: list[str] = field(default_factory=list)
    options: dict[str, str] = field(default_factory=dict)
    errors: list[Problem] = field(default_factory=list)
    other_files: list[FileChange] = field(default_factory=list)
    # Run once it is saved.
    afterwards: list[Callable[[], object]] = field(default_factory=list)
    draft: Draft = field(init=False)

    def __post_init__(self) -> None:
        self.draft = Draft(self.before)

    def takes(self, key: str, words: str) -> bool:
        self.options[key] = words
        return key not in self.declined

    def save(self) -> list[FileChange]:
        changes = self.draft.save()
        # A picture that cannot be deleted is no reason to call the save a failure.
        with contextlib.suppress(CardforgeError):
            save_changes(self.other_files)
            changes += self.other_files
        for step in self.afterwards:
            step()
        return changes

    def weigh(self, old_name: str = "", new_name: str = "") -> "Edit":
        """Compare the campaign before and after. The names are those of the entry, which may differ."""
        after = self.draft.campaign()
        self.errors += _errors_brought(self.before, after, old_name, new_name)
        for who in self.before.characters:
            name = new_name if who.name == old_name and not after.known_characters.get(who.name) else who.name
            # A repair has said what it shifts.
            if "repair" not in self.options and (changed := after.known_characters.get(name)):
                self.effects += _starters_shifted(who, changed, {old_name: new_name})
        return self


# What a caller that has no way to ask does without.
EVERY_OPTION = ("follow", "leave", "art", "repair")


def plan_save(
    campaign: Campaign,
    section: str,
    old: Listed | None,
    fields: Mapping[str, Any],
    file: Path,
    opened: str = "",
    declined: Collection[str] = (),
) -> Edit:
    """Change `old` or, with none, add an entry. `opened` is the built-in card that it was made from."""
    name = name_of(fields)
    deed = "add" if not old else "change" if old.name == name else f"rename {old.name} to"
    edit = Edit(campaign, f"{deed} {name}", declined)
    if old:
        edit.written = edit.draft.replace(old.written, fields)
    else:
        edit.written = edit.draft.add(section, in_usual_order(section, fields), file=file)
    name, was = name_of(edit.written.fields), old.name if old else opened
    if section == "cards":
        if not old or name_key(was) != name_key(name):
            _note_override(edit, name, is_meant=name_key(was) == name_key(name))
        if not old and was and name_key(was) != name_key(name):
            _offer_to_follow(edit, was, name)
        _offer_to_repair(edit)
    elif (
        section == "themes"
        and keyword(name) != keyword(was)
        and keyword(name) in map(keyword, theme_names(campaign))
    ):
        edit.effects.append(f"This takes the place of the theme {name}, wherever that is used.")
    if old:
        _offer_to_clear_art(edit, old)
    return edit.weigh(was, name)


def plan_delete(campaign: Campaign, section: str, old: Listed, declined: Collection[str] = ()) -> Edit:
    edit = Edit(campaign, f"delete {old.name}", declined)
    edit.draft.delete(old.written)
    edit.effects.append(f"{old.name} is taken out of {old.written.file.name}.")
    has_namesake = any(name_key(name_of(e.fields)) == name_key(old.name) for e in edit.draft.entries(section))
    if section == "cards" and not has_namesake and (card := _ready_made(campaign, old.name)):
        edit.effects.append(f"Back comes {_described(card)}{_in_decks(campaign, card.name)}.")
    elif not has_namesake and section == "themes":
        _offer_to_undress(edit, old.name)
    elif not has_namesake:
        users = [user for user in edit.draft.users_of(section, old.name) if user.section == "encounters"]
        names = listed(user.name for user in users)
        if users and edit.takes("leave", f"Also take {old.name} out of {names}"):
            for user in users:
                edit.draft.replace(user, with_new_name(user.fields, user.section, section, old.name, None))
    _offer_to_clear_art(edit, old)
    return edit.weigh()


def _offer_to_undress(edit: Edit, theme: str) -> None:
    """Unless another theme of that name comes back, what named it can do without."""
    after = edit.draft.campaign()
    if keyword(theme) in map(keyword, theme_names(after)):
        return
    users = [user.name for user in edit.draft.users_of("themes", theme)]
    users += ["the print defaults"] * (keyword(after.print_defaults.theme) == keyword(theme))
    if users and edit.takes("leave", f"Also take {theme} away from {listed(users)}"):
        edit.draft.rename_uses("themes", theme, None)


def _ready_made(campaign: Campaign, name: str) -> Card | None:
    cards = (*campaign.library, *STANDARD_STARTERS)
    return next((c for c in cards if name_key(c.name) == name_key(name)), None)


def _described(card: Card) -> str:
    whose = f"{card.pack.name}'s" if card.pack else "the built-in"
    kind = "" if card.type == "starter" else f" ({f'{card.type} {card.shown_value}'.strip()})"
    return f"{whose} {card.name}{kind}"


def _in_decks(campaign: Campaign, name: str) -> str:
    holders = [
        who.name for who in campaign.characters if any(card.name == name for card in who.decks[-1].cards)
    ]
    if not holders:
        return ""
    return (
        f", in {holders[0]}'s deck too" if len(holders) == 1 else f", in the decks of {listed(holders)} too"
    )


def _note_override(edit: Edit, name: str, is_meant: bool) -> None:
    if card := _ready_made(edit.before, name):
        decks = _in_decks(edit.before, card.name)
        if not is_meant or (decks and card.type != "starter"):
            edit.effects.append(f"This takes the place of {_described(card)}{decks}.")


def _offer_to_follow(edit: Edit, old: str, new: str) -> None:
    """A built-in card cannot be renamed, but those who hold it can hold the new one instead."""
    assert edit.written
    edit.effects.append(f"{old} stays in the library as it is, and {new} is a new card beside it.")
    card = _ready_made(edit.before, old)
    if not card or "starter" in (card.type, edit.written.fields.get("type")):
        return
    users = listed(dict.fromkeys(user.name for user in edit.draft.users_of("cards", old)))
    if users and edit.takes("follow", f"Put {new} in the place of {old} for {users}"):
        edit.draft.rename_uses("cards", old, new)


def _offer_to_repair(edit: Edit) -> None:
    """A lower number may no longer reach the starter that the card once replaced."""
    after = edit.draft.campaign()
    is_erratum = len(after.flawed_characters) > len(edit.before.flawed_characters)
    if is_erratum and (repairs := repair_decks(Draft(after))):
        words = " ".join(["Also repair the histories.", *map(str, repairs)])
        if edit.takes("repair", words):
            repair_decks(edit.draft)


def _offer_to_clear_art(edit: Edit, old: Listed) -> None:
    file = old.written.file
    paths = dict.fromkeys(kept_files(old.written.fields, file))
    unused = [
        p for p in paths if p.is_file() and not p.is_symlink() and not is_used(edit.draft.campaign(), p)
    ]
    names = listed(f"the {'font' if is_font(p.name) else 'picture'} {p.parent.name}/{p.name}" for p in unused)
    if unused and edit.takes("art", f"Also delete {names}, which nothing else uses"):
        edit.other_files = [FileChange(path, read_bytes(path), None) for path in unused]


def _errors_brought(before: Campaign, after: Campaign, *names: str) -> list[Problem]:
    """Lines move and names change, so errors are told apart by the rest of what they say."""
    longest_first = sorted(filter(None, names), key=len, reverse=True)
    passing = re.compile("|".join([r"line \d+", *map(re.escape, longest_first)]), re.IGNORECASE)
    known = {(problem.code, passing.sub("", problem.message)) for problem in before.problems}
    return [p for p in after.problems if p.is_error and (p.code, passing.sub("", p.message)) not in known]


def _starters_shifted(before: Character, after: Character, renamed: Mapping[str, str]) -> Iterator[str]:
    """A step that names no starter takes the lowest, which depends on all that came before it."""
    old, new = _gains(before), _gains(after)
    old_keys = [(level, renamed.get(name, name)) for level, name, _ in old]
    matcher = SequenceMatcher(None, old_keys, [gain[:2] for gain in new], autojunk=False)
    for old_start, new_start, size in matcher.get_matching_blocks():
        for (*_, was), (level, name, now) in zip(old[old_start:][:size], new[new_start:], strict=False):
            if was != now:
                yield f"{after.name}'s {name}, gained at level {level}, would replace {now} instead of {was}."


def _gains(who: Character) -> list[tuple[int, str, str]]:
    steps = zip(who.history, who.decks[1:], strict=True)
    gained = [(deck.level, deck.added[-1]) for step, deck in steps if step.gain and deck.added]
    return [
        (level, held.card.name, f"Starter {held.replaced}" if held.replaced else "nothing")
        for level, held in gained
    ]
