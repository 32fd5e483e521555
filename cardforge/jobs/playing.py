"""Running a fight."""

import os
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import takewhile
from pathlib import Path
from typing import Any

from cardforge import limits
from cardforge.campaign.assembly.loading import LoadedCampaign, library
from cardforge.files import decode, read_bytes
from cardforge.jobs.decks import active_players
from cardforge.layout.markup import plain_text as plain_text
from cardforge.model.campaign import Campaign
from cardforge.model.characters import Combatant, Encounter
from cardforge.problems import CardforgeError, Place, command, quoted, refusal
from cardforge.systems.chance import fresh_seed
from cardforge.systems.deck.order import HOLDING_RULE as HOLDING_RULE
from cardforge.systems.fight import Choice as Choice
from cardforge.systems.fight import Lasting as Lasting
from cardforge.systems.fight import Turn as Turn
from cardforge.systems.fight import places_of
from cardforge.systems.records import fight_record as fight_record
from cardforge.systems.records import require_known_version
from cardforge.systems.records import resume_fight as resume_fight
from cardforge.systems.registry import SYSTEMS as SYSTEMS
from cardforge.systems.registry import system_of
from cardforge.systems.session import VERSION as VERSION
from cardforge.systems.session import Session as Session
from cardforge.systems.session import turn_json
from cardforge.writing import write_files

_SAVED = "# A saved fight. To go on, play it with --script FILE --resume and:"
_VERSION_LINE = re.compile(r"(?im)^# Version ([0-9]{1,9})$")


def encounter_of(campaign: Campaign, encounter: str | Encounter | None) -> Encounter:
    return encounter if isinstance(encounter, Encounter) else campaign.encounter(encounter)


def start_fight(
    campaign: Campaign,
    encounter: str | Encounter | None = None,
    *,
    system: str = "deck",
    seed: int | None = None,
    lines: Iterable[str] = (),
    version: int = VERSION,
    real: Sequence[str] = (),
) -> Session:
    """A fight before its first round or, given an earlier session's `seed` and `lines`, where that stood.

    A fight of `version` 1 is played with the first release's library, whose cards had no effects.
    `real` says who holds real cards: "party", "all", or names.
    """
    require_known_version(version)
    if version == 1 and isinstance(campaign, LoadedCampaign):
        campaign = LoadedCampaign(campaign.as_read, library("library-1"))
    seed = fresh_seed() if seed is None else seed
    if real and system_of(campaign, system).name != "deck":
        hint = "Enter real dice with the move: roll"
        raise refusal("bad-value", "Only the deck system has real cards.", hint)
    lines = [*[f"real {', '.join(real)}"] * bool(real), *lines]
    fight = encounter_of(campaign, encounter)
    return Session(campaign, fight, system_of(campaign, system), seed, lines, version)


def awaited_roll(session: Session) -> str | None:
    """The move that rolls the dice which the round is waiting for, if it is not waiting for cards."""
    return next((c.line for c in session.fight.choices() if c.line.startswith("roll") and not c.asks), None)


def unrecorded_changes(session: Session, campaign: Campaign, names: Mapping[str, str]) -> list[Lasting]:
    """The lasting changes that today's decks do not have yet, so that recording twice does nothing more.

    `names` has today's name for each character who has been renamed.
    """
    began = {who.character.name: who.character.decks[-1] for who in session.fight.everyone}
    found = []
    for name, gain, lose in session.fight.lasting():
        today = campaign.known_characters.get(names.get(name, name))
        then = Counter(card.name for card in began[name].cards)
        now = Counter(card.name for card in today.decks[-1].cards) if today else then
        still = Counter(gain) - (now - then), Counter(lose) - (then - now)
        found.append(Lasting(name, *(tuple(cards.elements()) for cards in still)))
    return [change for change in found if change.gain or change.lose]


def party_fight(campaign: Campaign) -> Encounter:
    """The active players alone, for foes to join who are in no file."""
    return Encounter("A chance meeting", tuple(map(Combatant.of, active_players(campaign))))


def record_command(change: Lasting, *where: str) -> str:
    """The command that would record it. `where` is the campaign's paths, or --sample."""
    losses = (word for name in change.lose for word in ("--lose", name))
    gains = (word for name in change.gain for word in ("--gain", name))
    return command("level-up", *where, "--character", change.character, *losses, *gains)


def players_view(session: Session, revealed: Iterable[str] = ()) -> dict[str, Any]:
    """The order as the players may see it: the party, and those of the rest who have been revealed."""
    view, fight = session.view(), session.fight
    seen = {name for name, who in fight.combatants.items() if who.in_party} | set(revealed)
    hidden = {who.name for who in fight.everyone if not who.in_party} - seen

    def gives_away(text: str) -> bool:
        # "Wights 2" may be revealed while "Wights" is not.
        for name in sorted(seen | hidden, key=len, reverse=True):
            if name in hidden and name in text:
                return True
            text = text.replace(name, "")
        return False

    turns = [turn for turn in view["turns"] if turn["name"] in seen and not view["awaited"]]
    places = places_of([turn["place"] for turn in turns])
    for turn, place in zip(turns, places, strict=True):
        for part in turn["parts"]:
            part["label"] = "something unseen" if gives_away(part["label"]) else part["label"]
        turn |= {key: "" for key in ("detail", "note") if gives_away(turn[key])}
        turn |= {"place": place, "tied": places.count(place) > 1}
    names = {key: [name for name in view[key] if name in seen] for key in ("up", "awaited")}
    return {"encounter": view["encounter"], "round": view["round"], "turns": turns, **names}


def check_rounds(rounds: int) -> None:
    limits.enforce(rounds, limits.ROUNDS, "rounds", "Most fights last fewer than ten.")


def without_comment(line: str) -> str:
    """A comment starts with a # that opens the line or has a space on each side, so `Goblin #2` is a name."""
    return re.split(r"^\s*#|\s#(?:\s|$)", line, maxsplit=1)[0].strip()


def read_script(path: Path) -> tuple[int, list[tuple[str, Place]]]:
    """The version of a script, and each move with its place. One that was not saved is of today's."""
    lines = decode(read_bytes(path), path).splitlines()
    opening = "\n".join(line.strip() for line in takewhile(lambda line: not without_comment(line), lines))
    marked = _VERSION_LINE.search(opening)
    version = VERSION if _SAVED not in opening else int(marked[1]) if marked else 1
    moves = [
        (move, Place(str(path), number, len(text) - len(text.lstrip()) + 1, text))
        for number, text in enumerate(lines, 1)
        if (move := without_comment(text))
    ]
    limits.enforce(len(moves), limits.SCRIPT_LINES, "lines in a script", place=Place(str(path), 1, 1))
    return version, moves


def save_script(session: Session, path: Path) -> None:
    """Write the moves so far as a script. Only an earlier saved fight is ever overwritten."""
    is_there = os.path.isfile(path)  # noqa: PTH113  (Path.is_file raises on a name that is too long)
    if is_there and not read_bytes(path).startswith(_SAVED.encode()):
        message = f"{path} is there already, and is not a saved fight."
        raise refusal("cannot-write", message, "Pick another name.")
    fight = quoted(session.encounter.name)
    options = f"--encounter {fight} --system {session.system.name} --seed {session.seed}"
    # A name that holds a comment's sign, or is very long, can be read back only as it was typed.
    lines = [
        full if without_comment(full) == full and len(full) <= limits.MOVE_LENGTH else typed
        for typed, full in ((move.line, move.in_full) for move in session.made)
    ]
    text = "\n".join([f"{_SAVED} {options}", f"# Version {session.version}", *lines, ""])
    write_files([(path, text.encode(errors="replace"))], ())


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
    standing = {key: view[key] for key in ("encounter", "system", "seed", "lines", "combatants", "lasting")}
    return standing | {"rounds": rounds}
