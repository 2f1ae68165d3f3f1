import datetime
import io
import json
import random
import unicodedata
import zipfile

import openpyxl
import pytest
from django.conf import settings
from hypothesis import given
from hypothesis import strategies as st

from tests.support.sheets import saved, workbook
from wordbank.bankfile import BankFile, parse_bank_file
from wordbank.refusal import Refusal
from wordbank.sheets.decoding import decode
from wordbank.sheets.reader import read_file
from wordbank.sheets.sheet import MAX_BYTES, MAX_ROWS

CLEAN = "слово,подсказка,множественное\nчайка,Морская птица,нет\nбрюки,,да\n"
ROWS = [{"word": "чайка", "hint": "Морская птица", "plural": False}, {"word": "брюки", "plural": True}]
TABLE = [line.split(",") for line in CLEAN.splitlines()]


def read(content, name="words.csv"):
    return read_file(name, content.encode() if isinstance(content, str) else content)


def cells(content, name="words.csv"):
    sheet = read(content, name)
    assert sheet.faults == []
    return [row.texts | row.flags for row in sheet.rows]


def words(content, name):
    return [row["word"] for row in cells(content, name)]


def rezipped(content, change):
    output = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(content)) as old,
        zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if "sheet1" in name else old.read(name))
    return output.getvalue()


SAVED_AS = {
    "clean": CLEAN,
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "no last line feed": CLEAN.rstrip(),
    "stray spaces": CLEAN.replace(",", " \u00a0, "),
    "quoted with spaces": CLEAN.replace("чайка,Морская птица,", '"чайка" , "Морская птица" ,'),
    "blank rows": "\n,,\n" + CLEAN.replace("\n", "\n\n , ,\n"),
    "title": "Слова на март, часть первая\n\n" + CLEAN.replace(",", ";"),
    "title that is a heading": "Слова\n" + CLEAN,
    "separator line": "sep=;\n" + CLEAN.replace(",", ";"),
    "English headings": CLEAN.replace("слово,подсказка,множественное", "WORD,Hint ,plural?"),
    "other flags": CLEAN.replace("нет", "ЛОЖЬ").replace("да", "1"),
    "repeated header": CLEAN + "\ufeff" + CLEAN.splitlines()[0],
    "trailing separators": CLEAN.replace("\n", ",,\n"),
    "first column blank": "".join(f",{line}\n" for line in CLEAN.splitlines()),
    "invisible characters": CLEAN.replace("чайка", "\u200bчай\u00adка"),
    "xlsx": workbook(*TABLE),
    "xlsx with a title and gaps": workbook(["Март"], [], *([None, *row] for row in TABLE)),
    "xlsx after a cover sheet": workbook(["Read me"], words=TABLE),
    "xlsx with truth values": workbook(TABLE[0], ["чайка", "Морская птица", False], ["брюки", None, 1.0]),
    "json": json.dumps(ROWS),
} | {
    encoding: CLEAN.encode(encoding)
    for encoding in (
        *("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
        *("cp1251", "mac_cyrillic", "cp866", "koi8_r"),
    )
}


@pytest.mark.parametrize("content", SAVED_AS.values(), ids=SAVED_AS)
def test_a_file_reads_the_same_however_it_was_saved(content):
    assert cells(content) == ROWS


def test_every_shipped_russian_row_survives_windows_1251_even_alone():
    bank = parse_bank_file((settings.SHIPPED_BANKS_DIR / "word-bank-ru.json").read_text("utf-8"))
    for target in bank.targets:
        for text in (target.word, target.word.upper(), f"word;hint\n{target.word};{target.hint}"):
            content = text.encode("cp1251", "ignore")
            assert decode(content) == content.decode("cp1251")


def test_an_english_hint_keeps_its_accents_in_windows_1252():
    assert cells("word,hint\nlatte,Café’s milky cup".encode("cp1252"))[0]["hint"] == "Café’s milky cup"


def test_a_plain_list_keeps_words_that_look_like_headings():
    assert words("words\ncrane\n# a comment\n\nhints\n", "list.txt") == ["words", "crane", "hints"]
    assert words("книга\nслово\nозеро\n", "list.csv") == ["книга", "слово", "озеро"]
    assert words("word\ncrane\nwords\n", "list.txt") == ["crane", "words"]
    assert words(workbook(["crane"], ["slate"]), "list.xlsx") == ["crane", "slate"]
    assert words('["crane", "slate"]', "list.json") == ["crane", "slate"]


def test_what_is_passed_over_is_said():
    sheet = read(workbook(["March"], ["word", "hnit"], ["crane", "bird"], notes=[["to do"]]))
    assert sheet.notes == [
        "The column “hnit” was not read.",
        "Line 1: “March” was read as a heading.",
        "The sheet “notes” was not read.",
    ]
    assert read("слово\nкнига\n").notes == ["Line 1: “слово” was read as a heading."]


def test_a_bank_file_is_recognised_in_any_encoding_and_under_any_name():
    text = json.dumps({"targets": ["чайка"], "guessable": ["брюки"]}, ensure_ascii=False)
    for encoding in ("utf-8-sig", "utf-16", "cp1251"):
        bank = read(text.encode(encoding), "bank.txt")
        assert isinstance(bank, BankFile)
        assert bank.guessable == ["брюки"]


def test_each_unreadable_row_is_named_by_the_line_an_editor_shows():
    sheet = read(
        'abbey,home\nword,hint,plural\n\ncrane,"two\nlines"\nslate,stone,maybe\n,orphan\nmatch,a,,b\n'
    )
    assert [row.where for row in sheet.rows] == ["Line 4"]
    expected = {1: "above the header", 6: "“maybe”", 7: "word is missing", 8: "no heading"}
    for fault, (line, cause) in zip(sheet.faults, expected.items(), strict=True):
        assert fault.startswith(f"Line {line}: ")
        assert cause in fault


def test_cells_that_a_spreadsheet_spoiled_are_named_only_where_they_are_read():
    day = datetime.date(2026, 3, 1)
    sheet = read(
        workbook(["word", "hint", "added"], ["march", day], ["crane", "=A1"], ["slate", "rock", day])
    )
    assert [row.texts["word"] for row in sheet.rows] == ["slate"]
    assert "a date" in sheet.faults[0]
    assert "formula with no result" in sheet.faults[1]


def test_a_formula_gives_its_saved_result():
    content = workbook(["word", "hint"], ["crane", "=B9"])
    with_result = b'<c r="B2" t="str"><f>B9</f><v>bird</v></c></row>'
    content = rezipped(
        content, lambda xml: xml[: xml.index(b'<c r="B2"')] + with_result + xml.split(b"</row>")[-1]
    )
    assert cells(content) == [{"word": "crane", "hint": "bird"}]


def test_several_tables_in_a_workbook_are_told_apart_and_hidden_ones_left():
    book = openpyxl.load_workbook(
        io.BytesIO(workbook(a=[["word"], ["crane"]], b=[["word"], ["slate"]], c=TABLE))
    )
    book["c"].sheet_state = "hidden"
    assert [row.where for row in read(saved(book)).rows] == ["Sheet “a”, line 2", "Sheet “b”, line 2"]


REFUSED = {
    "empty": (b"", "no words"),
    "header only": ("word,hint\n", "no words"),
    "no header": ("crane,bird\nslate,stone\n", "Line 1: .*no header"),
    "column twice": ("word,hint,подсказка\ncrane,a,b\n", "Two columns"),
    "unclosed quotation": ('word,hint\ncrane,"bird\nslate,stone\n', "Line 2: a quotation mark"),
    "mixed encodings": (CLEAN.encode() + "ёж".encode("cp1251"), "Line 4 .*encoding"),
    "old Excel": (b"\xd0\xcf\x11\xe0" + bytes(99), "old XLS"),
    "PDF": (b"%PDF-1.7", "not a text file"),
    "binary": (random.Random(1).randbytes(5000), "not a text file"),
    "cut workbook": (workbook(*TABLE)[:900], "damaged"),
    "broken worksheet": (rezipped(workbook(*TABLE), lambda xml: xml[:-40]), "damaged"),
    "zip bomb": (rezipped(workbook(*TABLE), lambda xml: xml + b" " * 20_000_000), "too large once unpacked"),
    "XML entities": (
        rezipped(
            workbook(*TABLE), lambda xml: b'<!DOCTYPE w [<!ENTITY a "b">]>' + xml[xml.index(b"<worksheet") :]
        ),
        "damaged",
    ),
    "broken JSON": ('{"targets": [\n"crane",]}', "Line 2: not valid JSON"),
    "newer JSON": ('{"format": 2, "words": []}', "format 2"),
}


@pytest.mark.parametrize(("content", "cause"), REFUSED.values(), ids=REFUSED)
def test_an_unusable_file_is_refused_with_its_cause(content, cause):
    with pytest.raises(Refusal, match=cause):
        read(content)


def test_json_with_a_comment_is_refused_as_json():
    with pytest.raises(Refusal, match="Line 1: not valid JSON"):
        read('// March\n["crane"]', "words.json")


def test_the_limits_are_exact():
    assert len(read("word\n" + "crane\n" * MAX_ROWS).rows) == MAX_ROWS
    for too_long in ("crane\n" * (MAX_ROWS + 1), json.dumps(["crane"] * (MAX_ROWS + 1))):
        with pytest.raises(Refusal, match="200,000 rows"):
            read(too_long)
    with pytest.raises(Refusal, match="20 MB"):
        read(bytes(MAX_BYTES + 1))


def test_a_long_workbook_is_refused_before_it_is_parsed():
    rows = b"".join(b'<row r="%d"><c><v>1</v></c></row>' % number for number in range(1, MAX_ROWS + 3))
    # Parsing would call it damaged, since it never ends.
    with pytest.raises(Refusal, match="200,000 rows"):
        read(rezipped(workbook(*TABLE), lambda xml: b"<worksheet><sheetData>" + rows))


@given(
    st.binary() | st.lists(st.sampled_from(["word", "hint", "й", *',;"\n\r\t#{[\0'])).map("".join),
    st.sampled_from(["a.csv", "a.json", "a.txt"]),
)
def test_any_file_is_read_or_refused(content, name):
    try:
        sheet = read(unicodedata.normalize("NFD", content) if isinstance(content, str) else content, name)
    except Refusal as refusal:
        reasons = refusal.reasons
    else:
        reasons = [row.where for row in sheet.rows] + sheet.faults
    assert reasons
    assert all(reason.isprintable() for reason in reasons)
