"""Listing the themes, and writing one out to edit."""

import os
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from cardforge import writing
from cardforge.layout.themes.catalog import ThemeCatalog
from cardforge.layout.themes.drafts import written_out
from cardforge.layout.themes.reading import built_in_fonts as built_in_fonts
from cardforge.model.campaign import Campaign
from cardforge.model.names import keyword
from cardforge.problems import quoted, refusal

_HEADING = "# A theme, written out whole. Print with it: cardforge print --theme {}\n"


class ListedTheme(NamedTuple):
    """`file` is where a campaign's own theme is written."""

    name: str
    description: str
    extends: str
    file: str | None


def theme_names(campaign: Campaign) -> list[str]:
    """The built-in ones, those with light backs, then the campaign's own."""
    return ThemeCatalog(campaign).names()


def list_themes(campaign: Campaign) -> list[ListedTheme]:
    """The built-in themes, then the campaign's own. Those that only lighten a back are left out."""
    catalog, themes = ThemeCatalog(campaign), []
    for name, data, origin in map(catalog.entry, catalog.fronts()):
        file = origin.start.file if origin.start else None
        themes.append(ListedTheme(name, data.get("description", ""), data.get("extends", ""), file))
    return themes


def theme_text(campaign: Campaign, name: str, new_name: str, folder: Path) -> str:
    """A file for that folder with all that the theme inherits: a line for each colour, element and case."""
    catalog = ThemeCatalog(campaign)
    new_name = " ".join(new_name.split())
    if not 0 < len(new_name) <= 60:
        raise refusal("bad-value", "A theme's name has 1 to 60 characters.", "Give one like this: --as Mine")
    if keyword(new_name) in map(keyword, catalog.names()):
        message = f"There is already a theme {quoted(new_name)}."
        raise refusal("duplicate-name", message, "Choose another name.")
    name = catalog.theme(name).name
    whole = written_out(catalog.draft(name), lambda path: Path(os.path.relpath(path, folder)).as_posix())
    lines = []
    for key, value in {"name": new_name, **whole}.items():
        if isinstance(value, dict):
            lines += [f"{key}:", *(f"  {_flow({inner: each})[1:-1]}" for inner, each in value.items())]
        elif isinstance(value, list):
            lines.append(f"{key}:")
            for item in value:
                cases = item.pop("when", ())
                lines.append(f"  - {_flow(item)[:-1]}{', when: [' if cases else '}'}")
                lines += [f"      {_flow(case)}{']}' if case is cases[-1] else ','}" for case in cases]
        else:
            lines.append(_flow({key: value})[1:-1])
    return _HEADING.format(quoted(new_name)) + "themes:\n  - " + "\n    ".join(lines) + "\n"


class _Dumper(yaml.SafeDumper):
    """The schema says what is a number, so figures need no quotes."""

    def resolve(self, kind: Any, value: Any, implicit: Any) -> Any:
        tag = super().resolve(kind, value, implicit)  # type: ignore[no-untyped-call]
        return self.DEFAULT_SCALAR_TAG if tag.endswith(("int", "float", "bool")) else tag


_Dumper.add_representer(int, lambda dumper, number: dumper.represent_str(str(number)))
_Dumper.add_representer(bool, lambda dumper, flag: dumper.represent_str(str(flag).lower()))


def _flow(value: Any) -> str:
    return yaml.dump(
        value, None, _Dumper, default_flow_style=True, sort_keys=False, allow_unicode=True, width=10**6
    ).strip()


def copy_theme(campaign: Campaign, name: str, new_name: str, path: str | os.PathLike[str]) -> Path:
    """Write a theme out whole under a new name, to a file that does not exist yet."""
    path = Path(path)
    if path.suffix.lower() not in (".yaml", ".yml"):
        hint = "Give one like this: -o mine.yaml"
        raise refusal("bad-value", f"{quoted(str(path))} is not the name of a YAML file.", hint)
    if path.exists():
        hint = "Choose another name with -o, or delete it first."
        raise refusal("bad-file", f"{path} already exists.", hint)
    writing.write_files([(path, theme_text(campaign, name, new_name, path.parent).encode())], campaign.inputs)
    return path
