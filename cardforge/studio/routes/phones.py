"""The game master's routes for the players' pages: writing them, sharing them, and their requests."""

import segno

from cardforge.jobs.players import write_player_pages
from cardforge.problems import stop_on_errors
from cardforge.studio.routes.exchange import Json, routes, sent, state


@routes.get("/api/phones")
def phones() -> Json:
    switch, now = state().phones, state().workspace.now()
    players = [
        {"name": name, "address": address, "code": segno.make_qr(address).svg_data_uri(scale=6, light="#fff")}
        for name, address in switch.addresses().items()
    ]
    asked = [each._asdict() for each in switch.sharing.requests(now)] if switch.sharing else []
    return {"is_on": bool(switch.sharing), "address": switch.address, "players": players, "requests": asked}


@routes.post("/api/phones/switch")
def switch() -> Json:
    if sent("on", bool):
        state().phones.turn_on(sent("address", str, ""))
    else:
        state().phones.turn_off()
    return phones()


@routes.post("/api/phones/renew")
def renew() -> Json:
    if sharing := state().phones.sharing:
        sharing.keys.of(state().workspace.now().campaign.character(sent("name", str)).name, renew=True)
    return phones()


@routes.post("/api/phones/decline")
def decline() -> Json:
    if sharing := state().phones.sharing:
        sharing.decline(sent("name", str), bool(sent("card", str, "")))
    return phones()


@routes.post("/api/phones/write")
def write() -> Json:
    now = state().workspace.now()
    folders = now.folders
    stop_on_errors([*folders.stray_art(now.campaign.cards), *folders.stray_theme(now.campaign)])
    folders.allow_writing(folders.home / "output" / "page.html")
    written = write_player_pages(now.campaign, folders.home / "output").files
    return {"files": [folders.shorten(str(path)) for path in written]}
