"""From lines of cells to rows: finds the header, and names each line that cannot be read."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence

from django.utils.translation import gettext as _

from wordbank.refusal import Refusal
from wordbank.sheets.columns import FLAG_COLUMNS, column_named, flag_from, heading_of
from wordbank.sheets.formulas import unguarded
from wordbank.sheets.sheet import (
    SPREADSHEET_ERROR,
    Cell,
    Line,
    Row,
    Sheet,
    Unusable,
    check_row_count,
    visible,
)
from wordbank.spelling import WORD_LENGTH, shown

# How many filled lines may come before the header.
HEADER_DEPTH = 30
_LANGUAGE_COMMENT = re.compile(r"# *language: *(\w+)")


def find_header(lines: Sequence[Line], *, plain: bool = False) -> int | None:
    """The index of the header, which is the line that names `word` and most other columns."""
    best, most = None, 0
    for index, (_number, cells) in enumerate(lines[:HEADER_DEPTH]):
        columns = _columns(cells)
        if "word" not in columns or len(set(columns) - {None}) <= most:
            continue
        # Alone on a line, “words” and “слово” may be five-letter words like any other.
        could_be_word = len(_filled(cells)) == 1 and _looks_like_word(_filled(cells)[0])
        follows_word = any(_looks_like_word(cell) for _number, above in lines[:index] for cell in above)
        if not (could_be_word and (plain or follows_word)):
            best, most = index, len(set(columns) - {None})
    return best


def read_table(lines: Sequence[Line], sheet: Sheet, *, plain: bool = False, worksheet: str = "") -> None:
    """Add the lines to the sheet. Without a header they are a list, one word a line."""
    start = find_header(lines, plain=plain)
    check_row_count(len(lines) - (start is not None))
    place = _("Line %(line)d") if not worksheet else _("Sheet “%(sheet)s”, line %(line)d")
    placed = [(place % {"line": number, "sheet": worksheet}, cells) for number, cells in lines]
    if start is None:
        _read_list(placed, sheet)
        return
    where, header = placed[start]
    columns = _header_columns(where, header, sheet)
    for where, cells in placed[:start]:
        _pass_over_title(where, cells, columns.index("word"), sheet)
    for where, cells in placed[start + 1 :]:
        if (columns[0] == "word" and _is_comment(cells)) or (len(columns) > 1 and cells == header):
            continue
        if stray := _filled(cells[len(columns) :]):
            cause = _("“%(text)s” is in a column with no heading. In CSV, put a hint with a comma in quotes.")
            sheet.faults.append(f"{where}: {cause % {'text': _quoted(stray[0])}}")
        else:
            add_row(where, {name: cell for name, cell in zip(columns, cells, strict=False) if name}, sheet)


def add_row(where: str, cells: Mapping[str, Cell], sheet: Sheet) -> None:
    row = Row(where, {}, {})
    try:
        for column, cell in cells.items():
            if not (text := _text(column, cell)):
                continue
            if column not in FLAG_COLUMNS:
                row.texts[column] = text
            elif (flag := flag_from(text)) is not None:
                row.flags[column] = flag
            else:
                raise Refusal(
                    _("“%(text)s” under “%(column)s” should be yes, no or blank.")
                    % {"text": shown(text), "column": heading_of(column)}
                )
        if "word" in row.texts:
            sheet.rows.append(row)
        elif row.texts.keys() - {"language"} or any(row.flags.values()):
            raise Refusal(_("The word is missing."))
    except Refusal as refusal:
        sheet.faults.append(f"{where}: {refusal}")


def note_unread_columns(headings: Iterable[str], sheet: Sheet) -> None:
    for heading in headings:
        sheet.notes.append(_("The column “%(heading)s” was not read.") % {"heading": shown(heading)})


def _read_list(lines: Sequence[tuple[str, list[Cell]]], sheet: Sheet) -> None:
    words = [(where, _filled(cells)) for where, cells in lines]
    wide = [where for where, cells in words if len(cells) > 1 and not _is_comment(cells)]
    if len(wide) * 2 > len(words):
        cause = _("There are several columns, but no header. Add a first line such as: word, hint")
        raise Refusal(f"{wide[0]}: {cause}")
    language = ""
    for where, cells in words:
        if _is_comment(cells):
            stated = _LANGUAGE_COMMENT.fullmatch(str(cells[0]).strip())
            language = stated[1] if stated else language
        elif len(cells) > 1:
            sheet.faults.append(f"{where}: " + _("A list without a header has one word on each line."))
        elif cells:
            add_row(where, {"word": cells[0], "language": language}, sheet)


def _header_columns(where: str, header: list[Cell], sheet: Sheet) -> list[str | None]:
    width = max(place for place, cell in enumerate(header) if _filled([cell])) + 1
    columns = _columns(header[:width])
    for column in filter(None, columns):
        if columns.count(column) > 1:
            raise Refusal(
                f"{where}: " + _("Two columns are both “%(column)s”.") % {"column": heading_of(column)}
            )
    unread = [cell for cell, column in zip(header, columns, strict=False) if not column]
    note_unread_columns(map(_quoted, _filled(unread)), sheet)
    if columns == ["word"] and _looks_like_word(header[0]):
        sheet.notes.append(f"{where}: " + _("“%(text)s” was read as a heading.") % {"text": header[0]})
    return columns


def _pass_over_title(where: str, cells: list[Cell], word_place: int, sheet: Sheet) -> None:
    filled = _filled(cells)
    if len(filled) > 1 and any(map(_looks_like_word, cells[word_place : word_place + 1])):
        sheet.faults.append(f"{where}: " + _("This row is above the header. Move the header to the top."))
    elif filled:
        sheet.notes.append(
            f"{where}: " + _("“%(text)s” was read as a heading.") % {"text": _quoted(filled[0])}
        )


def _text(column: str, cell: Cell) -> str:
    if isinstance(cell, Unusable):
        raise cell.refusal(column)
    return unguarded(visible(cell))


def _columns(cells: Sequence[Cell]) -> list[str | None]:
    return [column_named(cell) if isinstance(cell, str) else None for cell in cells]


def _filled(cells: Sequence[Cell]) -> list[Cell]:
    return [cell for cell in cells if isinstance(cell, Unusable) or cell.strip()]


def _is_comment(cells: Sequence[Cell]) -> bool:
    first = cells[0].strip() if cells and isinstance(cells[0], str) else ""
    return first.startswith("#") and not SPREADSHEET_ERROR.fullmatch(first)


def _looks_like_word(cell: Cell) -> bool:
    text = unicodedata.normalize("NFC", cell.strip()) if isinstance(cell, str) else ""
    return len(text) == WORD_LENGTH and text.isalpha()


def _quoted(cell: Cell) -> str:
    return shown(cell.strip()) if isinstance(cell, str) else "…"
