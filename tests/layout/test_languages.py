"""Translating the fixed words, and the three translations that are built in."""

import re
from importlib.resources import files

import pytest
import yaml
from pdfs import Pdf

from cardforge.layout.documents.phrases import Phrasebook, as_typed
from cardforge.layout.documents.style import Style
from cardforge.layout.text.pieces import clean
from cardforge.layout.themes.catalog import BUILT_IN, built_in_theme
from cardforge.model.labels import LABELS

LANGUAGES = {
    name: files("cardforge.card_definitions") / "languages" / f"{name}.yaml" for name in ("de", "fr", "es")
}
PARTY = """
characters:
  - name: Ж
    agility: 1
    history: [{level: 2, agility: 3, gain: Hamstring}, {level: 3}, {level: 4, gain: Winded}]
  - {name: Я, role: minion, count: 2}
encounters: [{name: Ю, combatants: [{name: Ж, surprised: true}, Я]}]
"""
HOUSE_RULES = """
rules:
  deck: {reshuffle: every_round}
  d20: {reroll: true, ties: higher_bonus}
  declare: {sided: true, reroll: false}
  dynamic: {bonus: tiebreak}
  phases: {held_die: current_phase}
"""


def labels_of(language):
    return yaml.safe_load(LANGUAGES[language].read_bytes())["theme"]["labels"]


def test_phrases_take_values_in_any_order_and_leave_users_words_alone():
    phrases = {
        "Add %s.": "%s hinzu.",
        "and": "und",
        "Starter %s": "Start %s",
        "%s of %s": "%2中%1",
        "Round": "Runde",
    }
    book = Phrasebook(phrases | {"Act first.": "Mit Vanguard."}, {"vanguard": "Vorhut"})
    for english, translated in {
        f"Add Starter 3, {as_typed('Round')} and {as_typed('Vanguard')}. Act first.": (
            "Start 3, Round und Vanguard hinzu. Mit Vorhut."
        ),
        "1 of 2 · Round": "2中1 · Runde",
        "Add 2 to the Lord of Ash and Salt.": "Add 2 to the Lord of Ash and Salt.",
        "Never as a Vanguard.": "Never as a Vorhut.",
    }.items():
        assert clean(book.translate(english)) == translated


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_has_every_label_and_phrase_and_its_cards_fit(run, language):
    labels = labels_of(language)
    assert labels.keys() == {*LABELS, "phrases"}
    assert labels["phrases"].keys() == labels_of("de")["phrases"].keys()
    assert all(english.count("%s") == text.count("%s") for english, text in labels["phrases"].items())
    run(f"new mine --language {language}")
    assert run("print mine --library --agility 0 -o out.pdf --json").data["problems"] == []
    assert labels["boost_reminder"] in Pdf("out.pdf").text(0)


@pytest.mark.parametrize("theme", BUILT_IN)
def test_a_themes_own_starters_are_translated_and_leave_room_for_a_longer_reminder(write, run, theme):
    phrases = labels_of("de")["phrases"]
    titles = {role: [title for title, _ in each] for role, each in built_in_theme(theme).starters.items()}
    assert {*titles["player"], *titles["villain"]} <= phrases.keys()
    write(LANGUAGES["de"].read_bytes() + b"characters: [{name: Ally, role: villain, side: party}]")
    run(f"print --character Ally --card 9 --theme {theme} --size mini -o out.pdf")
    assert phrases[titles["villain"][8]].upper() in Pdf("out.pdf").text(0).upper()


@pytest.mark.parametrize("rules", ["", HOUSE_RULES], ids=["standard", "house rules"])
def test_no_fixed_word_of_a_sheet_box_or_table_is_left_without_a_phrase(write, run, monkeypatch, rules):
    """With every label and phrase in Cyrillic, a Latin word is one that was missed."""

    def cyrillic(text):
        return re.sub(r"(?<!%)[^\W\d]", "ы", text) if isinstance(text, str) else list(map(cyrillic, text))

    labels = labels_of("de")
    phrases = {english: cyrillic(text) for english, text in labels.pop("phrases").items()}
    labels = {key: cyrillic(text) for key, text in labels.items()} | {"phrases": phrases}
    write(PARTY + rules + yaml.safe_dump({"theme": {"labels": labels}}, allow_unicode=True))
    printed, translated = set(), Style.translated
    monkeypatch.setattr(
        Style, "translated", lambda *given: printed.add(translated(*given)) or translated(*given)
    )
    for job in ("build", "tuckbox", "print --since 1", "print --needed --layout fold", "print --encounter Ю"):
        run(job if job == "build" else f"{job} -o out.pdf")
    allowed = r"Hamstring|Winded|cardforge play --system \w+"
    assert len(printed) > 200
    assert sorted(text for text in printed if re.search("[A-Za-z]{2}", re.sub(allowed, "", text))) == []
