"""What the interpreter did in one fight, in words."""

from collections.abc import Iterable, Sequence
from typing import Any

from cardforge.model.cards import Card, card_list
from cardforge.model.effects import Effect
from cardforge.model.labels import LABELS
from cardforge.model.mechanics.registry import is_offered
from cardforge.model.mechanics.table import ASIDE, DISCARDS, FACE_DOWN, IN_HAND, STANDING, ZONES, Use
from cardforge.model.numbers import plus, signed
from cardforge.model.wording import effect_words
from cardforge.problems import listed
from cardforge.systems.deck.hand import DICE, ROW, TURNED
from cardforge.systems.deck.order import Draw, minion_bonus, minion_die
from cardforge.systems.deck.pile import ON_STARTER, Pile
from cardforge.systems.deck.play.turns import Showing
from cardforge.systems.deck.seat import Seat
from cardforge.systems.deck.table import News, Table
from cardforge.systems.fight import Part


class Log:
    """The fight's log, and this round's instructions for each who holds real cards."""

    def __init__(self, lines: list[str]) -> None:
        self.lines = lines
        self.instructions: list[tuple[str, str]] = []

    def tell(self, *news: str) -> None:
        self.lines += news

    def about_deck(self, seat: Seat, news: str, instruction: str) -> None:
        if seat.real_cards:
            self.instructions.append((seat.name, instruction))
        self.lines += [f"{seat.name}: {instruction}"] if seat.real_cards else filter(None, [news])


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
    return [
        own.card for own in leaving for _ in range(min(kept.count(own.card), pile.zones[IN_HAND, own.row, 0]))
    ]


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


def showing_of(table: Table, seat: Seat, adjusted: Iterable[int]) -> Showing:
    """`adjusted` is what the game master has added by hand."""
    who, by_hand = seat.who, [Part("the game master", amount) for amount in adjusted]
    added = [*(Part(_source(use, seat), int(amount[0])) for use, amount in seat.changes), *by_hand]
    marks, total = int(seat.marks[0]), int(seat.total[0]) + sum(part.amount for part in by_hand)
    sources = "".join(f", {signed(part.amount)} from {part.label}" for part in added)
    remark = " ".join(f"{words.capitalize()} by {_source(use, seat)}." for use, words in seat.remarks)
    draw = Draw(total, marks % ON_STARTER, marks >= ON_STARTER)
    extras = tuple(Part(_source(use, seat), int(use.amount[0])) for use in seat.extra_turns)
    standing = tuple(seat.pile.own[row].card for row in seat.hand.standing[:, ROW, 0])
    if seat.hand.roll is not None:
        die, roll, bonus = f"d{minion_die(table.rules)}", int(seat.hand.roll[0]), minion_bonus(who)
        parts = (Part(die, roll), *[Part("bonus", bonus)] * bool(bonus), *added)
        return Showing(who, draw, (), (), parts, f"{die}: {roll}{plus(bonus)}{sources}", extras, (), remark)
    chain, kept = tuple(kept_cards(seat)), seat.hand.chain[seat.hand.rows[:, 0] > 0, TURNED, 0]
    passed = tuple(card for number, card in turned_up(seat) if number not in kept)
    detail = _numbered(chain) + ", held" * seat.is_holding + sources
    detail += f"; passed over {_numbered(passed)}" if passed else ""
    parts = (*(Part(card.name, card.value) for card in chain), *added)
    return Showing(who, draw, chain, passed, parts, detail, extras, standing, remark)


def _source(use: Use, seat: Seat) -> str:
    effect = use.effect
    source = use.card.name if use.owner is seat else f"{use.owner.who.name}'s {use.card.name}"
    notes = [effect.amount] * bool(effect.sides) + [f"×{effect.factor:g}"] * (effect.factor != 1)
    notes += [f"as {use.target.who.name}"] * (use.target is not seat)
    notes += ["last round"] * (effect.when == "next_round")
    return f"{source} ({', '.join(notes)})" if notes else source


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
        found.append(f"{what} from {_source(use._replace(effect=plain), seat)}")
    return found


def pile_facts(seat: Seat) -> dict[str, Any]:
    """What is known of a seat's cards, for JSON, with a `status` as a list of phrases."""
    pile = seat.pile
    left, discards = (int(pile.zones[zone].sum()) for zone in (FACE_DOWN, DISCARDS))
    aside, standing, top = (
        [card.name for card in cards]
        for cards in (cards_in(pile, ASIDE), cards_in(pile, STANDING), known_top(pile))
    )
    conditions = [card for card in cards_in(pile) if card.type == "condition"]
    status = [f"{left} in the pile", f"{discards} discarded", *(f"{name} set aside" for name in aside)]
    status += [f"{name} standing" for name in standing if name not in (card.name for card in conditions)]
    status += [f"{card.name}{' standing' * card.standing} {card.stay}" for card in conditions]
    status += [f"on top: {' then '.join(top)}"] * bool(top and not seat.real_cards)
    return {
        "status": status,
        "pile": left,
        "discards": discards,
        "set_aside": aside,
        "standing": standing,
        "top": [] if seat.real_cards else top,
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
