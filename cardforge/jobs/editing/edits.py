"""An edit that is ready to be saved, with all that it would do besides what was asked."""

import contextlib
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from cardforge import limits
from cardforge.campaign.edit.draft import Draft, Written
from cardforge.campaign.edit.saving import FileChange, save_changes
from cardforge.files import read_bytes
from cardforge.jobs.box.errata import repair_decks
from cardforge.jobs.decks import holders_of
from cardforge.jobs.editing.consequences import Consequences, Edited, Reach, some_of
from cardforge.jobs.editing.entries import Listed, in_usual_order, name_of
from cardforge.jobs.editing.heirs import children_of, orphaned_elements, with_parent_merged
from cardforge.jobs.editing.uploads import copy_of_pack_art, is_font, is_upload, is_used
from cardforge.jobs.themes import theme_names
from cardforge.model.campaign import Campaign
from cardforge.model.cards import Card
from cardforge.model.decks import STANDARD_STARTERS
from cardforge.model.names import keyword, name_key
from cardforge.problems import CardforgeError, Problem, listed

TITLES = {"rules": "house rules", "print": "print defaults", "pack": "pack details"}


@dataclass
class Edit:
    """`effects` are sentences on what else changes, and `errors` what would be wrong afterwards.

    `options` are further steps, in words by their key. Each is taken unless its key is in `declined`.
    An edit is weighed only if it has `edited`, which may be empty.
    """

    before: Campaign
    what: str
    declined: Collection[str] = ()
    edited: Edited | None = None
    written: Written | None = None
    effects: list[str] = field(default_factory=list)
    options: dict[str, str] = field(default_factory=dict)
    errors: list[Problem] = field(default_factory=list)
    new_files: list[FileChange] = field(default_factory=list)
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
        changes = self.draft.save(self.new_files)
        # A picture that cannot be deleted is no reason to call the save a failure.
        with contextlib.suppress(CardforgeError):
            save_changes(self.other_files)
            changes += self.other_files
        for step in self.afterwards:
            step()
        return changes

    def weigh(self, reach: Reach) -> None:
        """Load the result, and add to `effects` and `errors` what it shows."""
        if self.edited is None:
            return
        found = Consequences(self.before, self.draft.campaign(), self.edited, reach)
        # A repair has said what it shifts.
        self.effects += [*(() if "repair" in self.options else found.shifted_starters()), *found.sentences()]
        self.errors += found.errors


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
    is_new_name = name_key(was) != name_key(name)
    if section == "cards":
        if not old or is_new_name:
            _note_override(edit, name, is_meant=not is_new_name)
        if not old and was and is_new_name:
            _offer_to_follow(edit, was, name)
        _offer_to_repair(edit)
        edit.new_files += copy_of_pack_art(campaign, fields, file)
    elif section == "themes" and keyword(name) in set(map(keyword, theme_names(campaign))) - {keyword(was)}:
        edit.effects.append(f"This takes the place of the theme {name}, wherever that is used.")
    elif section == "kinds" and is_new_name and (pack := _pack_with_kind(campaign, name)):
        edit.effects.append(f"This takes the place of the kind {name} of {pack}.")
    if old and section == "themes":
        for heir, elements, mended in list(orphaned_elements(campaign, edit.draft, was, name)):
            if edit.takes(f"heir:{heir.name}", f"Also take out of {heir.name} what it says of {elements}"):
                edit.draft.replace(heir, mended)
    _offer_to_clear_art(edit)
    edit.edited = Edited(section, was or name, name)
    return edit


def plan_delete(campaign: Campaign, section: str, old: Listed, declined: Collection[str] = ()) -> Edit:
    edit = Edit(campaign, f"delete {old.name}", declined, edited=Edited(section, old.name))
    edit.effects.append(f"{old.name} is taken out of {old.written.file.name}.")
    names = [name_key(name_of(entry.fields)) for entry in edit.draft.entries(section)]
    has_namesake = names.count(name_key(old.name)) > 1
    if section == "themes" and not has_namesake:
        _offer_to_merge(edit, old.name)
    delete_entry(edit, old.written)
    if section == "cards" and not has_namesake and (card := _ready_made(campaign, old.name)):
        edit.effects.append(f"Back comes {_described(card)}{_in_decks(campaign, card.name)}.")
    elif section == "kinds" and not has_namesake and (pack := _pack_with_kind(campaign, old.name)):
        edit.effects.append(f"Back comes the kind {old.name} of {pack}.")
    elif not has_namesake:
        _offer_to_leave(edit, section, old.name)
    _offer_to_clear_art(edit)
    return edit


def delete_entry(edit: Edit, entry: Written) -> None:
    """A comment above an entry may be a heading for those after it too, so the user has the last word."""
    bare, whole = Draft(edit.before), Draft(edit.before)
    bare.delete(entry)
    whole.delete(entry, with_comment=True)
    comment = " ".join(bare.comments(entry.file) - whole.comments(entry.file))
    words = f"Also delete the comment above it: {comment if len(comment) <= 200 else comment[:200] + '…'}"
    edit.draft.delete(entry, with_comment=bool(comment) and edit.takes("comment", words))


def _offer_to_merge(edit: Edit, theme: str) -> None:
    """The themes that extend one which is deleted keep their look."""
    merged = []
    for child in children_of(edit.draft, theme):
        with contextlib.suppress(CardforgeError):
            merged.append((child, with_parent_merged(edit.before, child)))
    names = listed(child.name for child, _ in merged)
    if merged and edit.takes("heirs", f"Keep the look of {names}, by writing in what comes from {theme}"):
        for child, fields in merged:
            edit.draft.replace(child, fields)


def _offer_to_leave(edit: Edit, section: str, name: str) -> None:
    """Unless another of that name comes back, what used it can do without. A history is never rewritten."""
    after = edit.draft.campaign()
    others = theme_names(after) if section == "themes" else getattr(after, f"known_{section}").names()
    if keyword(name) in map(keyword, others):
        return
    users = edit.draft.users_of(section, name)
    if section == "kinds":
        _offer_handouts(edit, name)
        users = [user for user in users if user.section != "cards"]
    if section == "cards":
        users = [user for user in users if user.section == "encounters"]
    names = some_of(map(title_of, users))
    words = f"Also take {name} {'away from' if section in ('themes', 'keywords') else 'out of'} {names}"
    if users and edit.takes("leave", words):
        edit.draft.rename_uses(section, name, None, {user.section for user in users})


def _offer_handouts(edit: Edit, kind: str) -> None:
    """A card cannot do without a type, and a handout can hold all that a kind's card does."""
    cards = [user for user in edit.draft.users_of("kinds", kind) if user.section == "cards"]
    plain = "a plain handout" if len(cards) == 1 else "plain handouts"
    if cards and edit.takes("handouts", f"Keep {some_of(map(title_of, cards))} as {plain}"):
        edit.draft.rename_uses("kinds", kind, "handout", ["cards"])


def title_of(user: Written) -> str:
    return f"the {TITLES[user.section]}" if user.section in TITLES else name_of(user.fields)


def _ready_made(campaign: Campaign, name: str) -> Card | None:
    cards = (*campaign.library, *STANDARD_STARTERS)
    return next((c for c in cards if name_key(c.name) == name_key(name)), None)


def _pack_with_kind(campaign: Campaign, name: str) -> str | None:
    return next((pack.name for pack in campaign.known_packs if pack.content.known_kinds.get(name)), None)


def _described(card: Card) -> str:
    whose = f"{card.pack.name}'s" if card.pack else "the built-in"
    kind = f"{card.kind if card.family else card.type} {card.shown_value}".strip()
    return f"{whose} {card.name}" if card.type == "starter" else f"{whose} {card.name} ({kind})"


def _in_decks(campaign: Campaign, name: str) -> str:
    holders = [who.name for who in holders_of(campaign, name)]
    decks = f"{holders[0]}'s deck" if len(holders) == 1 else f"the decks of {listed(holders)}"
    return f", in {decks} too" if holders else ""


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
    users = listed(dict.fromkeys(map(title_of, edit.draft.users_of("cards", old))))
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


def _offer_to_clear_art(edit: Edit) -> None:
    after = edit.draft.campaign()
    dropped = (path for path in sorted(edit.before.inputs - after.inputs) if is_upload(path, edit.before))
    unused = [path for path in dropped if not is_used(after, path)]
    names = listed(f"the {'font' if is_font(p.name) else 'picture'} {p.parent.name}/{p.name}" for p in unused)
    if unused and edit.takes("art", f"Also delete {names}, which nothing else uses"):
        edit.other_files += [FileChange(path, read_bytes(path, limits.PACK_BYTES), None) for path in unused]
