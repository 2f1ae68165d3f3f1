"""Splits CSV, tab-separated and plain text into lines of cells."""

import csv
import io
import re
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice

from django.utils.translation import gettext as _

from wordbank.refusal import Refusal
from wordbank.sheets.columns import columns_named
from wordbank.sheets.header import HEADER_DEPTH, TOP_LINES, find_header, is_run_of_words
from wordbank.sheets.sheet import Line, Unusable, is_number

SEPARATORS = ",;\t|"
SPACES = " "
LONGEST_HEADER = 4000


def split_text(text: str, *, plain: bool, skip_bad: bool) -> Iterator[Line]:
    """The lines that hold anything. With `skip_bad`, a stray quotation mark spoils only its own line."""
    # Excel's way to name the separator is not part of the table.
    text = re.sub(r'\A"?sep=.?"?(?=\n)', "", text)
    if not has_header(text, plain=plain):
        text = _without_remarks(text)
    separator = _separator(text)
    if separator == SPACES:
        lines = enumerate(io.StringIO(text), start=1)
        return ((number, _spaced(line)) for number, line in lines if line.strip())
    if '"' not in text or _is_sound(text, separator):
        return _lines(io.StringIO(text), separator)
    # Spaces after a closing quotation mark are not CSV, but their meaning is plain.
    text = re.sub(f'" +(?=[{separator}]|$)', '"', text, flags=re.MULTILINE)
    if skip_bad and not _is_sound(text, separator):
        return _line_by_line(text, separator)
    return _lines(io.StringIO(text), separator)


def has_header(text: str, *, plain: bool) -> bool:
    separator = _separator(text)
    lines: list[Line] = [(0, [cell.strip('"') for cell in line.split(separator)]) for line in _top(text)]
    return find_header(lines, plain=plain) is not None


def _top(text: str) -> list[str]:
    return [line[0][:LONGEST_HEADER] for line in islice(re.finditer(r"\S.*", text), TOP_LINES)]


def _without_remarks(text: str) -> str:
    """In a list `#` starts a comment, whose commas and quotation marks mean nothing."""
    if "#" not in text:
        return text
    text = re.sub(r'(?m)^([ \t]*#[^,;\t|"\n]*).*', r"\1", text)
    return re.sub(r'(?m)^([ \t]*[^\s#"][^#\n]*)#.*', r"\1", text)


def _separator(text: str) -> str:
    """The one that makes the best header; with no header, the commonest."""
    top = [line for line in _top(text) if not re.match("#[^,;\t|]", line)][:HEADER_DEPTH]
    spaced = [line.split()[:HEADER_DEPTH] for line in top if "\t" not in line]
    if sum(map(_is_counted_word, spaced)) * 2 > len(top) or is_run_of_words([[*words] for words in spaced]):
        return SPACES

    def merit(separator: str) -> tuple[int, int]:
        headings = (sum(map(bool, columns_named(line.split(separator)))) for line in top)
        return max(headings, default=0), sum(separator in re.sub(r"\d,\d", "", line) for line in top)

    return max(SEPARATORS, key=merit)


def _is_counted_word(parts: list[str]) -> bool:
    """As in “crane 1520” or “12. crane”."""
    words = [part for part in parts if not is_number(part)]
    return 0 < len(words) < len(parts) and set(SEPARATORS).isdisjoint("".join(words))


def _spaced(line: str) -> list[str | Unusable]:
    return [line] if line.lstrip().startswith("#") else [*line.split()]


def _is_sound(text: str, separator: str) -> bool:
    try:
        deque(_lines(io.StringIO(text), separator), maxlen=0)
    except Refusal:
        return False
    return True


def _lines(texts: Iterable[str], separator: str) -> Iterator[Line]:
    reader = csv.reader(texts, delimiter=separator, skipinitialspace=True, strict=True)
    number = 1
    try:
        for cells in reader:
            if "".join(cells).strip():
                yield number, list(cells)
            number = reader.line_num + 1
    except csv.Error as fault:
        raise Refusal(
            _("Line %(line)d: a quotation mark is unclosed or out of place, or a cell is far too long.")
            % {"line": number}
        ) from fault


def _line_by_line(text: str, separator: str) -> Iterator[Line]:
    spoiled = Unusable(_("a quotation mark in its line is unclosed or out of place."))
    for number, line in enumerate(io.StringIO(text), start=1):
        try:
            yield from ((number, cells) for _first, cells in _lines([line], separator))
        except Refusal:
            yield number, [spoiled if '"' in cell else cell for cell in line.split(separator)]
