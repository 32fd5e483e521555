"""Which of a table's columns gives which key of a card, and the cards that come of it."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from cardforge import limits
from cardforge.campaign.sheets.cells import has_keys
from cardforge.campaign.sheets.headings import CARD, NOTES, USUAL, Column, heading_key
from cardforge.campaign.sheets.records import Record, Table, column_key, in_words
from cardforge.campaign.sheets.spreadsheets import add_cell
from cardforge.campaign.validate.tidy import tidy_scalar
from cardforge.campaign.yaml.nodes import Fields, Scalar, as_pair
from cardforge.model.names import keyword, name_key
from cardforge.problems import Findings, Message, did_you_mean, listed, quoted, refusal

_KEYS = CARD["properties"]
_LONGEST_FIELD = _KEYS["fields"]["additionalProperties"]["maxLength"]
_PROSE = ("text", "flavor")
_USUAL = USUAL | dict.fromkeys(("desc", "entries", "contents", "higher_level", "higher_levels"), "text")
_BOOKKEEPING = re.compile(r"index|url|slug|uuid|key|(created|updated)_at")
_ROW = re.compile(r"\s*\|")
_RULE = re.compile(r"\s*\|[\s|:]*+-[\s|:-]*+")
_ITEM = re.compile(r"\s*([-*+•]|\d{1,3}[.)])\s")


class Choice(NamedTuple):
    """`source` is the key of one of the table's columns."""

    target: Column
    source: str


def usual_choices(table: Table, kind: str, barred: Collection[str], notes: Findings) -> list[Choice]:
    """Each column under the key that its heading names, or else as a field. `barred` keys are fields too."""
    name = _name_column(table, kind)
    choices = [Choice(Column("name"), name)] if name else []
    left_out = []
    for source, heading in table.headings.items():
        texts = table.texts(source)
        group, _, inner = heading.partition(".")
        top = column_key(group)
        if source == name or not texts or NOTES.fullmatch(source) or _BOOKKEEPING.fullmatch(source):
            continue
        if source == "type" and kind and {name_key(text) for text in texts} <= {name_key(kind), "handout"}:
            continue
        if source in table.nested and top != "fields":
            if top in _KEYS and top not in barred and has_keys(_KEYS[top]):
                choices.append(Choice(Column(top), top))
                continue
            if column_key(inner) != "name":
                left_out += [] if f"{top}.name" in table.headings else [group]
                continue
            heading = group
        target = _usual_target(heading, texts, table, {*barred, "name", *(["keywords"] if kind else [])})
        if target.key == "art" and any("://" in text for text in texts):
            left_out.append(heading)
        else:
            choices.append(Choice(target, source))
    if left_out:
        names = listed(map(quoted, list(dict.fromkeys(left_out))[:20]))
        hint = Message("To take any of them, choose the columns with --column KEY=SOURCE.", "")
        message = f"Left out, as they hold objects or web addresses: {names}."
        notes.warning(table.place, message, hint, "unknown-key")
    # What a spell does at higher levels follows its description, whichever comes first in the file.
    return sorted(dict.fromkeys(choices), key=lambda choice: choice.source.startswith("higher_level"))


def _usual_target(heading: str, texts: list[str], table: Table, barred: Collection[str]) -> Column:
    key = column_key(heading)
    usual = _USUAL.get(key, key)
    if usual not in barred and (usual == "text" or usual not in table.headings):
        heading = usual if usual in _KEYS and _fits(usual, texts) else heading
    target = _target(heading, texts, barred)
    is_long = target.key == "fields" and any(len(text) > _LONGEST_FIELD for text in texts)
    return Column("text") if is_long else target


def given_choices(
    table: Table, kind: str, barred: Collection[str], pairs: Sequence[tuple[str, str]]
) -> list[Choice]:
    """The name, and each pair of a key and a heading."""
    limits.enforce(len(pairs), limits.KEYS, "columns", "Choose fewer.")
    choices = []
    for key, heading in pairs:
        source = _source(table, heading, key)
        choices.append(Choice(_target(key, table.texts(source), barred), source))
    if all(choice.target.key != "name" for choice in choices) and (name := _name_column(table, kind)):
        choices.insert(0, Choice(Column("name"), name))
    return choices


def _source(table: Table, heading: str, key: str) -> str:
    """An object stands for its name."""
    source = column_key(heading)
    for found in (source, f"{source}.name"):
        if found in table.headings:
            return found
    inside = [typed for column, typed in table.headings.items() if column.startswith(f"{source}.")]
    if inside and has_keys(_KEYS.get(heading_key(key), {})):
        return source
    if inside:
        message = f"{quoted(heading)} holds several values."
        raise refusal("bad-value", message, f"Choose from {listed(inside[:12], 'or')}.", table.place)
    known = list(table.headings.values())
    hint = did_you_mean(heading, known, f"Its columns include {listed(known[:24])}.")
    raise refusal("unknown-key", f"This list has no column {quoted(heading)}.", hint, table.place)


def _target(typed: str, texts: list[str], barred: Collection[str]) -> Column:
    key, (group, _, inner) = heading_key(typed), typed.partition(".")
    # Other games have rarities of their own, such as very rare.
    if key in _KEYS and key not in barred and (key != "rarity" or _fits(key, texts)):
        return Column(key)
    outer = heading_key(group)
    if inner.strip() and outer not in barred and _KEYS.get(outer, {}).get("type") == "object":
        return Column(outer, inner.strip())
    return Column("fields", in_words(typed))


def _fits(key: str, texts: list[str]) -> bool:
    """Whether a column that looks like one of a card's keys holds what that key does."""
    schema = _KEYS[key]
    values = (tidy_scalar(text, schema, key) for text in texts)
    if "enum" in schema:
        return all(value in schema["enum"] for value in values)
    return schema.get("type") != "integer" or all(isinstance(value, int) for value in values)


def _name_column(table: Table, kind: str) -> str | None:
    own = keyword(kind)
    likely = ["name", "title", "card_name", "card_title", f"{own}_name", own, "name.en"]
    likely += [key for key in table.headings if key.endswith("_name") and key not in table.nested]
    return next((key for key in likely if key in table.headings), None)


def card_nodes(table: Table, choices: Sequence[Choice], kind: str) -> list[Fields]:
    """An entry for each record. Columns that share a target are joined, in the order of `choices`."""
    sources: dict[tuple[str, str], tuple[Column, list[str]]] = {}
    for target, source in choices:
        sources.setdefault((target.key, keyword(target.inner)), (target, []))[1].append(source)
    order = list(_KEYS)
    # Fields come before the text, as they do on the card.
    ranked = sorted(sources.values(), key=lambda pair: (pair[0].key in _PROSE, order.index(pair[0].key)))
    cards, length, top = [], 0, table.place
    for record in table.records:
        card = Fields(record.source, record.at, record.at, [])
        for target, columns in ranked:
            length += _add(card, record, target, columns)
            limits.enforce(length, limits.FILE_BYTES, "characters on the cards", "Split the file.", top)
        if kind:
            card.pairs.insert(1, as_pair("type", kind, record.source, record.at))
        cards.append(card)
    return cards


def _add(card: Fields, record: Record, target: Column, columns: list[str]) -> int:
    """Returns the length of what was added."""
    cells = [record.cells[column] for column in columns if column in record.cells]
    if not cells:
        if not target.inner and has_keys(_KEYS[target.key]):
            whole = (value for key, value in record.typed.items() if column_key(key) in columns)
            card.pairs += [as_pair(target.key, value, record.source, record.at) for value in whole]
        return 0
    texts = [text for cell in cells for text in cell.texts]
    if target.key in _PROSE:
        text = paragraphs(texts)
    elif target.key == "fields":
        said = {"true": "yes", "false": ""}
        text = _in_a_row([said.get(text.strip().casefold(), text) for text in texts], ", ")
    else:
        joint = "; " if has_keys(_KEYS[target.key]) else ", "
        text = _in_a_row(texts, " " if target.key == "name" else joint)
    add_cell(card, target, text, cells[0].at)
    return len(text)


def _in_a_row(texts: list[str], joint: str) -> str:
    """A sentence needs no comma after it."""
    words = [text.strip() for text in texts if text.strip()]
    joints = [" " if word[-1] in ".!?" and " " in word else joint for word in words[:-1]]
    return "".join(word + after for word, after in zip(words, [*joints, ""], strict=False))


def paragraphs(texts: Sequence[str]) -> str:
    """Texts with a blank line between them, except between the rows of a table or the items of a list.

    An empty text ends a table or a list, and a new row of headings starts another table.
    """
    parts, above = [], ""
    for text, following in zip(texts, [*texts[1:], ""], strict=False):
        if text.strip():
            is_row = _ROW.match(above) and _ROW.match(text) and not _RULE.fullmatch(following)
            goes_on = is_row or (_ITEM.match(above) and _ITEM.match(text))
            parts += ["\n" if goes_on else "\n\n", text.rstrip().lstrip("\r\n")]
        above = text.rstrip().rpartition("\n")[2]
    return "".join(parts[1:])


def tell_apart(cards: Sequence[Fields], taken: Collection[str], kind: str, notes: Findings) -> None:
    """Number the second card of one name. One with a name that is `taken` gets its kind after it."""
    names = [name for card in cards if isinstance(name := card.get("name"), Scalar)]
    others = set(map(name_key, taken))
    reserved = others | {name_key(name.text) for name in names}
    seen: dict[str, int] = {}
    for name in names:
        typed, key = " ".join(name.text.split()), name_key(name.text)
        seen[key] = seen.get(key, 0) + 1
        if seen[key] == 1 and key not in others:
            continue
        new = f"{typed} ({kind if seen[key] == 1 and kind else max(2, seen[key])})"
        while name_key(new) in reserved:
            seen[key] += 1
            new = f"{typed} ({seen[key]})"
        reserved.add(name_key(new))
        name.text = new
        if len(notes) < limits.PROBLEMS:
            whose = "The campaign" if key in others else "The list"
            message = f"{whose} already has a card named {quoted(typed)}, so this one is {quoted(new)}."
            notes.warning(name.place, message, "Rename it if you like.", "duplicate-name")
