"""Routes for characters: a deck with its odds and history, a level-up, and the box."""

import contextlib
from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from werkzeug.exceptions import BadRequest

from cardforge.jobs.box.confirming import reprinted_as
from cardforge.jobs.decks import names_in
from cardforge.jobs.editing.decks import Swap, plan_repair, plan_swaps, possible_gains
from cardforge.jobs.editing.edits import Edit
from cardforge.jobs.editing.entries import Listed
from cardforge.jobs.leveling import level_up, record
from cardforge.jobs.odds import STANDARD_FOE, DeckOdds, deck_odds, odds_by_level
from cardforge.jobs.odds import odds as exact_odds
from cardforge.jobs.pricing import advise
from cardforge.model.box import needs
from cardforge.model.cards import Card, in_deck_order
from cardforge.model.characters import Character, Deck
from cardforge.model.copies import Copy
from cardforge.model.decks import changes_between
from cardforge.model.names import whole_number
from cardforge.model.numbers import plus
from cardforge.problems import CardforgeError, quoted, refusal
from cardforge.studio.routes.exchange import (
    Json,
    commit,
    declined,
    refused,
    routes,
    saving,
    sent,
    sent_names,
    sent_number,
    state,
)
from cardforge.studio.snapshot import Snapshot


def roster(now: Snapshot) -> list[Json]:
    """Every character. One with errors has no `level`."""
    return [now.describe(listed) | _summary(now, listed) for listed in now.entries["characters"]]


def _summary(now: Snapshot, listed: Listed) -> Json:
    who = now.campaign.known_characters.get(listed.name)
    if not who:
        return {"role": listed.written.fields.get("role", "player")}
    return {
        "role": who.role,
        "side": who.side,
        "level": who.level,
        "first_level": who.decks[0].level,
        "agility": who.agility,
        "count": who.count,
        "retired": who.retired,
        "has_box": who.box is not None,
        "needs": _needs(now, who),
        "unchecked": [card.name for card in who.unchecked],
        "printed_as": who.printed_as and who.printed_as.typed(),
        "reprinted_as": (other := reprinted_as(who)) and other.typed(),
    }


def _needs(now: Snapshot, who: Character) -> Json | None:
    if who.role == "minion" or any(p.is_error for p in now.campaign.spoiled.boxes.get(who.name, ())):
        return None
    return names_in(needs(who))


def shown(now: Snapshot, who: Character, cards: Iterable[Card]) -> list[Json]:
    address = partial(state().pictures.address, now)
    return [{"name": c.name, "type": c.type, "picture": address(Copy.held_by(who, c))} for c in cards]


@routes.post("/api/character")
def character() -> Json:
    now = state().workspace.now()
    who = now.campaign.character(sent("name", str))
    if who.role == "minion":
        spread = sorted(exact_odds(now.campaign, who.name).spread.items())
        roll = f"d{len(spread)}{plus(spread[0][0] - 1)}"
        return {"roll": roll, "spread": [[total, float(chance)] for total, chance in spread]}
    by_level: dict[int, DeckOdds] = {}
    try:
        odds = _odds(deck_odds(who.deck, who.role))
        by_level = odds_by_level(who)
    except CardforgeError as error:
        odds = refused(error)
    return {
        "deck": shown(now, who, in_deck_order(who.deck.cards)),
        "odds": odds,
        "history": _history(who, by_level),
        **_offer(now, who, replace(who.deck, level=who.level + 1)),
        "today": _offer(now, who, who.deck),
        "may_lose": list(dict.fromkeys(held.card.name for held in who.deck.added)),
    }


def _offer(now: Snapshot, who: Character, deck: Deck) -> Json:
    legal, barred = possible_gains(now.campaign, who, deck)
    return {"may_gain": legal, "barred": barred}


@routes.post("/api/character/advice")
def advice() -> Json:
    return advise(state().workspace.now().campaign, sent("name", str)).to_json()


def _odds(odds: DeckOdds) -> Json:
    return {key: float(getattr(odds, key)) for key in ("mean", "vanguard", "fumble", "before", "margin")} | {
        "foe": STANDARD_FOE,
        "plays_like": odds.plays_like_words,
        "spread": sorted([total, float(chance)] for total, chance in odds.spread.items()),
    }


def _history(who: Character, by_level: dict[int, DeckOdds]) -> list[Json]:
    """Each level, with what every step of it did to the deck."""
    first = who.decks[0]
    levels: dict[int, list[Json]] = {first.level: [{"agility": first.agility, "opening": len(first.cards)}]}
    for step, before, after in zip(who.history, who.decks, who.decks[1:], strict=False):
        swap = names_in(changes_between(before.cards, after.cards))
        levels.setdefault(after.level, []).append({"agility": step.agility} | swap)
    chances = {level: float(odds.before) for level, odds in by_level.items()}
    return [{"level": level, "steps": steps, "before": chances.get(level)} for level, steps in levels.items()]


@routes.post("/api/character/level-up")
def level() -> Json:
    """A dry run, unless `save` is set."""
    workspace, saves = state().workspace, sent("save", bool, False)
    # A dry run writes nothing, and need not keep the rest of the studio waiting.
    with workspace.lock if saves else contextlib.nullcontext():
        now = workspace.now()
        listed = now.entry("characters", sent("id", str))
        workspace.folders.allow_writing(listed.written.file)
        done = level_up(
            now.campaign,
            listed.name,
            level=sent_number("level", None),
            agility=sent_number("agility", None),
            lose=sent_names("lose"),
            gain=sent_names("gain"),
            replaces=[starter or None for starter in sent_names("replaces")],
            dry_run=not saves,
        )
        if saves:
            workspace.remember(f"level up {listed.name}", list(done.saved))
        save = workspace.last_save if saves else ""
    who, gained = done.character, [card.name for card in done.changes.add]
    since = {"since": str(done.before.level)} if done.after.level > done.before.level else {"cards": gained}
    return {
        "save": save,
        **_offer(now, who, done.after),
        "level": done.after.level,
        "add": shown(now, who, done.changes.add),
        "remove": shown(now, who, done.changes.remove),
        "gains": [gain.to_json(float) for gain in done.gains],
        "before": done.odds_before and _odds(done.odds_before),
        "after": done.odds_after and _odds(done.odds_after),
        "to_print": {"characters": [who.name], **since} if gained else None,
    }


@saving("/api/character/level-party")
def level_party(now: Snapshot) -> None:
    """`gains` has a card or "" for each who levels up, and `levels` the level that the page showed."""
    edit = Edit(now.campaign, "level up the party")
    for name, card in sent("gains", dict).items():
        who, typed = now.campaign.deck_owner(name), str(sent("agilities", dict, {}).get(name, ""))
        if who.level != sent("levels", dict).get(name):
            raise refusal("bad-value", f"{who.name} is at level {who.level} by now.", "Nothing was changed.")
        if (agility := whole_number(typed)) is None and typed:
            message = f"{who.name}'s Agility cannot be {quoted(typed)}."
            raise refusal("bad-value", message, "Give a whole number.")
        starter = str(sent("replaces", dict, {}).get(name, "")) or None
        gain = {"gain": [str(card)], "replaces": [starter]} if card != "" else {}
        new_agility = None if agility == who.agility else agility
        record(edit.draft, who.name, level="next", agility=new_agility, **gain)
    state().workspace.save(edit)


@saving("/api/box/confirm")
def confirm(now: Snapshot) -> None:
    """`swaps` has, by each character's id, the fields of a `Swap`."""
    swaps = []
    for entry_id, swap in sent("swaps", dict).items():
        put_in, out = (isinstance(swap, dict) and swap.get(key, []) for key in ("put_in", "taken_out"))
        if not isinstance(put_in, list) or not isinstance(out, list):
            raise BadRequest('The page sent no usable "swaps". Reload it and try again.')
        name = now.entry("characters", entry_id).name
        back, size = (str(swap.get(key) or "") for key in ("back", "size"))
        swaps.append(Swap(name, list(map(str, put_in)), list(map(str, out)), back, size))
    commit(now, plan_swaps(now.campaign, swaps, declined()))


@saving("/api/repair")
def repair(now: Snapshot) -> None:
    commit(now, plan_repair(now.campaign))
