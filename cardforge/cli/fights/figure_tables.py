"""Odds, ratings, simulations and comparisons, as they are shown in a terminal."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial

from cardforge.cli.fights.board import wrapped
from cardforge.cli.output import say, table, trait_name
from cardforge.jobs.odds import (
    AGILITIES,
    ITS_TEXT,
    STANDARD_FOE,
    UNPRICED,
    Advice,
    DeckOdds,
    Odds,
    PoolAdvice,
    Rating,
)
from cardforge.jobs.playing import SYSTEMS, plain_text
from cardforge.jobs.simulating import MEASURES, Comparison, Simulation
from cardforge.model.cards import Card
from cardforge.model.effects import NO_REQUIREMENTS
from cardforge.model.numbers import decimal, percent, signed
from cardforge.model.wording import reminders_of
from cardforge.problems import command, counted, listed

_BAR = 40
_MOST_BARS = 32
_LONGEST_FRACTION = 20
_WIDEST_MATRIX = 8
_MOST_NAMED = 10
_WORTH = "what a card does for its side in a four-round fight, in points a round"


def _paragraphs(texts: Iterable[str], bullet: str = "") -> None:
    for text in texts:
        say("\n".join(wrapped(text, bullet)))


def _chance(chance: Fraction, margin: float) -> str:
    if margin:
        return f"{percent(chance, 1)} ±{margin * 100:.1f}"
    is_readable = chance.denominator > 1 and len(str(chance)) <= _LONGEST_FRACTION
    return percent(chance, 1) + (f"  ({chance})" if is_readable else "")


def show_odds(odds: Odds) -> None:
    shown = partial(_chance, margin=odds.margin)
    say(f"{odds.character} · {SYSTEMS[odds.system].title} · the opening round", bold=True)
    lines = [(f"Average {odds.measure}", decimal(odds.mean, 2))]
    if isinstance(deck := odds.deck, DeckOdds):
        lines += [("Plays like", deck.plays_like_words)]
        lines += [(trait_name("Vanguard"), shown(deck.vanguard)), (trait_name("Fumble"), shown(deck.fumble))]
    if odds.before is not None and odds.tied is not None:
        lines += [(f"Before {odds.against}", shown(odds.before)), ("Tied", shown(odds.tied))]
        lines += [(f"After {odds.against}", shown(1 - odds.before - odds.tied))]
    elif isinstance(deck, DeckOdds):
        lines += [("Before a plain deck", shown(deck.before))]
    width = max(len(label) for label, _ in lines)
    for label, value in lines:
        say(f"  {label:<{width}}  {value}")
    say(f"\nThe chance of each {odds.measure}", bold=True)
    _histogram(odds.spread)
    simulated = "There are too many ways to draw, so these odds were simulated. Margins hold 19 times in 20."
    if notes := [*[simulated] * (not odds.exact), *odds.conventions]:
        say()
        _paragraphs(notes)


def _histogram(spread: Mapping[int, Fraction]) -> None:
    low, high = min(spread), max(spread)
    step = 1 if len(spread) <= _MOST_BARS else -(-(high - low + 1) // _MOST_BARS)
    bands: Counter[int] = Counter()
    scale = 10**15
    for total, chance in spread.items():
        bands[total - (total - low) % step] += -(-chance.numerator * scale // chance.denominator)
    labels = {start: str(start) if step == 1 else f"{start} to {start + step - 1}" for start in bands}
    width, tallest = max(map(len, labels.values())), max(bands.values())
    for start, weight in bands.items():
        bar = "█" * round(_BAR * weight / tallest)
        say(f"  {labels[start]:>{width}}  {percent(weight / scale, 1):>6}  {bar}".rstrip())


def show_ratings(ratings: Sequence[Rating]) -> None:
    def points(change: Fraction | None) -> str:
        return "no room" if change is None else signed(change * 100, 1)

    rows = []
    for kind in dict.fromkeys(rating.card.type for rating in ratings):
        alike = [rating for rating in ratings if rating.card.type == kind]
        for rating in alike:
            card, flags = rating.card, ", ".join(flag.code for flag in rating.flags)
            worths = signed(rating.worth, 2), signed(rating.library_worth[1], 2)
            rows.append([card.name, _face(card), *worths, *map(points, rating.changes.values()), flags])
        for end, word in enumerate(("slowest", "fastest")):
            ends = (points(span[end]) for span in alike[0].library.values())
            rows.append([f"  library's {word} {alike[0].card.kind}", "", "", "", *ends, ""])
        rows.append([])
    table(
        ["Card", "Number", ">Worth", ">Best", *(f">Agility {agility}" for agility in AGILITIES), "Flags"],
        rows[:-1],
    )
    say()
    _paragraphs((f"{r.card.name}: {flag.message}" for r in ratings for flag in r.flags), "* ")
    _show_unpriced((rating.card, rating.unpriced) for rating in ratings)
    notes = [
        f"Worth is {_WORTH}. Best is the library's highest for a card of that type and rarity.",
        "Under each Agility is what the card adds, in percentage points, to the chance of acting before "
        f"{STANDARD_FOE}. Each card joins a deck of starters, and replaces the lowest if it may. {UNPRICED}",
    ]
    if any(None in rating.changes.values() for rating in ratings):
        notes.append('"no room" means that the card must replace a starter, and none is low enough.')
    _paragraphs(notes)


def _face(card: Card) -> str:
    number = " ".join([card.shown_value + card.shown_dice, *card.traits])
    return number if card.rarity == "common" else f"{number}, {card.rarity}"


def _show_unpriced(cards: Iterable[tuple[Card, Sequence[str]]]) -> None:
    left_out = {card.name: unpriced for card, unpriced in cards if unpriced}
    _paragraphs(
        (
            f"Not priced in {name}: {' '.join(parts)}"
            for name, parts in left_out.items()
            if parts != (ITS_TEXT,)
        ),
        "* ",
    )
    if wordy := [name for name, parts in left_out.items() if parts == (ITS_TEXT,)]:
        names = listed(wordy) if len(wordy) <= _MOST_NAMED else counted(len(wordy), "card")
        _paragraphs(
            [f"Not priced: the text of {names}."],
            "* ",
        )
    if left_out:
        say()


def show_advice(advice: Advice, everything: bool, where: Sequence[str]) -> None:
    say(f"Cards for {advice.character} at level {advice.level}\n", bold=True)
    shown = advice.choices if everything else advice.choices[:_MOST_NAMED]
    rows = (
        (
            c.name,
            _face(c.card),
            f"Starter {c.replaces}" if c.replaces else "none",
            signed(c.gain, 2),
            _does(c.card),
        )
        for c in shown
    )
    if shown:
        table(["Card", "Number", "Replaces", ">Gain", "Does"], rows)
        say()
        _paragraphs([f"Gain is {_WORTH}, with {advice.character}'s own deck. {UNPRICED}"])
    if everything or not shown:
        _paragraphs(advice.barred.values() if advice.barred or shown else ["There are none."], "* ")
    elif advice.barred or len(shown) < len(advice.choices):
        more = f"{len(advice.choices) - len(shown):,} more, and {len(advice.barred):,} out of reach"
        say(f"Add --all to see {more}.")
    if shown:
        step = "--level", "next", "--gain", shown[0].name, "--replaces", str(shown[0].replaces or "none")
        say(f"\nTo take the first:\n  {command('level-up', *where, '--character', advice.character, *step)}")


def _does(card: Card) -> str:
    rules = replace(card, traits=(), enters="", requires=NO_REQUIREMENTS, max_copies=None)
    return " ".join([*(reminder.text for reminder in reminders_of(rules)), plain_text(card.text)]).strip()


def show_pools(advice: PoolAdvice) -> None:
    say(f"Use a pool of {advice.best.pool}.", bold=True)
    spends = (
        f"In {counted(advice.turns, 'turn')} the average combatant spends {decimal(advice.spent, 1)} points"
    )
    _paragraphs(
        [f"{spends}, and has a bonus of {signed(advice.bonus, 1)}. The aim is to use 80% of the pool."]
    )
    say()
    fits = sorted({*advice.nearby, advice.current}, key=lambda fit: fit.pool.mean)
    rows = (
        (
            fit.pool,
            "-" if fit.used is None else percent(fit.used),
            percent(fit.runs_out),
            ", ".join(["best"] * (fit == advice.best) + ["yours now"] * (fit == advice.current)),
        )
        for fit in fits
    )
    table(["Pool", ">Used", ">Runs out early", ""], rows)
    if advice.best != advice.current:
        say(f"\nTo use it, put this in your campaign:\n  rules: {{points: {{pool: {advice.best.pool}}}}}")


def _with_margin(estimate: tuple[float, float], is_share: bool) -> str:
    value, margin = estimate
    return f"{percent(value, 1)} ±{margin * 100:.1f}" if is_share else f"{decimal(value, 2)} ±{margin:.2f}"


def show_simulation(result: Simulation) -> None:
    size = f"{counted(result.trials, 'fight')} of {counted(result.rounds, 'round')}"
    say(f"{result.encounter} · {result.title} · {size} · seed {result.seed}\n", bold=True)
    ranked = sorted(result.combatants, key=lambda name: result.combatants[name].place.value)
    rows = (
        (name, _with_margin(own.first, True), _with_margin(own.place, False), _with_margin(own.turns, False))
        for name, own in ((name, result.combatants[name]) for name in ranked)
    )
    table(["Combatant", ">Goes first", ">Average place", ">Turns a round"], rows)
    if 1 < len(ranked) <= _WIDEST_MATRIX:
        say(f"\nHow often the row acts before the column, to within ±{result.margin * 100:.1f}", bold=True)
        pairs = (
            [
                f"{number} {one}",
                *(percent(result.before[one][other].value) if other != one else "" for other in ranked),
            ]
            for number, one in enumerate(ranked, 1)
        )
        table(["", *(f">{number}" for number in range(1, len(ranked) + 1))], pairs)
    say()
    found = [measure for measure in MEASURES if measure.key in result.figures]
    table(
        ["The whole fight", ">"], ((m.label, _with_margin(result.figures[m.key], m.is_share)) for m in found)
    )
    say()
    margins = "After each ± is the margin of error, which holds 19 times in 20. A tie counts half for each."
    _paragraphs([margins, result.policy, *result.conventions], "* ")


def show_comparisons(results: Sequence[Comparison]) -> None:
    """Several end with one table that sets them side by side."""
    for index, result in enumerate(results):
        say(
            "\n" * bool(index) + f"{result.encounter}, in {counted(len(result.systems), 'system')}\n",
            bold=True,
        )
        _show_comparison(result)
    rows = [(result.encounter, row) for result in results if (row := result.rows.get("party_before_foes"))]
    if len(rows) > 1:
        say()
        table(
            [rows[0][1].measure.label, *(f">{name}" for name in results[0].systems)],
            ([name, *map(row.shown, row.values)] for name, row in rows),
        )
    say("\nReading the figures", bold=True)
    measures = dict.fromkeys(row.measure for result in results for row in result.rows.values())
    _paragraphs((f"{measure.label}: {measure.meaning}" for measure in measures), "* ")
    say("\nConventions", bold=True)
    shared = [line for line in results[0].conventions if all(line in each.conventions for each in results)]
    own = [f"{each.encounter}: {line}" for each in results for line in each.conventions if line not in shared]
    _paragraphs([*shared, *own], "* ")


def _show_comparison(result: Comparison) -> None:
    _paragraphs(result.opening, "* ")
    heads = [f">{name}" for name in result.systems]
    say()
    firsts = (
        [name, *(percent(found.combatants[name].first.value) for found in result.systems.values())]
        for name in result.sides
    )
    table(["Who goes first", *heads], firsts)
    say()
    table(
        ["How it plays", *heads],
        ([row.measure.label, *map(row.shown, result.systems)] for row in result.rows.values()),
    )
