"""Routes for running a fight, and for comparing the systems on an encounter."""

from cardforge.jobs.editing.edits import Edit
from cardforge.jobs.leveling import record
from cardforge.jobs.playing import VERSION, Session, party_fight, players_view, unrecorded_changes
from cardforge.jobs.simulating import compare
from cardforge.model.campaign import Campaign
from cardforge.studio.routes.characters import shown
from cardforge.studio.routes.exchange import Json, routes, saving, sent, sent_names, sent_number, state
from cardforge.studio.snapshot import Snapshot
from cardforge.studio.tracker import Tracker


@routes.get("/api/fight")
def fight() -> Json:
    table, now = state().table, state().workspace.now()
    with table.lock:
        table.keep_up_with(now.campaign)
        if not table.session:
            left = table.left()
            told = left and {key: left[key] for key in ("encounter", "round")}
            return {"version": "", "fight": None, "left": told}
        view = _pictured(now, table.session, table.session.view())
        renamed = table.session.renamed()
        changes = unrecorded_changes(table.session, now.campaign, renamed)
        view["lasting"] = [c._asdict() | {"today": renamed.get(c.character, c.character)} for c in changes]
        view["notes"] = table.session.notes()
        unkept = now.worded(table.unkept)
        return {"version": table.version, "fight": view, "revealed": table.revealed, "unkept": unkept}


@routes.get("/api/fight/players")
def players() -> Json:
    """What is hidden is not sent, so that no window of the players' can show it."""
    table, now = state().table, state().workspace.now()
    with table.lock:
        if not table.session:
            return {"version": "", "fight": None}
        view = _pictured(now, table.session, players_view(table.session, table.revealed))
        view["combatants"] = [
            {"name": name, "role": who.character.role, "count": who.count}
            for name, who in table.session.fight.combatants.items()
            if who.in_party or name in table.revealed
        ]
        return {"version": table.version, "fight": view}


def _pictured(now: Snapshot, session: Session, view: Json) -> Json:
    fight = session.fight
    cards = {turn.name: turn.cards for turn in fight.order() if not turn.extra}
    view["log"] = list(map(now.said, view.get("log", ())))
    for choice in view.get("choices", ()):
        choice["text"] = now.said(choice["text"])
    for turn in view["turns"]:
        turn["note"] = now.said(turn["note"])
        own = cards[turn["name"]] if turn["cards"] else ()
        turn["cards"] = shown(now, fight.combatants[turn["name"]].character, own)
    return view


@routes.post("/api/fight/<any(start, resume, move, reveal, end):deed>")
def change_fight(deed: str) -> Json:
    table, campaign = state().table, state().workspace.now().campaign
    with table.lock:
        match deed:
            case "start":
                _start(table, campaign)
            case "resume":
                table.resume(campaign)
            case "move":
                table.keep_up_with(campaign)
                table.move(sent("line", str), sent("seen", str))
            case "reveal":
                table.reveal(sent("name", str), sent("shown", bool), sent("seen", str))
            case "end":
                table.end(sent("seen", str))
    return fight()


def _start(table: Tracker, campaign: Campaign) -> None:
    """With `foes`, the party meets those, typed as "Ogre +2", in place of an `encounter`.

    With `seed` and `lines`, it takes up a fight that a browser remembers from the first release.
    """
    lines, foes = sent_names("lines"), [f"join {foe}" for foe in sent_names("foes")]
    version = sent("version", int, 1 if lines else VERSION)
    encounter = party_fight(campaign) if foes else sent("encounter", str)
    chosen = {"seed": sent_number("seed", None), "version": version, "real": sent_names("real")}
    table.start(campaign, encounter, lines=[*lines, *foes], **chosen)


@saving("/api/fight/record")
def record_and_end(now: Snapshot) -> Json:
    """Records the lasting changes of `characters`, each under their name of today, and ends the fight.

    `skipped` has the character and the card of each change that is not to be recorded.
    """
    table, seen, skipped = state().table, sent("seen", str), sent("skipped", list, [])
    names = {was: str(today) for was, today in sent("characters", dict).items()}
    with table.lock:
        session = table.as_seen(seen)
        edit = Edit(now.campaign, f"record what {session.encounter.name} left behind")
        for who, *changes in unrecorded_changes(session, now.campaign, names):
            gain, lose = ([card for card in cards if [who, card] not in skipped] for cards in changes)
            if who in names and (gain or lose):
                record(edit.draft, names[who], lose=lose, gain=gain)
        state().workspace.save(edit)
        table.end(seen)
    return fight()


@routes.post("/api/compare")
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
