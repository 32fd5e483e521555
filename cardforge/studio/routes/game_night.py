"""Routes for the cards that the players really hold."""

from flask import Blueprint
from werkzeug.exceptions import BadRequest

from cardforge.jobs.editing.decks import Swap, plan_repair, plan_swaps
from cardforge.studio.routes.entries import commit, declined
from cardforge.studio.routes.exchange import Json, sent, state

routes = Blueprint("game_night", __name__, url_prefix="/api")


@routes.post("/box/confirm")
def confirm() -> Json | tuple[Json, int]:
    """`swaps` has, by each character's id, the fields of a `Swap`."""
    workspace = state().workspace
    with workspace.lock:
        now, swaps = workspace.now(), []
        for entry_id, swap in sent("swaps", dict).items():
            lists = [swap.get(key, []) if isinstance(swap, dict) else None for key in ("put_in", "taken_out")]
            if not isinstance(lists[0], list) or not isinstance(lists[1], list):
                raise BadRequest('The page sent no usable "swaps". Reload it and try again.')
            name = now.entry("characters", entry_id).name
            back, size = (str(swap.get(key) or "") for key in ("back", "size"))
            swaps.append(Swap(name, list(map(str, lists[0])), list(map(str, lists[1])), back, size))
        return commit(now, plan_swaps(now.campaign, swaps, declined())) or {"save": workspace.last_save}


@routes.post("/repair")
def repair() -> Json | tuple[Json, int]:
    workspace = state().workspace
    with workspace.lock:
        now = workspace.now()
        return commit(now, plan_repair(now.campaign)) or {"save": workspace.last_save}
