"""The commands that say what cards are worth: `rate` and `advise`."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import click

from cardforge.cli.options import (
    Source,
    campaign_command,
    character_option,
    count_option,
    names_option,
    option,
    together,
    warn_of_decks,
)
from cardforge.cli.output import end_if_json, paragraphs, progress, say, table, trait_name
from cardforge.jobs import pricing
from cardforge.jobs.loading import load_built_in
from cardforge.jobs.odds import STANDARD_FOE
from cardforge.jobs.playing import plain_text
from cardforge.jobs.pricing import AGILITIES, ITS_TEXT, UNPRICED, Advice, CardChoice, Rating
from cardforge.model.cards import Card
from cardforge.model.effects import NO_REQUIREMENTS
from cardforge.model.numbers import signed
from cardforge.model.wording import reminders_of
from cardforge.problems import command, counted, listed

_MOST_NAMED = 10
_POINT = "A point is one turn beating the foes 1% more often, and an extra turn counts 100 besides."
_fight_options = together(
    option("--encounter NAME", "Measure in this fight, instead of the reference fight."),
    count_option("--rounds", "How many rounds the fight lasts.", default=pricing.ROUNDS),
)


@campaign_command(
    "cardforge rate --sample",
    'cardforge rate --card "Improved Initiative" --card Hamstring',
    "cardforge rate --sample --card Caltrops --character Mira --encounter Causeway",
)
@names_option("--card", "Rate only this card. May be repeated.")
@option("--library", "Rate the built-in cards instead of your own.")
@option("--pack NAME", "Rate this pack's cards instead of your own.")
@option("--character NAME", "Measure in this character's deck.")
@_fight_options
def rate(source: Source, cards: tuple[str, ...], library: bool, **asked: Any) -> None:
    """Play each of your cards in thousands of fights, and see whether its worth is fair for its rarity."""
    if sum(map(bool, (library, cards, asked["pack"]))) > 1:
        raise click.UsageError("Give only one of --card, --library and --pack.")
    is_placed = asked["character"] or asked["encounter"]
    if cards and not is_placed:
        campaign = source.open_if_any(cards)
    else:
        campaign = load_built_in() if library and not is_placed else source.open()
    chosen = [card for card in pricing.library() if library and not (is_placed and card.type == "villain")]
    with progress("Playing") as report:
        ratings = pricing.rate(campaign, cards or chosen or None, **asked, progress=report)
    rated = [rating.to_json() for rating in ratings]
    end_if_json({"foe": STANDARD_FOE, "agilities": list(AGILITIES), "note": UNPRICED, "cards": rated})
    if ratings:
        _show_ratings(ratings)
    else:
        say("Your files define no cards to rate. To see the built-in ones: cardforge rate --library")


@campaign_command(
    "cardforge advise --sample --character Mira",
    "cardforge advise --sample --character Mira --card Caltrops --card Ambusher --encounter Causeway",
)
@character_option
@option("--pack NAME", "Offer only this pack's cards.")
@names_option("--card", "Weigh only this card. May be repeated.")
@option("--all", "List every card, and why some cannot be gained.", "everything")
@_fight_options
def advise(source: Source, everything: bool, cards: tuple[str, ...], **asked: Any) -> None:
    """Rank the cards that a character could gain at their next level."""
    if cards and asked["pack"]:
        raise click.UsageError("Give only one of --card and --pack.")
    campaign = source.open()
    warn_of_decks(campaign, [asked["character"]])
    with progress("Playing") as report:
        advice = pricing.advise(campaign, **asked, cards=cards or None, progress=report)
    end_if_json(advice.to_json())
    _show_advice(advice, everything or bool(cards), source.words)


def _number(card: Card) -> str:
    number = " ".join([card.shown_value + card.shown_dice or "standing", *map(trait_name, card.traits)])
    return number if card.rarity == "common" else f"{number}, {card.rarity}"


def _points(worth: float, margin: float) -> str:
    return f"{signed(worth, 1)} ±{margin:.1f}"


def _measured_in(encounter: str, rounds: int) -> str:
    fight = encounter.lower() if encounter == pricing.reference_fight().name else encounter
    return f"in points a round over {counted(rounds, 'round')} of {fight}"


def _show_ratings(ratings: Sequence[Rating]) -> None:
    rows = (
        (
            each.card.name,
            _number(each.card),
            _points(each.worth, each.margin),
            "{:g} to {:g}".format(*each.library_worth).replace("-", "−"),
            ", ".join(flag.code for flag in each.flags) or "fair",
        )
        for each in ratings
    )
    table(["Card", "Number", ">Worth", ">Fair range", "Verdict"], rows)
    say()
    notes = [f"{each.card.name}: {flag.message}" for each in ratings for flag in each.flags]
    paragraphs(notes := notes + _unpriced_notes(ratings), "* ")
    if notes:
        say()
    holders = listed(dict.fromkeys(each.character for each in ratings), "or")
    where = _measured_in(ratings[0].encounter, ratings[0].rounds)
    paragraphs([f"Worth is what the card does for the side of {holders}, {where}. {_POINT} {UNPRICED}"])


def _unpriced_notes(ratings: Sequence[Rating]) -> list[str]:
    left_out = {each.card.name: each.unpriced for each in ratings if each.unpriced}
    wordy = [name for name, parts in left_out.items() if parts == (ITS_TEXT,)]
    notes = [f"Not priced in {name}: {' '.join(left_out[name])}" for name in left_out if name not in wordy]
    if wordy:
        names = listed(wordy) if len(wordy) <= _MOST_NAMED else counted(len(wordy), "card")
        notes.append(f"Not priced: the text of {names}.")
    return notes


def _show_advice(advice: Advice, everything: bool, where: Sequence[str]) -> None:
    say(f"Cards for {advice.character} at level {advice.level}\n", bold=True)
    new = [choice for choice in advice.choices if not choice.is_held][: None if everything else _MOST_NAMED]
    held = [choice for choice in advice.choices if choice.is_held]
    for heading, choices in (("Card", new), ("Another copy of", held)):
        if choices:
            table([heading, "Number", "Replaces", ">Gain", "Does"], map(_choice_row, choices))
            say()
    if shown := new + held:
        side = f"Gain is what the card does for {advice.character}'s whole side"
        paragraphs([f"{side}, {_measured_in(advice.encounter, advice.rounds)}. {_POINT} {UNPRICED}"])
    if everything or not shown:
        paragraphs(advice.barred.values() if advice.barred or shown else ["There are none."], "* ")
    elif advice.barred or len(shown) < len(advice.choices):
        unshown = len(advice.choices) - len(shown)
        say(f"Add --all to see {unshown:,} more, and {len(advice.barred):,} out of reach.")
    if shown:
        step = "--level", "next", "--gain", shown[0].name, "--replaces", str(shown[0].replaces or "none")
        say(f"\nTo take the first:\n  {command('level-up', *where, '--character', advice.character, *step)}")


def _choice_row(choice: CardChoice) -> Sequence[str]:
    card = choice.card
    rules = replace(card, traits=(), enters="", requires=NO_REQUIREMENTS, max_copies=None)
    does = [*(each.text for each in reminders_of(rules)[card.standing :]), plain_text(card.text)]
    replaces = f"Starter {choice.replaces}" if choice.replaces else "none"
    words = " ".join([*does, *["(Not all priced.)"] * bool(choice.unpriced)])
    return choice.name, _number(card), replaces, _points(choice.gain, choice.margin), " ".join(words.split())
