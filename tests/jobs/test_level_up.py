"""The level-up command, and recording a box."""

import shlex
from fractions import Fraction

import pytest

from cardforge.jobs.leveling import level_up
from cardforge.jobs.loading import load
from cardforge.model.editions import edition_of
from cardforge.problems import CardforgeError
from cardforge.systems.deck.advice import deck_odds

PARTY = """\
# Our party
characters:
  - name: Mira  # the rogue
    agility: 3
    box: [4, 5]
    history:
      - {level: 2, gain: Hamstring}
  - {name: Old Tor, agility: 19}
  - {name: Rats, role: minion}
"""
MIRA = "level-up --character mira"
WINDS = '--gain "Opportune Winds"'


@pytest.fixture
def party(write):
    return write(PARTY.replace("\n", "\r\n").encode(), "party/all of us.yaml")


def test_steps_are_appended_with_the_starters_they_replaced(party, run):
    gains = f'{WINDS} --gain "improved initiative" --gain Hamstring'
    done = run(f"{MIRA} --level next --agility 4 --lose Hamstring {gains} --json").data
    steps = """\
      - {level: 3, agility: 4, lose: Hamstring, gain: Opportune Winds, replaces: 5}
      - {gain: Improved Initiative, replaces: none}
      - {gain: Hamstring}
"""
    assert (
        party.read_bytes()
        == PARTY.replace("  - {name: Old", steps + "  - {name: Old").replace("\n", "\r\n").encode()
    )
    assert (done["add"], done["remove"]) == (
        ["Improved Initiative", "Opportune Winds"],
        ["Starter 4", "Starter 5"],
    )
    assert Fraction(done["odds_after"]["mean"]) == deck_odds(load().character("Mira").deck).mean
    assert Fraction(done["odds_before"]["mean"]) == Fraction(sum(range(4, 21)) + 2, 18)
    assert list(party.parent.iterdir()) == [party]


def test_without_a_level_the_level_stays(party, run):
    run(f"{MIRA} {WINDS} {WINDS} --replaces 7 --replaces none")
    mira = load().character("Mira")
    assert (mira.level, [held.replaced for held in mira.deck.added]) == (2, [None, 7, None])


@pytest.mark.parametrize("level", ["", "--level 5"])
def test_the_print_command_prints_just_the_new_cards(party, run, level):
    run(f'{MIRA} --gain "Running Start"')
    said = run(f"{MIRA} {shlex.quote(party.as_posix())} {level} {WINDS} {WINDS} --json").data
    command = said["print_command"].removeprefix("cardforge ")
    assert ("--since 2" in command) == bool(level)
    assert run(f"{command} --json").data["cards"] == 2


@pytest.mark.parametrize(
    ("options", "status", "code"),
    [
        (f"{MIRA} {WINDS} --replaces 13", 1, "illegal-replacement"),
        (f"{MIRA} --agility 4 {WINDS} --replaces 4", 1, "illegal-replacement"),
        (f"{MIRA} {WINDS} --gain Relentless", 1, "illegal-gain"),
        (f"{MIRA} --gain Nothing", 1, "unknown-name"),
        (f"{MIRA} --lose Hamstring --lose Hamstring", 1, "not-in-deck"),
        (f"{MIRA} --level 1", 1, "bad-value"),
        (f"{MIRA} --agility 100", 1, "bad-value"),
        (f"{MIRA} {WINDS} --plan-agility 1", 1, "bad-value"),
        ('level-up --character "Old Tor" --agility 20', 1, "undrawable-deck"),
        (f"level-up --character Rats {WINDS}", 1, "illegal-gain"),
        (f"{MIRA} {WINDS} {WINDS} --replaces 5", 2, "missing-field"),
        (f"{MIRA} --replaces 5", 2, "missing-field"),
        (MIRA, 2, "missing-field"),
        ("level-up --level next", 2, "missing-field"),
    ],
)
def test_a_refused_change_leaves_the_file_untouched(party, run, options, status, code):
    before = party.read_bytes()
    assert [problem["code"] for problem in run(f"{options} --json", exit=status).data["problems"]] == [code]
    assert party.read_bytes() == before


@pytest.mark.parametrize("options", ["--level soon", f"{WINDS} --replaces 21"])
def test_a_wrong_call(party, run, options):
    assert "Invalid value" in run(f"{MIRA} {options}", exit=2).output


def test_a_dry_run_and_the_sample_change_nothing(party, run):
    before = party.read_bytes()
    assert "Dry run" in run(f"{MIRA} {WINDS} --dry-run").output
    assert run(f"{MIRA} --sample --level next --json").data["files"] == []
    assert party.read_bytes() == before


def test_choices_are_ranked_today_and_at_a_planned_agility(party, run):
    (gain,) = run(f"{MIRA} {WINDS} --plan-agility 6 --dry-run --json").data["gains"]
    assert {choice["replaces"] for choice in gain["choices"]} == {*range(4, 13), "none"}
    chances = [Fraction(choice["today"]) for choice in gain["choices"]]
    assert chances == sorted(chances, reverse=True)
    assert (gain["best_today"], gain["best_planned"], gain["plan_agility"]) == (4, 7, 6)
    assert "Starter 4 today, but Starter 6 at Agility 5" in run(f"{MIRA} {WINDS} --dry-run").output


def test_a_minion_can_change_agility(party, run):
    assert "Agility 0 → 2" in run("level-up --character Rats --agility 2").output
    assert load().character("Rats").agility == 2


def test_a_campaign_that_is_out_of_date_is_refused_and_the_result_is_not(party):
    campaign = load()
    done = level_up(campaign, "Mira", level="next")
    with pytest.raises(CardforgeError, match="file-changed"):
        level_up(campaign, "Mira", level="next")
    assert level_up(done.campaign, "Mira", level="next").after.level == load().character("Mira").level == 4


def test_an_error_elsewhere_does_not_hold_up_a_level_up(party, write, run):
    write("cards: [{name: Broken}]\n", "broken.yaml")
    assert run(f"{MIRA} --level next --json").data["level"] == 3


@pytest.mark.parametrize("name", ["Mira", "Old Tor"])
def test_confirm_records_the_box(party, run, name):
    run(f'deck --character "{name}" --confirm')
    changes = run(f'deck --character "{name}" --since box --json').data
    assert (changes["add"], changes["remove"]) == ([], [])
    changed = set(party.read_text().splitlines()) - set(PARTY.splitlines())
    edition = edition_of(load().card("Hamstring"))
    printed_as = "printed_as: {back: classic, size: poker, design: T3YM}"
    assert changed == (
        {f"    {printed_as}", "    box:", "      - 4-20", f"      - {{card: Hamstring, edition: {edition}}}"}
        if name == "Mira"
        else {f"  - {{name: Old Tor, agility: 19, {printed_as}, box: [20]}}"}
    )


@pytest.mark.parametrize("who", ["--party", "--character mi --character tor"])
def test_several_level_up_together_and_the_closing_command_undoes_it(party, run, who):
    before = party.read_bytes()
    said = run(f"level-up {who} --level next {WINDS} --gain winded").output
    assert [(one.level, len(one.deck.added)) for one in load().party()] == [(3, 3), (2, 2)]
    assert said.splitlines()[-1] == "  cardforge print --needed"
    run(said.partition("To take it back:\n  cardforge ")[2].splitlines()[0])
    assert party.read_bytes() == before


@pytest.mark.parametrize("change", ["--lose Hamstring", "--undo 1"])
def test_a_change_that_one_of_them_cannot_make_is_made_for_none(party, run, change):
    before = party.read_bytes()
    assert "Old Tor" in run(f"level-up --party {change}", exit=1).output
    assert party.read_bytes() == before


def test_an_illegal_step_can_be_undone(write, run):
    write("characters: [{name: Mira, history: [{level: 2}, {gain: Nothing}]}]")
    assert run("level-up --undo 1 --json").data["characters"][0]["steps"] == [{"gain": "Nothing"}]
    assert load().character().level == 2


def test_a_name_is_shortened_only_in_a_command_and_only_where_one_fits(write, run):
    write("characters: [{name: Mira}, {name: Old Miro}, {name: Tor, history: [{gain: Hamstr}]}]")
    assert run("deck --character old --json").data["character"] == "Old Miro"
    assert '"Mira" or "Old Miro"' in run("deck --character mir", exit=1).output
    assert 'no card named "Hamstr"' in run("check", exit=1).output


def test_undo_shows_the_comment_that_goes_with_a_step(write, run):
    write("characters:\n  - name: Ann  # stays\n    history:\n    - level: 2\n    - level: 3  # the dragon\n")
    said = run("level-up --undo 1").output
    assert "# the dragon" in said and "stays" not in said
