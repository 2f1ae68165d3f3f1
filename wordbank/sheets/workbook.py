"""Reads the cells of an Excel workbook."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing
from typing import Any

from django.utils.translation import gettext as _

from wordbank.refusal import Refusal
from wordbank.sheets.sheet import Cell, Line, Unusable, check_row_count

MAX_UNPACKED_BYTES = 150 * 1024 * 1024
# Real workbooks pack about twentyfold; only small ones are let off.
MAX_PACKING = 100
SMALL_UNPACKED_BYTES = 5 * 1024 * 1024
MAX_COLUMNS = 60
EXCEL_ROWS = 1_048_576


def read_workbook(content: bytes) -> dict[str, list[Line]]:
    """The lines that hold anything, by visible worksheet."""
    try:
        _check_before_parsing(content)
        with warnings.catch_warnings(action="ignore"):
            return _worksheets(content)
    except Refusal:
        raise
    except Exception as fault:  # openpyxl lets the faults of zip, XML and its own parsers through
        raise Refusal(_("The workbook is damaged. Open it and save it again as XLSX or CSV.")) from fault


def _check_before_parsing(content: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        # `zipfile` never unpacks more than a member declares, so these sizes can be trusted.
        unpacked = sum(member.file_size for member in archive.infolist())
        if unpacked > min(MAX_UNPACKED_BYTES, max(SMALL_UNPACKED_BYTES, MAX_PACKING * len(content))):
            raise Refusal(_("The workbook is too large once unpacked. Save the words as CSV instead."))
        if "xl/workbook.xml" not in archive.namelist():
            raise Refusal(_("This is not a text file or an Excel workbook. Save it as XLSX or CSV."))
        # Parsing takes a hundred times longer than counting the rows that hold a value.
        worksheets = [name for name in archive.namelist() if name.startswith("xl/worksheets/sheet")]
        filled = sum(
            b"v>" in row or b"is>" in row for name in worksheets for row in archive.read(name).split(b"row>")
        )
        check_row_count(filled - len(worksheets))  # each may have a header


def _worksheets(content: bytes) -> dict[str, list[Line]]:
    worksheets: dict[str, dict[int, list[Cell]]] = {}
    formulas: dict[tuple[str, int], list[int]] = {}
    for title, number, values in _rows(content, results=False):
        if places := [place for place, value in enumerate(values) if value is not None]:
            cells = [_cell(value) for value in values[: places[-1] + 1]]
            worksheets.setdefault(title, {})[number] = cells
            if computed := [place for place in places if str(values[place]).startswith("=")]:
                formulas[title, number] = computed
    if formulas:
        for title, number, saved in _rows(content, results=True):
            for place in formulas.get((title, number), ()):
                worksheets[title][number][place] = _result(saved[place])
    return {title: list(lines.items()) for title, lines in worksheets.items()}


def _rows(content: bytes, *, results: bool) -> Iterator[tuple[str, int, tuple[Any, ...]]]:
    """Values with formulas as written or, with `results`, cells with what each formula last gave."""
    import openpyxl  # slow to import, and most processes never need it

    with closing(openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=results)) as book:
        worksheet: Any
        for worksheet in book.worksheets:
            if worksheet.sheet_state == "visible":
                # Some programs state a size that is too small.
                worksheet.reset_dimensions()
                rows = worksheet.iter_rows(max_col=MAX_COLUMNS, values_only=not results)
                for number, row in zip(range(1, EXCEL_ROWS + 1), rows, strict=False):
                    yield worksheet.title, number, row


def _result(cell: Any) -> Cell:
    if cell.value is None and cell.data_type != "str":
        return Unusable(_("it holds a formula with no result. Format the cell as text and type it again."))
    return _cell(cell.value)


def _cell(value: object) -> Cell:
    match value:
        case None:
            return ""
        case bool():
            return str(value).upper()
        case float() if value.is_integer():
            return str(int(value))
        case str() | int() | float():
            return str(value)
    return Unusable(_("the spreadsheet has made it a date. Format the cell as text and type it again."))
