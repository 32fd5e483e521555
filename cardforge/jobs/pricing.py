"""What cards are worth in play: `rate` and `advise`."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING

from cardforge.campaign.assembly.loading import LoadedCampaign
from cardforge.campaign.assembly.loading import library as library
from cardforge.campaign.sources import BUILT_IN, read_file
from cardforge.jobs.catalog import cards_of_pack
from cardforge.jobs.playing import encounter_of
from cardforge.model.campaign import Campaign
from cardforge.model.cards import Card
from cardforge.model.characters import Character, Combatant, Encounter
from cardforge.model.decks import gain_problem
from cardforge.problems import CardforgeError, refusal, with_article
from cardforge.systems.deck.next_card import Advice as Advice
from cardforge.systems.deck.next_card import CardChoice as CardChoice
from cardforge.systems.deck.next_card import advise_on, may_ever_gain
from cardforge.systems.deck.rating import AGILITIES as AGILITIES
from cardforge.systems.deck.rating import ITS_TEXT as ITS_TEXT
from cardforge.systems.deck.rating import UNPRICED as UNPRICED
from cardforge.systems.deck.rating import Rating as Rating
from cardforge.systems.deck.rating import rate_card
from cardforge.systems.registry import system_of

if TYPE_CHECKING:
    from cardforge.systems.deck.trial import Trial

Progress = Callable[[int, int], None]
ROUNDS = 4
_FIGHTS_TO_ALLOW_FOR = 50_000


@cache
def reference_fight() -> Encounter:
    return LoadedCampaign([read_file(BUILT_IN / "reference-fight.yaml")], library()).encounter()


def rate(
    campaign: Campaign,
    cards: Iterable[str | Card] | None = None,
    *,
    pack: str | None = None,
    character: str | None = None,
    encounter: str | Encounter | None = None,
    rounds: int = ROUNDS,
    progress: Progress | None = None,
) -> list[Rating]:
    """Rate cards, given by name or as they are. By default: the campaign's own, or else that pack's.

    Each is gained by `character` in `encounter`, or else by the hero or the villain of the reference fight.
    """
    who = None if character is None else campaign.deck_owner(character)
    if cards is None:
        own = campaign.all_own_cards() if pack is None else _cards_of_pack(campaign, pack)
        cards = [card for card in own if card.type not in ("starter", "handout")]
        cards = [card for card in cards if not (who and gain_problem(who.name, who.role, card, None))]
    chosen = [campaign.added_card(card) if isinstance(card, str) else card for card in cards]
    fight = reference_fight() if encounter is None else encounter_of(campaign, encounter)
    trial_for = cache(lambda role: _trial(campaign, fight, who or _first(fight, role), rounds))
    ratings = []
    for card in chosen:
        if card.type == "handout":
            message = f"{card.name} is {with_article(card.kind)}, and enters no deck."
            raise refusal("bad-value", message, "Rate another card.")
        if who and card.type == "villain" and (problem := gain_problem(who.name, who.role, card, None)):
            raise CardforgeError(problem)
        trial = trial_for(who.role if who else "villain" if card.type == "villain" else "player")
        ratings.append(rate_card(card, trial, fight.name, library()))
        if progress:
            progress(len(ratings), len(chosen))
    return ratings


def advise(
    campaign: Campaign,
    character: str | None = None,
    *,
    pack: str | None = None,
    cards: Iterable[str] | None = None,
    encounter: str | Encounter | None = None,
    rounds: int = ROUNDS,
    progress: Progress | None = None,
) -> Advice:
    """Rank the cards that a character could gain at their next level: all, one pack's, or those named."""
    who = campaign.deck_owner(character)
    if cards is None:
        known = campaign.known_cards if pack is None else _cards_of_pack(campaign, pack)
        offered = [card for card in known if may_ever_gain(who, card)]
    else:
        offered = list(dict.fromkeys(map(campaign.added_card, [cards] if isinstance(cards, str) else cards)))
    fight = reference_fight() if encounter is None else encounter_of(campaign, encounter)
    levelled = replace(who, decks=(replace(who.deck, level=who.level + 1),))
    return advise_on(offered, _trial(campaign, fight, levelled, rounds), fight.name, progress)


def _cards_of_pack(campaign: Campaign, pack: str) -> list[Card]:
    return cards_of_pack(campaign.known_cards, campaign.known_packs.find(pack))


def _first(fight: Encounter, role: str) -> Character:
    for who in fight.combatants:
        if who.character.role == role:
            return who.character
    hint = "Name a character, or another fight."
    raise refusal("bad-value", f"{fight.name} has no {role} to gain the card.", hint)


def _trial(campaign: Campaign, fight: Encounter, who: Character, rounds: int) -> "Trial":
    """A character takes the hero's or the villain's place in the reference fight, and joins any other."""
    from cardforge.analysis.simulation import check_size
    from cardforge.systems.deck.trial import Trial

    cast = list(fight.combatants)
    if fight is reference_fight():
        usual = _first(fight, "player" if who.side == "party" else "villain")
        seat = next(each for each in cast if each.character is usual)
        holder = seat if seat.character is who else replace(Combatant.of(who), side=seat.side)
        # The character may share a name with one of the others.
        cast = [holder if each is seat else replace(each, name=f"{each.name}.") for each in cast]
    elif seats := [at for at, each in enumerate(cast) if each.character.name == who.name]:
        cast[seats[0]] = holder = replace(cast[seats[0]], character=who)
    else:
        cast.append(holder := Combatant.of(who))
    if all(each.side == holder.side for each in cast):
        hint = "Choose a fight with two sides."
        raise refusal("bad-value", f"{who.name} has no foe in {fight.name}.", hint)
    system = system_of(campaign, "deck")
    check_size(system, Encounter(fight.name, tuple(cast)), _FIGHTS_TO_ALLOW_FOR, rounds)
    return Trial(system.rules, cast, holder, rounds)
