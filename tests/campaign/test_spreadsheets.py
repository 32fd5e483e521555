"""Cards from spreadsheets: however one was saved, it gives the same cards."""

import csv
import datetime
import io
import zipfile
from xml.sax.saxutils import escape

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from python_calamine import CalamineWorkbook

from cardforge.campaign.sheets.workbook_survey import Survey
from cardforge.jobs.loading import load

ROWS = [
    ["name", "type", "value", "traits", "text", "wins_ties"],
    ["Épée", "upgrade", 7, "Boost, Vanguard", "Step; then “strike” – twice.", None],
    ["No", "villain", -3, None, 'Say "ha": #1\nthen go', True],
]
YAML = """
    cards:
      - {name: Épée, type: upgrade, value: 7, traits: [Boost, Vanguard], text: Step; then “strike” – twice.}
      - {name: "No", type: villain, value: -3, text: "Say \\"ha\\": #1\\nthen go", wins_ties: true}
"""
HEADER, FIRST, SECOND = ROWS
SHAPES = {
    "clean": ROWS,
    "titled": [["Our cards, by name; and type"], [], *ROWS],
    "capitals": [[" NAME", "Type ", "Value", "Traits", "Text", "Wins Ties"], FIRST, [*SECOND[:5], "x"]],
    "gaps": [[None] * 6, HEADER, [], FIRST, [None] * 6, ["# villains"], HEADER, SECOND, []],
    "decimals": [HEADER, [*FIRST[:2], "7.0", *FIRST[3:]], [*SECOND[:2], -3.0, *SECOND[3:]]],
    "shifted": [[None, *row, note] for row, note in zip(ROWS, ["Notes", "mine", None], strict=True)],
}


def as_csv(rows, separator=",", encoding="utf-8"):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue().encode(encoding)


def as_xlsx(*sheets):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for number, rows in enumerate(sheets):
        sheet = book.create_sheet(f"Part {number}")
        for row in rows:
            sheet.append(row)
    book.save(data)
    return data.getvalue()


def as_ods(rows, more=""):
    def cell(value):
        if isinstance(value, bytes):
            return value.decode()
        if value is None:
            return "<table:table-cell/>"
        if isinstance(value, bool):
            return '<table:table-cell office:value-type="boolean" office:boolean-value="true"/>'
        if not isinstance(value, str):
            return f'<table:table-cell office:value-type="float" office:value="{value}"/>'
        lines = "".join(f"<text:p>{escape(line)}</text:p>" for line in value.split("\n"))
        return f'<table:table-cell office:value-type="string">{lines}</table:table-cell>'

    # As LibreOffice does, it ends with the rest of the sheet as one run of empty rows.
    rest = """<table:table-row table:number-rows-repeated="1048000">
        <table:table-cell table:number-columns-repeated="1024"/></table:table-row>"""
    body = "".join(f"<table:table-row>{''.join(map(cell, row or [None]))}</table:table-row>" for row in rows)
    body += "".join(line.strip() for line in rest.splitlines()) + more
    spaces = " ".join(
        f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"'
        for n in ("office", "table", "text", "calcext")
    )
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="Cards">{body}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return data.getvalue()


SAVED_AS = {
    "cards.csv": as_csv,
    "marked.CSV": lambda rows: as_csv(rows, ",", "utf-8-sig"),
    "windows.csv": lambda rows: as_csv(rows, ";", "cp1252"),
    "unicode.tsv": lambda rows: as_csv(rows, "\t", "utf-16"),
    "cards.xlsx": as_xlsx,
    "cards.ods": as_ods,
}


@pytest.mark.parametrize("name", SAVED_AS)
def test_every_way_of_saving_gives_the_same_cards(write, campaign_of, name):
    expected = campaign_of(YAML).cards
    for shape, rows in SHAPES.items():
        campaign = load(write(SAVED_AS[name](rows), name))
        warnings = [problem.severity for problem in campaign.problems]
        assert (warnings, campaign.cards) == (["warning"] * (name == "windows.csv"), expected), shape


@pytest.mark.parametrize("text", ["é", "😀✅", "†‡§¶", "×÷±½ €€€", "Ярость", "ÀÉÎÕÜ"])
def test_utf_8_is_never_taken_for_windows_1252(write, text):
    (card,) = load(write(f"name,type,value\n{text * 20},upgrade,1".encode(), "cards.csv")).cards
    assert card.name == text * 20


@pytest.mark.parametrize("name", ["cards.csv", "cards.xlsx", "cards.ods"])
def test_a_problem_is_placed_by_row_and_column(write, name):
    rows = [["Title"], [], HEADER, SECOND, ["Dash", "upgrade", "high"], ["Dart", "upgrade"]]
    campaign = load(write(SAVED_AS[name](rows), name))
    assert [(p.code, p.place.line, p.place.column) for p in campaign.problems] == [
        ("bad-value", 5, 3),
        ("missing-field", 6, 1),
    ]
    assert campaign.problems[0].place.text[2:] == "high"
    assert [card.name for card in campaign.cards] == ["No"]


@pytest.mark.parametrize(
    ("text", "code", "row", "column"),
    [
        ("name,type,vaule\nA,upgrade,1\nB,upgrade,2", "unknown-key", 1, 3),
        ("name,type,value,cost\nA,upgrade,1,1\nB,upgrade,2,2", "unknown-key", 1, 4),
        ("name,type,value,Type\nA,upgrade,1,x", "duplicate-key", 1, 4),
        ("name,type\nA,upgrade\nB,upgrade", "missing-field", 1, 1),
        ("type,value\nupgrade,1\nupgrade,2", "missing-field", 1, 1),
        ("name,type,value,text\nA,upgrade,1,Go, then hit", "unknown-key", 2, 5),
        ('name,type,value,text\nA,upgrade,1,"Go\nB,upgrade,2,Hit\n', "syntax", 2, 1),
        ("A,upgrade,1", "missing-field", 1, 1),
        ("", "missing-field", 1, 1),
    ],
)
def test_a_mistake_in_the_table_gives_one_message_and_no_cards(write, text, code, row, column):
    campaign = load(write(text.encode(), "cards.csv"))
    assert [(p.code, p.place.line, p.place.column) for p in campaign.problems] == [(code, row, column)]
    assert campaign.cards == ()


def test_a_damaged_workbook_is_refused(write):
    assert [p.code for p in load(write(as_xlsx(ROWS)[:900], "cards.xlsx")).problems] == ["syntax"]


@pytest.mark.parametrize("cell", ["=A2", "#DIV/0!"])
def test_a_formula_without_a_result_is_not_lost_unseen(write, cell):
    (problem,) = load(write(as_xlsx([HEADER, [*FIRST[:4], cell]]), "cards.xlsx")).problems
    assert (problem.severity, problem.place.line, problem.place.column) == ("warning", 2, 5)


def test_every_sheet_with_headings_is_read_and_named_in_problems(write):
    campaign = load(write(as_xlsx([HEADER, FIRST], [["notes"]], [HEADER, SECOND, ["X"]]), "cards.xlsx"))
    assert len(campaign.cards) == 2
    assert campaign.problems[0].place.file.endswith("cards.xlsx[Part 2]")


def test_a_cell_far_out_in_an_ods_file_is_refused(write):
    far = '<table:table-row><table:table-cell office:value-type="float" office:value="1"/></table:table-row>'
    assert [p.code for p in load(write(as_ods(ROWS, far), "cards.ods")).problems] == ["limit"]


def test_text_that_would_be_copied_into_countless_cells_is_refused(write):
    spaces = '<table:table-cell office:value-type="string"><text:p><text:s text:c="999999999"/></text:p>'
    write(as_ods(ROWS, f"<table:table-row>{spaces}</table:table-cell></table:table-row>"), "cards.ods")
    with zipfile.ZipFile(write(b"", "cards.xlsx"), "w") as archive:
        archive.writestr("xl/sharedStrings.xml", f"<sst><si><t>{'x' * 1_000_000}</t></si></sst>")
        archive.writestr(
            "xl/sheet", "<sheetData><row>" + '<c t="s"><v>0</v></c>' * 300 + "</row></sheetData>"
        )
    assert [p.code for p in load("cards.ods", "cards.xlsx").problems] == ["limit", "limit"]


def test_a_history_can_use_a_spreadsheet_card(write, run):
    write(as_csv(ROWS), "cards.csv")
    write("characters: [{name: Mira}]", "party.yaml")
    assert run("level-up party.yaml cards.csv --gain épée --json").data["add"] == ["Épée"]


def test_import_writes_the_same_cards_and_keeps_their_pictures(write, run, folder):
    sheet = write(as_xlsx([[*HEADER, "art"], [*FIRST, "art\\a.png"], SECOND]), "sheets/cards.xlsx")
    assert run("import sheets/cards.xlsx -o mine/cards.yaml --json").data["cards"] == 2
    first, second = load("mine").cards
    assert (first.text, second) == (FIRST[4], load(sheet).cards[1])
    assert first.art.path.resolve() == folder.resolve() / "sheets/art/a.png"


def test_import_overwrites_only_when_forced_and_never_with_errors(write, run):
    target = write("# mine", "cards.yaml")
    write(as_csv(ROWS), "cards.csv")
    write(as_csv([*ROWS, ["Dash"]]), "broken.csv")
    assert "--force" in run("import cards.csv", exit=1).output
    assert "broken.csv:4:1" in run("import broken.csv -o cards.yaml --force", exit=1).output
    assert "not a spreadsheet" in run("import cards.yaml", exit=1).output
    assert target.read_text() == "# mine"
    run("import cards.csv --force")
    assert len(load(target).cards) == 2


CELLS = st.lists(st.lists(st.sampled_from([None, None, "é", "a b", 7, 0.5]), max_size=5), max_size=5)


@given(CELLS, CELLS)
@settings(max_examples=15)
def test_the_survey_counts_the_cells_that_are_then_read(first, second):
    for data in (as_xlsx(first, second), as_ods(first)):
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = [book.get_sheet_by_name(name).to_python(skip_empty_area=False) for name in book.sheet_names]
        assert Survey(data, None).cells == sum(len(row) for rows in sheets for row in rows)


def texts_and_warnings(path):
    campaign = load(path)
    assert not any(problem.is_error for problem in campaign.problems), campaign.problems
    return [card.text for card in campaign.cards], [(p.place.line, p.place.column) for p in campaign.problems]


def with_texts(*cells):
    return [["name", "type", "value", "text"], *([f"C{n}", "upgrade", n, c] for n, c in enumerate(cells))]


def test_a_failed_formula_in_any_language_is_left_out(write):
    failed = ["#DIV/0!", "#WERT!", "#¿NOMBRE?", "#ЗНАЧ!", "#N/A", "#NV", "Err:509", "Fehler:502"]
    words = ["#1!", "#Blessed!", "Cost:500"]
    found = texts_and_warnings(write(as_csv(with_texts(*failed, *words)), "cards.csv"))
    assert found == ([""] * len(failed) + words, [(row + 2, 4) for row in range(len(failed))])


def test_an_xlsx_cell_prints_as_it_is_shown_or_is_warned_of(folder):
    cells = [(0.5, "0%"), (0.125, "0.0%"), (3, "+0;-0"), (5, '0"%"'), (3, "General")]
    cells += [(0.75, "# ?/?"), (datetime.date(2026, 1, 2), "d-mmm")]
    book = openpyxl.Workbook()
    book.active["D2"] = "=1/0"  # on another sheet
    sheet = book.create_sheet("Cards")
    for row in with_texts(*(value for value, _ in cells)):
        sheet.append(row)
    for row, (_, code) in enumerate(cells, 2):
        sheet.cell(row, 4).number_format = code
    sheet["B3"] = None
    sheet.merge_cells("B2:B3")
    book.save("cards.xlsx")
    texts = ["50%", "12.5%", "+3", "5%", "3", "0.75", "2026-01-02"]
    assert texts_and_warnings("cards.xlsx") == (texts, [(6, 4), (7, 4), (8, 4)])


def test_an_ods_cell_prints_as_it_is_shown_or_is_warned_of(write):
    def cell(attributes, shown):
        return f"<table:table-cell {attributes}><text:p>{shown}</text:p></table:table-cell>".encode()

    rows = with_texts(
        cell('office:value-type="percentage" office:value="0.5"', "50%"),
        cell('office:value-type="float" office:value="3"', "+3"),
        cell('office:value-type="string" office:string-value="" calcext:value-type="error"', "Err:508"),
        cell('office:value-type="string" table:number-rows-spanned="2"', "Both"),
        b"<table:covered-table-cell/>",
    )
    found = texts_and_warnings(write(as_ods(rows), "cards.ods"))
    assert found == (["50%", "+3", "", "Both", "Both"], [(4, 4)])


@pytest.mark.parametrize("separator", ["\t", ","])
def test_speech_keeps_its_quotes_where_cells_are_not_quoted(write, separator):
    typed = ['"Run," she said.', '"Two\nlines"', '"""Hi,"" I said"', 'A 5" nail']
    text = "\n".join(separator.join(map(str, row)) for row in with_texts(*typed))
    texts = ['"Run," she said.', "Two\nlines", '"Hi," I said', 'A 5" nail']
    assert texts_and_warnings(write(text.encode(), "cards.tsv")) == (texts, [])


@pytest.mark.parametrize(
    ("name", "word"),
    [
        ("Épée".encode("mac_roman"), "ƒpŽe"),
        ("Дракон".encode("cp1251"), "Äðàêîí"),
        ("Épée".encode() + b" \x92", "Ã‰pÃ©e"),
        ("Flèche".encode("mac_roman"), "Fl\x8fche"),
    ],
)
@pytest.mark.parametrize("mark", [b"", b"\xef\xbb\xbf"])
def test_a_file_that_is_not_unicode_gets_a_warning_with_a_word_as_read(write, name, word, mark):
    campaign = load(write(mark + b"name,type,value\nA,upgrade,1\n" + name + b",upgrade,2", "cards.csv"))
    problem = campaign.problems[0]
    assert (len(campaign.cards), problem.severity, problem.place.line) == (2, "warning", 3)
    assert f'"{word}"' in problem.message


def test_the_usual_headings_are_read(write):
    text = "Title,Type,Value,Description,Image,Quantity\nRush,upgrade,7,Go.,a.png,3"
    (card,) = load(write(text, "cards.csv")).cards
    assert (card.name, card.text, card.art.path.name, card.copies) == ("Rush", "Go.", "a.png", 3)
    (problem,) = load(write("Title,Count\nRush,3", "cards.csv")).problems
    assert "no column headed type or value" in problem.message


def test_a_table_whose_headings_are_unknown_is_named(write):
    stock = [["Name", "Count"], ["Sleeves", 100]]
    campaign = load(write(as_xlsx(ROWS, stock), "cards.xlsx"))
    (problem,) = campaign.problems
    assert (len(campaign.cards), problem.severity) == (2, "warning")
    assert problem.place.file.endswith("cards.xlsx[Part 1]")


def test_custom_fields_have_columns_of_their_own_and_are_imported(write, run):
    rows = [
        ["name", "type", "fields.Mana Cost", "Fields.school", "fields"],
        ["A", "handout", 2, "Fire", "b: c, d"],
    ]
    write(as_xlsx(rows), "cards.xlsx")
    assert run("import cards.xlsx --json").data["problems"] == []
    for name in ("cards.xlsx", "cards.yaml"):
        assert dict(load(name).cards[0].fields) == {"mana_cost": "2", "school": "Fire", "b": "c, d"}


@pytest.mark.parametrize(
    "cell",
    [
        "add: -1d4, who: foes\ngive: Winded, if: they hear you, add insult; or not\nreshuffle: yes",
        '- Add -1d4, who foes; give Winded, if "they hear you, add insult; or not"; reshuffle;',
        "[{add: -1d4, who: foes}, {give: Winded, if: 'they hear you, add insult; or not'}, reshuffle: on]",
    ],
)
def test_effects_and_requirements_are_written_in_a_cell(write, campaign_of, run, cell):
    rows = [["name", "type", "value", "effects", "requires", "requires.agility", "once"]]
    write(as_csv([*rows, ["Cry", "villain", 1, cell, "level 5, tags: seer, elf", 2, "x"]]), "cards.csv")
    run("import cards.csv")
    expected = campaign_of("""
        cards:
          - name: Cry
            type: villain
            value: 1
            once: true
            requires: {level: 5, tags: [seer, elf], agility: 2}
            effects:
              - {add: -1d4, who: foes}
              - {give: Winded, if: "they hear you, add insult; or not"}
              - {reshuffle: true}
    """).cards
    assert len(expected[0].effects) == 3
    assert load("cards.csv").cards == load("cards.yaml").cards == expected


@pytest.mark.parametrize(
    ("cell", "code", "words"),
    [
        ("add: 2, whom: allies", "unknown-key", '"who"?'),
        ("add: 2, cure: 1", "bad-value", ""),
        ("Allies go faster", "bad-value", "add: 2, who: allies"),
        ("[{add: 2", "bad-value", "add: 2, who: allies"),
    ],
)
def test_a_wrong_effect_is_placed_at_its_cell(write, cell, code, words):
    rows = [["name", "type", "value", "effects"], ["Cry", "villain", 1, cell]]
    (problem,) = load(write(as_csv(rows), "cards.csv")).problems
    assert (problem.code, problem.place.line, problem.place.column) == (code, 2, 4)
    assert words in problem.hint
