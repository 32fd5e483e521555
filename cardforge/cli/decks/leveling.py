"""The commands that change histories: `level-up` and `repair`."""

import sys
from collections.abc import Callable, Sequence
from dataclasses import asdict
from typing import Any

import click

from cardforge.cli.options import Source, campaign_command, checked_by, names_option, option, warn_of_decks
from cardforge.cli.output import after_writing, end_if_json, say, show_problems, table
from cardforge.jobs import leveling
from cardforge.jobs.box import errata
from cardforge.jobs.odds import STANDARD_FOE, DeckOdds
from cardforge.model.cards import card_list
from cardforge.model.names import keyword, whole_number
from cardforge.model.numbers import decimal, percent
from cardforge.problems import Message, command, counted, listed, refusal

_FIGURES: dict[str, Callable[[DeckOdds], str]] = {
    "Acts first": lambda odds: percent(odds.before, 1),
    "Plays like": lambda odds: odds.plays_like_words,
    "Average total": lambda odds: decimal(odds.mean, 1),
    Message("{Vanguard}"): lambda odds: percent(odds.vanguard, 1),
    Message("{Fumble}"): lambda odds: percent(odds.fumble, 1),
}
_dry_run_option = option("--dry-run", "Show what would happen, and change nothing.")


def _level_or_next(typed: str) -> str:
    if whole_number(typed) is None and keyword(typed) != "next":
        raise click.BadParameter('give a level, such as 4, or "next".')
    return typed


@campaign_command(
    'cardforge level-up --sample --character Mira --level next --gain "Running Start"',
    "cardforge level-up --character Mira --level 4 --agility 5",
    'cardforge level-up --character Mira --gain "Opportune Winds" --replaces 7 --dry-run',
    "cardforge level-up --character Mira --lose Hamstring",
    "cardforge level-up --party --level next",
    "cardforge level-up --party --undo 1",
)
@names_option("--character", "Who, if there is more than one. Repeats.")
@option("--party", "Every player who has not retired.")
@option("--level LEVEL|next", "Left out, the level stays.", type=_level_or_next)
@option("--agility SCORE", "The new lasting Agility.", type=int)
@option("--lose CARD", "A card that leaves the deck. Repeats.", multiple=True)
@option("--gain CARD", "A card that enters the deck. Repeats.", multiple=True)
@option(
    "--replaces STARTER|none",
    "One for each --gain. Left out, each card replaces the lowest starter that it may.",
    multiple=True,
    type=checked_by(leveling.parse_replaces),
)
@option(
    "--plan-agility SCORE",
    "Also rank the choices of starter at this future Agility. By default, two points higher.",
    type=int,
)
@option("--undo N", "Take the last N steps off the history instead.", type=click.IntRange(1))
@_dry_run_option
def level_up(
    source: Source, characters: tuple[str, ...], party: bool, undo: int | None, dry_run: bool, **change: Any
) -> None:
    """Check a change to a deck, add it to the history, and show the cards to swap and the odds."""
    if undo and any(value not in (None, ()) for value in change.values()):
        raise click.UsageError("--undo takes steps away, so it goes with no other change.")
    campaign, dry_run = source.open(), dry_run or source.sample
    names = [*characters, *(who.name for who in (campaign.party() if party else ()))]
    if party and not names:
        raise refusal("unknown-name", "The party has no players.", 'Add one under "characters".')
    names = names or [campaign.only_deck_owner()]
    warn_of_decks(campaign, names)
    where = source.words
    if undo:
        undone, saved = leveling.undo_steps(campaign, names, undo, dry_run=dry_run)
        with after_writing(files := [str(change.path) for change in saved]):
            end_if_json({"characters": [asdict(one) for one in undone], "files": files})
            _report_undone(undone, files)
        return
    done = leveling.level_up_all(campaign, names, dry_run=dry_run, **change)
    with after_writing(files := [str(change.path) for change in done[0].saved]):
        each = [one.to_json(*where) for one in done]
        several = {"characters": each, "files": files, "undo_command": leveling.undo_command(done, *where)}
        end_if_json(several if party or len(characters) > 1 else each[0])
        _report(done, files, where)


def _report_undone(undone: Sequence[leveling.Undone], files: list[str]) -> None:
    for one in undone:
        heading = f"{'Taken' if files else 'To take'} off {one.character}'s history:"
        say("\n  - ".join([heading, *leveling.typed_steps(one)]))
        if one.comments:
            say("\n  ".join([f"With {counted(len(one.comments), 'comment')}:", *one.comments]))
    say(f"\nSaved {listed(files)}." if files else "\nDry run: nothing was changed.")


def _report(done: Sequence[leveling.LevelUp], files: list[str], where: list[str]) -> None:
    added = f"Added to the history in {listed(files)}:"
    heading = added if files else "Dry run: nothing was changed. It would add:"
    for one in done:
        _show_swap(one)
        _show_odds(one)
        for gained in one.gains:
            _show_choices(gained)
        say("\n  - ".join([f"\n{heading}", *leveling.typed_steps(one)]) + "\n")
    if files:
        say(f"To take it back:\n  {leveling.undo_command(done, *where)}\n")
    gainers = [one for one in done if one.changes.add]
    # Without a box, all of a deck counts as needed, which is more than is new.
    apart = [one.print_command(*where) for one in gainers if one.character.box is None or not files]
    if apart:
        say("\n  ".join(["Print just these new cards with:", *filter(None, apart)]))
    if files and gainers:
        lead = "Or, once the boxes are recorded (deck --all --confirm), print" if apart else "Print"
        say(f"{lead} all that the table lacks with:\n  {command('print', *where, '--needed')}")
    elif not gainers:
        say("There are no new cards to print.")


def _show_swap(done: leveling.LevelUp) -> None:
    def change(old: int, new: int) -> str:
        return str(new) if old == new else f"{old} → {new}"

    before, after = done.before, done.after
    size = "" if done.character.role == "minion" else f", {counted(len(after.cards), 'card')}"
    scores = f"level {change(before.level, after.level)}, Agility {change(before.agility, after.agility)}"
    say(f"{done.character.name}: {scores}{size}", bold=True)
    say(f"Add:      {card_list(done.changes.add) or 'nothing'}")
    say(f"Take out: {card_list(done.changes.remove) or 'nothing'}")


def _show_odds(done: leveling.LevelUp) -> None:
    if done.odds_before and done.odds_after:
        say()
        rows = [(name, show(done.odds_before), show(done.odds_after)) for name, show in _FIGURES.items()]
        table(["Odds", ">Before", ">After"], rows)
        say(f"These are for the first round only, one against one with {STANDARD_FOE}.")
        say("For what a card does for the whole side over a fight, use: cardforge advise")
        if margin := max(done.odds_before.margin, done.odds_after.margin):
            say(f"This deck has too many draws to count, so they are simulated: ±{margin * 100:.1f} points.")


def _show_choices(gain: leveling.Gain) -> None:
    advice = gain.advice
    if not advice or len(advice.choices) < 2:
        return
    say(f"\nThe chance to act first in the first round, by what {gain.card.name} replaces:")
    rows = [
        (
            _starter(choice.replaces),
            percent(choice.today, 1),
            "no deck" if choice.planned is None else percent(choice.planned, 1),
            "chosen" if choice.replaces == gain.replaced else "",
        )
        for choice in advice.choices
    ]
    table(["Replaces", f">At Agility {advice.agility}", f">At Agility {advice.planned_agility}", ""], rows)
    best, later = _starter(advice.best_today.replaces), _starter(advice.best_planned.replaces)
    if advice.differs:
        say(f"The best choice differs: {best} today, but {later} at Agility {advice.planned_agility}.")
    else:
        say(f"The best choice is {best}, both today and at Agility {advice.planned_agility}.")


def _starter(number: int | None) -> str:
    return f"Starter {number}" if number else "none"


@campaign_command("cardforge repair --dry-run", "cardforge repair mine")
@_dry_run_option
def repair(source: Source, dry_run: bool) -> None:
    """After a card's number was lowered, make every deck that holds it legal again."""
    campaign = source.open()
    done = errata.repair(campaign, dry_run=dry_run or source.sample)
    show_problems(campaign.warnings_for(one.character for one in done.repairs))
    files, status = [str(change.path) for change in done.saved], int(bool(done.left))
    with after_writing(files):
        repairs = [one._asdict() for one in done.repairs]
        end_if_json({"repairs": repairs, "files": files, "problems": done.left}, status)
        say("\n".join(map(str, done.repairs)) or "No replacement needs repair.")
        if files:
            say(f"\nSaved {listed(files)}. Print what the boxes now lack with:")
            say(f"  {command('print', *source.words, '--needed')}")
        elif done.repairs:
            say("\nDry run: nothing was changed.")
        if done.left:
            say("\nThese are for you to settle:\n")
            show_problems(done.left, err=False)
    sys.exit(status)
