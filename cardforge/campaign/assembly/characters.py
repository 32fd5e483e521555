"""A tidy character entry as a Character, with its deck built and its box audited."""

from collections.abc import Iterable
from dataclasses import fields, replace
from typing import Any

from cardforge.campaign.assembly.lookups import Lookups
from cardforge.campaign.validate.print_options import read_printed_as
from cardforge.campaign.validate.schema import Entry, Listing, placed
from cardforge.model.audit import opening_deck
from cardforge.model.campaign import Campaign
from cardforge.model.cards import STARTER_VALUES, starter_name
from cardforge.model.characters import PARTY, Character, Held, Plan, Role, Step
from cardforge.model.decks import DeckBuilder, fresh_deck
from cardforge.model.editions import box_edition_of
from cardforge.model.names import keyword, name_key, starter_run, whole_number
from cardforge.problems import Findings, Message, Origin, did_you_mean, quoted

_READ_APART = {"name", "role", "side", "history", "box", "plans", "tags", "offered", "printed_as"}
# The keys that a `Character` takes just as they are typed.
_COPIED = {field.name for field in fields(Character)} - _READ_APART
_GUESSED_ACTIONS = 50


def check_count(role: Role, entry: Entry, problems: Findings) -> None:
    if role != "minion" and entry.get("count", 1) != 1 and not entry.flawed & {"role", "count"}:
        hint = Message(
            'Set role: minion, or list them again in the encounter, each with its own "as" label.',
            'Set the role to minion, or list them again in the encounter, each with its own "as" label.',
        )
        problems.error(entry.at("count"), "Only minions come in groups with a count.", hint)


def read_character(entry: Entry, lookups: Lookups, problems: Findings) -> Character:
    # A villain may gain anything, so a misspelt role raises nothing further.
    role: Role = "villain" if "role" in entry.flawed else entry.get("role", "player")
    check_count(role, entry, problems)
    tags = tuple(tag for tag, _ in placed(entry.get("tags")))
    level, starters = 0 if "level" in entry.flawed else entry.get("level", 1), lookups.campaign.starters()
    fresh = fresh_deck(entry.get("agility", 0), level, starters)
    builder = DeckBuilder(entry.get("name", "This character"), role, fresh, starters, tags)
    _open(builder, entry, lookups, problems)
    decks, history = [builder.deck], []
    for typed in entry.get("history", ()):
        history.append(_step(typed, builder, lookups, problems))
        decks.append(builder.apply(history[-1]))
    builder.in_doubt |= "history" in entry.flawed
    builder.finish(entry.start)
    problems += builder.problems
    plans = tuple(_plan(typed, lookups.campaign, problems) for typed, _ in placed(entry.get("plans")))
    side = name_key(entry.get("side", PARTY if role == "player" else "foes"))
    offered = [lookups.card(name, place, problems) for name, place in placed(entry.get("offered"))]
    given = {key: value for key, value in entry.items() if key in _COPIED}
    given |= {"plans": plans, "tags": tags, "offered": tuple(card.name for card in offered if card)}
    if "printed_as" in entry and "printed_as" not in entry.flawed:
        with problems.caught(entry.at("printed_as")):
            given["printed_as"] = read_printed_as(entry["printed_as"])
    return Character(builder.name, role, side, tuple(decks), tuple(history), origin=entry.origin, **given)


def _open(builder: DeckBuilder, entry: Entry, lookups: Lookups, problems: Findings) -> None:
    """Start from the cards listed under `deck`, if they can be read."""
    found = Findings()
    listing = _listed_cards(entry["deck"], lookups, found) if "deck" in entry else []
    if found or "deck" in entry.flawed or ("deck" in entry and "agility" in entry.flawed):
        builder.may_have_gained(None)
    elif "deck" in entry:
        declined = [held for held, said in listing if said.get("replaces") == "none"]
        builder.deck, found = opening_deck(builder, [held for held, _ in listing], entry.at("deck"), declined)
    builder.in_doubt |= bool(found or entry.flawed & {"agility", "level", "tags"})
    problems += found


def with_box(character: Character, entry: Entry, lookups: Lookups, problems: Findings) -> Character:
    """The character with its box, if that can be read. `problems` gets the reasons why not."""
    listing = _listed_cards(entry["box"], lookups, problems)
    if character.role == "minion":
        message = f"{character.name} is a minion group, and minions have no cards."
        problems.error(entry.places["box"], message, 'Take out "box".')
    if any(problem.is_error for problem in problems):
        return character
    outdated, unchecked = [], []
    for held, said in listing:
        recorded, today = said.get("edition", "").upper(), box_edition_of(held.card)
        # Where the box has been confirmed, a bare starter is one with the standard words.
        if recorded or (character.printed_as and held.card.type == "starter"):
            outdated += [held.card] * (recorded != today)
        elif today:
            unchecked.append(held.card)
    box = tuple(held.card for held, _ in listing)
    return replace(character, box=box, outdated=tuple(outdated), unchecked=tuple(unchecked))


def _listed_cards(listing: Listing, lookups: Lookups, problems: Findings) -> list[tuple[Held, Entry]]:
    """Each card, with whatever else its item says."""
    cards = []
    for item, place in placed(listing):
        said = item if isinstance(item, Entry) else Entry(place)
        name, origin = said.get("card") if said is item else item, Origin(place, said.places)
        replaces = said.get("replaces")
        for one in listed_names(item, listing, lookups.campaign) if name else ():
            if not (card := lookups.card(one, origin.at("card"), problems)):
                break
            cards.append((Held(card, replaces if isinstance(replaces, int) else None, origin), said))
    return cards


def listed_names(item: Any, listing: Iterable[Any], campaign: Campaign) -> list[str]:
    """The cards that an item of a deck or a box stands for. A bare number or run of numbers is starters.

    A card that is named "20" is written as {card: 20}. It may be bare in a list that has "Starter 20" too.
    """
    name = str(item.get("card", "") if isinstance(item, dict) else item)
    number, is_a_name = whole_number(name), bool(campaign.known_cards.get(name))
    if is_a_name and (isinstance(item, dict) or (number and starter_name(number) in listing)):
        return [name]
    run = starter_run(name) or ([number] if number in STARTER_VALUES else [])
    return [starter_name(value) for value in run if value is not None] or [name]


def _step(entry: Entry | None, builder: DeckBuilder, lookups: Lookups, problems: Findings) -> Step:
    """What can be read of a step. The builder is told of the rest, so that it raises nothing further."""
    if entry is None:
        builder.may_have_gained(None)
        return Step()
    lose = lookups.card(entry["lose"], entry.at("lose"), problems) if "lose" in entry else None
    gain = lookups.card(entry["gain"], entry.at("gain"), problems) if "gain" in entry else None
    builder.in_doubt |= bool(entry.flawed - {"level"}) or ("lose" in entry and not lose)
    if entry.flawed - {"level", "agility", "lose", "replaces"}:
        builder.may_have_gained(None)
    elif "gain" in entry and not gain:
        builder.may_have_gained(entry["gain"])
    elif "replaces" in entry and not gain:
        hint = 'Put "replaces" in the same step as its "gain", with no dash before it.'
        problems.error(entry.at("replaces"), "This step gains no card.", hint, "missing-field")
        builder.in_doubt = True
    return Step(entry.get("level"), entry.get("agility"), lose, gain, entry.get("replaces"), entry.origin)


def _plan(entry: Entry, campaign: Campaign, problems: Findings) -> Plan:
    actions = campaign.house_rules.actions
    named = list(placed(entry.get("actions")))
    is_sure = not campaign.spoiled.sections["rules"] and not campaign.spoiled.rules["actions"]
    for name, place in named:
        if is_sure and keyword(name) not in actions:
            known = [action.name for action in actions.values()] if len(problems) < _GUESSED_ACTIONS else []
            hint = did_you_mean(name, known, "Add it under rules: actions.")
            problems.error(place, f"There is no action {quoted(name)}.", hint, "unknown-name")
    return Plan(tuple(keyword(name) for name, _ in named), entry.get("moves", True), entry.get("weight", 1))
