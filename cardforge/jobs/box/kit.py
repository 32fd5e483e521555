"""What a game master brings to one fight."""

from collections import Counter
from collections.abc import Collection

from cardforge.model.campaign import Campaign
from cardforge.model.cards import Card, in_deck_order
from cardforge.model.characters import Combatant, Encounter
from cardforge.model.copies import Copy, Pile, RosterLine
from cardforge.model.labels import LABELS
from cardforge.model.mechanics.on_piles import gifts_of
from cardforge.model.mechanics.targets import TARGETS, relation
from cardforge.problems import stop_on_errors
from cardforge.systems.deck.order import DeckSettings, condition_named, minion_bonus


def kit_piles(campaign: Campaign, encounter: Encounter, covered: Collection[str]) -> list[Pile]:
    """The villains' decks, less one for each who is `covered` already, then minions and conditions."""
    stop_on_errors(campaign.spoiled.starters)
    piles, spared = [], set(covered)
    for who in (one for one in encounter.combatants if one.character.role == "villain"):
        if who.character.name not in spared:
            deck = (_copy(who, card)._replace(with_deck=True) for card in who.character.deck.cards)
            piles.append(Pile(who.name, tuple(deck)))
        spared.discard(who.character.name)
    lines = roster(campaign, encounter)
    says = {**LABELS, **campaign.theme.get("labels", {})}["minion_roll"]
    copies = [Copy.loose(_minion_card(line, says), "villain") for line in lines if line.roll]
    # Each in its owner's look and with their back, since it is shuffled into their deck.
    copies += [_copy(line.who, card) for line in lines for card in (*line.who.conditions, *line.may_get)]
    return [*piles, Pile(encounter.name, tuple(copies))]


def _copy(who: Combatant, card: Card) -> Copy:
    return Copy.held_by(who.character, card)._replace(owner=who.name, in_party=who.in_party)


def _minion_card(line: RosterLine, says: str) -> Card:
    who = line.who
    text = says.replace("%s", f"**{line.roll}**")
    name = f"{who.name} × {who.count}" if who.count > 1 else who.name
    icon = who.character.crest or "dice"
    return Card(name, "handout", 0, text=text, icon=icon, origin=who.character.origin)


def roster(campaign: Campaign, encounter: Encounter) -> list[RosterLine]:
    die = DeckSettings(campaign.rules("deck")).minion_die
    gifts, lines = _gifts(campaign, encounter), []
    for who in encounter.combatants:
        bonus = minion_bonus(who)
        roll = f"1d{die} {'−' if bonus < 0 else '+'} {abs(bonus)}" if bonus else f"1d{die}"
        may_get = () if who.is_minion else in_deck_order(gifts[who.name].elements())
        lines.append(RosterLine(who, roll if who.is_minion else "", may_get))
    return lines


def _gifts(campaign: Campaign, encounter: Encounter) -> dict[str, Counter[Card]]:
    """The conditions that each one may be given, by a card in the fight or by a condition so given.

    Of each there are as many as one effect gives at once.
    """
    holders = [who for who in encounter.combatants if not who.is_minion]
    gifts = {who.name: Counter[Card]() for who in holders}
    in_play = [(who, card) for who in holders for card in {*who.character.deck.cards, *who.conditions}]
    for giver, card in in_play:
        for effect in gifts_of(card):
            gift = condition_named(campaign.house_rules, effect.card)
            for who in (who for who in holders if relation(giver, who) == TARGETS[effect.who].among):
                in_play += [(who, gift)] * (gift not in gifts[who.name])
                gifts[who.name] |= Counter({gift: effect.count})
    return gifts
