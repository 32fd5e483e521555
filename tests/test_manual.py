"""The manual against the product."""

import re
import runpy
import shlex
from pathlib import Path

import click
import pytest

import cardforge
from cardforge.campaign.sources import BUILT_IN
from cardforge.campaign.validate.schema import campaign_schema
from cardforge.cli import cardforge as group

ROOT = Path(__file__).parents[1]
PAGES = {path.name: path.read_text("utf-8") for path in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]}
COMMANDS = {name: group.get_command(click.Context(group), name) for name in group.list_commands(None)}


def blocks(page, language):
    return re.findall(f"^```{language}\n(.*?)^```", PAGES[page], re.DOTALL | re.MULTILINE)


def flags(name):
    return {
        flag
        for option in COMMANDS[name].params
        for flag in (*option.opts, *option.secondary_opts)
        if flag[0] == "-"
    }


def test_documented_and_accepted_options_are_the_same():
    rows = dict(
        re.findall(
            r"^\| [`*]([a-z-]+)[^|]*\| (.*) \|$", PAGES["commands.md"].partition("## Exit")[0], re.MULTILINE
        )
    )
    groups = {name: rows.pop(name) for name in ("campaign", "picking", "sheet")}
    documented = {
        name: set(re.findall("--[a-z-]+", re.sub(r"\*(\w+)\*", lambda m: groups[m[1]], row)))
        for name, row in rows.items()
    }
    assert documented == {name: flags(name) - {"-o"} for name in COMMANDS}


def test_every_command_shown_anywhere_has_the_flags_that_it_is_shown_with():
    texts = [*PAGES.values(), *(command.epilog or "" for command in COMMANDS.values())]
    shown = [
        found
        for text in texts
        for found in re.findall(r"cardforge ([a-z-]+)( [^`\n]*)", text)
        if found[0] in COMMANDS
    ]
    assert len(shown) > 50
    for name, rest in shown:
        assert set(re.findall(r"(?<= )--?[a-z][a-z-]*", rest)) <= flags(name) | {"--help"}, name + rest


def test_every_print_and_theme_setting_is_documented():
    sections = campaign_schema()["properties"]
    options = re.findall(r"^\| `(\w+)` \|", PAGES["printing.md"].partition("## Options")[2], re.MULTILINE)
    assert options == list(sections["print"]["properties"])
    assert {f"--{name.replace('_', '-')}" for name in options} <= flags("print")
    keys = [key for part in sections["theme"]["properties"].values() for key in part["properties"]]
    # The manual sends translators to this file for the labels of effects.
    german = (BUILT_IN / "languages/de.yaml").read_text(encoding="utf-8")
    assert [key for key in keys if f"`{key}`" not in PAGES["themes.md"] and f"    {key}:" not in german] == []


def test_the_readmes_three_jobs_run_as_written(run, monkeypatch):
    for line in "".join(blocks("README.md", "console")).splitlines():
        program, *words = shlex.split(line)
        if program == "cd":
            monkeypatch.chdir(words[0])
        else:
            run(shlex.join(words))
    assert Path("output/mira.pdf").exists() and Path("new.pdf").exists()
    assert "No problems" in run("check").output and "Opportune Winds" in run("deck --character Mira").output


@pytest.mark.parametrize("page", ["README.md", "cards.md", "themes.md", "printing.md"])
def test_yaml_examples_are_sound(write, page):
    assert {cardforge.check(cardforge.load(write(text))) for text in blocks(page, "yaml")} == {()}


def test_python_examples_run_and_cover_the_api(folder):
    exec("".join(blocks("python.md", "python")), {})
    assert [name for name in cardforge.__all__ if not re.search(rf"\b{name}\b", PAGES["python.md"])] == []
    assert all(getattr(cardforge, name).__doc__ for name in cardforge.__all__)


def test_links_and_pictures_exist():
    for name, text in PAGES.items():
        folder = ROOT if name == "README.md" else ROOT / "docs"
        targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", text)
        assert [target for target in targets if not (folder / target).exists()] == [], name
    assert [page for page in PAGES if page != "README.md" and f"docs/{page}" not in PAGES["README.md"]] == []


def test_the_schema_has_the_print_options_as_they_are_declared():
    declared = runpy.run_path(str(ROOT / "tools" / "renew_schema.py"))["print_properties"]()
    assert campaign_schema()["properties"]["print"]["properties"] == declared, "Run tools/renew_schema.py"
