"""The `deck` command."""

from collections import Counter
from pathlib import Path
from typing import Any

import click

from cardforge.cli.options import campaign_options, character_option, open_campaign, since_option
from cardforge.cli.output import emit, say, table
from cardforge.jobs.decks import changes, since_words
from cardforge.model.cards import in_deck_order
from cardforge.model.characters import Character
from cardforge.problems import counted


@click.command(
    epilog="""\b
Examples:
  cardforge deck --sample --character Mira
  cardforge deck --sample --character Mira --since 3"""
)
@campaign_options
@character_option
@since_option("Also say what to add and take out since the end of that level, or since the box.")
@click.option("--confirm", is_flag=True, help="Record that the box now holds exactly this deck.")
def deck(
    paths: tuple[Path, ...],
    sample: bool,
    as_json: bool,
    character: str | None,
    since: int | str | None,
    confirm: bool,
) -> None:
    """List a character's deck, or what has changed in it."""
    if confirm and sample:
        raise click.UsageError("The sample cannot be changed. Start your own with: cardforge new DIR")
    campaign = open_campaign(paths, sample)
    who = campaign.deck_owner(character)
    result: dict[str, Any] = {"character": who.name, "level": who.level, "agility": who.agility}
    result["cards"] = [{"name": c.name, "type": c.type, "value": c.value} for c in who.deck.cards]
    if since is not None:
        swap = changes(campaign, who.name, since=since)
        result |= {"add": [c.name for c in swap.add], "remove": [c.name for c in swap.remove]}
    if confirm:
        from cardforge.jobs.leveling import confirm_box

        confirm_box(campaign, who.name)
    if as_json:
        emit(result)
        return
    _show_deck(who)
    if since is not None:
        say(f"\nChanges {since_words(since)}: {swap or 'none.'}")
    if confirm:
        say(f"\nRecorded: {who.name}'s box holds this deck.")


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
