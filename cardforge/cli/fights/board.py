"""A fight as text: the order of a round, and where everyone stands."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from cardforge.cli.output import own_words, trait_name, wrapped
from cardforge.jobs.playing import Lasting, Session, Turn, awaited_roll, plain_text, record_command
from cardforge.model.cards import name_list
from cardforge.problems import listed

_MARKS = {"up": ">", "done": "x", "waiting": "~", "later": " "}
_WIDEST_NAME = 28


def order_lines(turns: Sequence[Turn], *, marked: bool) -> Iterator[str]:
    """`marked` shows who is up, done or waiting, which matters only in the round being played."""
    sharing = Counter(turn.place for turn in turns)
    totals = [f"{_band(turn)}{turn.total:g}".replace("-", "−") for turn in turns]
    name_width = min(max((len(turn.name) for turn in turns), default=0), _WIDEST_NAME)
    total_width = max(map(len, totals), default=0)
    for turn, total in zip(turns, totals, strict=True):
        mark = _MARKS[turn.state] if marked else " "
        place = f"{turn.place:>2}{'=' if sharing[turn.place] > 1 else ' '}"
        yield from wrapped(turn.detail, f"{mark} {place} {turn.name:<{name_width}}  {total:>{total_width}}  ")
        remarks = [f"{card.title or card.name}: {plain_text(card.text)}" for card in turn.cards if card.text]
        for remark in filter(None, [*remarks, own_words(turn.note)]):
            yield from wrapped(remark, " " * 8, 10)


def _band(turn: Turn) -> str:
    return f"{trait_name(turn.band.capitalize())} " if turn.band not in ("", "ordinary") else ""


def status_lines(session: Session) -> Iterator[str]:
    fight = session.fight
    width = min(max(map(len, fight.combatants)), _WIDEST_NAME)
    for name in fight.combatants:
        yield from wrapped(fight.facts(name)["status"], f"  {name:<{width}}  ")


def offer_lines(session: Session) -> Iterator[str]:
    """Each effect that waits for the table, with the move that applies it. Then what stands or is carried."""
    offers = [choice for choice in session.fight.choices() if choice.text]
    yield from ["", "On offer"] if offers else []
    for (who, _, card, text), ways in groupby(
        offers, lambda c: (c.who, c.line.removesuffix(" to"), c.card, c.text)
    ):
        yield from wrapped(f"{who}'s {card}: {text}", "  ", 4)
        for way in ways:
            options = ", ".join(way.options) if way.asks == "order" else listed(way.options, "or")
            yield from wrapped(f"{way.line} {options}".rstrip(), "    > ", 8)
    for name in session.fight.combatants:
        facts = session.fight.facts(name)
        notes = [f"standing: {listed(facts['standing'])}"] if facts.get("standing") else []
        notes += [f"next round: {listed(facts['carried'])}"] if facts.get("carried") else []
        yield from wrapped(f"{name}, {'; '.join(notes)}", "  ", 4) if notes else ()


def entry_lines(session: Session) -> Iterator[str]:
    """How to enter what the round is waiting for."""
    yield from ["", f"Round {session.fight.round}"]
    if dice := awaited_roll(session):
        yield f"  Type the sum, or let the computer roll: {dice}"
    elif session.fight.round == 1:
        yield "  Type them in this order, with + in a chain and - for nobody, like this: drew 15, imp + 4, -"


def lasting_lines(changes: Sequence[Lasting], *where: str) -> Iterator[str]:
    for who, gain, lose in changes:
        parts = (f"{verb} {name_list(names)}" for verb, names in (("loses", lose), ("gains", gain)) if names)
        yield from wrapped(f"{who} {', and '.join(parts)}.", "  ")
    yield "Nothing has been recorded. To record it:"
    yield from (f"  {record_command(change, *where)}" for change in changes)


def help_lines(moves: Sequence[tuple[str, str]]) -> Iterator[str]:
    width = max(len(usage) for usage, _ in moves)
    for usage, what in moves:
        yield from wrapped(what, f"  {usage:<{width}}  ")
