"""The `deck` command."""

from collections import Counter
from pathlib import Path
from typing import Any

import click

from cardforge.cli.options import campaign_options, characters_option, open_campaign, since_option
from cardforge.cli.output import after_writing, emit, say, table
from cardforge.jobs.decks import changes, since_words
from cardforge.model.cards import in_deck_order
from cardforge.model.characters import Character
from cardforge.model.decks import Changes
from cardforge.problems import counted


@click.command(
    epilog="""\b
Examples:
  cardforge deck --sample --character Mira
  cardforge deck --sample --character Mira --since 3
  cardforge deck --all --confirm"""
)
@campaign_options
@characters_option("Who, if there is more than one.")
@click.option("--all", "everyone", is_flag=True, help="Every player and villain who has not retired.")
@since_option("Also say what to add and take out since the end of that level, or since the box.")
@click.option("--confirm", is_flag=True, help="Record that the box now holds exactly this deck.")
def deck(
    paths: tuple[Path, ...],
    sample: bool,
    as_json: bool,
    characters: tuple[str, ...],
    everyone: bool,
    since: int | str | None,
    confirm: bool,
) -> None:
    """List a character's deck, or what has changed in it."""
    if confirm and sample:
        raise click.UsageError("The sample cannot be changed. Start your own with: cardforge new DIR")
    campaign = open_campaign(paths, sample)
    named = [campaign.deck_owner(name) for name in characters or ([] if everyone else [None])]
    people = {who.name: who for who in [*named, *(campaign.deck_owners() if everyone else ())]}
    swaps = {name: changes(campaign, name, since=since) for name in people} if since is not None else {}
    results = [_deck_json(who, swaps.get(name)) for name, who in people.items()]
    saved = []
    if confirm:
        from cardforge.jobs.box.confirming import confirm_boxes

        saved = confirm_boxes(campaign, people)
    with after_writing(change.path for change in saved):
        if as_json:
            emit({"characters": results} if everyone or len(characters) > 1 else results[0])
            return
        for name, who in people.items():
            _show_deck(who)
            if since is not None:
                say(f"\nChanges {since_words(since)}: {swaps[name] or 'none.'}")
            if confirm:
                say(f"\nRecorded: {name}'s box holds this deck.")
            if len(people) > 1:
                say()
        if not people:
            say("No one in the campaign has a deck.")


def _deck_json(who: Character, swap: Changes | None) -> dict[str, Any]:
    result: dict[str, Any] = {"character": who.name, "level": who.level, "agility": who.agility}
    result["cards"] = [{"name": c.name, "type": c.type, "value": c.value} for c in who.deck.cards]
    parts = ("add", "remove", "reprint") if swap is not None else ()
    return result | {part: [card.name for card in getattr(swap, part)] for part in parts}


def _show_deck(who: Character) -> None:
    size = counted(len(who.deck.cards), "card")
    say(f"{who.name}: level {who.level}, Agility {who.agility}, {size}", bold=True)
    say(f"Starters: {', '.join(str(card.value) for card in who.deck.starters) or 'none'}")
    if added := Counter(in_deck_order(held.card for held in who.deck.added)):
        say()
        rows = [
            (
                card.shown_value,
                card.name if copies == 1 else f"{card.name} × {copies}",
                card.type,
                ", ".join([*card.traits, *([f"until {card.until}"] if card.until else [])]),
            )
            for card, copies in added.items()
        ]
        table([">Number", "Card", "Type", "Traits"], rows)
