"""Themes that extend a theme which is edited or deleted."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from cardforge.campaign.edit.draft import Draft, Written
from cardforge.campaign.references import SIDES, with_new_name
from cardforge.layout.themes.catalog import ThemeCatalog
from cardforge.layout.themes.drafts import Keys, Typed, WrittenElement, written_out
from cardforge.layout.themes.elements import KINDS
from cardforge.model.campaign import Campaign
from cardforge.model.names import keyword
from cardforge.problems import CardforgeError, Place, listed


def children_of(draft: Draft, theme: str) -> list[Written]:
    users = draft.users_of("themes", theme)
    return [user for user in users if user.section == "themes" and keyword(user.name) != keyword(theme)]


def with_parent_merged(campaign: Campaign, child: Written) -> dict[str, Any]:
    """The child's fields with what its parent says written in, so that it looks the same without that parent.

    Raises if either has an error.
    """
    catalog = ThemeCatalog(campaign)
    own = catalog.entry(child.name)
    parent = catalog.entry(catalog.name_of(own.data["extends"]))
    whole = catalog.draft(catalog.theme(child.name).name)
    places: set[Place | None] = {*own.origin.fields.values(), *parent.origin.fields.values()}

    def typed_in(keys: Keys) -> Keys:
        return {key: typed for key, typed in keys.items() if typed.place in places}

    def part_of(element: WrittenElement) -> WrittenElement:
        name = {key: typed for key, typed in element.keys.items() if key == "id"}
        return WrittenElement(name | typed_in(element.keys), tuple(filter(typed_in, element.cases)))

    base, sides = catalog.inherited(parent.name), {}
    for side in (side for side in SIDES if side in own.data or side in parent.data):
        if "extends" not in parent.data:
            sides[side] = whole.sides[side]
            continue
        typed = (element for theme in (own, parent) for element in theme.data.get(side, ()))
        moved = {keyword(element.get("id", "")) for element in typed if "before" in element}
        fixed = {element.id for element in base.sides[side]} - moved
        sides[side] = tuple(_in_order(list(map(part_of, whole.sides[side])), fixed))
    fonts = {role: choices for role, choices in whole.fonts.items() if choices[0].place in places}
    groups = {name: typed_in(getattr(whole, name)) for name in ("settings", "backs", "labels", "emblems")}
    colors = WrittenElement(typed_in(whole.colors.keys), tuple(filter(typed_in, whole.colors.cases)))
    merged = written_out(
        replace(whole, colors=colors, fonts=fonts, sides=sides, **groups),  # type: ignore[arg-type]
        lambda path: Path(os.path.relpath(path, child.file.parent)).as_posix(),
    )
    kept = {key: child.fields[key] for key in ("name", "description") if key in child.fields}
    return kept | ({"extends": parent.data["extends"]} if "extends" in parent.data else {}) | merged


def _in_order(elements: Sequence[WrittenElement], fixed: set[str]) -> Iterator[WrittenElement]:
    """Those that say something. Each that is new or has moved goes before the next that is `fixed`."""
    for index, element in enumerate(elements):
        if element.keys.keys() <= {"id"} and not element.cases and (not element.id or element.id in fixed):
            continue
        if not element.id or element.id not in fixed:
            anchors = (later.keys["id"] for later in elements[index:] if later.id and later.id in fixed)
            element = element._replace(keys=element.keys | {"before": next(anchors, None) or Typed("none")})
        yield element


def orphaned_elements(
    before: Campaign, draft: Draft, old: str, new: str
) -> Iterator[tuple[Written, str, Any]]:
    """Each heir that names elements which the theme has lost, those elements, and its fields without them."""
    try:
        was, now = (ThemeCatalog(c).draft(name).sides for c, name in ((before, old), (draft.campaign(), new)))
    except CardforgeError:
        return
    gone = [(side, e) for side in SIDES for e in was[side] if e.id and e.id not in {o.id for o in now[side]}]
    heirs = children_of(draft, new) if gone else []
    for heir in heirs:
        fields, names = heir.fields, list[str]()
        for side, element in gone:
            own = (e for e in fields.get(side, ()) if isinstance(e, dict) and e.keys() & set(KINDS))
            if element.id not in {keyword(str(each.get("id", ""))) for each in own}:
                without = with_new_name(fields, "themes", f"{side} elements", element.id, None)
                fields, names = without, names + [element.keys["id"].value] * (without != fields)
        if names:
            yield heir, listed(names), fields
        heirs += [child for child in children_of(draft, heir.name) if child not in heirs]
