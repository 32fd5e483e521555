"""The whole game on one page, with the types, traits and effects that some cards use."""

from collections.abc import Sequence

from cardforge.layout.documents.flow import Section, headed
from cardforge.layout.documents.lists import terms
from cardforge.layout.documents.style import Style
from cardforge.model.cards import Card
from cardforge.model.mechanics.base import Trait
from cardforge.model.mechanics.registry import MECHANICS, mechanics_of
from cardforge.model.wording import reminders_of

_GAME = {
    "Decks": "Each player and villain has a deck of starters numbered 1 to 20. Minions have none: a group "
    "rolls 1d10 and adds its Agility.",
    "Agility": "Take out the starters numbered up to your Agility: with 3, you keep 4 to 20. When it rises, "
    "take out the next, if it is still there.",
    "Drawing": "Shuffle before a fight. Each round, everyone turns up their top card. The highest total "
    "acts first, and so on down.",
    "Discards": "Discard your card at your next draw. When the pile runs out, shuffle the discards into a "
    "new one.",
    "Ties": "First a villain whose card wins ties, then a player on an upgrade or condition, then other "
    "foes, then a player on a starter. Tied players choose their order.",
    "Holding": "If you took no action, or have three or more left, you may keep your card for the next "
    "round in place of drawing.",
}
_TYPES = {
    "starter": "Takes the place of the starter of its number.",
    "upgrade": "Joins a deck for good. It may replace a starter of its number or lower.",
    "condition": "Is added to a deck by harm or bad luck, and says when it leaves.",
    "villain": "Joins a villain’s deck, just as an upgrade joins a player’s.",
    "handout": "Goes to a player to keep. It joins no deck.",
}
_TRAITS = {
    "Boost": "Draw again at once, and add this card’s number to that card’s. Every card drawn counts.",
    "Vanguard": "You act first this round. The number only orders you among others who do.",
    "Fumble": "You act last this round, in the same way. Showing both first and last is neither.",
}
_NAMED_BY = {"Boost": ["Boost"], "Vanguard": ["Vanguard", "first"], "Fumble": ["Fumble", "last"]}
# For the verbs that have no rule of their own, since the reference table needs none.
_OTHER_RULES = {
    "reshuffle": ("Reshuffling", "Do it before the next draw, and include this round’s cards."),
    "swap": ("Swapping", "Trade first turns with someone who has not yet acted."),
    "act": ("Acting at once", "Take your first turn of the round now, in place of later."),
}


def rules_of_the_game(cards: Sequence[Card], style: Style, width: float) -> list[Section]:
    labels = style.theme.labels
    types = [(labels[key], said) for key, said in _TYPES.items() if any(c.type == key for c in cards)]
    types += [(labels[key.lower()], said) for key, said in _TRAITS.items() if _shows(key, cards)]
    effects = rules_of_effects(cards)
    how = "A card works while it is face up. Judge “fastest” and every test by the cards as they were drawn."
    parts = (("The game", list(_GAME.items()), ""), ("The cards", types, ""), ("Effects", effects, how))
    return [headed(name, terms(rows, style, width), style, width, note) for name, rows, note in parts if rows]


def rules_of_effects(cards: Sequence[Card]) -> list[tuple[str, str]]:
    """The term and the rule of each power and verb that the cards use."""
    used = {mechanic for card in cards for mechanic in mechanics_of(card) if not isinstance(mechanic, Trait)}
    rules = (mechanic.rule or _OTHER_RULES.get(mechanic.name) for mechanic in MECHANICS if mechanic in used)
    return list(dict.fromkeys(filter(None, rules)))


def _shows(trait: str, cards: Sequence[Card]) -> bool:
    """Whether one of the cards has the trait, or an effect that names it."""
    return any(
        trait in card.traits
        or any(word in said.text for said in reminders_of(card) for word in _NAMED_BY[trait])
        for card in cards
    )
