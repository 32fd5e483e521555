"""Routes for running a fight, and for comparing the systems on an encounter."""

from flask import Blueprint

from cardforge.jobs.simulating import compare
from cardforge.studio.routes.characters import shown
from cardforge.studio.routes.exchange import Json, sent, sent_names, sent_number, state

routes = Blueprint("table", __name__, url_prefix="/api")


@routes.get("/fight")
def fight() -> Json:
    table, now = state().table, state().workspace.now()
    with table.lock:
        table.keep_up_with(now.campaign)
        if not table.session:
            left = table.left()
            return {
                "version": "",
                "fight": None,
                "left": left and {k: left[k] for k in ("encounter", "round")},
            }
        view, fighting = table.session.view(), table.session.fight
        for turn, worded in zip(fighting.order(), view["turns"], strict=True):
            worded["cards"] = shown(now, fighting.combatants[turn.name].character, turn.cards)
        return {"version": table.version, "fight": view, "unkept": now.folders.worded(table.unkept)}


@routes.post("/fight/start")
def start() -> Json:
    """With `seed` and `lines`, it takes up a fight that the browser remembers from an earlier run."""
    table, campaign = state().table, state().workspace.now().campaign
    with table.lock:
        table.start(campaign, sent("encounter", str), sent_number("seed"), sent_names("lines"))
    return fight()


@routes.post("/fight/resume")
def resume() -> Json:
    table, campaign = state().table, state().workspace.now().campaign
    with table.lock:
        table.resume(campaign)
    return fight()


@routes.post("/fight/move")
def move() -> Json:
    campaign = state().workspace.now().campaign
    with state().table.lock:
        state().table.keep_up_with(campaign)
        state().table.move(sent("line", str), sent("seen", str))
    return fight()


@routes.post("/fight/end")
def end() -> Json:
    with state().table.lock:
        state().table.end(sent("seen", str))
    return fight()


@routes.post("/compare")
def compared() -> Json:
    found = compare(state().workspace.now().campaign, sent("encounter", str))
    firsts = [
        {"label": name, "side": side}
        | {"values": [system.combatants[name].first.value for system in found.systems.values()]}
        for name, side in found.sides.items()
    ]
    measures = [
        {
            "label": row.measure.label,
            "meaning": row.measure.meaning,
            "values": [row.values[name] for name in found.systems],
            "shown": [row.shown(name) for name in found.systems],
        }
        for row in found.rows.values()
    ]
    return {
        "systems": [{"name": name, "title": system.title} for name, system in found.systems.items()],
        "opening": found.opening,
        "firsts": firsts,
        "measures": measures,
        "conventions": found.conventions,
    }
