"""Throw damaged input at every parser. The result must be a value or a placed problem, and come quickly.

Usage: python tools/fuzz.py [--seconds 20] [--seed N] [TARGET...]

A find is printed with its input and its case number. Make it a test, then mend it.
"""

import argparse
import contextlib
import csv
import io
import json
import random
import re
import runpy
import sys
import tempfile
import time
import traceback
import zipfile
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import quote

import openpyxl
import pypdfium2
import yaml
from damage import WORDS, damaged, extreme, reshaped, reworded, scrambled
from PIL import Image

from cardforge.assets.metadata import svg_without_metadata, without_metadata
from cardforge.campaign.assembly.loading import LoadedCampaign, library
from cardforge.campaign.assembly.preview import check_card
from cardforge.campaign.edit.draft import Draft
from cardforge.campaign.sources import LISTS, read_file
from cardforge.campaign.validate.print_options import parse_option
from cardforge.jobs.box.confirming import confirm_boxes
from cardforge.jobs.checking import check
from cardforge.jobs.importing import import_cards
from cardforge.jobs.loading import load, load_sample
from cardforge.jobs.packs.using import Offer
from cardforge.jobs.picking import Picks
from cardforge.jobs.playing import do_at, read_script, save_script, start_fight, without_comment
from cardforge.jobs.pricing import rate
from cardforge.jobs.printing import print_cards
from cardforge.layout.markup import parse_markup, plain_text
from cardforge.model.dice import parse_pool
from cardforge.problems import CardforgeError
from cardforge.render.press import Press
from cardforge.studio.phones.app import make_app
from cardforge.studio.phones.sharing import Sharing
from cardforge.studio.tracker import Tracker
from cardforge.studio.workspace import Workspace
from cardforge.systems.registry import SYSTEMS

ROOT = Path(__file__).parent.parent
EVERY_FIELD = ROOT / "tests/format-1/campaign.yaml"
PACK = ROOT / "card_definitions/packs/derelict-protocol"
KEYED = ("effects", "effects", "requires", "fields", "requires.tags")
SLOW = 3  # seconds of processor time for one case
TABLE = (
    'name,type,value,traits,text,wins_ties\nRush,upgrade,7,"Boost, Fumble","Go\non",\nHa,villain,-1,,é,x\n'
)
MORE_EFFECTS = [
    {"draw": 3, "keep": "worst"},
    {"reshuffle": True},
    {"swap": "foe"},
    {"act": "now", "if": "hit"},
]
SVG = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 80" width="50mm">
<style>.a { fill: #c33; stroke-width: 2 } #b { opacity: .5 }</style>
<defs><linearGradient id="g" x2="1"><stop offset="0" stop-color="red"/><stop offset="90%"/></linearGradient>
<clipPath id="c"><circle cx="50" cy="40" r="38"/></clipPath>
<path id="b" d="M1 2h9v8a5 4 30 0 1-6 3q1 2 3 4z"/></defs>
<g transform="rotate(5 50 40) scale(0.9)" clip-path="url(#c)">
<rect class="a" x="5" y="5" width="60" height="40" rx="4" stroke="rgb(1,2,3)" stroke-dasharray="3 1"/>
<polygon points="1,1 70,20 30,70" fill="url(#g)"/><use href="#b" x="20"/></g></svg>"""
# Too much for vector shapes, so its styles are worked out and it is drawn as pixels.
RICH_SVG = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 80"><title>A</title>
<style>:root { --ink: #36c } g > .a { fill: var(--ink, red); stroke: hsl(20, 50%, 40%) }</style>
<filter id="f"><feGaussianBlur stdDeviation="2"/></filter>
<mask id="m"><circle cx="50" cy="40" r="38" fill="white"/></mask>
<pattern id="p" width="8" height="8" patternUnits="userSpaceOnUse"><path d="M0 0h4v4z"/></pattern>
<g mask="url(#m)"><rect class="a" width="60" height="40" filter="url(#f)"/>
<ellipse cx="60" cy="50" rx="30" ry="20" style="fill: url(#p); opacity: 80%"/></g></svg>"""
PLAIN_SVG = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 80">
<g transform="rotate(5 50 40) scale(0.9)" fill="#c33"><rect x="5" y="5" width="60" height="40" rx="4"/>
<path d="M1 2h9v8a5 4 30 0 1-6 3q1 2 3 4c1 2 3 4 5 6z"/><polygon points="1,1 70,20 30,70"/></g></svg>"""
SMALL_CAMPAIGN = """
characters: [{name: Ana, agility: 15, offered: [Caltrops]}, {name: Wolves, role: minion}]
encounters: [{name: Ford, combatants: [Ana, Wolves]}]
"""
# Each case notes here what it is about to try, for the report.
tried: list[Any] = []


sample_campaign = cache(load_sample)


@cache
def campaigns() -> list[str]:
    paths = [EVERY_FIELD] * 20
    paths += [*ROOT.glob("tests/acceptance/*/*.yaml"), *ROOT.glob("card_definitions/sample/*.yaml")]
    return [path.read_bytes().decode("utf-8-sig") for path in sorted(paths)]


def retyped(chance: random.Random, rate: float) -> str:
    """A campaign in another of YAML's styles, with comments."""
    data = reshaped(yaml.load(EVERY_FIELD.read_bytes(), yaml.CSafeLoader), chance, rate)
    style = {"default_flow_style": chance.choice([True, False, None]), "width": chance.choice([20, 80, 999])}
    text = yaml.dump(data, Dumper=yaml.CSafeDumper, indent=chance.choice([2, 4]), sort_keys=False, **style)
    return re.sub(r"(?m)(?<=[,:\]}])$", lambda _: chance.choice(["", "", " # a, b", "\n# - c:", "\n"]), text)


def loaded(data: bytes, name: str = "fuzz.yaml") -> LoadedCampaign:
    tried.append(data)
    campaign = LoadedCampaign([read_file(Path(name), data)], library())
    for problem in campaign.problems:
        assert problem.place and problem.hint, f"no place or no remedy: {problem}"
    return campaign


def campaign_reader(chance: random.Random) -> None:
    text = damaged(chance.choice(campaigns()), chance) if chance.random() < 0.7 else retyped(chance, 0.02)
    draft = Draft(loaded(text.encode(chance.choice(["utf-8"] * 9 + ["utf-16", "cp1252"]), "replace")))
    for entry in draft.entries("cards"):
        check_card(entry.fields, entry.file).by_field()


def file_edits(chance: random.Random) -> None:
    text = retyped(chance, 0.005) if chance.random() < 0.6 else damaged(chance.choice(campaigns()), chance, 1)
    text = text.replace("\n", chance.choice(["\n", "\r\n"]))
    draft = Draft(loaded((text.rstrip() if chance.random() < 0.3 else text).encode()))
    for _ in range(4):
        section = chance.choice(LISTS)
        entry = chance.choice(draft.entries(section) or [None])
        fields = reshaped(entry.fields, chance, 0.1) if entry else {"name": damaged("New", chance)}
        fields = fields if isinstance(fields, dict) else {}
        action = chance.choice(["add", "delete", "replace", "replace", "set_field"]) if entry else "add"
        arguments = {"add": (section, fields), "delete": (entry,), "replace": (entry, fields)}
        tried.append((action, entry, fields))
        try:
            getattr(draft, action)(*arguments.get(action, (entry, "name", damaged("Name", chance))))
        except CardforgeError as error:
            # Only shared text and YAML's rarest forms are good reasons to give up on an edit.
            is_exotic = re.search(r"[&!?\x85\u2028\ufeff]|<<|\.\.\.|---|\r(?!\n)", text)
            assert error.problems[0].code != "cannot-edit" or is_exotic, "a plain edit was refused"
    draft.campaign()


@cache
def workbook_parts() -> dict[str, str]:
    book, data = openpyxl.Workbook(), io.BytesIO()
    for row in csv.reader(io.StringIO(TABLE)):
        book.active.append(row)
    book.save(data)
    with zipfile.ZipFile(data) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist() if "theme" not in name}


def spreadsheets(chance: random.Random) -> None:
    text = damaged(TABLE, chance).replace(",", chance.choice(",,;\t"))
    loaded(text.encode(chance.choice(["utf-8", "utf-8-sig", "utf-16", "cp1252"]), "replace"), "fuzz.csv")
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, part in workbook_parts().items():
            archive.writestr(name, damaged(part, chance, 1) if chance.random() < 0.2 else part)
    loaded(data.getvalue(), "fuzz.xlsx")


def imported_lists(chance: random.Random) -> None:
    """What is imported must load without an error."""
    spells = [
        {"name": "Spark", "desc": ["Go **on**.", "<p>More</p>"], "level": 1, "school": {"name": "Fire"}},
        {"name": "Mend", "desc": "Heal.", "level": 0, "ritual": True, "classes": [{"name": "Bard"}]},
    ]
    listing = json.dumps(reshaped(chance.choice([spells, {"results": spells}]), chance, 0.05))
    name, text = chance.choice(
        [("a.json", listing), ("a.json", damaged(listing, chance)), ("a.csv", damaged(TABLE, chance))]
    )
    columns = chance.choice([[], [], ["text=desc", damaged("school=school.name", chance, 1)]])
    tried.append((text, columns))
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, name).write_text(text, "utf-8", "replace")
        try:
            done = import_cards(Path(folder, name), kind="Spell", columns=columns)
        except CardforgeError as error:
            assert all(problem.hint for problem in error.problems), "no remedy"
            return
        assert not [problem for problem in load(done.file).problems if problem.is_error], "it does not load"


def packs(chance: random.Random) -> None:
    """A stranger's zip, damaged in its text, its names or its bytes. It reads nothing but its own files."""
    members = {path.relative_to(PACK).as_posix(): path.read_text("utf-8") for path in PACK.rglob("*.*")}
    way = chance.choice(["text", "text", "path", "names", "bytes"])
    if way == "path":
        path = "".join(
            chance.choices(["../", "..\\", "/", "art/", "./", "C:", "beacon.svg", "\\0", "é"], k=4)
        )
        members["pack.yaml"] = members["pack.yaml"].replace("art/beacon.svg", path)
    with zipfile.ZipFile(data := io.BytesIO(), "w", chance.choice([0, zipfile.ZIP_DEFLATED])) as archive:
        for name, text in sorted(members.items()):
            name = damaged(name, chance) or "x" if way == "names" else name
            archive.writestr(zipfile.ZipInfo(name), damaged(text, chance) if way == "text" else text)
    packed = bytearray(data.getvalue())
    for _ in range(chance.randint(1, 3) * (way == "bytes")):
        packed[chance.choice([chance.randrange(len(packed)), -chance.randint(1, 150)])] = chance.randrange(
            256
        )
    tried.append(bytes(packed))
    try:
        offer = Offer(sample_campaign(), bytes(packed))
    except CardforgeError as error:
        assert all(problem.hint for problem in error.problems), "no remedy"
        return
    assert all("cardforge-packs-" in str(path) for path in offer.pack.content.icons.values() if path.exists())
    check(offer.pack.content)


def effect_cells(chance: random.Random) -> None:
    cell = damaged('add: -1d4, who: foes; give Winded, if: "so, then"\ndraw: 2', chance)
    table = io.StringIO()
    csv.writer(table).writerows([["name", "type", "value", chance.choice(KEYED)], ["A", "villain", 1, cell]])
    loaded(table.getvalue().encode(), "fuzz.csv")


def drawn(text: str, **files: bytes) -> bool:
    """Whether it passes `check`, and then it must print. Each of `files` has a dot for its underscore."""
    with tempfile.TemporaryDirectory() as folder:
        for name, data in files.items():
            tried.append(data[:5000])
            Path(folder, name.replace("_", ".")).write_bytes(data)
        campaign = loaded(text.encode(), f"{folder}/fuzz.yaml")
        problems = check(campaign)
        assert all(problem.hint for problem in problems), f"no remedy: {problems}"
        if is_sound := not any(problem.is_error for problem in problems):
            print_cards(campaign, Path(folder, "cards.pdf"), Picks(own_cards=True))
            assert pypdfium2.PdfDocument(Path(folder, "cards.pdf").read_bytes())[0].render(0.2)
    return is_sound


@cache
def theme_data() -> list[Any]:
    paths = sorted(ROOT.glob("card_definitions/themes/*.yaml"))
    return [yaml.load(path.read_bytes(), yaml.CBaseLoader)["themes"][0] for path in paths]


def themes(chance: random.Random) -> None:
    theme = reworded(reshaped(chance.choice(theme_data()), chance, 0.0005), chance, 0.001)
    card = {"name": "Rush", "type": "upgrade", "value": 9, "traits": chance.choice(["Boost", "Fumble", ""])}
    named = theme | {"name": "Mine"} if isinstance(theme, dict) else theme
    drawn(
        json.dumps(
            {"themes": [named], "cards": [card | {"text": "Go.", "theme": "Mine"}]}, ensure_ascii=False
        )
    )


def svg_files(chance: random.Random) -> None:
    svg = chance.choice([PLAIN_SVG, SVG, RICH_SVG])
    text = chance.choice(
        [damaged(svg, chance, 1), extreme(svg, chance), extreme(extreme(svg, chance), chance)]
    )
    campaign = "icons: {a: a.svg}\ncards: [{name: A, type: handout, art: a.svg, text: '{a}'}]"
    if drawn(campaign, a_svg=text.encode()):
        svg_without_metadata(text.encode())


def fonts(chance: random.Random) -> None:
    font = scrambled(chance.choice(sorted(ROOT.glob("cardforge/assets/fonts/*.ttf"))).read_bytes(), chance)
    role = chance.choice(["title", "number", "text"])
    drawn(
        f"theme: {{fonts: {{{role}: a.ttf}}}}\ncards: [{{name: Épée, type: upgrade, value: 9, text: Go}}]",
        a_ttf=font,
    )


def pictures(chance: random.Random) -> None:
    Image.linear_gradient("L").convert("RGB").save(
        data := io.BytesIO(), chance.choice(["PNG", "JPEG", "WEBP", "GIF", "AVIF"])
    )
    picture = scrambled(data.getvalue(), chance)
    if drawn("cards: [{name: A, type: handout, art: a.png}]", a_png=picture):
        without_metadata(picture)


@cache
def press_profile() -> bytes:
    sys.path.append(str(ROOT / "tests"))
    return runpy.run_path(str(ROOT / "tests/render/test_press.py"))["wet_profile"]()


def color_profiles(chance: random.Random) -> None:
    profile = scrambled(press_profile(), chance)
    tried.append(profile[:400])
    with contextlib.suppress(CardforgeError):
        Press(profile, "fuzz.icc", 240).inked(Image.new("RGB", (2, 2), "teal"))


def kinds(chance: random.Random) -> None:
    kind = {"name": "Spell", "color": "#4b3a9e", "icon": "cat", "size": "tarot", "fields": ["level", "range"]}
    card = {"name": "Spark", "type": "Spell", "text": "Go.", "fields": {"level": 1, "range": "30 feet"}}
    kind, card = (reworded(reshaped(each, chance, 0.03), chance, 0.1) for each in (kind, card))
    drawn(
        json.dumps({"kinds": [kind], "cards": [card, {"name": "A", "type": "handout"}]}, ensure_ascii=False)
    )


def effects(chance: random.Random) -> None:
    """Whatever effects are accepted can be worded, rated and played."""
    pack = yaml.load((PACK / "pack.yaml").read_bytes(), yaml.CBaseLoader)
    known = [effect for card in pack["cards"] for effect in card.get("effects", ())] + MORE_EFFECTS
    cards = [
        {"name": f"C{n}", "type": chance.choice(["upgrade", "condition"]), "value": chance.randint(-3, 22)}
        | {
            "effects": reworded(chance.sample(known, chance.randint(1, 3)), chance, 0.05),
            "once": chance.random() < 0.2,
        }
        for n in range(3)
    ]
    people = [{"name": name, "agility": 18, "history": [{"gain": c["name"]} for c in cards]} for name in "AB"]
    fight = {"name": "F", "combatants": ["A", {"name": "B", "side": "foes"}]}
    conditions = [card for card in pack["cards"] if card["type"] == "condition"]
    data = {"cards": cards + conditions, "characters": people, "encounters": [fight]}
    campaign = loaded(json.dumps(data, ensure_ascii=False).encode())
    if not any(problem.is_error for problem in check(campaign)):
        with contextlib.suppress(CardforgeError):
            rate(campaign, ["C0"])
            session = start_fight(campaign, "F", seed=1)
            for _ in range(8):
                session.do("next")


def card_markup(chance: random.Random) -> None:
    tried.append(text := damaged("Take **-2** or *{sword} 2*3*,\nD&D <half ***both***", chance, 12))
    printed = "".join(span.text for line in parse_markup(text) for span in line)
    assert re.findall(r"[^\W_]", printed) == re.findall(r"[^\W_]", text), "letters were lost"
    plain_text(text).encode()


def lengths(chance: random.Random) -> None:
    examples = {
        "bleed": "1/8in",
        "margin": "2,5 mm",
        "size": "63x88mm",
        "paper": "a4",
        "back_offset": "1mm,-.5mm",
    }
    name = chance.choice(list(examples))
    tried.append((name, text := damaged(examples[name], chance)))
    with contextlib.suppress(CardforgeError):
        parse_option(name, text)


def dice(chance: random.Random) -> None:
    tried.append(text := damaged("5d6+1", chance))
    with contextlib.suppress(CardforgeError):
        pool = parse_pool(text)
        assert sum(pool.weights().values()) == pool.sides**pool.dice


def play_scripts(chance: random.Random) -> None:
    sample = sample_campaign()
    encounter, system = chance.choice(sample.encounters), chance.choice(list(SYSTEMS))
    session = start_fight(sample, encounter, system=system, seed=1)
    tried.append((encounter.name, system))
    words = [*WORDS, "attack", "spell", "Waterlogged", "Improved Initiative,", "as", "on", "2", "3", "9"]
    for _ in range(40):
        verb = chance.choice([usage.split()[0] for usage, _ in session.moves()])
        who = chance.choice([*session.fight.up() * 4, *(c.name for c in sample.characters), ""])
        line = " ".join([verb, who, *chance.choices(words, k=chance.choice([0, 0, 1, 1, 2]))])
        tried.append(line := damaged(line, chance) if chance.random() < 0.1 else line)
        before = session.view()
        try:
            session.do(without_comment(line))
        except CardforgeError:
            assert session.view() == before, "a refused move changed the fight"


def saved_fights(chance: random.Random) -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "fight.txt")
        save_script(
            start_fight(sample_campaign(), "Causeway", seed=1, lines=["next", "hold Mira", "next"]), path
        )
        tried.append(text := damaged(path.read_text("utf-8"), chance))
        path.write_bytes(text.encode(chance.choice(["utf-8", "utf-16", "cp1252"]), "replace"))
        with contextlib.suppress(CardforgeError):
            version, moves = read_script(path)
            session = start_fight(sample_campaign(), "Causeway", seed=1, version=version)
            for move, place in moves:
                do_at(session, move, place)


def shared_fight(folder: Path) -> tuple[Sharing, Tracker]:
    (folder / "campaign.yaml").write_text(SMALL_CAMPAIGN, "utf-8")
    workspace = Workspace([folder], False)
    table = Tracker(workspace.folders)
    table.start(workspace.now().campaign, "Ford", seed=1, real=["party"], lines=["next"])
    return Sharing(workspace, table), table


def kept_files(chance: random.Random) -> None:
    """What cardforge keeps in `.cardforge`: the fight, the players' keys, and what was printed."""
    with tempfile.TemporaryDirectory() as scratch:
        sharing, _ = shared_fight(folder := Path(scratch))
        sharing.keys.of("Ana")
        print_cards(load(folder), folder / "cards.pdf", record=True)
        kept = sorted(folder.glob(".cardforge/*.json"))
        assert len(kept) == 3, kept
        for path in kept:
            text = path.read_text("utf-8")
            text = chance.choice([damaged(text, chance), json.dumps(reshaped(json.loads(text), chance, 0.1))])
            tried.append(text)
            path.write_text(text, "utf-8", "replace")
        table = Tracker(sharing.workspace.folders)
        Sharing(sharing.workspace, table).keys.holder("guess")
        with contextlib.suppress(CardforgeError):
            table.resume(load(folder))
        with contextlib.suppress(CardforgeError):
            confirm_boxes(load(folder), ["Ana"])


def phone_requests(chance: random.Random) -> None:
    """Sent straight to the players' routes, with no socket."""
    with tempfile.TemporaryDirectory() as folder:
        sharing, _ = shared_fight(Path(folder))
        phone, key = make_app(sharing).test_client(), sharing.keys.of("Ana")
        for _ in range(10):
            shown = phone.get(f"/{key}/table").json
            moment = re.search(r'data-tap="([^"]*)"', shown["html"])
            form = {"tap": moment[1] if moment else "", "deck": shown["deck"]}
            form |= {
                "do": chance.choice(["enter", "luck", "hold"]),
                "card": chance.choice(["Starter 17", ""]),
            }
            route = reworded(f"/{key}/{chance.choice(['tap', 'tap', 'ask'])}", chance, 0.2)
            tried.append((route, form := reworded(form, chance, 0.3)))
            answer = phone.post(f"/{quote(route.lstrip('/'), errors='replace')}", data=form)
            assert answer.status_code < 500, "the players' routes failed"


TARGETS = {
    target.__name__: target
    for target in (
        campaign_reader,
        file_edits,
        spreadsheets,
        imported_lists,
        effect_cells,
        packs,
        themes,
        svg_files,
        fonts,
        pictures,
        color_profiles,
        kinds,
        effects,
        card_markup,
        lengths,
        dice,
        play_scripts,
        saved_fights,
        kept_files,
        phone_requests,
    )
}


def fuzz(target: Callable[[random.Random], None], first: int, seconds: float) -> int:
    """Run cases from number `first` on, and return how many different faults they found."""
    finds, case, stop = set(), first, time.monotonic() + seconds
    while case == first or time.monotonic() < stop:
        tried.clear()
        began = time.process_time()
        try:
            target(random.Random(case))
            assert time.process_time() - began < SLOW, "too slow"
        except Exception as error:
            frame = traceback.extract_tb(error.__traceback__)[-1]
            if (frame.filename, frame.lineno) not in finds:
                finds.add((frame.filename, frame.lineno))
                print(
                    f"Again with: --seconds 0 --seed {case} {target.__name__}", *map(ascii, tried), sep="\n"
                )
                traceback.print_exc(file=sys.stdout)
        case += 1
    print(f"{target.__name__}: {case - first:,} cases, {len(finds)} finds")
    return len(finds)


def main() -> int:
    parser = argparse.ArgumentParser(description="Throw damaged input at every parser.")
    parser.add_argument("targets", nargs="*", metavar="TARGET", help=f"any of {', '.join(TARGETS)}")
    parser.add_argument("--seconds", type=float, default=20, help="for each target")
    parser.add_argument("--seed", type=int, default=random.randrange(10**9), help="the first case's number")
    given = parser.parse_args()
    if unknown := set(given.targets) - set(TARGETS):
        parser.error(f"there is no target {min(unknown)}")
    return min(1, sum(fuzz(TARGETS[name], given.seed, given.seconds) for name in given.targets or TARGETS))


if __name__ == "__main__":
    sys.exit(main())
