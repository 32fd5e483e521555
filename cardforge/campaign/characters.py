"""A tidy character entry as a Character, with its deck built and its box audited."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from cardforge.campaign.schema import Entry, Listing
from cardforge.model.audit import box_problem, opening_deck
from cardforge.model.campaign import Contents, find_card
from cardforge.model.cards import Card
from cardforge.model.characters import PARTY, Character, Held, Plan, Role, Step
from cardforge.model.decks import DeckBuilder, fresh_deck
from cardforge.model.names import keyword, name_key
from cardforge.problems import CardforgeError, Origin, Place, Problem, did_you_mean, quoted

_COPIED = (
    "count",
    "retired",
    "initiative_bonus",
    "dexterity",
    "intelligence",
    "wisdom",
    "panache",
    "advantage",
    "disadvantage",
    "die_steps",
)


def placed(listing: Listing | None) -> Iterator[tuple[Any, Place]]:
    return zip(listing or (), listing.places if listing else (), strict=True)


def look_up(contents: Contents, name: str, place: Place | None, problems: list[Problem]) -> Card | None:
    try:
        return find_card(contents.cards, name, place)
    except CardforgeError as error:
        problems += error.problems
        return None


def count_problem(role: Role, entry: Entry) -> list[Problem]:
    if role == "minion" or entry.get("count", 1) == 1:
        return []
    hint = 'Set role: minion, or list them again in the encounter, each with its own "as" label.'
    return [Problem("bad-value", "Only minions come in groups with a count.", hint, entry.places["count"])]


def read_character(entry: Entry, flawed: set[str], contents: Contents, problems: list[Problem]) -> Character:
    """`entry` holds the fields that passed the schema, and `flawed` names those that did not."""
    origin = Origin(entry.start, entry.places)
    name = entry.get("name", "This character")
    # A villain may gain anything, so a misspelt role raises nothing further.
    role: Role = "villain" if "role" in flawed else entry.get("role", "player")
    starters = contents.starters()
    deck = fresh_deck(entry.get("agility", 0), entry.get("level", 0 if "level" in flawed else 1), starters)
    in_doubt = bool(flawed & {"agility", "deck", "history"})
    if "role" not in flawed:
        problems += count_problem(role, entry)
    if "deck" in entry:
        listing = _listed_cards(entry["deck"], contents, problems)
        if listing is not None and not flawed & {"agility", "deck"}:
            deck, found = opening_deck(name, role, deck, listing, origin.at("deck"))
            problems += found
        in_doubt |= any(problem.is_error for problem in problems)
    builder = DeckBuilder(name, role, deck, starters)
    builder.in_doubt = in_doubt
    decks, history = [deck], []
    for typed in entry.get("history", ()):
        before = len(problems)
        history.append(_step(typed, contents, problems))
        builder.in_doubt |= len(problems) > before
        decks.append(builder.apply(history[-1]))
    builder.finish(origin.start)
    problems += builder.problems
    plans = tuple(_plan(typed, contents, problems) for typed in entry.get("plans", ()))
    side = name_key(entry.get("side", PARTY if role == "player" else "foes"))
    fields = {field: entry[field] for field in _COPIED if field in entry}
    return Character(name, role, side, tuple(decks), tuple(history), plans=plans, origin=origin, **fields)


def with_box(character: Character, entry: Entry, contents: Contents, problems: list[Problem]) -> Character:
    """The character with its box, if that can be read. `problems` gets the reasons why not."""
    listing = _listed_cards(entry["box"], contents, problems)
    if character.role == "minion":
        message = f"{character.name} is a minion group, and minions have no cards."
        problems.append(Problem("bad-value", message, 'Take out "box".', entry.places["box"]))
    if listing is None or problems:
        return character
    return replace(character, box=tuple(held.card for held in listing))


def box_mismatch(character: Character) -> Problem | None:
    return None if character.box is None else box_problem(character, character.origin.at("box"))


def _listed_cards(listing: Listing, contents: Contents, problems: list[Problem]) -> list[Held] | None:
    cards = []
    for item, place in placed(listing):
        name, replaces, origin = item, None, Origin(place)
        if isinstance(item, Entry):
            name, replaces, origin = item["card"], item.get("replaces"), Origin(place, item.places)
        if card := look_up(contents, name, origin.at("card"), problems):
            cards.append(Held(card, replaces if isinstance(replaces, int) else None, origin))
    return cards if len(cards) == len(listing) else None


def _step(entry: Entry, contents: Contents, problems: list[Problem]) -> Step:
    origin = Origin(entry.start, entry.places)
    lose, gain = (
        look_up(contents, entry[key], origin.at(key), problems) if key in entry else None
        for key in ("lose", "gain")
    )
    if "replaces" in entry and "gain" not in entry:
        hint = 'Put "replaces" in the same step as its "gain", with no dash before it.'
        problems.append(Problem("missing-field", "This step gains no card.", hint, origin.at("replaces")))
    return Step(entry.get("level"), entry.get("agility"), lose, gain, entry.get("replaces"), origin)


def _plan(entry: Entry, contents: Contents, problems: list[Problem]) -> Plan:
    actions = contents.house_rules.actions
    for name, place in placed(entry["actions"]):
        if keyword(name) not in actions and not contents.spoiled.get("rules"):
            hint = did_you_mean(name, [a.name for a in actions.values()], "Add it under rules: actions.")
            problems.append(Problem("unknown-name", f"There is no action {quoted(name)}.", hint, place))
    return Plan(tuple(map(keyword, entry["actions"])), entry.get("moves", True), entry.get("weight", 1))
