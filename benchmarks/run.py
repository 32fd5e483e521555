"""Time whole processes side by side, and print the table that docs/performance.md draws on. Linux only."""

import compileall
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import decks
import memory
import workload

RUNS = 7
CARDFORGE = [sys.executable, "-m", "cardforge"]
FIGHT = ["--sample", "--encounter", "Sunken Throne"]
# Runs a command, then lists the modules that it loaded.
_LIST_IMPORTS = """
import sys
from cardforge.cli import main
try:
    main()
except SystemExit:
    loaded = [name for name, module in sys.modules.items() if getattr(module, "__file__", None)]
    print(*loaded, file=sys.stderr)
"""
Row = tuple[str, str]


class Cost(NamedTuple):
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.megabytes:.0f} MB"


def once(command: Sequence[str]) -> Cost:
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    if status:
        raise SystemExit(f"This failed: {' '.join(command)}")
    return Cost(seconds, usage.ru_maxrss / 1024)


def side_by_side(*commands: Sequence[str], runs: int = RUNS) -> list[Cost]:
    """The median of each. They take turns, so that a busy spell slows them all alike."""
    rounds = [[once(command) for command in commands] for _ in range(runs)]
    return [Cost(*map(statistics.median, zip(*costs, strict=True))) for costs in zip(*rounds, strict=True)]


def print_job(count: int) -> list[str]:
    return [
        *CARDFORGE,
        "print",
        str(workload.write_campaign(Path(f"{count}.yaml"), count)),
        "--cards",
        "-o",
        f"{count}.pdf",
    ]


def chromium_job(count: int) -> list[str]:
    browser = shutil.which("chromium") or sys.exit(
        "Install Chromium: it is what cardforge is measured against."
    )
    flags = ["--headless", "--disable-gpu", "--disable-background-networking", "--no-pdf-header-footer"]
    flags += ["--disable-quic", "--no-first-run", "--disable-component-update", "--disable-sync"]
    flags += ["--no-sandbox"] if os.geteuid() == 0 else []
    page = workload.write_page(Path(f"{count}.html"), count).resolve().as_uri()
    return [
        browser,
        *flags,
        f"--user-data-dir={Path('profile').resolve()}",
        "--print-to-pdf=chromium.pdf",
        page,
    ]


def printing() -> Iterator[Row]:
    jobs = (
        print_job(100),
        chromium_job(100),
        print_job(1000),
        chromium_job(1000),
        [*print_job(1000)[:-1], "fronts.pdf", "--layout", "fronts"],
        [*CARDFORGE, "compare", *FIGHT],
    )
    few, their_few, many, their_many, fronts, compare = side_by_side(*jobs)
    for job, file, ours, theirs in (
        ("100 cards", "100.pdf", few, their_few),
        ("1,000 cards", "1000.pdf", many, their_many),
        ("1,000 cards, fronts alone", "fronts.pdf", fronts, their_many),
    ):
        size = Path(file).stat().st_size / 1000
        ratio = f"{theirs.seconds / ours.seconds:.1f} times as fast as Chromium's {theirs.seconds:.2f} s"
        yield job, f"{ours}, a {size:.0f} kB file; {ratio}"
    many, most = side_by_side(print_job(1000), print_job(10_000), runs=3)
    yield "10,000 cards", f"{most}; {most.seconds / many.seconds:.1f} times the time of 1,000"
    yield (
        "`compare`, six combatants",
        f"{compare}; {compare.seconds / their_many.seconds:.2f} of Chromium's time for 1,000 cards",
    )
    build, export = side_by_side([*CARDFORGE, "build", "--sample"], [*CARDFORGE, "export", "png", "--sample"])
    yield "`build --sample`", str(build)
    yield (
        "`export png --sample`",
        f"{export.seconds:.2f} s; {export.seconds / build.seconds:.1f} times `build`",
    )


def in_each_theme() -> Iterator[Row]:
    themes = ("classic", "modern", "low-ink", "signal", "broadside", "vista")
    classic, *others = side_by_side(*([*print_job(1000), "--theme", theme] for theme in themes), runs=5)
    ratios = (
        f"`{name}` {cost.seconds / classic.seconds:.1f}"
        for name, cost in zip(themes[1:], others, strict=True)
    )
    yield "1,000 cards, in times the time of `classic`", ", ".join(ratios)


def with_art() -> Iterator[Row]:
    photos = workload.write_photo_campaign(Path("photos"), 100, kind="jpg")
    cost = side_by_side([*CARDFORGE, "print", str(photos), "--cards", "-o", "photos.pdf"], runs=3)[0]
    yield "100 cards with 12-megapixel photographs", str(cost)
    folders = [
        workload.write_photo_campaign(Path(f"shared-{count}"), count, decks=12) for count in (20, 60, 70)
    ]
    few, many, more = side_by_side(*([*CARDFORGE, "build", str(folder)] for folder in folders), runs=1)
    yield "`build`, 12 decks that share 20 pictures", str(few)
    yield (
        "`build`, 12 decks that share 70 pictures",
        f"{more}; {more.seconds / many.seconds:.1f} times the time of 60",
    )
    yield "Studio: memory, by previews of a card with art", memory.previews()
    yield "`build --watch`: memory, by saves", memory.watching()


def starting_up() -> Iterator[Row]:
    for words in (["--help"], ["check", "--sample"], ["deck", "--sample", "--character", "Mira"]):
        listing = subprocess.run(
            [sys.executable, "-c", _LIST_IMPORTS, *words], capture_output=True, text=True, check=True
        )
        imports = f"import importlib\nfor name in {listing.stderr.split()}: importlib.import_module(name)"
        whole, bare = side_by_side([*CARDFORGE, *words], [sys.executable, "-c", imports])
        yield (
            f"`{' '.join(words[:2])}`",
            f"{whole.seconds:.2f} s; {whole.seconds / bare.seconds:.1f} times its imports",
        )


def refusing() -> Iterator[Row]:
    Path("huge.yaml").write_text("cards:\n" + "  - {name: A, type: upgrade, value: 1}\n" * 300_000)
    times = []
    for _ in range(3):
        start = time.perf_counter()
        said = subprocess.run([*CARDFORGE, "check", "huge.yaml"], capture_output=True, text=True).stdout
        times.append(time.perf_counter() - start)
        assert "limit" in said, said
    yield "Refusing a file of 2,100,000 values", f"{statistics.median(times):.2f} s"


def figures() -> Iterator[Row]:
    simulate = [*CARDFORGE, "simulate", *FIGHT]
    yield "`simulate`, six combatants", str(side_by_side(simulate)[0])
    yield "`simulate`, 100 times the trials", str(once([*simulate, "--trials", "1000000"]))
    yield "`compare`, 10 times the trials", str(once([*CARDFORGE, "compare", *FIGHT, "--trials", "100000"]))


def with_effects() -> Iterator[Row]:
    best, worst = "best", "worst"
    for label, draws in (
        ("three `draw`s", ((2, best), (3, best), (2, worst))),
        ("the hardest three", ((3, best), (3, best), (3, worst))),
    ):
        odds = [*CARDFORGE, "odds", decks.tangled(*draws), "--json"]
        is_exact = json.loads(subprocess.run(odds, capture_output=True, check=True).stdout)["exact"]
        yield (
            f"`odds`, 20 cards with six Boosts and {label}",
            f"{side_by_side(odds)[0]}; {'exact' if is_exact else 'simulated'}",
        )
    plain, *busy = side_by_side(*(many_fights(decks.fight(3, each)) for each in (0, 1, 3)))
    for label, cost in zip(("one effect", "three effects"), busy, strict=True):
        yield (
            f"`simulate`, 100,000 fights of six, each with three cards of {label}",
            f"{cost}; {cost.seconds / plain.seconds:.1f} times the time with plain cards",
        )


def many_fights(campaign: str) -> list[str]:
    return [*CARDFORGE, "simulate", campaign, "--trials", "100000", "--seed", "1"]


def between_sessions() -> Iterator[Row]:
    boosts = decks.boosts(55)
    odds, level_up = side_by_side(
        [*CARDFORGE, "odds", boosts], [*CARDFORGE, "level-up", boosts, "--gain", "Top", "--dry-run"]
    )
    yield "`odds`, 55 different Boosts", str(odds)
    yield "`level-up`, 55 different Boosts", f"{level_up}; {level_up.seconds / odds.seconds:.1f} times `odds`"
    for has_boxes, label in ((True, "each with three outdated cards"), (False, "with no boxes")):
        party = decks.veterans(has_boxes)
        check, needed = side_by_side([*CARDFORGE, "check", party], [*CARDFORGE, "print", party, "--needed"])
        yield (
            f"`print --needed`, 20 characters of 200 steps, {label}",
            f"{needed}; {needed.seconds / check.seconds:.1f} times `check`",
        )


def tenfold() -> Iterator[Row]:
    """Each job at one size, and at ten times that."""
    jobs: tuple[tuple[str, int, Callable[[int], list[str]]], ...] = (
        (
            "`print`, {} cards with effects",
            1000,
            lambda n: [*CARDFORGE, "print", decks.effects(n), "--cards"],
        ),
        ("`rate`, {} cards with effects", 100, lambda n: [*CARDFORGE, "rate", decks.effects(n)]),
        ("`advise`, among {} cards with effects", 100, lambda n: [*CARDFORGE, "advise", decks.effects(n)]),
        ("`simulate`, {} effects in each deck", 3, lambda n: many_fights(decks.fight(n))),
        ("`check`, {} packs", 10, lambda n: [*CARDFORGE, "check", decks.packs(n)]),
        (
            "`print`, 1,000 cards in a theme of {} more elements",
            15,
            lambda n: [
                *print_job(1000),
                str(workload.write_theme(Path(f"theme-{n}.yaml"), n)),
                "--theme",
                "Busy",
            ],
        ),
        (
            "`play`, `next`, `next`, `undo` {} times",
            90,
            lambda n: [*CARDFORGE, "play", *FIGHT, "--seed", "1", "--script", decks.undoing(n)],
        ),
    )
    for job, size, command in jobs:
        few, many = side_by_side(command(size), command(10 * size), runs=3)
        time_taken, held = many.seconds / few.seconds, many.megabytes / few.megabytes
        yield (
            job.format(f"{10 * size:,}"),
            f"{many}; {time_taken:.1f} times the time and {held:.1f} times the memory of {size:,}",
        )


def in_the_studio() -> Iterator[Row]:
    import studio

    yield from studio.measure().items()


def on_phones() -> Iterator[Row]:
    import studio

    yield from studio.measure_phones().items()


def main() -> None:
    groups = {
        group.__name__: group
        for group in (
            printing,
            in_each_theme,
            with_art,
            starting_up,
            refusing,
            figures,
            with_effects,
            between_sessions,
            tenfold,
            in_the_studio,
            on_phones,
        )
    }
    # An installed package has its bytecode, which a checkout may lack.
    compileall.compile_dir(Path(__file__).parents[1] / "cardforge", quiet=1)
    print("| Job | Measured |\n|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for name in sys.argv[1:] or groups:
            for job, measured in groups[name]():
                print(f"| {job} | {measured} |", flush=True)


if __name__ == "__main__":
    main()
