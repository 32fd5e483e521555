"""A tidy encounter entry as an Encounter."""

from cardforge import limits
from cardforge.campaign.characters import count_problem, look_up, placed
from cardforge.campaign.schema import Entry
from cardforge.model.campaign import Contents
from cardforge.model.cards import Card
from cardforge.model.characters import Character, Combatant, Encounter
from cardforge.model.decks import gain_problem
from cardforge.model.names import name_key
from cardforge.problems import CardforgeError, Origin, Problem, quoted


def read_encounter(entry: Entry, contents: Contents, problems: list[Problem]) -> Encounter:
    combatants: dict[str, Combatant] = {}
    for typed, place in placed(entry.get("combatants")):
        item = typed
        if not isinstance(item, Entry):
            item = Entry(place)
            item["name"], item.places["name"] = typed, place
        try:
            character = contents.characters.find(item["name"], item.places["name"])
        except CardforgeError as error:
            problems += error.problems
            continue
        problems += count_problem(character.role, item)
        label = item.get("as", character.name)
        if name_key(label) in combatants:
            hint = f"Give the second a label: {{name: {character.name}, as: Second {character.name}}}"
            problems.append(
                Problem("duplicate-name", f"{quoted(label)} is in this fight twice.", hint, place)
            )
        combatants[name_key(label)] = Combatant(
            label,
            character,
            name_key(item.get("side", character.side)),
            item.get("count", character.count),
            item.get("surprised", False),
            _conditions(item, character, contents, problems),
        )
    return Encounter(entry.get("name", ""), tuple(combatants.values()), Origin(entry.start, entry.places))


def _conditions(
    item: Entry, character: Character, contents: Contents, problems: list[Problem]
) -> tuple[Card, ...]:
    cards = []
    for name, place in placed(item.get("conditions")):
        if not (card := look_up(contents, name, place, problems)):
            continue
        if problem := gain_problem(character.name, character.role, card, place):
            problems.append(problem)
        elif card.type != "condition":
            hint = f"Gain it in {character.name}'s history instead."
            problems.append(Problem("illegal-gain", f"{card.name} is not a condition.", hint, place))
        cards.append(card)
    if cards and len(cards) + len(character.decks[-1].cards) > limits.CARDS_IN_DECK:
        message = f"{character.name}'s deck would have more than {limits.CARDS_IN_DECK} cards."
        problems.append(Problem("limit", message, "List fewer conditions.", item.places["conditions"]))
    return tuple(cards)
