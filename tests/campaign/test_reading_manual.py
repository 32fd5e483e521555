"""The pages on campaign files, decks, spreadsheets and limits, against the product."""

import re
from pathlib import Path

import pytest

from cardforge import limits
from cardforge.campaign.validate.schema import campaign_schema, schema_of
from cardforge.jobs.checking import check
from cardforge.jobs.loading import load

DOCS = Path(__file__).parents[2] / "docs"


def page(name):
    return (DOCS / name).read_text("utf-8")


def examples(name, language):
    return re.findall(f"(?ms)^```{language}\n(.*?)^```", page(name))


def dotted(schema, prefix=""):
    for name, inner in (schema.get("properties") or {"NAME": schema["additionalProperties"]}).items():
        yield from (
            dotted(inner, f"{prefix}{name}.") if inner.get("type") == "object" else [(prefix + name, inner)]
        )


def test_documented_and_accepted_fields_agree():
    character, encounter = schema_of("characters"), schema_of("encounters")
    accepted = {
        "Sections": campaign_schema()["properties"],
        "A card": schema_of("cards")["properties"],
        "A character": character["properties"],
        "A history step": character["properties"]["history"]["items"]["properties"],
        "A card in a deck": character["properties"]["deck"]["items"]["properties"],
        "A plan": character["properties"]["plans"]["items"]["properties"],
        "An encounter": encounter["properties"],
        "A combatant": encounter["properties"]["combatants"]["items"]["properties"],
        "House rules": dict(dotted(schema_of("rules"))),
    }
    parts = dict(re.findall(r"(?ms)^#+ ([^\n]+)\n(.*?)(?=^#|\Z)", page("campaign.md")))
    for heading, fields in accepted.items():
        rows = dict(re.findall(r"(?m)^\| `([\w.]+)` \|(.*)", parts[heading]))
        assert list(rows) == list(fields), heading
        for name, field in fields.items():
            assert all(
                f"`{word}`" in rows[name] for word in field.get("enum", ()) if isinstance(word, str)
            ), name
            assert str(field.get("default", "")).lower() in rows[name].split("|")[-2], name


@pytest.mark.parametrize("name", ["campaign.md", "decks.md", "game-night.md"])
def test_yaml_examples_are_sound(campaign_of, name):
    assert {check(campaign_of(text)) for text in examples(name, "yaml")} == {()}


def test_the_commands_on_decks_run_as_written(write, run):
    write(examples("decks.md", "yaml")[0])
    assert f"Wren holds {len(load().character().deck.cards)} cards" in page("decks.md")
    for line in "".join(examples("decks.md", "console")).splitlines():
        run(line.removeprefix("cardforge "))
    assert (load().problems, load().character().level) == ((), 5)
    done = run('level-up --gain "Opportune Winds" --json').data
    keys = [*done, *done["odds_after"], *done["gains"][0], *done["gains"][0]["choices"][0]]
    assert [key for key in keys if f"`{key}`" not in page("decks.md")] == []


def test_the_commands_for_game_night_run_as_written(write, run):
    write(examples("game-night.md", "yaml")[0])
    for line in "".join(examples("game-night.md", "console")).splitlines():
        run(line.removeprefix("cardforge "))
    assert run("check --json").data == {"problems": [], "waiting": 0}
    assert Path("ford-roster.pdf").exists() and Path("cards-slip.pdf").exists()


def test_the_commands_on_spreadsheets_run_as_written(write, run):
    write(examples("spreadsheets.md", "csv")[0], "cards.csv")
    for line in examples("spreadsheets.md", "console")[0].splitlines():
        run(line.removeprefix("cardforge "))
    assert [card.name for card in load("mine").cards] == ["Second Glance", "Sandy Eyes"]


def test_every_limit_is_stated():
    stated = re.findall(r"(?m)\| ([0-9,]+) \| `(\w+)` \|$", page("limits.md"))
    assert {name: int(figure.replace(",", "")) for figure, name in stated} == {
        name: value for name, value in vars(limits).items() if name.isupper()
    }
    assert schema_of("cards")["properties"]["text"]["maxLength"] == limits.TEXT_LENGTH
