"""What a program can see of cardforge: its flags, JSON keys, API and words, as sets of facts.

A release's facts are recorded in its folder, and every later version must still show them all.
To record a new release, run this module from `tests` with the names of the built-in themes.
It never overwrites a record.
"""

import contextlib
import dataclasses
import inspect
import json
import re
import shlex
import shutil
import sys
import tempfile
from pathlib import Path

import click
import pypdfium2
from click.testing import CliRunner
from PIL import Image
from released.words import library, words

import cardforge
from cardforge.cli import cardforge as program

HERE = Path(__file__).resolve().parent
SYSTEMS = ("deck", "d20", "declare", "points", "dynamic", "phases")
CALLS = (
    "library",
    "icons cat",
    "check",
    "build -o built",
    "print --character Mira --since 3 -o new.pdf",
    "tables --system d20 -o tables.pdf",
    "tuckbox --character Mira -o box.pdf",
    "calibrate -o calibrate.pdf",
    *(f"export {kind} --card 7 -o {kind}" for kind in ("png", "tts", "foundry")),
    "export roll20 -o roll20",
    "deck --character Mira",
    "deck --character Mira --since 3",
    "level-up --character Mira --level next --gain 'Field Medic' --plan-agility 8 --dry-run",
    "rate --card 'Quick Step'",
    "odds --character Mira",
    *(f"odds --character Mira --against 'Bog Wights' --system {system}" for system in SYSTEMS),
    *(f"play --rounds 2 --seed 1 --system {system}" for system in SYSTEMS),
    *(f"simulate --trials 50 --seed 1 --system {system}" for system in SYSTEMS),
    "compare --trials 20 --seed 1",
    "pool",
    "deck --character Mira --confirm",
    "check ../wrong.yaml",
    "import ../cards.csv -o ../imported.yaml",
    "new ../fresh",
)
LATER = HERE / "1.1.0" / "campaign"
LATER_CALLS = (
    "check .",
    "library --pack Tides --campaign .",
    "themes",
    "themes --fonts",
    "themes --copy Ledger --as Copy -o ../copy.yaml",
    "deck --all",
    "rate --card 'War Cry' --card 'Far Sight'",
    "advise --character Tobb --pack Tides",
    "odds --character Mira --level 3",
    "play --rounds 3 --seed 1",
    "compare --encounter Ford --encounter Ford --trials 10 --seed 1",
    "print --needed --start-at 2 --fill blank -o needed.pdf",
    "print --encounter Ford -o kit.pdf",
    "level-up --party --level next --dry-run",
    "level-up --character Tobb --undo 1 --dry-run",
    "repair --dry-run",
    "new ../pack --pack",
    "publish ../pack -o ../release",
)


def call(command):
    return CliRunner().invoke(program, shlex.split(command), catch_exceptions=False)


def keys(value, path=""):
    """The path to each value, with its type. Keys that are numbers are data, and count as one."""
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from keys(inner, f"{path}.{'#' if re.fullmatch('-?[0-9]+', key) else key}")
    elif isinstance(value, list):
        for inner in value:
            yield from keys(inner, f"{path}[]")
    if value is not None:
        yield f"{path}: {'number' if type(value) in (int, float) else type(value).__name__}"
    yield path


def flags():
    for name in program.list_commands(None):
        for option in program.get_command(click.Context(program), name).params:
            is_option = isinstance(option, click.Option)
            for flag in (*option.opts, *option.secondary_opts) if is_option else ["ARGUMENT"]:
                yield f"{name} {flag}{' VALUE' * (is_option and not option.is_flag)}"
                yield from (f"{name} {flag} {choice}" for choice in getattr(option.type, "choices", ()))
                yield from [f"{name} {flag} may be left out"] * (not option.required)


def json_keys():
    Path("wrong.yaml").write_text("cards: [{name: A, type: upgrade, valeu: 3}]")
    Path("cards.csv").write_text("name,type,value\nDash,upgrade,7\n")
    Path("mine").mkdir()
    shutil.copy(HERE / "campaign.yaml", "mine")
    shutil.copytree(LATER, "later")
    for folder, commands in (("mine", CALLS), ("later", LATER_CALLS)):
        for command in commands:
            with contextlib.chdir(folder):
                result = call(f"{command} --json")
            yield f"{command} exits with {result.exit_code}"
            yield from keys(json.loads(result.stdout), f"{command} ")


def api():
    def arguments(name, function):
        for place, argument in enumerate(inspect.signature(function).parameters.values()):
            if argument.kind in (argument.VAR_POSITIONAL, argument.VAR_KEYWORD):
                yield f"{name} takes {argument.kind.description} arguments"
                continue
            yield f"{name}({argument.name})"
            if argument.kind != argument.KEYWORD_ONLY:
                yield f"{name}({argument.name}) is number {place}"
            if argument.default is not argument.empty:
                yield f"{name}({argument.name}) may be left out"

    yield from (
        f"Campaign.{name}" for name in ("files", "problems") if hasattr(cardforge.load_sample(), name)
    )
    for name in cardforge.__all__:
        thing = getattr(cardforge, name)
        yield name
        if inspect.isfunction(thing) or name == "Picks":
            yield from arguments(name, thing)
        if inspect.isclass(thing):
            fields = (
                [field.name for field in dataclasses.fields(thing)] if dataclasses.is_dataclass(thing) else []
            )
            own = {*fields, *dir(thing)} - {*dir(Exception), *dir(tuple)} | {*fields}
            yield from (f"{name}.{member}" for member in own if member[0] != "_")


SURFACES = {
    "flags": flags,
    "json": json_keys,
    "api": api,
    "words": words,
    "library": library,
}


def back_picture(theme, back):
    """With its bleed, which a new card's back must match as well."""
    options = f"--back {back} --theme {theme} --layout single --bleed 0.125in"
    assert call(f"print --card 1 {options} -o back.pdf").exit_code == 0
    with pypdfium2.PdfDocument(Path("back.pdf").read_bytes()) as document:
        return document[1].render(scale=2).to_pil().convert("RGB")


def replayed(saved):
    """Each round's turns, played as the saved fight's first line says."""
    options = saved.read_text("utf-8").splitlines()[0].partition("--resume and:")[2]
    own = saved.parents[1] / "campaign"
    files = shlex.join([str(own if own.exists() else HERE / "campaign.yaml"), "--script", str(saved)])
    result = call(f"play {files} {options} --json")
    assert result.exit_code == 0, result.output
    facts = ("name", "total", "cards", "place", "band", "extra", "state")
    return [
        f"{number} {json.dumps([turn[fact] for fact in facts])}"
        for number, played in enumerate(json.loads(result.stdout)["rounds"], 1)
        for turn in played["turns"]
    ]


def _without_repeats(facts):
    """A key's type is recorded where it has one, and the bare key only where its value was null."""
    return sorted(facts - {fact.rpartition(": ")[0] for fact in facts})


def record(release, themes):
    """Fights are saved by hand into the release's `fights` folder, at the prompt and from the studio."""

    def keep(name, make):
        path = release / name
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
                made = make()
            if isinstance(made, Image.Image):
                made.quantize(256, dither=Image.Dither.NONE).save(path, optimize=True)
            else:
                path.write_text("\n".join(made) + "\n", "utf-8")

    for name, facts in SURFACES.items():
        keep(f"{name}.txt", lambda facts=facts: _without_repeats(set(facts())))
    manual = (HERE.parents[1] / "docs" / "python.md").read_text("utf-8")
    keep("examples.txt", lambda: re.findall("^```python\n(.*?)^```", manual, re.DOTALL | re.MULTILINE))
    for theme in themes:
        for back in ("player", "villain"):
            keep(f"backs/{theme}.{back}.png", lambda theme=theme, back=back: back_picture(theme, back))
    for saved in release.glob("fights/*.txt"):
        keep(f"fights/{saved.stem}.turns", lambda saved=saved: replayed(saved))


if __name__ == "__main__":
    record(HERE / cardforge.__version__, themes=sys.argv[1:])
