"""The `play` command, which tells a fight as text."""

import contextlib
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any

from cardforge.cli.fights.figures import system_option
from cardforge.cli.options import (
    ANY_PATH,
    Source,
    campaign_command,
    count_option,
    encounter_option,
    option,
    warn_of_fight,
)
from cardforge.cli.output import end_if_json, own_words, say, trait_name, wants_json, wrapped
from cardforge.jobs import playing
from cardforge.jobs.playing import Lasting, Session, Turn
from cardforge.model.cards import name_list
from cardforge.problems import CardforgeError, Place, listed, refusal

_MARKS = {"up": ">", "done": "x", "waiting": "~", "later": " "}
_WIDEST_NAME = 28
_PROMPT_MOVES = (
    ("show", "Show the order, and where everyone stands."),
    ("save FILE", "Keep the fight as a script, to go on with later."),
    ("help", "List these moves."),
    ("quit", "Stop."),
)
_AT_THE_PROMPT = ("", "help", "?", "show", "save", "undo")
# After these the order is worth reading again; after the rest, a line or two says enough.
_REORDERING = {"next", "auto", "undo", "card", "roll", "join", "remove", "resume"}
_REORDERING |= {"apply", "adjust", "move", "swap", "delay", "drew", "draw", "real", "top"}


@campaign_command(
    "cardforge play --sample --encounter Causeway",
    "cardforge play --sample --encounter Causeway --rounds 3 --seed 7",
    "cardforge play --sample --encounter Causeway --system phases",
)
@encounter_option
@system_option
@option("--seed NUMBER", "Repeat an earlier fight exactly. Without it, a new seed is shown.", type=int)
@option("--script FILE", "Make the moves in this file, one a line.", type=ANY_PATH)
@option("--resume", "After the script or the rounds, go on at the prompt.")
@option(
    "--real WHO",
    "Who holds real cards, so that you enter their draws: party, all, or names. May be repeated.",
    multiple=True,
)
@count_option("--rounds", "Let the computer play this many rounds.")
def play(source: Source, script: Path | None, resume: bool, rounds: int | None, **fight: Any) -> None:
    """Run a fight at the prompt, from a script, or by itself. Your files are never changed.

    At the prompt, type help to see the moves. Any move can be taken back with undo.
    """
    playing.check_rounds(rounds or 0)
    campaign = source.open()
    version, moves = playing.read_script(script) if script else (playing.VERSION, [])
    session = playing.start_fight(campaign, version=version, **fight)
    warn_of_fight(campaign, fight["encounter"])
    at_prompt = resume or not (script or rounds)
    table = _Table(session, silent=wants_json() and not at_prompt)
    table.say([f"{session.encounter.name} · {session.system.title} · seed {session.seed}"], bold=True)
    table.say(line for note in [*session.notes(), *session.fight.log] for line in wrapped(note))
    if script:
        table.follow(moves)
    if rounds:
        table.run(rounds)
    if at_prompt:
        table.converse()
    if (script or at_prompt) and (changes := session.fight.lasting()):
        table.say(["", "What would last beyond this fight"], bold=True)
        table.say(_lasting_lines(changes, *source.words))
    end_if_json(playing.fight_json(session))


class _Table:
    """Tells a session's story. With --json it keeps off standard output."""

    def __init__(self, session: Session, silent: bool) -> None:
        self._session, self._silent = session, silent

    def say(self, lines: Iterable[str], bold: bool = False, color: str | None = None) -> None:
        for line in () if self._silent else lines:
            say(line, bold=bold, err=wants_json(), color=color)

    def follow(self, moves: Iterable[tuple[str, Place]]) -> None:
        for move, place in moves:
            if move.casefold() in ("quit", "exit"):
                break
            if move.casefold() == "show":
                self._show_now(everything=True)
                continue
            before = self._session.fight.round
            log = playing.do_at(self._session, move, place)
            self._show_past(before)
            self.say([f"> {move}"])
            self._tell(log)
        self._show_now()

    def run(self, rounds: int) -> None:
        self.say(wrapped(f"Unattended: {self._session.system.policy}"))
        for _ in range(rounds):
            if self._session.fight.over:
                self.say(["", self._session.prompt()])
                break
            log = self._session.do("auto")
            self._show_round(self._session.fight.round, marked=False)
            self._tell(log, "  * ")

    def converse(self) -> None:
        at_keyboard = sys.stdin.isatty()
        if at_keyboard:
            with contextlib.suppress(ImportError):
                import readline  # noqa: F401  (gives input() line editing and history)
        if not self._session.fight.round:
            self.say(_status_lines(self._session))
        how = "Press Enter" if at_keyboard else "Type next"
        self.say(["", f"{how} for the next round. Type help for the other moves, or quit."])
        while True:
            try:
                typed = input("> " if at_keyboard and not wants_json() else "")
            except (EOFError, KeyboardInterrupt):
                self.say([""])
                return
            except UnicodeDecodeError:
                self.say(["That line could not be read. Type it again."], color="red")
                continue
            move = playing.without_comment(typed) or ("next" if at_keyboard and not typed.strip() else "")
            if move == "next" != typed.strip() and self._session.fight.awaited():
                self.say(wrapped(f"{self._session.prompt()} To go on without them, type next."))
                continue
            if move.casefold() in ("quit", "exit"):
                return
            try:
                self._obey(move)
            except CardforgeError as error:
                for problem in error.problems:
                    self.say(wrapped(problem.message, "  "), color="red")
                    self.say(wrapped(problem.hint, "  ") if problem.hint else ())

    def _obey(self, move: str) -> None:
        session = self._session
        word, _, rest = move.partition(" ")
        word = word.casefold()
        if session.fight.awaited() and word not in (*session.fight.verbs(), *_AT_THE_PROMPT):
            dice = playing.awaited_roll(session)  # a bare answer is their sum, or else the cards drawn
            move, word = f"{dice}: {move}" if dice else f"drew {move}", "drew"
        if word in ("help", "?"):
            self.say(_help_lines([*session.moves(), *_PROMPT_MOVES]))
            self.say(["  Part of a name will do, if it fits only one."])
        elif word == "show":
            self._show_now(everything=True)
        elif word == "save":
            if not rest.isprintable() or not rest.strip('" '):
                raise refusal("bad-value", "Say which file.", "Write it like this: save fight.txt")
            playing.save_script(session, Path(rest.strip('" ')))
            self.say([f"  Saved. The first line of {rest.strip()} says how to go on from here."])
        elif word:
            shown = session.fight.round
            log = session.do(move)
            self._show_past(shown + 1)
            self._tell(log)
            if word in _REORDERING:
                self._show_now()
            else:
                self.say(wrapped(session.prompt()))

    def _tell(self, log: Iterable[str], bullet: str = "  ") -> None:
        self.say(line for event in log for line in wrapped(event, bullet))

    def _show_past(self, first: int) -> None:
        for number in range(max(first, 1), self._session.fight.round):
            self._show_round(number, marked=False)
            self.say([""])

    def _show_round(self, number: int, marked: bool) -> None:
        if not self._silent:
            self.say(["", f"Round {number}"], bold=True)
            self.say(_order_lines(self._session.rounds()[number - 1], marked=marked))

    def _show_now(self, everything: bool = False) -> None:
        session = self._session
        if session.fight.awaited():
            self.say(_entry_lines(session))
        elif session.fight.round:
            self._show_round(session.fight.round, marked=True)
            self.say(_offer_lines(session))
        if everything or not session.system.order_suffices:
            self.say(["", *_status_lines(session)])
        self.say(wrapped(session.prompt()))


def _order_lines(turns: Sequence[Turn], *, marked: bool) -> Iterator[str]:
    """`marked` shows who is up, done or waiting, which matters only in the round being played."""
    sharing = Counter(turn.place for turn in turns)
    totals = [f"{_band(turn)}{turn.total:g}".replace("-", "−") for turn in turns]
    name_width = min(max((len(turn.name) for turn in turns), default=0), _WIDEST_NAME)
    total_width = max(map(len, totals), default=0)
    for turn, total in zip(turns, totals, strict=True):
        mark = _MARKS[turn.state] if marked else " "
        place = f"{turn.place:>2}{'=' if sharing[turn.place] > 1 else ' '}"
        yield from wrapped(turn.detail, f"{mark} {place} {turn.name:<{name_width}}  {total:>{total_width}}  ")
        worded = (card for card in turn.cards if card.text)
        remarks = [f"{card.title or card.name}: {playing.plain_text(card.text)}" for card in worded]
        for remark in filter(None, [*remarks, own_words(turn.note)]):
            yield from wrapped(remark, " " * 8, 10)


def _band(turn: Turn) -> str:
    return f"{trait_name(turn.band.capitalize())} " if turn.band not in ("", "ordinary") else ""


def _status_lines(session: Session) -> Iterator[str]:
    fight = session.fight
    width = min(max(map(len, fight.combatants)), _WIDEST_NAME)
    for name in fight.combatants:
        yield from wrapped(fight.facts(name)["status"], f"  {name:<{width}}  ")


def _offer_lines(session: Session) -> Iterator[str]:
    """Each effect that waits for the table, with the move that applies it. Then what stands or is carried."""
    offers = [choice for choice in session.fight.choices() if choice.text]
    yield from ["", "On offer"] if offers else []
    effects = groupby(offers, lambda c: (c.who, c.line.removesuffix(" to"), c.card, c.text))
    for (who, _, card, text), ways in effects:
        yield from wrapped(f"{who}'s {card}: {text}", "  ", 4)
        for way in ways:
            options = ", ".join(way.options) if way.asks == "order" else listed(way.options, "or")
            yield from wrapped(f"{way.line} {options}".rstrip(), "    > ", 8)
    for name in session.fight.combatants:
        facts = session.fight.facts(name)
        notes = [f"standing: {listed(facts['standing'])}"] if facts.get("standing") else []
        notes += [f"next round: {listed(facts['carried'])}"] if facts.get("carried") else []
        yield from wrapped(f"{name}, {'; '.join(notes)}", "  ", 4) if notes else ()


def _entry_lines(session: Session) -> Iterator[str]:
    """How to enter what the round is waiting for."""
    yield from ["", f"Round {session.fight.round}"]
    if dice := playing.awaited_roll(session):
        yield f"  Type the sum, or let the computer roll: {dice}"
    elif session.fight.round == 1:
        yield "  Type them in this order, with + in a chain and - for nobody, like this: drew 15, imp + 4, -"


def _lasting_lines(changes: Sequence[Lasting], *where: str) -> Iterator[str]:
    for who, gain, lose in changes:
        parts = (f"{verb} {name_list(names)}" for verb, names in (("loses", lose), ("gains", gain)) if names)
        yield from wrapped(f"{who} {', and '.join(parts)}.", "  ")
    yield "Nothing has been recorded. To record it:"
    yield from (f"  {playing.record_command(change, *where)}" for change in changes)


def _help_lines(moves: Sequence[tuple[str, str]]) -> Iterator[str]:
    width = max(len(usage) for usage, _ in moves)
    for usage, what in moves:
        yield from wrapped(what, f"  {usage:<{width}}  ")
