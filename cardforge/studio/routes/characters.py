"""Routes for characters: a deck with its odds and history, and a level-up."""

import contextlib
from collections.abc import Iterable
from dataclasses import replace

from flask import Blueprint

from cardforge.jobs.box.confirming import reprinted_as
from cardforge.jobs.editing.decks import plan_party_level, possible_gains
from cardforge.jobs.editing.entries import Listed
from cardforge.jobs.leveling import Gain, level_up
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
from cardforge.studio.routes.exchange import Json, refused, sent, sent_names, sent_number, state
from cardforge.studio.snapshot import Snapshot

routes = Blueprint("characters", __name__, url_prefix="/api/character")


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
    swap = needs(who)
    return {key: [card.name for card in getattr(swap, key)] for key in ("add", "remove", "reprint")}


def shown(now: Snapshot, who: Character, cards: Iterable[Card]) -> list[Json]:
    return [
        {
            "name": card.name,
            "type": card.type,
            "picture": state().pictures.address(now, Copy.held_by(who, card)),
        }
        for card in cards
    ]


@routes.post("")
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


@routes.post("/advice")
def advice() -> Json:
    choices = advise(state().workspace.now().campaign, sent("name", str)).choices
    return {
        "choices": [
            {"name": c.name, "replaces": c.replaces or "none", "gain": c.gain, "held": c.is_held}
            for c in choices
        ]
    }


def _odds(odds: DeckOdds) -> Json:
    return {
        "mean": float(odds.mean),
        "vanguard": float(odds.vanguard),
        "fumble": float(odds.fumble),
        "before": float(odds.before),
        "margin": float(odds.margin),
        "foe": STANDARD_FOE,
        "plays_like": odds.plays_like_words,
        "spread": sorted([total, float(chance)] for total, chance in odds.spread.items()),
    }


def _history(who: Character, by_level: dict[int, DeckOdds]) -> list[Json]:
    """Each level, with what every step of it did to the deck."""
    first = who.decks[0]
    levels: dict[int, list[Json]] = {first.level: [{"agility": first.agility, "opening": len(first.cards)}]}
    for step, before, after in zip(who.history, who.decks, who.decks[1:], strict=False):
        swap = changes_between(before.cards, after.cards)
        names = {"add": [card.name for card in swap.add], "remove": [card.name for card in swap.remove]}
        levels.setdefault(after.level, []).append({"agility": step.agility} | names)
    return [
        {
            "level": level,
            "steps": steps,
            "before": float(by_level[level].before) if level in by_level else None,
        }
        for level, steps in levels.items()
    ]


@routes.post("/level-up")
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
            level=sent_number("level"),
            agility=sent_number("agility"),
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
        "gains": [_gain(gain) for gain in done.gains],
        "before": done.odds_before and _odds(done.odds_before),
        "after": done.odds_after and _odds(done.odds_after),
        "to_print": {"characters": [who.name], **since} if gained else None,
    }


@routes.post("/level-party")
def level_party() -> Json:
    """`gains` has a card or "" for each who levels up, and `levels` the level that the page showed."""
    workspace, agilities, levels = state().workspace, sent("agilities", dict, {}), sent("levels", dict)
    with workspace.lock:
        campaign, steps = workspace.now().campaign, []
        for name, card in sent("gains", dict).items():
            who, typed = campaign.deck_owner(name), str(agilities.get(name, ""))
            if who.level != levels.get(name):
                raise refusal(
                    "bad-value", f"{who.name} is at level {who.level} by now.", "Nothing was changed."
                )
            if typed and whole_number(typed) is None:
                raise refusal(
                    "bad-value", f"{who.name}'s Agility cannot be {quoted(typed)}.", "Give a whole number."
                )
            agility = whole_number(typed)
            starter = str(sent("replaces", dict, {}).get(name, "")) or None
            steps.append((who.name, str(card), starter, None if agility == who.agility else agility))
        workspace.save(plan_party_level(campaign, steps))
        return {"save": workspace.last_save}


def _gain(gain: Gain) -> Json:
    advice = gain.advice
    choices = [
        {
            "replaces": choice.replaces or "none",
            "today": float(choice.today),
            "planned": None if choice.planned is None else float(choice.planned),
            "best_today": choice == advice.best_today,
            "best_planned": choice == advice.best_planned,
        }
        for choice in (advice.choices if advice else ())
        if advice
    ]
    return {
        "card": gain.card.name,
        "replaces": gain.replaced or "none",
        "choices": choices,
        "planned_agility": advice and advice.planned_agility,
    }
