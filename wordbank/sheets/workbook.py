"""Reads the cells of an Excel workbook."""

import io
import warnings
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice, repeat
from typing import Any

from django.utils.translation import gettext as _

from wordbank.refusal import Refusal
from wordbank.sheets.columns import columns_named, flag_from
from wordbank.sheets.sheet import Cell, Line, Unusable
from wordbank.sheets.workbook_parts import Outline, repack

MAX_COLUMNS = 60
EXCEL_ROWS = 1_048_576
_BLANK_ROW = (None,) * MAX_COLUMNS


@dataclass(frozen=True, eq=False)
class Worksheet:
    title: str
    outline: Outline
    written: Any  # openpyxl's worksheet, with formulas as they were written
    results: Any  # the same with what each formula last gave, if the workbook has any

    def lines(self) -> Iterator[Line]:
        """Those that hold anything, parsed only as they are asked for."""
        with _naming_damage():
            yield from _unmerged(self._lines(), self.outline.merged)

    def _lines(self) -> Iterator[Line]:
        results = _rows(self.results, values_only=False) if self.outline.has_formulas else repeat(None)
        rows = zip(_rows(self.written, values_only=True), results, strict=False)
        for number, (values, saved) in enumerate(rows, start=1):
            if values == _BLANK_ROW:
                continue
            width = max(place for place, value in enumerate(values) if value is not None) + 1
            yield (
                number,
                [
                    _result(saved[place]) if saved and _is_formula(value) else _cell(value)
                    for place, value in enumerate(values[:width])
                ],
            )


def read_workbook(content: bytes) -> tuple[list[Worksheet], list[str]]:
    """The visible worksheets that hold anything, and the titles of the hidden ones."""
    import openpyxl  # slow to import, and most processes never need it

    with _naming_damage(), warnings.catch_warnings(action="ignore"):
        repacked = repack(content)

        def book(*, results: bool) -> Any:
            file = io.BytesIO(repacked.content)
            return openpyxl.load_workbook(file, read_only=True, data_only=results, keep_links=False)

        outlines = repacked.outlines
        written = book(results=False)
        results = book(results=True) if any(each.has_formulas for each in outlines.values()) else None
        worksheets = [
            Worksheet(title, outlines[title], written[title], results and results[title])
            for title in written.sheetnames
            if title in outlines and outlines[title].filled_rows
        ]
    return worksheets, repacked.hidden


@contextmanager
def _naming_damage() -> Iterator[None]:
    try:
        yield
    except Refusal:
        raise
    except Exception as fault:  # openpyxl lets the faults of zip, XML and its own parsers through
        raise Refusal(_("The workbook is damaged. Open it and save it again as XLSX or CSV.")) from fault


def _rows(worksheet: Any, *, values_only: bool) -> Iterator[Any]:
    # openpyxl warns of each feature that it would lose in saving, and nothing is saved here.
    warnings.filterwarnings("ignore", module="openpyxl")
    # Some programs state a size that is too small.
    worksheet.reset_dimensions()
    return islice(worksheet.iter_rows(max_col=MAX_COLUMNS, values_only=values_only), EXCEL_ROWS)


def _unmerged(lines: Iterable[Line], merged: list[str]) -> Iterator[Line]:
    """A merged cell holds for every row that it spans; a yes or a no, for every column too."""
    from openpyxl.utils.cell import range_boundaries

    starting = defaultdict(list)
    for left, top, right, bottom in map(range_boundaries, merged):
        if left and right and bottom and left <= MAX_COLUMNS:
            starting[top].append((left - 1, min(right, MAX_COLUMNS), bottom))
    spanning: dict[int, tuple[Cell, int]] = {}  # by column: what it shows, and down to which line
    for number, cells in lines:
        for left, right, bottom in starting.get(number, ()):
            # A heading that spans two lines must not make the second a row.
            if left < len(cells) and columns_named([cells[left]]) == [None]:
                is_flag = flag_from(str(cells[left]).strip()) is not None
                spanning |= dict.fromkeys(range(left, right if is_flag else left + 1), (cells[left], bottom))
        for place, (cell, bottom) in spanning.items():
            if number <= bottom:
                cells += [""] * (place + 1 - len(cells))
                cells[place] = cell
        yield number, cells


def _is_formula(value: object) -> bool:
    return value.startswith("=") if isinstance(value, str) else hasattr(value, "ref")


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
        case str() if "_x" in value:
            from openpyxl.utils.escape import unescape

            return str(unescape(value))  # Excel stores a carriage return as _x000D_
        case str() | int() | float():
            return str(value)
    return Unusable(_("the spreadsheet has made it a date. Format the cell as text and type it again."))
