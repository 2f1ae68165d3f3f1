import json
import random
import unicodedata

import pytest
from django.conf import settings
from hypothesis import given
from hypothesis import strategies as st

from tests.support.sheets import workbook
from tests.wordbank.sheets.files import cells, read, rezipped, words
from wordbank.bankfile import BankFile, parse_bank_file
from wordbank.refusal import Refusal
from wordbank.sheets.encodings import decode
from wordbank.sheets.reader import read_file
from wordbank.sheets.sheet import KEPT_LONG_ROWS, MAX_BYTES, MAX_ROWS

CLEAN = "слово,подсказка,множественное\nчайка,Морская птица,нет\nбрюки,,да\n"
ROWS = [{"word": "чайка", "hint": "Морская птица", "plural": False}, {"word": "брюки", "plural": True}]
TABLE = [line.split(",") for line in CLEAN.splitlines()]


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
    "DOS end of file": CLEAN + "\x1a",
    "long preamble": "# Licence, in part\n" * 50 + CLEAN,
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
    "json lines": "\n".join(map(json.dumps, ROWS)),
    "json table": json.dumps(TABLE),
    "json under a key": json.dumps({"count": 2, "data": ROWS}),
    "json map of rows": json.dumps({row["word"]: {**row, "word": None} for row in ROWS}),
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


@pytest.mark.parametrize("encoding", ["cp1251", "cp866", "koi8_r"])
def test_short_russian_lists_and_tables_are_read_in_their_code_page(encoding):
    bank = parse_bank_file((settings.SHIPPED_BANKS_DIR / "word-bank-ru.json").read_text("utf-8"))
    for start in range(0, len(bank.targets), 100):
        targets = bank.targets[start : start + 5]
        for lines in ([each.word for each in targets], [f"{each.word};{each.hint}" for each in targets]):
            content = "\n".join(lines).encode(encoding, "ignore")
            assert decode(content)[0] == content.decode(encoding)


@pytest.mark.parametrize(
    ("listed", "encoding", "name"),
    [
        (["łódka", "żółty", "książ"], "cp1250", "Windows-1250"),
        (["kadın", "kitap", "ışıma"], "cp1254", "Windows-1254"),
        (["Книга", "земля", "чайка"], "cp1251", "Windows-1251"),
    ],
)
def test_a_code_page_is_named_and_unicode_is_not(listed, encoding, name):
    text = "\n".join(listed)
    assert words(text.encode(encoding), "list.txt") == listed
    assert f"read as {name}." in read(text.encode(encoding)).notes[0]
    assert read(text.encode("utf-16")).notes == read(text).notes == []


def test_a_chosen_encoding_is_used_and_a_line_that_is_not_in_it_is_named():
    assert read_file("a.txt", "КНИГА".encode("cp1251"), "Windows-1251").rows[0].texts == {"word": "КНИГА"}
    with pytest.raises(Refusal, match="Line 4 is not in the encoding UTF-8"):
        read_file("a.csv", CLEAN.encode() + "ёж".encode("cp1251"), "utf8")
    for name in ("klingon", "base64", "a\0"):
        with pytest.raises(Refusal, match="There is no encoding"):
            read_file("a.txt", b"crane", name)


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


REFUSED = {
    "empty": (b"", "no words"),
    "header only": ("word,hint\n", "no words"),
    "no header": ("crane,bird\nslate,stone\n", "Line 1: .*no header"),
    "column twice": ("word,hint,подсказка\ncrane,a,b\n", "Two columns"),
    "unclosed quotation": ('word,hint\ncrane,"bird\nslate,stone\n', "Line 2: a quotation mark"),
    "mixed encodings": (CLEAN.encode() + "ёж".encode("cp1251"), "(?s)read as .*another encoding"),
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


@pytest.fixture
def limit(monkeypatch):
    assert (MAX_ROWS, MAX_BYTES) == (200_000, 20 * 1024 * 1024)
    monkeypatch.setattr("wordbank.sheets.sheet.MAX_ROWS", 2000)
    return 2000


def test_the_limits_are_exact(limit):
    for layout in ("\n".join, json.dumps, lambda listed: workbook(["word"], *zip(listed))):
        assert len(read(layout(["crane"] * limit)).rows) == limit
        with pytest.raises(Refusal, match="200,000 rows"):
            read(layout(["crane"] * (limit + 1)))
    with pytest.raises(Refusal, match="20 MB"):
        read(bytes(MAX_BYTES + 1))


def test_words_of_other_lengths_do_not_count_toward_the_limit(limit):
    listed = ["crane", "cat", "hippopotamus"] * limit
    for content in ("\n".join(listed).encode(), workbook(*zip(listed))):
        sheet = read_file("dictionary", content, skip_bad=True)
        assert (len(sheet.rows), sheet.unkept_rows) == (2 * limit + KEPT_LONG_ROWS, limit - KEPT_LONG_ROWS)


def test_a_long_workbook_is_refused_before_it_is_parsed(limit):
    rows = b"".join(b'<row r="%d"><c><v>1</v></c></row>' % number for number in range(4, limit + 3))
    # Parsing would call it damaged, since it never ends.
    content = rezipped(workbook(*TABLE), lambda xml: xml.split(b"</sheetData>")[0] + rows + b"</sheetData><")
    with pytest.raises(Refusal, match=r"(?s)200,000 rows.*--skip-bad"):
        read(content)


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
