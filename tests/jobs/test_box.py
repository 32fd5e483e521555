"""Editions, the box, printing what is needed, errata and kits."""

from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pdfs import Pdf

from cardforge.campaign.assembly.loading import LoadedCampaign, library
from cardforge.campaign.edit.draft import Draft
from cardforge.campaign.sources import read_file
from cardforge.jobs.box.confirming import swap_cards
from cardforge.jobs.box.errata import repair_decks
from cardforge.jobs.loading import load
from cardforge.jobs.picking import Picks, piles_for
from cardforge.model.box import needs
from cardforge.model.editions import edition_of

SWIFT = "cards:\n  - {name: Swift, type: upgrade, value: 15, text: Run.}\n"


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def names(cards):
    return [card.name for card in cards]


def test_an_edition_is_of_what_a_card_says_and_does(campaign_of):
    card = campaign_of(SWIFT).card("Swift")
    looks = [replace(card, icon="cat"), replace(card, theme="modern"), replace(card, copies=3)]
    says = [replace(card, value=14), replace(card, text="Run!"), replace(card, once=True)]
    assert {edition_of(other) for other in looks} == {edition_of(card)}
    assert len({edition_of(other) for other in (card, *says)}) == 4


def test_ten_levels_with_an_erratum_and_a_curse(write, run):
    players = ["Ann", "Bo", "Cy", "Di", "Ed"]
    path = write(
        SWIFT + "characters:\n" + "".join(f"  - name: {n}  # {n}\n    agility: 1\n" for n in players)
    )
    tables, ever = {name: Counter() for name in players}, Counter()

    def game_night():
        """Do at the table just what the sheets and the slip say."""
        piles = piles_for(load(), Picks(needed=True))
        done = run("print --needed --json").data
        assert done["cards"] == sum(len(pile.copies) for pile in piles) and done["sheets"] == -(
            -done["cards"] // 9
        )
        for pile in piles:
            held = tables[pile.name]
            for card in (*pile.changes.remove, *pile.changes.reprint) if pile.changes else ():
                held[next(key for key in +held if key[0] == card.name)] -= 1
            printed = [(copy.card.name, copy.edition) for copy in pile.copies]
            held.update(printed)
            ever.update((pile.name, *key) for key in printed)
        for who in load().characters:
            assert +tables[who.name] == Counter((card.name, edition_of(card)) for card in who.deck.cards)
        run("deck --all --confirm")
        assert run("print --needed --json").data["files"] == []
        return done["cards"]

    assert game_night() == 5 * 19
    gains = {2: "Swift", 4: "Opportune Winds", 6: "Running Start", 9: "Improved Initiative"}
    for level in range(2, 11):
        change = f'--gain "{gains[level]}"' if level in gains else f"--agility {level // 2}"
        run(f"level-up --party --level {level} {change}")
        if level == 5:
            edit(path, "value: 15, text: Run.", "value: 13, text: Dash.")
        if level in (7, 8):
            run(f"level-up --character Bo {'--gain' if level == 7 else '--lose'} Hamstring")
        assert game_night() == 5 * (level in gains or level == 5) + (level == 7)
    assert set(ever.values()) == {1}
    assert all(f"- name: {name}  # {name}\n" in path.read_text() for name in players)


def test_an_old_edition_is_a_warning_and_is_reprinted(write, run):
    path = write(SWIFT + "characters: [{name: Ann, history: [{gain: Swift}, {gain: Hamstring}]}]")
    run("deck --confirm")
    edit(path, "Run.", "Dash.")
    checked = run("check --json").data
    assert [(p["code"], p["severity"]) for p in checked["problems"]] == [("outdated", "warning")]
    assert checked["waiting"] == 1 and "1 card is waiting" in run("check").output
    assert "1 card is waiting" in run("build").output
    assert run("deck --since box --json").data["reprint"] == ["Swift"]
    assert run("print --since box --json").data["cards"] == 1
    assert run("print --needed --json").data["files"] == ["cards.pdf", "cards-slip.pdf"]
    run("deck --confirm")
    assert run("print --needed --json").data["left_over"] == ["cards-slip.pdf", "cards.pdf"]


def test_confirming_keeps_each_comment_with_its_card(write, run):
    box = ["20 # foil", "19 # signed", "Swift # bent", "10-18 # sleeved", "9 # lost"]
    lines = "".join(f"      - {item}\n" for item in box)
    history = "[{gain: Swift, replaces: 10}, {gain: Hamstring}]"
    path = write(
        f"{SWIFT}characters:\n  - name: Ann\n    agility: 9\n    history: {history}\n    box:\n{lines}"
    )
    run("deck --confirm")
    swift, hamstring = (edition_of(load().card(name)) for name in ("Swift", "Hamstring"))
    assert path.read_text().partition("box:\n")[2].partition("    printed_as")[0].split("      - ")[1:] == [
        "20 # foil\n",
        "19 # signed\n",
        f"{{card: Swift, edition: {swift}}} # bent\n",
        "11-18 # sleeved\n",
        f"{{card: Hamstring, edition: {hamstring}}}\n",
    ]


def test_part_of_a_swap_is_recorded(campaign_of):
    old = "{card: Swift, edition: OLD}"
    steps = "{gain: Swift}, {gain: Swift}, {gain: Winded}"
    draft = Draft(
        campaign_of(f"{SWIFT}characters: [{{name: Ann, history: [{steps}], box: [2-20, {old}, {old}]}}]")
    )
    swap_cards(draft, "Ann", put_in=["Swift"], take_out=["Swift", "Starter 2"])
    left = needs(draft.campaign().character())
    assert (names(left.add), names(left.remove), names(left.reprint)) == (["Winded"], [], ["Swift"])


@pytest.mark.parametrize(("run_of", "codes"), [("5-20", []), ("5 – 20", []), ("5-21", ["bad-value"])])
def test_a_run_stands_for_its_starters(campaign_of, run_of, codes):
    campaign = campaign_of(f"characters: [{{name: Ann, agility: 4, deck: [{run_of}]}}]")
    assert [problem.code for problem in campaign.problems] == codes


def test_a_lowered_number_is_repaired_in_every_deck(write, run):
    path = write(f"""{SWIFT.replace("15", "6")}characters:
  - name: Ann
    history:
      - {{gain: Swift, replaces: 12}}  # a gift
      - {{gain: Opportune Winds, replaces: 3}}
      - {{agility: 2}}
  - {{name: Bo, agility: 8, history: [{{gain: Swift, replaces: 9}}]}}
  - {{name: Cy, agility: 10, deck: [12-20, {{card: Swift, replaces: 11}}]}}
  - {{name: Di, agility: 10, deck: [12-20, Swift]}}
""")
    said = run("check", exit=1).output
    assert (
        all(f"{who}: Swift has the number 6" in said for who in ("Ann", "Bo")) and "cardforge repair" in said
    )
    before = path.read_text()
    assert run("repair --dry-run --json").data["files"] == [] and path.read_text() == before
    repairs = {tuple(one.values()) for one in run("repair --json").data["repairs"]}
    assert repairs == {
        ("Ann", "Swift", 12, 4),
        ("Bo", "Swift", 9, None),
        ("Cy", "Swift", 11, None),
        ("Di", None, 11, None),
    }
    assert load().problems == () and "{gain: Swift, replaces: 4}  # a gift" in path.read_text()


def test_what_cannot_be_repaired_is_said(write, run):
    card = "{name: Swift, type: upgrade, value: 2, enters: replace_only}"
    write(
        f"cards: [{card}]\ncharacters: [{{name: Ann, agility: 5, history: [{{gain: Swift, replaces: 9}}]}}]"
    )
    assert [p["code"] for p in run("repair --json", exit=1).data["problems"]] == ["illegal-replacement"]


@given(
    st.lists(st.integers(4, 20), min_size=1, max_size=8, unique=True), st.integers(-2, 19), st.integers(0, 9)
)
def test_any_lowering_is_repaired(starters, value, agility):
    cards = f"{{name: A, type: upgrade, value: {value}}}, {{name: B, type: upgrade, value: 20}}"
    steps = ", ".join(f"{{gain: {'AB'[index % 2]}, replaces: {n}}}" for index, n in enumerate(starters))
    ann = f"{{name: Ann, agility: 3, history: [{steps}, {{agility: {agility}}}]}}"
    text = f"cards: [{cards}]\ncharacters: [{ann}]"
    draft = Draft(LoadedCampaign([read_file(Path("unsaved.yaml"), text.encode())], library()))
    assert [one.returns for one in repair_decks(draft)] == [n for n in starters[::2] if n > value]
    assert draft.campaign().problems == ()


@pytest.mark.parametrize("flip", ["long", "short"])
def test_a_part_used_sheet_is_skipped_and_the_last_one_filled(run, flip):
    run(f"print --card Hamstring --copies 9 --flip {flip} -o whole.pdf")
    done = run(f"print --card Hamstring --copies 3 --start-at 8 --fill conditions --flip {flip} --json").data
    assert (done["cards"], done["sheets"]) == (11, 2)
    whole, used = Pdf("whole.pdf"), Pdf("cards.pdf")
    for side in (0, 1):
        assert [card[:2] for card in used.cards(side)] == [card[:2] for card in whole.cards(side)[7:]]
    assert len({card.text for card in used.cards(2)}) > 6
    assert "no place 10" in run("print --card Hamstring --start-at 10", exit=1).output


FIGHT = """
    cards:
      - {name: Rot, type: condition, value: 1, effects: [{give: Winded, who: allies}]}
      - {name: Hex, type: villain, value: 9, effects: [{give: Rot, who: foes, if: they hear it}]}
    characters:
      - {name: Ann}
      - {name: Bo}
      - {name: Old Cy, retired: true}
      - {name: Hag, role: villain, agility: 18, history: [{gain: Hex}]}
      - {name: Rats, role: minion, agility: 2, initiative_bonus: 1, count: 6}
    encounters:
      - name: Den
        combatants: [party, {name: Bo, conditions: [Hamstring]}, Hag, {name: Hag, as: Sister}, Rats]
    """


def test_a_kit_has_all_that_the_fight_can_hand_out(write, run):
    write(FIGHT)
    hag, sister, rest = piles_for(load(), Picks(encounter="Den"))
    assert [names(copy.card for copy in pile.copies) for pile in (hag, sister)] == [
        ["Starter 19", "Starter 20", "Hex"]
    ] * 2
    assert {(copy.owner, copy.card.name, copy.back) for copy in rest.copies} == {
        ("", "Rats × 6", "villain"),
        ("Bo", "Hamstring", "player"),
        *((who, card, "player") for who in ("Ann", "Bo") for card in ("Rot", "Winded")),
    }
    assert "1d10 + 3" in rest.copies[0].card.text
    assert run("print --encounter Den --json").data["files"] == ["cards.pdf", "cards-roster.pdf"]
    run("deck --all --confirm")
    assert run("print --needed --encounter Den --json").data["cards"] == 3 + 6


def test_party_stands_for_the_players_who_have_not_retired(write):
    path = write(FIGHT)
    assert names(load().encounter().combatants) == ["Ann", "Bo", "Hag", "Sister", "Rats"]
    edit(path, "[party,", "[Old Cy,")
    assert [(p.code, p.severity) for p in load().problems] == [("retired", "warning")]
    edit(path, "Old Cy", "Party")
    assert names(load().encounter().combatants)[:2] == ["Party", "Bo"]


def test_a_kit_has_the_condition_that_is_given_though_a_handout_has_taken_its_name(write, run):
    write("""
        cards: [{name: Limping, type: handout, text: A ballad.}]
        characters:
          - {name: Ann, agility: 19}
          - {name: Orc, role: villain, agility: 19, history: [{gain: Crippling Blow}]}
        encounters: [{name: Den, combatants: [Ann, Orc]}]
    """)
    run("print --encounter Den")
    assert "Limping" in Pdf("cards.pdf").text() and "A ballad." not in Pdf("cards.pdf").text()
