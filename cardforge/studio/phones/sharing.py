"""What the players' phones may see and do. Nothing here changes a campaign's files."""

import threading
from collections import Counter
from typing import NamedTuple

from cardforge.jobs.decks import active_players
from cardforge.jobs.players import CardChoice, Words, as_typed, next_cards, player_page, table_html
from cardforge.model.box import needs
from cardforge.model.characters import Character
from cardforge.studio.phones.keys import Keys
from cardforge.studio.phones.seat_view import SeatView
from cardforge.studio.snapshot import Snapshot, digest
from cardforge.studio.tracker import Tracker
from cardforge.studio.workspace import Workspace


class Request(NamedTuple):
    """For a `card`, or with none that their box matches. It lapses when their `deck` changes."""

    name: str
    deck: str
    card: str = ""
    replaces: int | None = None


class _Page(NamedTuple):
    version: str
    choices: list[CardChoice]
    html: bytes


def deck_mark(who: Character) -> str:
    """Changes whenever a page that is open on a phone has become wrong about the deck or the box."""
    return digest(who.name, who.deck, needs(who), who.offered)


class Sharing:
    def __init__(self, workspace: Workspace, table: Tracker) -> None:
        self.workspace, self.keys, self._table = workspace, Keys(workspace.folders), table
        self._requests: dict[tuple[str, bool], Request] = {}
        self._pages: dict[str, _Page] = {}
        self._making = threading.Lock()
        # How many of each player's taps have counted, so that none counts twice.
        self._taps: Counter[str] = Counter()

    def player(self, key: str) -> Character | None:
        name = self.keys.holder(key)
        players = active_players(self.workspace.now().campaign) if name else []
        return next((who for who in players if who.name == name), None)

    def page(self, who: Character) -> _Page:
        now = self.workspace.now()
        # One at a time: each plays thousands of fights, and the game master's screen must not wait.
        with self._making:
            if not (page := self._pages.get(who.name)) or page.version != now.version:
                choices = next_cards(now.campaign, who)
                mark = deck_mark(who)
                html = player_page(now.campaign, who, choices, now.proofs, mark, now.with_readable_art)
                page = self._pages[who.name] = _Page(now.version, choices, html)
        return page

    def requests(self, now: Snapshot) -> list[Request]:
        marks = {who.name: deck_mark(who) for who in active_players(now.campaign)} if self._requests else {}
        return [each for each in list(self._requests.values()) if marks.get(each.name) == each.deck]

    def ask(self, who: Character, deck: str, card: str) -> None:
        """A later request for a card takes the place of an earlier one."""
        offered = {choice.name: choice.replaces for choice in self.page(who).choices} if card else {"": None}
        if deck == deck_mark(who) and card in offered:
            self._requests[who.name, bool(card)] = Request(who.name, deck, card, offered[card])

    def decline(self, name: str, is_card: bool) -> None:
        self._requests.pop((name, is_card), None)

    def mark(self, who: Character) -> str:
        """Changes whenever `table` would."""
        asked = [self._requests.get((who.name, is_card)) for is_card in (False, True)]
        return digest(self._table.version, self.workspace.now().version, asked)

    def table(self, who: Character) -> str:
        now = self.workspace.now()
        words, asked = Words(now.proofs.theme), [each for each in self.requests(now) if each.name == who.name]
        wishes = ", ".join(as_typed(each.card) if each.card else "My box matches" for each in asked)
        values = {"asked": wishes and words(f"Sent to the game master: {wishes}"), "round": 0}
        with self._table.lock:
            if session := self._table.session:
                cards = {card.name: card for card in now.campaign.known_cards}
                values |= SeatView(session, who, self._table.revealed).values(words, cards)
            return table_html(words, tap=self._moment(who), **values)

    def _moment(self, who: Character) -> str:
        return f"{self._table.round_mark}.{self._taps[who.name]}"

    def tap(self, who: Character, moment: str, deed: str, option: str) -> None:
        """A tap that was made at another moment, or that is not open to this player, does nothing."""
        with self._table.lock:
            if (session := self._table.session) and moment == self._moment(who):
                line = SeatView(session, who, self._table.revealed).move(deed, option)
                if line:
                    self._table.players_move(line)
                    self._taps[who.name] += 1
