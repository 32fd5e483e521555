"""A fight as JSON values that need no campaign: its rules, who was in it as they then were, and its moves."""

from collections.abc import Mapping
from dataclasses import MISSING, dataclass, fields, is_dataclass, replace
from functools import cache
from pathlib import Path
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from cardforge.model.campaign import Campaign
from cardforge.model.characters import Character, Encounter
from cardforge.model.dice import Pool
from cardforge.model.names import name_key
from cardforge.model.rules import Rules
from cardforge.model.wording import reminders_of
from cardforge.problems import CardforgeError, refusal
from cardforge.systems.deck.order import gifts_within_reach
from cardforge.systems.registry import SYSTEMS
from cardforge.systems.session import VERSION, Move, Session


@dataclass(frozen=True)
class _Record:
    version: int
    system: str
    seed: int
    rules: Rules
    encounter: Encounter
    moves: tuple[Move, ...]


def fight_record(session: Session) -> dict[str, Any]:
    """All that `resume_fight` needs to bring the fight back as it stands, whatever is edited meanwhile."""
    moves = tuple(replace(move, characters=tuple(map(_today, move.characters))) for move in session.made)
    cast = tuple(replace(who, character=_today(who.character)) for who in session.encounter.combatants)
    cards = [
        card for who in session.fight.everyone for card in (*who.character.decks[-1].cards, *who.conditions)
    ]
    gifts = gifts_within_reach(session.system.rules, [*cards, *(c for move in moves for c in move.cards)])
    rules = replace(session.system.rules, keywords=(), conditions={name_key(c.name): c for c in gifts})
    encounter = replace(session.encounter, combatants=cast)
    return dict(_plain(_Record(session.version, session.system.name, session.seed, rules, encounter, moves)))


def resume_fight(campaign: Campaign, record: object) -> Session:
    """The fight of a `fight_record`. The campaign serves only new moves, such as `join`."""
    if isinstance(record, Mapping) and isinstance(version := record.get("version"), int):
        require_known_version(version)
    try:
        kept: _Record = _typed(record, _Record)
        conditions = {**campaign.house_rules.conditions, **kept.rules.conditions}
        system = SYSTEMS[kept.system](replace(kept.rules, conditions=conditions))
        # Wording each card, and playing a round on the side, find what has the right form but no sense.
        for who in kept.encounter.combatants:
            for card in who.character.decks[-1].cards:
                reminders_of(card)
        Session(campaign, kept.encounter, system, kept.seed, ["auto"])
        session = Session(campaign, kept.encounter, system, kept.seed, version=kept.version)
        for move in kept.moves:
            session.redo(move)
    except (CardforgeError, ArithmeticError, AttributeError, LookupError, TypeError, ValueError) as error:
        raise refusal("bad-file", "The saved fight is damaged.", "Start the fight again.") from error
    return session


def require_known_version(version: int) -> None:
    if version > VERSION:
        hint = "Use that one to go on with it."
        raise refusal("bad-file", "This fight was saved by a newer cardforge.", hint)


def _today(character: Character) -> Character:
    """Without the past decks and the record of their box, which a fight does not need."""
    unboxed = replace(character, box=None, printed_as=None, outdated=(), unchecked=())
    return replace(unboxed, decks=character.decks[-1:], history=())


def _plain(value: Any) -> Any:
    """Fields that are at their defaults are left out, as are the places in files."""
    if is_dataclass(value):
        given = ((field, getattr(value, field.name)) for field in fields(value) if field.compare)
        return {f.name: _plain(each) for f, each in given if f.default is MISSING or each != f.default}
    if isinstance(value, Pool):
        return value._asdict()
    if isinstance(value, Mapping):
        return {key: _plain(each) for key, each in value.items()}
    if isinstance(value, tuple):
        return [_plain(each) for each in value]
    return str(value) if isinstance(value, Path) else value


_hints = cache(get_type_hints)


def _typed(value: Any, kind: Any) -> Any:
    """The reverse of `_plain`. Raises `TypeError` or `KeyError` for a value that does not fit the kind."""
    shape, inner = get_origin(kind), get_args(kind)
    if kind is Any:
        return Pool(**value) if isinstance(value, dict) and set(value) == set(Pool._fields) else value
    if shape in (Union, UnionType):
        return None if value is None and type(None) in inner else _typed(value, inner[0])
    if isinstance(value, dict) and shape is Mapping:
        return {key: _typed(each, inner[1]) for key, each in value.items()}
    if isinstance(value, dict) and isinstance(kind, type) and is_dataclass(kind):
        return kind(**{key: _typed(each, _hints(kind)[key]) for key, each in value.items()})
    if isinstance(value, list) and shape is tuple:
        kinds = inner[:1] * len(value) if inner[-1] is Ellipsis else inner
        return tuple(_typed(*pair) for pair in zip(value, kinds, strict=True))
    if isinstance(value, list) and hasattr(kind, "_fields"):
        return kind(*map(_typed, value, _hints(kind).values()))
    if isinstance(value, str) and kind is Path:
        return Path(value)
    if value in inner if shape is Literal else type(value) is kind or (kind is float and type(value) is int):
        return value
    raise TypeError(kind)
