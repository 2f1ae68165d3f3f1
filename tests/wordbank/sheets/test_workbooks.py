import datetime
import io
import zipfile
from pathlib import Path

import openpyxl

from tests.support.sheets import saved, workbook
from tests.wordbank.sheets.files import cells, read, rezipped, words
from wordbank.sheets.workbook_parts import repack

TABLE = [["word", "hint"], ["crane", "bird"]]
# Saved by LibreOffice Calc: a merged title, a merged flag, a formula, a percentage and a hidden sheet.
LIBREOFFICE = Path(__file__).with_name("samples") / "libreoffice.xlsx"


def opened(*rows, **worksheets):
    return openpyxl.load_workbook(io.BytesIO(workbook(*rows, **worksheets)))


def test_a_workbook_saved_by_libreoffice():
    content = LIBREOFFICE.read_bytes()
    assert cells(content) == [
        {"word": "mochi", "hint": "Chewy\nrice cake", "weight": "0.25"},
        {"word": "FALSE", "hint": "Not so"},
        {"word": "books", "plural": True},
        {"word": "boxes", "plural": True},
    ]
    assert read(content).notes == [
        "Line 1: “New in March” was read as a heading.",
        "The hidden sheet “Drafts” was not read.",
    ]


def test_excels_escape_for_a_carriage_return_is_undone():
    assert cells(workbook(TABLE[0], ["crane_x000D_", "Wading_x000D_\nbird"])) == [
        {"word": "crane", "hint": "Wading\r\nbird"}
    ]


def test_a_merged_cell_holds_for_all_that_it_spans_but_a_merged_heading_is_no_row():
    book = opened(
        ["слово", "мн", "заблокировано"], [], ["брюки", "да"], ["шорты"], ["книга"], ["трусы", "да"]
    )
    book.active["D2"] = " "
    for cells_range in ("A1:A2", "B1:B2", "B3:B4", "B6:C6"):
        book.active.merge_cells(cells_range)
    assert cells(saved(book)) == [
        {"word": "брюки", "plural": True},
        {"word": "шорты", "plural": True},
        {"word": "книга"},
        {"word": "трусы", "plural": True, "blocked": True},
    ]


def test_strict_open_xml_reads_the_same():
    def strict(xml):
        for usual, name in (
            (b"schemas.openxmlformats.org/spreadsheetml/2006/", b"purl.oclc.org/ooxml/spreadsheetml/"),
            (b"schemas.openxmlformats.org/officeDocument/2006/", b"purl.oclc.org/ooxml/officeDocument/"),
        ):
            xml = xml.replace(usual, name)
        return xml.replace(b"<workbook ", b'<workbook conformance="strict" ')

    content = LIBREOFFICE.read_bytes()
    assert cells(rezipped(content, strict, part="")) == cells(content)


def test_a_sheet_that_is_not_read_may_be_of_any_length(monkeypatch):
    monkeypatch.setattr("wordbank.sheets.sheet.MAX_ROWS", 10)
    book = opened(*TABLE, hidden=[["word"], *[["slate"]] * 20], figures=[[1, 2]] * 20)
    book["hidden"].sheet_state = "hidden"
    content = rezipped(saved(book), lambda xml: xml + b" " * 6_000_000, part="sheet2")
    assert words(content, "words.xlsx") == ["crane"]


def test_rows_that_are_only_formatted_are_never_parsed():
    book = opened(*TABLE, [], ["slate"])
    for address in ("A3", "A500", "C1048576"):
        book.active[address].number_format = "@"
    assert [row.where for row in read(saved(book)).rows] == ["Line 2", "Line 4"]
    with zipfile.ZipFile(io.BytesIO(repack(saved(book)).content)) as archive:
        assert archive.read("xl/worksheets/sheet1.xml").count(b"<row ") == 3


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
