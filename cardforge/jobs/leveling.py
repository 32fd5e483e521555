"""Changing a character's deck, and recording it in their history."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

from cardforge.campaign.edit.draft import Draft
from cardforge.campaign.edit.saving import FileChange
from cardforge.campaign.validate.plain import tidied
from cardforge.campaign.validate.schema import schema_of
from cardforge.campaign.yaml.writer import inline
from cardforge.model.campaign import Campaign
from cardforge.model.cards import Card
from cardforge.model.characters import Character, Deck, Replaces, Step
from cardforge.model.decks import Changes, DeckBuilder, changes_between
from cardforge.model.names import keyword, whole_number
from cardforge.problems import (
    CardforgeError,
    Findings,
    Message,
    command,
    counted,
    quoted,
    refusal,
    stop_on_errors,
)
from cardforge.systems.deck.advice import StarterAdvice, deck_odds, rank_starters

_STEP = schema_of("characters")["properties"]["history"]["items"]
# The steps of a change, each with its starter settled, after the deck that its gain enters.
_Plan = list[tuple[Deck, Step]]


@dataclass(frozen=True, slots=True)
class Gain:
    """A card gained, the starter that it replaced, and how the other choices compare.

    `advice` is None for a card that never replaces a starter.
    """

    card: Card
    replaced: int | None
    advice: StarterAdvice | None

    def to_json(self, written: Callable[[Fraction], object] = str) -> dict[str, Any]:
        """`written` gives a chance its form."""
        advice = self.advice
        choices = [
            {
                "replaces": c.replaces or "none",
                "today": written(c.today),
                "planned": None if c.planned is None else written(c.planned),
            }
            for c in (advice.choices if advice else ())
        ]
        return {
            "card": self.card.name,
            "replaces": self.replaced or "none",
            "choices": choices,
            "plan_agility": advice and advice.planned_agility,
            "best_today": advice and (advice.best_today.replaces or "none"),
            "best_planned": advice and (advice.best_planned.replaces or "none"),
        }


class LevelUp:
    """What a level-up does. `campaign` and `character` are as they stand after it.

    `steps` are the lines added to the history, and `saved` the files written: none in a dry run. The odds
    are None for minions.
    """

    def __init__(self, campaign: Campaign, who: Character, plan: _Plan, planned: int | None) -> None:
        self.campaign, self.character = campaign, campaign.character(who.name)
        self.before, self.after = who.decks[-1], self.character.decks[-1]
        if planned is not None and planned < self.after.agility:
            message = f"The planned Agility, {planned}, is below today's {self.after.agility}."
            raise refusal("bad-value", message, "Give the score that the character is expected to reach.")
        self.steps = [_as_typed(step) for _, step in plan]
        self.gains = [_gain(who, deck, step, planned) for deck, step in plan if step.gain]
        has_deck = who.role != "minion"
        self.changes = changes_between(self.before.cards, self.after.cards) if has_deck else Changes((), ())
        self.odds_before = deck_odds(self.before, who.role) if has_deck else None
        self.odds_after = deck_odds(self.after, who.role) if has_deck else None
        self.saved: Sequence[FileChange] = ()

    def print_command(self, *where: str) -> str | None:
        """The command that prints just these new cards, if there are any. `where` is paths, or --sample."""
        if not self.changes.add:
            return None
        picks = [word for card in self.changes.add for word in ("--card", card.name)]
        if self.saved and self.after.level > self.before.level:
            picks = ["--since", str(self.before.level)]
        return command("print", *where, "--character", self.character.name, *picks, "-o", "new-cards.pdf")

    def to_json(self, *where: str) -> dict[str, Any]:
        return {
            "character": self.character.name,
            "level": self.after.level,
            "agility": self.after.agility,
            "steps": self.steps,
            "add": [card.name for card in self.changes.add],
            "remove": [card.name for card in self.changes.remove],
            "odds_before": self.odds_before and self.odds_before.to_json(),
            "odds_after": self.odds_after and self.odds_after.to_json(),
            "gains": [gain.to_json() for gain in self.gains],
            "files": [str(change.path) for change in self.saved],
            "print_command": self.print_command(*where),
            "undo_command": undo_command([self], *where),
        }


def undo_command(done: Sequence[LevelUp], *where: str) -> str | None:
    people = (word for one in done for word in ("--character", one.character.name))
    return command("level-up", *where, *people, "--undo", str(len(done[0].steps))) if done[0].saved else None


def level_up(
    campaign: Campaign, character: str | None = None, *, dry_run: bool = False, **change: Any
) -> LevelUp:
    """`level_up_all` for one character, whose name may be left out where there is only one."""
    return level_up_all(campaign, [campaign.deck_owner(character).name], dry_run=dry_run, **change)[0]


def level_up_all(
    campaign: Campaign,
    characters: Iterable[str],
    *,
    plan_agility: int | None = None,
    dry_run: bool = False,
    **change: Any,
) -> list[LevelUp]:
    """Check one change to several decks and, unless `dry_run`, append it to each history.

    `change` is as for `record`. Choices of starter are also ranked at `plan_agility`, by default two points
    higher. Raises `CardforgeError`, with no file touched, if the change is not legal for one of them, or if
    a file has changed since `campaign` was loaded.
    """
    people = {who.name: who for who in map(campaign.character, characters)}.values()
    planned, draft = _in_range("agility", plan_agility), Draft(campaign)
    plans, refused = [], Findings()
    for who in people:
        with refused.caught():
            plans.append((who, _plan(campaign, who, **change)))
    stop_on_errors(refused)
    for who, plan in plans:
        draft.append_steps(draft.find("characters", who.name), *(_as_typed(step) for _, step in plan))
    done = [LevelUp(draft.campaign(), who, plan, planned) for who, plan in plans]
    saved = () if dry_run else draft.save()
    for one in done:
        one.saved = saved
    return done


def record(draft: Draft, character: str, **change: Any) -> None:
    """Check a change to a deck, and append it to the history in a draft.

    `change` has any of `level` (a number or "next"), `agility`, `lose` and `gain` (names), and `replaces`:
    for each of `gain` a starter's number, "none", or None for the lowest.
    """
    who = draft.campaign().character(character)
    plan = _plan(draft.campaign(), who, **change)
    draft.append_steps(draft.find("characters", who.name), *(_as_typed(step) for _, step in plan))


def _plan(campaign: Campaign, who: Character, **change: Any) -> _Plan:
    builder = DeckBuilder(who.name, who.role, who.decks[-1], campaign.starters(), who.tags)
    steps = []
    for step in _steps(campaign, who, **change):
        entered = builder.apply(replace(step, gain=None))
        deck = builder.apply(Step(gain=step.gain, replaces=step.replaces))
        if step.gain and not builder.problems:
            step = replace(step, replaces=deck.added[-1].replaced or "none")
        steps.append((entered, step))
    builder.finish(None)
    stop_on_errors(builder.problems)
    return steps


@dataclass(frozen=True, slots=True)
class Undone:
    """The steps taken off a history, as they were typed, and the comments that went with them."""

    character: str
    steps: tuple[dict[str, Any], ...]
    comments: tuple[str, ...]


def undo_steps(
    campaign: Campaign, characters: Iterable[str], count: int, *, dry_run: bool = False
) -> tuple[list[Undone], list[FileChange]]:
    """Take the last `count` steps off each history, even one with errors: all of them, or none."""
    draft, undone = Draft(campaign), []
    for name in dict.fromkeys(map(campaign.known_characters.full_name, characters)):
        entry = draft.find("characters", name)
        history = entry.fields.get("history")
        if not isinstance(history, list) or len(history) < count:
            has = counted(len(history) if isinstance(history, list) else 0, "step")
            message = f"{name}'s history has {has}, so {count} cannot be undone."
            raise refusal("bad-value", message, "Nothing was changed. Ask for fewer.", entry.place)
        comments = draft.comments(entry.file)
        draft.set_field(entry, "history", history[:-count] or None)
        lost = comments - draft.comments(entry.file)
        undone.append(Undone(name, tuple(history[-count:]), tuple(lost.elements())))
    return undone, [] if dry_run else draft.save()


def _level(given: int | str | None, who: Character) -> int | None:
    if not isinstance(given, str):
        return _in_range("level", given)
    level = who.level + 1 if keyword(given) == "next" else whole_number(given)
    if level is None:
        raise refusal("bad-value", f"{quoted(given)} is not a level.", 'Give a number, or "next".')
    return _in_range("level", level)


def _in_range(key: str, number: int | None) -> int | None:
    low, high = (_STEP["properties"][key][bound] for bound in ("minimum", "maximum"))
    if number is not None and not low <= number <= high:
        hint = f"Give a whole number from {low} to {high}."
        raise refusal("bad-value", f"The {key} cannot be {number}.", hint)
    return number


def parse_replaces(typed: int | str | None) -> Replaces:
    """A starter's number or "none", spelt in any way that a history accepts."""
    starter: Replaces = tidied({"replaces": typed}, _STEP).get("replaces")
    if starter is not None and starter not in _STEP["properties"]["replaces"]["enum"]:
        message = f"{quoted(str(typed))} is not a starter."
        raise refusal("bad-value", message, "Give a number from 1 to 20, or none.")
    return starter


def _steps(
    campaign: Campaign,
    who: Character,
    *,
    level: int | str | None = None,
    agility: int | None = None,
    lose: Sequence[str] = (),
    gain: Sequence[str] = (),
    replaces: Sequence[int | str | None] = (),
) -> list[Step]:
    """As few steps as keep the order: level, Agility, every loss, then each gain."""
    level, agility = _level(level, who), _in_range("agility", agility)
    lose, gain = ([names] if isinstance(names, str) else names for names in (lose, gain))
    if replaces and len(replaces) != len(gain):
        message = f"{counted(len(gain), 'card')} gained, but {counted(len(replaces), 'starter')} to replace."
        hint = Message("Give one --replaces for each --gain, or none at all.", "")
        raise refusal("missing-field", message, hint)
    if level is None and agility is None and not lose and not gain:
        in_studio = "Raise the level or Agility, or gain or lose a card."
        hint = Message("Give --level, --agility, --lose or --gain.", in_studio)
        raise refusal("missing-field", "Say what changes.", hint)
    steps = [Step(level, agility)]
    for name in lose:
        steps += [Step()] if steps[-1].lose else []
        steps[-1] = replace(steps[-1], lose=campaign.added_card(name))
    for name, starter in zip(gain, replaces or [None] * len(gain), strict=True):
        steps += [Step()] if steps[-1].gain else []
        steps[-1] = replace(steps[-1], gain=campaign.added_card(name), replaces=parse_replaces(starter))
    return steps


def _as_typed(step: Step) -> dict[str, Any]:
    fields = {
        "level": step.level,
        "agility": step.agility,
        "lose": step.lose and step.lose.name,
        "gain": step.gain and step.gain.name,
        "replaces": step.replaces if step.gain and step.gain.may_replace else None,
    }
    return {key: value for key, value in fields.items() if value is not None}


def _gain(who: Character, deck: Deck, step: Step, planned: int | None) -> Gain:
    assert step.gain
    try:
        advice = rank_starters(deck, step.gain, who.role, planned) if step.gain.may_replace else None
    except CardforgeError:
        advice = None
    replaced = step.replaces if isinstance(step.replaces, int) else None
    return Gain(step.gain, replaced, advice if advice and advice.choices else None)


def typed_steps(done: LevelUp | Undone) -> list[str]:
    return [inline(step) for step in done.steps]
