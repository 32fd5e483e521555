"""Running a fight."""

import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from cardforge import limits
from cardforge.files import decode, read_bytes, write_files
from cardforge.layout.markup import plain_text as plain_text
from cardforge.model.campaign import Campaign
from cardforge.model.characters import Encounter
from cardforge.problems import CardforgeError, Place, quoted, refusal
from cardforge.systems.chance import fresh_seed
from cardforge.systems.deck.fight import HOLDING_RULE as HOLDING_RULE
from cardforge.systems.fight import Turn as Turn
from cardforge.systems.registry import SYSTEMS as SYSTEMS
from cardforge.systems.registry import system_of
from cardforge.systems.session import Session as Session
from cardforge.systems.session import turn_json

_SAVED = "# A saved fight. To go on, play it with --script FILE --resume and:"


def encounter_of(campaign: Campaign, encounter: str | Encounter | None) -> Encounter:
    return encounter if isinstance(encounter, Encounter) else campaign.encounter(encounter)


def start_fight(
    campaign: Campaign,
    encounter: str | Encounter | None = None,
    *,
    system: str = "deck",
    seed: int | None = None,
    lines: Iterable[str] = (),
) -> Session:
    """A fight before its first round or, given an earlier session's `seed` and `lines`, where that stood."""
    seed = fresh_seed() if seed is None else seed
    return Session(campaign, encounter_of(campaign, encounter), system_of(campaign, system), seed, lines)


def check_rounds(rounds: int) -> None:
    limits.enforce(rounds, limits.ROUNDS, "rounds", "Most fights last fewer than ten.")


def without_comment(line: str) -> str:
    """A comment starts with a # that opens the line or has a space on each side, so `Goblin #2` is a name."""
    return re.split(r"^\s*#|\s#(?:\s|$)", line, maxsplit=1)[0].strip()


def read_script(path: Path) -> Iterator[tuple[str, Place]]:
    """Each move in a file, with its place."""
    lines = decode(read_bytes(path), path).splitlines()
    limits.enforce(len(lines), limits.SCRIPT_LINES, "lines in a script", place=Place(str(path), 1, 1))
    for number, text in enumerate(lines, 1):
        if move := without_comment(text):
            yield move, Place(str(path), number, len(text) - len(text.lstrip()) + 1, text)


def save_script(session: Session, path: Path) -> None:
    """Write the moves so far as a script. Only an earlier saved fight is ever overwritten."""
    is_there = os.path.isfile(path)  # noqa: PTH113  (Path.is_file raises on a name that is too long)
    if is_there and not read_bytes(path).startswith(_SAVED.encode()):
        raise refusal(
            "cannot-write", f"{path} is there already, and is not a saved fight.", "Pick another name."
        )
    options = (
        f"--encounter {quoted(session.encounter.name)} --system {session.system.name} --seed {session.seed}"
    )
    write_files([(path, "\n".join([f"{_SAVED} {options}", *session.lines, ""]).encode(errors="replace"))])


def do_at(session: Session, move: str, place: Place) -> list[str]:
    """Like `Session.do`, but a refusal points at the script's line."""
    try:
        return session.do(move)
    except CardforgeError as error:
        raise CardforgeError(*(replace(p, place=p.place or place) for p in error.problems)) from error


def fight_json(session: Session) -> dict[str, Any]:
    """The record of a fight: every round's turns, and where everyone stands now."""
    view = session.view()
    rounds = [{"turns": [turn_json(turn) for turn in turns]} for turns in session.rounds()]
    return {key: view[key] for key in ("encounter", "system", "seed", "lines", "combatants")} | {
        "rounds": rounds
    }
