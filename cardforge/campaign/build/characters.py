"""A tidy character entry as a Character, with its deck built and its box audited."""

from dataclasses import replace

from cardforge.campaign.build.references import References
from cardforge.campaign.validate.schema import Entry, Listing, placed
from cardforge.model.audit import opening_deck
from cardforge.model.campaign import Campaign
from cardforge.model.cards import starter_name
from cardforge.model.characters import PARTY, Character, Held, Plan, Role, Step
from cardforge.model.decks import DeckBuilder, fresh_deck
from cardforge.model.editions import edition_of
from cardforge.model.names import keyword, name_key, starter_run
from cardforge.problems import Origin, Problem, did_you_mean, quoted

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
    "theme",
    "back",
    "color",
    "crest",
)
_GUESSED_ACTIONS = 50


def count_problem(role: Role, entry: Entry) -> list[Problem]:
    if role == "minion" or entry.get("count", 1) == 1 or entry.flawed & {"role", "count"}:
        return []
    hint = 'Set role: minion, or list them again in the encounter, each with its own "as" label.'
    return [Problem("bad-value", "Only minions come in groups with a count.", hint, entry.places["count"])]


def read_character(entry: Entry, references: References, problems: list[Problem]) -> Character:
    origin = Origin(entry.start, entry.places)
    # A villain may gain anything, so a misspelt role raises nothing further.
    role: Role = "villain" if "role" in entry.flawed else entry.get("role", "player")
    problems += count_problem(role, entry)
    tags = tuple(tag for tag, _ in placed(entry.get("tags")))
    builder = _opening(entry, role, tags, references, problems)
    decks, history = [builder.deck], []
    for typed in entry.get("history", ()):
        history.append(_step(typed, builder, references, problems))
        decks.append(builder.apply(history[-1]))
    builder.in_doubt |= "history" in entry.flawed
    builder.finish(origin.start)
    problems += builder.problems
    plans = tuple(_plan(typed, references.campaign, problems) for typed, _ in placed(entry.get("plans")))
    side = name_key(entry.get("side", PARTY if role == "player" else "foes"))
    fields = {field: entry[field] for field in _COPIED if field in entry}
    return Character(
        builder.name,
        role,
        side,
        tuple(decks),
        tuple(history),
        plans=plans,
        tags=tags,
        origin=origin,
        **fields,
    )


def _opening(
    entry: Entry, role: Role, tags: tuple[str, ...], references: References, problems: list[Problem]
) -> DeckBuilder:
    name, starters = entry.get("name", "This character"), references.campaign.starters()
    level = 0 if "level" in entry.flawed else entry.get("level", 1)
    deck = fresh_deck(entry.get("agility", 0), level, starters)
    found: list[Problem] = []
    listing = _listed_cards(entry["deck"], references, found) if "deck" in entry else []
    is_known = (
        "deck" not in entry.flawed and not found and not ("deck" in entry and "agility" in entry.flawed)
    )
    if "deck" in entry and is_known:
        declined = [held for held, said in listing if said.get("replaces") == "none"]
        deck, found = opening_deck(
            name, role, deck, [held for held, _ in listing], entry.places["deck"], declined, tags
        )
    problems += found
    builder = DeckBuilder(name, role, deck, starters, tags)
    builder.in_doubt = bool(found or entry.flawed & {"agility", "level", "tags"})
    if not is_known:
        builder.may_have_gained(None)
    return builder


def with_box(
    character: Character, entry: Entry, references: References, problems: list[Problem]
) -> Character:
    """The character with its box, if that can be read. `problems` gets the reasons why not."""
    listing = _listed_cards(entry["box"], references, problems)
    if character.role == "minion":
        message = f"{character.name} is a minion group, and minions have no cards."
        problems.append(Problem("bad-value", message, 'Take out "box".', entry.places["box"]))
    if any(problem.is_error for problem in problems):
        return character
    editions = [(held.card, said.get("edition", "").upper()) for held, said in listing]
    outdated = (card for card, edition in editions if edition not in ("", edition_of(card)))
    return replace(character, box=tuple(card for card, _ in editions), outdated=tuple(outdated))


def _listed_cards(
    listing: Listing, references: References, problems: list[Problem]
) -> list[tuple[Held, Entry]]:
    """Each card, with whatever else its item says."""
    cards = []
    for item, place in placed(listing):
        said = item if isinstance(item, Entry) else Entry(place)
        name, origin = said.get("card") if said is item else item, Origin(place, said.places)
        replaces = said.get("replaces")
        for one in listed_names(str(name), references.campaign) if name else ():
            if not (card := references.card(one, origin.at("card"), problems)):
                break
            cards.append((Held(card, replaces if isinstance(replaces, int) else None, origin), said))
    return cards


def listed_names(item: str, campaign: Campaign) -> list[str]:
    """What an item of a deck or a box stands for: one card, or a run of starters."""
    run = None if campaign.known_cards.get(item) else starter_run(item)
    return [item] if run is None else [starter_name(number) for number in run]


def _step(entry: Entry | None, builder: DeckBuilder, references: References, problems: list[Problem]) -> Step:
    """What can be read of a step. The builder is told of the rest, so that it raises nothing further."""
    if entry is None:
        builder.may_have_gained(None)
        return Step()
    origin = Origin(entry.start, entry.places)
    lose, gain = (
        references.card(entry[key], origin.at(key), problems) if key in entry else None
        for key in ("lose", "gain")
    )
    builder.in_doubt |= bool(entry.flawed - {"level"}) or ("lose" in entry and not lose)
    if entry.flawed - {"level", "agility", "lose", "replaces"}:
        builder.may_have_gained(None)
    elif "gain" in entry and not gain:
        builder.may_have_gained(entry["gain"])
    elif "replaces" in entry and not gain:
        hint = 'Put "replaces" in the same step as its "gain", with no dash before it.'
        problems.append(Problem("missing-field", "This step gains no card.", hint, origin.at("replaces")))
        builder.in_doubt = True
    return Step(entry.get("level"), entry.get("agility"), lose, gain, entry.get("replaces"), origin)


def _plan(entry: Entry, campaign: Campaign, problems: list[Problem]) -> Plan:
    actions = campaign.house_rules.actions
    named = list(placed(entry.get("actions")))
    if not campaign.spoiled.get("rules") and not campaign.spoiled.get("rules.actions"):
        for name, place in named:
            if keyword(name) not in actions:
                known = (
                    [action.name for action in actions.values()] if len(problems) < _GUESSED_ACTIONS else []
                )
                hint = did_you_mean(name, known, "Add it under rules: actions.")
                problems.append(Problem("unknown-name", f"There is no action {quoted(name)}.", hint, place))
    return Plan(tuple(keyword(name) for name, _ in named), entry.get("moves", True), entry.get("weight", 1))
