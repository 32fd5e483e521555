"""A campaign in format 1 must mean the same to every later version."""

import dataclasses
import importlib.resources
import json
import shutil
from pathlib import Path

import yaml
from jsonschema import Draft202012Validator
from PIL import Image

import cardforge.assets
from cardforge.jobs.loading import load
from cardforge.model.cards import Art, Card
from cardforge.model.characters import Plan
from cardforge.model.dice import Pool
from cardforge.model.printing import MM, PAPERS, PrintOptions, Size
from cardforge.model.rules import Action

FROZEN = Path(__file__).parents[1] / "format-1" / "campaign.yaml"
# What a library card may gain as data, because its released text already says so.
SAID_IN_PROSE = {
    "Call the Shot": {"effects"},
    "Dawn Blessing": {"effects"},
    "Bleeding": {"effects"},
    "Monologue": {"effects"},
    "Dread Presence": {"effects"},
    "Bide Your Time": {"effects"},
    "Spiteful Riposte": {"effects"},
    "The Walls Obey": {"effects", "extra_turn"},
}


def unused(schema, values, path=""):
    """The fields of the schema that none of the values has."""
    mappings = [value for value in values if isinstance(value, dict)]
    if "items" in schema:
        yield from unused(schema["items"], [item for value in values for item in value], path)
    if schema.get("additionalProperties"):
        yield from unused(schema["additionalProperties"], [v for m in mappings for v in m.values()], path)
    for name, inner in schema.get("properties", {}).items():
        found = [mapping[name] for mapping in mappings if name in mapping]
        yield from unused(inner, found, f"{path}.{name}") if found else [f"{path}.{name}"]


def test_it_uses_every_released_field_in_a_form_that_editors_still_accept():
    data = yaml.safe_load(FROZEN.read_bytes())
    assert list(unused(json.loads(FROZEN.with_name("schema.json").read_bytes()), [data])) == []
    today = importlib.resources.files("cardforge.schemas") / "campaign.schema.json"
    Draft202012Validator(json.loads(today.read_bytes())).validate(data)


def test_it_passes_check(run, folder):
    shutil.copy(FROZEN, folder)
    shutil.copy(Path(cardforge.assets.__file__).with_name("fonts") / "SourceSans3_400Regular.ttf", "font.ttf")
    Image.new("RGB", (900, 1200)).save("picture.png")
    assert run("check --json").data["problems"] == []


def test_its_cards():
    swift, surge, _, mired, dazzled, dread, starter = load(FROZEN).cards
    art = Art(FROZEN.with_name("picture.png"), (0.3, 0.2), fills_card=True)
    words = {"text": "Step **5 feet**, then *strike*.", "flavor": "Already moving.", "source": "Feat"}
    rest = {"icon": "cat", "art": art, "copies": 2, "enters": "replace_only"}
    assert swift == Card("Swift", "upgrade", 19, ("Vanguard",), **words, **rest)
    assert (surge.enters, surge.art.fills_card, mired.until, dazzled.until) == (
        "add_only",
        False,
        "freed",
        "drawn",
    )
    assert dread == Card("Dread", "villain", 21, wins_ties=True, extra_turn=10, commands_minions=True)
    assert starter == Card("Starter 20", "starter", 20, ("Starter",), title="Perfect Timing")


def test_its_characters_and_encounter():
    campaign = load(FROZEN)
    oda, lich, bran, rats = campaign.characters
    assert [card.name for card in oda.deck.cards[3:]] == ["Keen", "Mired", "Surge"]
    assert ([card.value for card in oda.deck.starters], oda.level, oda.agility) == ([17, 19, 20], 11, 16)
    assert (oda.initiative_bonus, oda.dexterity, oda.intelligence, oda.wisdom) == (1, 2, 3, -1)
    assert (oda.panache, oda.advantage, oda.die_steps, len(oda.box)) == (4, True, 1, 5)
    assert oda.plans == (Plan(("attack", "leap"), False, 2.5), Plan(("spell",)))
    assert [card.name for card in lich.deck.cards] == ["Starter 20", "Dread"]
    assert (lich.disadvantage, bran.retired, rats.role) == (True, True, "minion")
    assert [
        (c.name, c.side, c.count, c.surprised, len(c.conditions)) for c in campaign.encounter().combatants
    ] == [
        ("Lich", "foes", 1, False, 0),
        ("Rats", "foes", 4, False, 0),
        ("Oda", "party", 1, True, 1),
        ("Tame rats", "party", 2, False, 0),
    ]


def test_its_settings():
    held, typed = load(FROZEN), yaml.safe_load(FROZEN.read_bytes())
    del typed["rules"]["actions"]
    typed["rules"]["points"]["pool"] = Pool(4, 8)
    assert held.rules().changed == typed["rules"]
    assert held.rules().actions["leap"] == Action("leap", 10, 2, disadvantage=True)
    sheet = (PAPERS["a4"], Size(63 * MM, 88 * MM), "duplex", "portrait", "short", MM, 2 * MM, 18, "lines")
    assert held.print_defaults == PrintOptions(*sheet, (MM, -MM / 2), split=True, owner=False, theme="modern")
    assert (held.theme["colors"], held.theme["labels"]) == (
        typed["theme"]["colors"],
        typed["theme"]["labels"],
    )
    assert held.theme["backs"]["player"] == FROZEN.with_name("picture.png")


def test_library_cards_keep_their_names_numbers_and_rules():
    """Text and pictures may improve, and cards may be added. Any card may be given a rarity."""
    campaign = load(FROZEN)
    for name, fields in json.loads(FROZEN.with_name("library.json").read_bytes()).items():
        card, released = (
            campaign.card(name),
            Card(name, **fields | {"traits": tuple(fields.get("traits", ()))}),
        )
        free = {"text", "flavor", "source", "icon", "rarity", "text_worth"} | SAID_IN_PROSE.get(name, set())
        kept = [field.name for field in dataclasses.fields(Card) if field.compare and field.name not in free]
        assert {key: getattr(card, key) for key in kept} == {key: getattr(released, key) for key in kept}


def test_icons_keep_their_names(run):
    today = {icon["name"] for icon in run("icons --json").data["icons"]}
    assert set(FROZEN.with_name("icons.txt").read_text("utf-8").split()) <= today
