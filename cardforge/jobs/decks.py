"""Whose decks are in play, and what has changed in them."""

from cardforge.model.box import changes_since_box
from cardforge.model.campaign import Campaign
from cardforge.model.characters import Character
from cardforge.model.decks import Changes
from cardforge.model.levels import changes_since
from cardforge.model.names import keyword
from cardforge.problems import quoted, refusal


def active_owners(campaign: Campaign) -> list[Character]:
    """Like `Campaign.deck_owners`, but those with errors are passed over."""
    return [who for who in campaign.characters if who.has_deck_in_play]


def active_players(campaign: Campaign) -> list[Character]:
    return [who for who in active_owners(campaign) if who.role == "player"]


def holders_of(campaign: Campaign, card: str) -> list[Character]:
    return [who for who in campaign.characters if any(held.name == card for held in who.decks[-1].cards)]


def changes(campaign: Campaign, character: str | None = None, *, since: int | str) -> Changes:
    """The cards to add, remove and reprint since the end of a level, or since "box"."""
    who = campaign.deck_owner(character)
    if isinstance(since, str):
        if keyword(since) != "box":
            raise refusal("bad-value", f"{quoted(since)} is not a moment.", 'Give a level, or "box".')
        campaign.require_box(who)
    return changes_since(who, since) if isinstance(since, int) else changes_since_box(who)


def since_words(since: int | str) -> str:
    return (
        f"since level {since}" if isinstance(since, int) else "since the box was recorded, conditions aside"
    )


def names_in(swap: Changes) -> dict[str, list[str]]:
    return {part: [card.name for card in getattr(swap, part)] for part in ("add", "remove", "reprint")}
