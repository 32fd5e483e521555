"""The `rules`, `print` and `theme` sections, merged from all the files."""

from dataclasses import replace
from typing import Any

from cardforge.campaign.nodes import Fields, Node
from cardforge.campaign.schema import Entry, Judge, campaign_schema
from cardforge.campaign.sources import beside
from cardforge.campaign.tidy import Tidier
from cardforge.model.campaign import Contents
from cardforge.model.dice import parse_pool
from cardforge.model.names import keyword
from cardforge.model.printing import options_from_file
from cardforge.model.rules import STANDARD_ACTIONS, Action, Rules
from cardforge.problems import CardforgeError, Origin, Problem


def read_settings(section: str, nodes: list[Node], contents: Contents) -> list[Problem]:
    """Put a section's sound settings into `contents`, and mark the parts that errors spoil."""
    schema = campaign_schema()["properties"][section]
    judge, tidier = Judge(schema), Tidier(merging=True)
    pairs = [pair for node in nodes if isinstance(node, Fields) for pair in node.pairs]
    entry = tidier.value(Fields(nodes[0].source, nodes[0].start, 0, pairs), schema)
    found = [*tidier.problems, *judge.problems(entry, section, nodes[0].place)]
    for node in nodes:
        if not isinstance(node, Fields):
            found += judge.problems(tidier.value(node, schema), section, node.place)
    for path, problem in found:
        is_one_system = section == "rules" and path and path[0] in schema["properties"]
        contents.spoiled[f"rules.{path[0]}" if is_one_system else section].append(problem)
    flawed = {path[0] for path, _ in found if path}
    problems = [problem for _, problem in found]
    try:
        {"rules": _rules, "print": _print, "theme": _theme}[section](entry, flawed, contents)
    except CardforgeError as error:
        problems += error.problems
        contents.spoiled["rules.points" if section == "rules" else section] += error.problems
    return problems


def _rules(entry: Entry, flawed: set[str], contents: Contents) -> None:
    actions = dict(STANDARD_ACTIONS)
    typed_actions = entry.get("actions")
    for name, price in typed_actions.items() if isinstance(typed_actions, Entry) else ():
        action = actions.get(keyword(name), Action(name))
        # A flawed action stays known by name, so that plans which use it raise nothing further.
        actions[keyword(name)] = action if "actions" in flawed else replace(action, **price)
    changed: dict[str, dict[str, Any]] = {
        system: dict(settings) for system, settings in entry.items() if system not in {"actions", *flawed}
    }
    contents.house_rules = Rules(changed, actions)
    if pool := changed.get("points", {}).pop("pool", None):
        changed["points"]["pool"] = parse_pool(pool, entry["points"].places["pool"])


def _print(entry: Entry, flawed: set[str], contents: Contents) -> None:
    sound = {name: value for name, value in entry.items() if name not in flawed}
    contents.print_defaults = options_from_file(sound, Origin(None, entry.places))


def _theme(entry: Entry, flawed: set[str], contents: Contents) -> None:
    groups = {name: group for name, group in entry.items() if name not in flawed}
    contents.theme = {
        name: {key: beside(group.places[key], value) for key, value in group.items()}
        if name in ("fonts", "backs")
        else dict(group)
        for name, group in groups.items()
    }
    places = {f"{name}.{key}": place for name, group in groups.items() for key, place in group.places.items()}
    contents.theme_origin = Origin(entry.start, places)
