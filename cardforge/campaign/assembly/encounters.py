"""A tidy encounter entry as an Encounter."""

from cardforge import limits
from cardforge.campaign.assembly.characters import check_count
from cardforge.campaign.assembly.lookups import Lookups
from cardforge.campaign.validate.schema import Entry, placed
from cardforge.model.cards import Card
from cardforge.model.characters import PARTY, Character, Combatant, Encounter
from cardforge.model.decks import gain_problem
from cardforge.model.names import name_key
from cardforge.problems import CardforgeError, Findings, Message, quoted


def read_encounter(lookups: Lookups, entry: Entry, problems: Findings) -> Encounter:
    combatants: dict[str, Combatant] = {}
    for item, character in _fielded(entry, lookups, problems):
        conditions = _conditions(item, character, lookups, problems)
        if not character:
            continue
        check_count(character.role, item, problems)
        label = item.get("as", character.name)
        if name_key(label) in combatants and "as" not in item.flawed:
            hint = f"Give the second a label of its own: {{name: {character.name}, as: Second {label}}}"
            problems.error(item.at("as"), f"{quoted(label)} is in this fight twice.", hint, "duplicate-name")
        side, count = name_key(item.get("side", character.side)), item.get("count", character.count)
        combatant = Combatant(label, character, side, count, item.get("surprised", False), conditions)
        combatants[name_key(label)] = combatant
    return Encounter(entry.get("name", ""), tuple(combatants.values()), entry.origin)


def _fielded(entry: Entry, lookups: Lookups, problems: Findings) -> list[tuple[Entry, Character | None]]:
    """Each combatant's item and character. `party` stands for the players who have no item of their own."""
    items = []
    for typed, place in placed(entry.get("combatants")):
        items.append((typed, typed.get("name", "")) if isinstance(typed, Entry) else (Entry(place), typed))
    roster, fielded = lookups.campaign.known_characters, list[tuple[Entry, Character | None]]()
    apart = {name_key(name) for item, name in items if "as" not in item}
    for item, name in items:
        at = item.at("name")
        if name_key(name) == PARTY and PARTY not in map(name_key, roster.names()):
            players = _party(item, lookups, problems)
            fielded += [(item, who) for who in players if name_key(who.name) not in apart]
            continue
        who = lookups.find(roster, name, at, problems) if name else None
        if who and who.retired:
            hint = 'Take them out of it, or write "party" for every player who has not.'
            message = f"{who.name} has retired, and is still in this fight."
            problems.warning(at, message, hint, "retired")
        fielded.append((item, who))
    if len(fielded) > limits.COMBATANTS and "combatants" not in entry.flawed:
        message = f"This fight has {len(fielded):,} combatants, and the limit is {limits.COMBATANTS}."
        problems.error(entry.places["combatants"], message, "Name fewer.", "limit")
    return fielded


def _party(item: Entry, lookups: Lookups, problems: Findings) -> list[Character]:
    try:
        players = lookups.campaign.party()
    except CardforgeError as error:
        problems += error.problems
        return []
    if not players:
        hint: str = Message('Add one under "characters".', "Add one under Characters.")
        problems.error(item.start, "The party has no players.", hint, "unknown-name")
    elif "as" in item:
        hint = 'Take out "as", or list one player by name.'
        problems.error(item.places["as"], "The whole party cannot share a label.", hint)
        return []
    return players


def _conditions(
    item: Entry, character: Character | None, lookups: Lookups, problems: Findings
) -> tuple[Card, ...]:
    cards = []
    for name, place in placed(item.get("conditions")):
        if not (card := lookups.card(name, place, problems)) or not character:
            continue
        if problem := gain_problem(character.name, character.role, card, place):
            problems.append(problem)
        elif card.type != "condition":
            hint = f"Gain it in {character.name}'s history instead."
            problems.error(place, f"{card.name} is not a condition.", hint, "illegal-gain")
        cards.append(card)
    if character and cards and len(cards) + len(character.decks[-1].cards) > limits.CARDS_IN_DECK:
        message = f"{character.name}'s deck would have more than {limits.CARDS_IN_DECK} cards."
        problems.error(item.places["conditions"], message, "List fewer conditions.", "limit")
    return tuple(cards)
