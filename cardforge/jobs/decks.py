"""What has changed in a deck."""

from cardforge.model.box import changes_since_box
from cardforge.model.campaign import Campaign
from cardforge.model.decks import Changes, changes_since
from cardforge.model.names import keyword
from cardforge.problems import quoted, refusal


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
