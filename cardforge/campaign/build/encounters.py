"""A tidy encounter entry as an Encounter."""

from cardforge import limits
from cardforge.campaign.build.characters import count_problem
from cardforge.campaign.build.references import References
from cardforge.campaign.validate.schema import Entry, placed
from cardforge.model.cards import Card
from cardforge.model.characters import Character, Combatant, Encounter
from cardforge.model.decks import gain_problem
from cardforge.model.names import name_key
from cardforge.problems import Origin, Problem, quoted


def read_encounter(entry: Entry, references: References, problems: list[Problem]) -> Encounter:
    combatants: dict[str, Combatant] = {}
    for typed, place in placed(entry.get("combatants")):
        item = typed if isinstance(typed, Entry) else Entry(place)
        name = item.get("name") if item is typed else typed
        character = references.character(name, item.places.get("name", place), problems) if name else None
        conditions = _conditions(item, character, references, problems)
        if not character:
            continue
        problems += count_problem(character.role, item)
        label = item.get("as", character.name)
        if name_key(label) in combatants and "as" not in item.flawed:
            hint = f"Give the second a label of its own: {{name: {character.name}, as: Second {label}}}"
            at = item.places.get("as", place)
            problems.append(Problem("duplicate-name", f"{quoted(label)} is in this fight twice.", hint, at))
        side, count = name_key(item.get("side", character.side)), item.get("count", character.count)
        combatant = Combatant(label, character, side, count, item.get("surprised", False), conditions)
        combatants[name_key(label)] = combatant
    return Encounter(entry.get("name", ""), tuple(combatants.values()), Origin(entry.start, entry.places))


def _conditions(
    item: Entry, character: Character | None, references: References, problems: list[Problem]
) -> tuple[Card, ...]:
    cards = []
    for name, place in placed(item.get("conditions")):
        if not (card := references.card(name, place, problems)) or not character:
            continue
        if problem := gain_problem(character.name, character.role, card, place):
            problems.append(problem)
        elif card.type != "condition":
            hint = f"Gain it in {character.name}'s history instead."
            problems.append(Problem("illegal-gain", f"{card.name} is not a condition.", hint, place))
        cards.append(card)
    if character and cards and len(cards) + len(character.decks[-1].cards) > limits.CARDS_IN_DECK:
        message = f"{character.name}'s deck would have more than {limits.CARDS_IN_DECK} cards."
        problems.append(Problem("limit", message, "List fewer conditions.", item.places["conditions"]))
    return tuple(cards)
