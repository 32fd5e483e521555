"""Players as they were at an earlier level, and what has changed since."""

from dataclasses import replace

from cardforge.model.characters import Character, Encounter
from cardforge.model.decks import Changes, changes_between, is_drawable
from cardforge.problems import listed, refusal


def at_level(who: Character, level: int) -> Character:
    """A player at the end of that level, or as they began if that was later. Others are as they are today."""
    if who.role != "player":
        return who
    decks = tuple(deck for deck in who.decks if deck.level <= level) or who.decks[:1]
    if not is_drawable(decks[-1].cards):
        message = f"At level {level}, {who.name}'s deck had no lasting card that ends a draw."
        raise refusal("undrawable-deck", message, "Choose another level.", who.origin.start)
    return replace(who, decks=decks, history=who.history[: len(decks) - 1])


def encounter_at_level(encounter: Encounter, level: int | None) -> tuple[Encounter, tuple[str, ...]]:
    """The encounter with its players at that level, and what a reader of its figures should be told."""
    if level is None:
        return encounter, ()
    cast = tuple(replace(who, character=at_level(who.character, level)) for who in encounter.combatants)
    players = [who.character for who in cast if who.character.role == "player"]
    notes = [f"The players are as they were at level {level}."]
    if late := dict.fromkeys(f"{who.name} (level {who.level})" for who in players if who.level > level):
        notes.append(f"Those whose history begins later are as it begins: {listed(late)}.")
    return replace(encounter, combatants=cast), tuple(notes)


def changes_since(character: Character, level: int) -> Changes:
    """What has changed since the end of a level."""
    cards = character.deck.cards
    earlier = [deck for deck in character.decks if deck.level <= level]
    if not earlier:
        first = character.decks[0].level
        message = f"{character.name}'s history begins at level {first}, so level {level} is not known."
        raise refusal("bad-value", message, f"Use level {first} or later, or ask for the whole deck.")
    return changes_between(earlier[-1].cards, cards)
