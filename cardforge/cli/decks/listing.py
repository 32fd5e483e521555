"""The `deck` command."""

import sys
from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import starmap
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from cardforge.cli.options import Source, campaign_command, checked_by, names_option, option, since_option
from cardforge.cli.output import after_writing, end_if_json, say, show_problems, table, trait_name, wants_json
from cardforge.jobs.decks import changes, names_in, since_words
from cardforge.jobs.options import parse_option
from cardforge.model.cards import Card, card_list, in_deck_order
from cardforge.model.characters import Character
from cardforge.model.decks import Changes
from cardforge.model.printing import PrintedAs, typed_size
from cardforge.problems import command, counted

if TYPE_CHECKING:
    from cardforge.jobs.box.confirming import Confirmed


@campaign_command(
    "cardforge deck --sample --character Mira",
    "cardforge deck --sample --character Mira --since 3",
    "cardforge deck --all --confirm",
    "cardforge deck --character Mira --confirm --back vista --size bridge",
)
@names_option("--character", "Who, if there is more than one. Repeats.")
@option("--all", "Every player and villain who has not retired.", "everyone")
@since_option("Also say what to add and take out since the end of that level, or since the box.")
@option("--confirm", "Record that the box now holds exactly this deck.")
@option("--back THEME", "With --confirm: the back that the cards in the box have.")
@option(
    "--size SIZE", "With --confirm: the size that they are.", type=checked_by(partial(parse_option, "size"))
)
@option("--current", "With --confirm: they are today's editions, whatever was last printed.")
def deck(
    source: Source,
    characters: tuple[str, ...],
    everyone: bool,
    since: int | str | None,
    confirm: bool,
    **held: Any,
) -> None:
    """List a character's deck, or what has changed in it."""
    if confirm and source.sample:
        raise click.UsageError("The sample cannot be changed. Start your own with: cardforge new DIR")
    if not confirm and any(held.values()):
        raise click.UsageError("--back, --size and --current say what the box holds, so add --confirm.")
    campaign = source.open()
    named = [campaign.deck_owner(name) for name in characters or ([] if everyone else [None])]
    people = {who.name: who for who in [*named, *(campaign.deck_owners() if everyone else ())]}
    swaps = {name: changes(campaign, name, since=since) for name in people} if since is not None else {}
    results = [_deck_json(who, swaps.get(name)) for name, who in people.items()]
    show_problems(campaign.warnings_for(people))
    notes: dict[str, list[str]] = {}
    files: list[Path] = []
    if confirm:
        from cardforge.jobs.box.confirming import confirm_boxes

        done, saved = confirm_boxes(campaign, people, ask=_ask, **held)
        files = [change.path for change in saved]
        notes = {one.character: list(_confirmed(one, source)) for one in done}
        results = [result | {"notes": notes[result["character"]]} for result in results]
    with after_writing(files):
        end_if_json({"characters": results} if everyone or len(characters) > 1 else results[0])
        for name, who in people.items():
            _show_deck(who)
            if since is not None:
                say(f"\nChanges {since_words(since)}: {swaps[name] or 'none.'}")
            if confirm:
                say("\n".join(["", *notes[name]]))
            if len(people) > 1:
                say()
        if not people:
            say("No one in the campaign has a deck.")


def _ask(who: Character, reprinted: PrintedAs) -> bool | None:
    if wants_json() or not sys.stdin.isatty():
        return None
    say(_reprint_news(who.name, who.printed_as, reprinted))
    return click.confirm("Does the box now hold those new cards?", default=False)


def _reprint_news(name: str, held: PrintedAs | None, reprinted: PrintedAs) -> str:
    other = "an edited back" if str(held) == str(reprinted) else reprinted
    return f"{name}'s box is on record with {held}. The whole deck was last printed with {other}."


def _confirmed(done: "Confirmed", source: Source) -> Iterator[str]:
    def again(*more: str) -> str:
        return command("deck", *source.words, "--character", done.character, "--confirm", *more)

    held = f", with {done.printed_as}" if done.printed_as else ""
    yield f"Recorded: {done.character}'s box holds this deck{held}."
    if done.is_new:
        how = "That is how it was printed." if done.from_record else "No print of that is on record."
        yield f"{how} New cards will match. To correct it: {again('--back', 'THEME', '--size', 'SIZE')}"
    if other := done.reprinted:
        yield _reprint_news(done.character, done.printed_as, other)
        yield f"If the box now holds those: {again('--back', other.back, '--size', typed_size(other.size))}"
    if done.older:
        yield f"Changed since it was last printed, and so still needed: {card_list(done.older)}."
        yield f"If the box does hold today's edition: {again('--current')}"


def _deck_json(who: Character, swap: Changes | None) -> dict[str, Any]:
    result: dict[str, Any] = {"character": who.name, "level": who.level, "agility": who.agility}
    result["cards"] = [{"name": c.name, "type": c.type, "value": c.value} for c in who.deck.cards]
    return result | (names_in(swap) if swap is not None else {})


def _show_deck(who: Character) -> None:
    size = counted(len(who.deck.cards), "card")
    say(f"{who.name}: level {who.level}, Agility {who.agility}, {size}", bold=True)
    say(f"Starters: {', '.join(str(card.value) for card in who.deck.starters) or 'none'}")
    if added := Counter(in_deck_order(held.card for held in who.deck.added)):
        say()
        table([">Number", "Card", "Type", "Traits"], starmap(_row, added.items()))


def _row(card: Card, copies: int) -> list[str]:
    traits = ", ".join([*map(trait_name, card.traits), *([f"until {card.until}"] if card.until else [])])
    return [card.shown_value, card.name if copies == 1 else f"{card.name} × {copies}", card.type, traits]
