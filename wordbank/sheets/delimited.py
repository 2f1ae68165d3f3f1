"""Splits CSV, tab-separated and plain text into lines of cells."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from django.utils.translation import gettext as _

from wordbank.refusal import Refusal
from wordbank.sheets.columns import column_named
from wordbank.sheets.sheet import Line, check_row_count
from wordbank.sheets.table import HEADER_DEPTH

SEPARATORS = ",;\t|"
LONGEST_HEADER = 4000


def split_text(text: str) -> list[Line]:
    """The lines that hold anything."""
    # Excel's way to name the separator is not part of the table.
    text = re.sub(r'\A"?sep=.?"?(?=\n)', "", text)
    separator = _separator(text)
    try:
        return list(_lines(text, separator))
    except Refusal:
        # Spaces after a closing quotation mark are not CSV, but their meaning is plain.
        return list(_lines(re.sub(f'" +(?=[{separator}]|$)', '"', text, flags=re.MULTILINE), separator))


def _separator(text: str) -> str:
    """The one that makes the best header; with no header, the commonest."""
    top = [line[0][:LONGEST_HEADER] for line in islice(re.finditer(r".+", text), HEADER_DEPTH)]

    def merit(separator: str) -> tuple[int, int]:
        headings = (sum(column_named(cell) is not None for cell in line.split(separator)) for line in top)
        return max(headings, default=0), sum(separator in line for line in top)

    return max(SEPARATORS, key=merit)


def _lines(text: str, separator: str) -> Iterator[Line]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    number, filled = 1, 0
    try:
        for cells in reader:
            if "".join(cells).strip():
                check_row_count(filled)  # the first may be a header
                filled += 1
                yield number, list(cells)
            number = reader.line_num + 1
    except csv.Error as fault:
        raise Refusal(
            _("Line %(line)d: a quotation mark is unclosed or out of place, or a cell is far too long.")
            % {"line": number}
        ) from fault
