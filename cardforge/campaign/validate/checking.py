"""One entry or section, tidied and put to the schema."""

from typing import Any, NamedTuple

from cardforge.campaign.validate.schema import Entry, KeyPath, Listing, schema_faults, schema_of
from cardforge.campaign.validate.tidy import Tidier
from cardforge.campaign.yaml.nodes import Node
from cardforge.problems import Findings, Problem


class Checked(NamedTuple):
    """An entry less what the schema refused, and each problem with the path of keys to it."""

    entry: Entry
    faults: list[tuple[KeyPath, Problem]]
    # Other names that it stands for: entries that ran into it for want of a dash, or its bare text.
    swallowed: list[str]

    @property
    def problems(self) -> Findings:
        return Findings(problem for _, problem in self.faults)


def validated(section: str, node: Node, *, merging: bool = False) -> Checked:
    """One entry of a list section, or one section of settings. `merging` joins a group given twice."""
    tidier, schema = Tidier(merging=merging), schema_of(section)
    value = tidier.value(node, schema, (section,))
    entry = value if isinstance(value, Entry) else Entry(node.place)
    refused = schema_faults(value, section, entry.start)
    if not refused and not tidier.problems:
        return Checked(entry, [], [])
    guessed = {path[1:] for path in tidier.guessed}
    faults = [(path[1:], problem) for path, problem in tidier.problems]
    # What follows only from our guess at a misspelt key, or at a missing dash, is no further mistake.
    guessed_in = {path[:-1] for path in guessed}
    if any(name not in entry and (name,) not in guessed for name in schema.get("required", ())):
        guessed_in.discard(())
    for path, problem in refused:
        if path not in (guessed_in if problem.code == "missing-field" else guessed):
            faults.append((path, problem))
    for path in [*(path for path, problem in faults if problem.is_error), *guessed]:
        _mark(entry, path)
    for path, _ in refused:
        _drop(entry, path)
    return Checked(entry, faults, [value] if isinstance(value, str) else tidier.swallowed)


def _containers(entry: Entry, path: KeyPath) -> list[tuple[Any, Any]]:
    """Each list or mapping on the way down, with the step taken in it."""
    found = []
    inner: Any = entry
    for step in path:
        if type(inner) is not (Entry if isinstance(step, str) else Listing):
            break
        found.append((inner, step))
        inner = inner.get(str(step)) if isinstance(inner, Entry) else inner[int(step)]
    return found


def _mark(entry: Entry, path: KeyPath) -> None:
    for container, step in _containers(entry, path):
        if isinstance(container, Entry):
            container.flawed.add(step)


def _drop(entry: Entry, path: KeyPath) -> None:
    """Take out only the refused value, so that all around it is still checked."""
    if path and len(way := _containers(entry, path)) == len(path):
        container, step = way[-1]
        if isinstance(container, Entry):
            container.pop(step, None)
        else:
            container[step] = None
