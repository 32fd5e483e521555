"""The manual's pages on themes, against the product."""

import json
import re
from pathlib import Path

from pdfs import Pdf

from cardforge.layout.ornaments import ORNAMENTS
from cardforge.layout.themes.catalog import BUILT_IN
from cardforge.layout.themes.elements import FIELDS, TRAPPINGS
from cardforge.layout.themes.outlines import OUTLINES

ROOT = Path(__file__).parents[2]


def page(name):
    return (ROOT / "docs" / name).read_text("utf-8")


def blocks(name):
    return re.findall(r"^```(\w+)\n(.*?)^```", page(name), re.DOTALL | re.MULTILINE)


def test_the_tutorial_runs_as_written(write, run):
    theme = ""
    for language, text in blocks("theme-tutorial.md"):
        if language == "yaml":
            theme += text
        elif language == "text":
            (problem,) = run("check --json", exit=1).data["problems"]
            assert (problem["message"], problem["line"]) == (text.strip(), theme.count("\n"))
            theme = theme.replace("{id: stain,", "{id: stain, before: rules,")
        else:
            for line in text.splitlines():
                assert "warning" not in run(line.removeprefix("cardforge ")).output
        write(theme, "tavern.yaml")
    assert all(words in Pdf("tavern.pdf").text() for words in ("Last Orders", "FIRST", "Player Initiative"))


def test_the_languages_example_is_sound(write, run):
    write(blocks("theme-language.md")[0][1])
    assert run("check --json").data["problems"] == []


def test_the_whole_language_is_on_its_page():
    schema = json.loads((ROOT / "schemas" / "theme.schema.json").read_bytes())
    parts = schema, schema["properties"]["emblems"], schema["$defs"]["element"], schema["$defs"]["condition"]
    names = [*(key for part in parts for key in part["properties"]), *OUTLINES, *ORNAMENTS, *TRAPPINGS]
    names += [f"{{{field}}}" for field in FIELDS]
    assert [
        name for name in names if not re.search(f"`{re.escape(name)}[`:]", page("theme-language.md"))
    ] == []


def test_the_gallery_has_every_theme():
    assert re.findall(r"images/theme-(.*)\.jpg", page("gallery.md")) == list(BUILT_IN)


def test_the_command_lists_and_copies(write, run):
    write("themes: [{name: Ledger, extends: vista, front: [{id: title, color: gold}]}]")
    assert [theme["name"] for theme in run("themes --json").data["themes"]] == [*BUILT_IN, "Ledger"]
    assert "Oxanium_700Bold" in run("themes --fonts").output
    run("themes --copy ledger --as 'No: 2' -o more/mine.yaml")
    copied = Path("more/mine.yaml").read_text("utf-8")
    assert "extends" not in copied and "color: gold" in copied
    assert run("check --theme 'no: 2' --json").data["problems"] == []
    for wrong in (
        "--copy classic --as Other -o more/mine.yaml",
        "--copy classic --as Signal",
    ):
        run(f"themes {wrong}", exit=1)
    assert 'Did you mean "classic"' in run("themes --copy clasic", exit=2).output
    assert Path("more/mine.yaml").read_text("utf-8") == copied


def test_an_unknown_theme_in_a_flag_is_a_wrong_call_and_in_a_file_is_not(write, run):
    for command in ("print --sample", "check --sample", "tables"):
        run(f"{command} --theme bogus", exit=2)
    write("print: {theme: bogus}")
    run("check", exit=1)
