"""The sections of settings, such as `rules` and `print`, merged from all the files."""

import re
from dataclasses import replace

from cardforge.campaign.validate.checking import validated
from cardforge.campaign.validate.print_options import parse_option
from cardforge.campaign.validate.schema import Entry, schema_of
from cardforge.campaign.validate.tidy import is_absent
from cardforge.campaign.yaml.nodes import Fields, Node, Scalar, beside
from cardforge.model.campaign import Campaign
from cardforge.model.dice import parse_pool
from cardforge.model.names import keyword
from cardforge.model.printing import PrintOptions
from cardforge.model.rules import STANDARD_ACTIONS, Action, Rules
from cardforge.problems import CardforgeError, Findings, Origin, Place, Problem, stop_on_errors


def read_settings(section: str, nodes: list[Node], campaign: Campaign) -> list[Problem]:
    """Put a section's sound settings into `campaign`, and mark the parts that errors spoil."""
    nodes = [node for node in nodes if not is_absent(section, node)]
    if not nodes or section == "pack":
        return []
    if section == "language":
        return _language(nodes, campaign)
    spoiled = campaign.spoiled
    pairs = [pair for node in nodes if isinstance(node, Fields) for pair in node.pairs]
    checked = validated(section, Fields(nodes[0].source, nodes[0].start, 0, pairs), merging=True)
    strays = [validated(section, node) for node in nodes if not isinstance(node, Fields)]
    faults = [fault for each in (checked, *strays) for fault in each.faults]
    for path, problem in faults:
        is_one_system = section == "rules" and path and path[0] in schema_of("rules")["properties"]
        (spoiled.rules[str(path[0])] if is_one_system else spoiled.sections[section]).append(problem)
    problems = [problem for _, problem in faults]
    try:
        {"rules": _rules, "print": _print, "theme": _theme, "icons": _icons}[section](checked.entry, campaign)
    except CardforgeError as error:
        problems += error.problems
        (spoiled.rules["points"] if section == "rules" else spoiled.sections[section]).extend(error.problems)
    return problems


def _language(nodes: list[Node], campaign: Campaign) -> list[Problem]:
    for node in nodes:
        code = node.text.strip().lower().replace("_", "-") if isinstance(node, Scalar) else ""
        if not re.fullmatch("[a-z]{2,3}(-[a-z0-9]{2,8}){0,3}", code):
            hint = "Write one such as: language: tr"
            return [Problem("bad-value", "This is not a language's code.", hint, node.place)]
        if campaign.language not in ("", code):
            message = '"language" is given twice.'
            return [Problem("duplicate-key", message, "Keep one of the two.", node.place)]
        campaign.language = code
    return []


def _rules(entry: Entry, campaign: Campaign) -> None:
    actions = dict(STANDARD_ACTIONS)
    for name, price in entry.get("actions", {}).items():
        usual = actions.get(keyword(name), Action(name))
        actions[keyword(name)] = replace(usual, **price, place=entry["actions"].places[name])
    changed = {name: dict(group) for name, group in entry.items() if name != "actions"}
    campaign.house_rules = Rules(changed, actions)
    if pool := changed.get("points", {}).pop("pool", None):
        changed["points"]["pool"] = parse_pool(pool, entry["points"].places["pool"])


def _print(entry: Entry, campaign: Campaign) -> None:
    given, problems = {}, Findings()
    for name in (name for name in entry if name not in entry.flawed):
        with problems.caught(entry.at(name)):
            given[name] = parse_option(name, entry[name])
    stop_on_errors(problems)
    campaign.print_defaults = PrintOptions(**given, origin=Origin(None, entry.places))


def _theme(entry: Entry, campaign: Campaign) -> None:
    theme = {}
    places: dict[str, Place] = {}
    for name, group in entry.items():
        sound = {key: value for key, value in group.items() if key not in group.flawed}
        holds_paths = name in ("fonts", "backs")
        theme[name] = {key: beside(group.places[key], v) if holds_paths else v for key, v in sound.items()}
        places |= {f"{name}.{key}": group.places[key] for key in sound}
    campaign.theme = theme
    campaign.theme_origin = Origin(entry.start, places)


def _icons(entry: Entry, campaign: Campaign) -> None:
    campaign.icons = {name: beside(entry.places[name], typed) for name, typed in entry.items()}
    campaign.icons_origin = entry.origin
