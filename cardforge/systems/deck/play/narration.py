"""What the interpreter did in one fight, in words."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from cardforge.model.cards import Card, card_list
from cardforge.model.effects import Effect
from cardforge.model.labels import LABELS
from cardforge.model.mechanics.base import TAKES_TIES
from cardforge.model.mechanics.registry import is_offered
from cardforge.model.mechanics.table import ASIDE, DISCARDS, FACE_DOWN, IN_HAND, STANDING, ZONES
from cardforge.model.numbers import plus, signed
from cardforge.model.wording import effect_words
from cardforge.problems import listed
from cardforge.systems.deck.hand import DICE, ROW, TURNED
from cardforge.systems.deck.order import BAND_NAMES, ORDINARY, Draw, minion_bonus
from cardforge.systems.deck.pile import Pile
from cardforge.systems.deck.play.turns import Slot
from cardforge.systems.deck.seat import Seat
from cardforge.systems.deck.table import News, Table
from cardforge.systems.fight import Part, Turn


def cards_in(pile: Pile, *zones: int) -> list[Card]:
    """One entry a copy, in deck order. With no zones, all the cards."""
    counts = pile.zones[list(zones or ZONES), :, 0].sum(axis=0).tolist()
    return [own.card for own in pile.in_order for _ in range(counts[own.row])]


def known_top(pile: Pile) -> list[Card]:
    return [pile.own[row].card for row in pile.top[:, 0] if row]


def kept_cards(seat: Seat) -> list[Card]:
    return [seat.pile.own[row].card for row in seat.hand.rows[:, 0] if row and seat.is_in]


def turned_up(seat: Seat) -> list[tuple[int, Card]]:
    """Each card that the draw took from the pile, after its number among those laid down."""
    laid = ((int(link[TURNED, 0]), seat.pile.own[link[ROW, 0]].card) for _, link in seat.turned_up)
    return [(number, card) for number, card in laid if not card.standing]


def bound_for(seat: Seat, fate: str) -> list[Card]:
    """The kept cards that will meet this fate when they are let go, and have not been lifted meanwhile."""
    pile, kept = seat.pile, kept_cards(seat)
    leaving = (own for own in pile.in_order if own.conduct.fate == fate)
    copies = ((own.card, min(kept.count(own.card), pile.zones[IN_HAND, own.row, 0])) for own in leaving)
    return [card for card, count in copies for _ in range(count)]


def sentences(news: Sequence[News]) -> list[tuple[str, str]]:
    """Pairs of a holder of real cards and an instruction, or of "" and news for all whom it touched."""
    found: dict[tuple[object, ...], list[News]] = {}
    for each in news:
        use, is_real = each.use, getattr(each.use.target, "real_cards", False)
        alike = found.setdefault((id(use.owner), use.card, use.effect, each.news, *each.cards, is_real), [])
        if is_real or any(other.use.target is use.target for other in alike):
            alike = found.setdefault((len(found),), [])
        alike.append(each)
    told = []
    for group in filter(None, found.values()):
        use, text, instruction, cards = group[0]
        names = [each.use.target.who.name for each in group]
        blanks = {"owner": use.owner.who.name, "cards": card_list(cards) if cards else ""}
        blanks |= {"names": listed(names), "whose": listed(f"{name}'s" for name in names)}
        if instruction and getattr(use.target, "real_cards", False):
            told.append((names[0], instruction.format_map(blanks)))
        elif text:
            told.append(("", f"{use.card.name}: {text.format_map(blanks)}."))
    return told


def slots_of(table: Table, seat: Seat, adjusted: Iterable[int]) -> Iterator[Slot]:
    """A seat's first turn, then its extra turns. `adjusted` is what the game master has added by hand."""
    by_hand = [Part("the game master", amount) for amount in adjusted]
    total = int(seat.total[0]) + sum(part.amount for part in by_hand)
    draw = Draw(total, int(seat.marks[0]))
    band, _, rank = key = draw.key(seat.who.in_party)
    showing = (seat.pile.own[row] for row in (*seat.hand.rows[:, 0], *seat.hand.standing[:, ROW, 0]))
    wins_ties_by = next((own.card.name for own in showing if own.conduct.marks & TAKES_TIES), "")
    first = Turn(seat.name, total, 0, note=" ".join(seat.remarks), band=BAND_NAMES[band])
    added = [*(Part(source, int(amount[0])) for source, _, amount in seat.changes), *by_hand]
    yield Slot(_explained(first, table, seat, added), seat.who, key, draw.commands, wins_ties_by)
    band = min(band, ORDINARY)
    for extra, (source, _, amount) in enumerate(seat.extra_turns, 1):
        detail, lower = f"extra turn from {source}", int(amount[0])
        parts = Part("first turn", total), Part(detail, -lower)
        turn = Turn(seat.name, total - lower, 0, detail, band=BAND_NAMES[band], extra=extra, parts=parts)
        yield Slot(turn, seat.who, (band, total - lower, rank), False, wins_ties_by)


def _explained(turn: Turn, table: Table, seat: Seat, added: Sequence[Part]) -> Turn:
    """A first turn, with how its total came about."""
    sources = "".join(f", {signed(part.amount)} from {part.label}" for part in added)
    if seat.hand.roll is not None:
        die, roll, bonus = f"d{table.settings.minion_die}", int(seat.hand.roll[0]), minion_bonus(seat.who)
        parts = (Part(die, roll), *[Part("bonus", bonus)] * bool(bonus), *added)
        return replace(turn, detail=f"{die}: {roll}{plus(bonus)}{sources}", parts=parts)
    chain, kept = tuple(kept_cards(seat)), seat.hand.chain[seat.hand.rows[:, 0] > 0, TURNED, 0]
    passed = tuple(card for number, card in turned_up(seat) if number not in kept)
    detail = _numbered(chain) + ", held" * seat.is_holding + sources
    detail += f"; passed over {_numbered(passed)}" if passed else ""
    parts = (*(Part(card.name, card.value) for card in chain), *added)
    return replace(turn, detail=detail, cards=chain, passed=passed, parts=parts)


def _numbered(cards: Iterable[Card]) -> str:
    return ", ".join(
        c.name if c.type == "starter" or c.standing else f"{c.name} ({c.shown_value})" for c in cards
    )


def carried_to(table: Table, seat: Seat) -> list[str]:
    """What this round leaves for the seat's next, such as "−6 from Ana's Hobble"."""
    found = []
    for use in (use for use in table.carried if use.target is seat):
        plain = Effect(use.effect.verb, use.effect.number, factor=use.effect.factor, trait=use.effect.trait)
        does = effect_words(plain, LABELS | {"this_round": "%s."})[:-1].lower()
        what = signed(int(use.amount[0])) if use.effect.verb == "add" else does
        found.append(f"{what} from {seat.source_of(use._replace(effect=plain))}")
    return found


def pile_facts(seat: Seat) -> dict[str, Any]:
    """What is known of a seat's cards, for JSON, with a `status` as a list of phrases."""
    pile = seat.pile
    left, discards = (int(pile.zones[zone].sum()) for zone in (FACE_DOWN, DISCARDS))
    aside, standing = ([card.name for card in cards_in(pile, zone)] for zone in (ASIDE, STANDING))
    top = [] if seat.real_cards else [card.name for card in known_top(pile)]
    conditions = [card for card in cards_in(pile) if card.type == "condition"]
    status = [f"{left} in the pile", f"{discards} discarded", *(f"{name} set aside" for name in aside)]
    status += [f"{name} standing" for name in standing if name not in (card.name for card in conditions)]
    status += [f"{card.name}{' standing' * card.standing} {card.stay}" for card in conditions]
    status += [f"on top: {' then '.join(top)}"] * bool(top)
    return {
        "status": status,
        "pile": left,
        "discards": discards,
        "set_aside": aside,
        "standing": standing,
        "top": top,
        "conditions": [{"name": card.name, "until": card.until} for card in conditions],
    }


def dice_showing(seat: Seat) -> list[tuple[Effect, int]]:
    """Each automatic effect whose dice this draw rolled, in order, with what they came to."""
    return [
        (effect, int(link[DICE + at, 0]))
        for _, link in (seat.turned_up if seat.is_in else ())
        for at, effect in enumerate(seat.pile.own[link[ROW, 0]].conduct.effects)
        if effect.sides and not is_offered(effect)
    ]


def entered_of(seat: Seat) -> tuple[list[Card], list[int]]:
    """The cards and the rolls that would make this draw again."""
    return [card for _, card in turned_up(seat)], [rolled for _, rolled in dice_showing(seat)]
