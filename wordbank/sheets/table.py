"""From lines of cells to rows, naming each line that cannot be read."""

import re
from collections.abc import Callable, Iterable
from itertools import chain, islice

from django.utils.translation import gettext as _

from wordbank.refusal import Refusal
from wordbank.sheets.columns import columns_named, heading_of
from wordbank.sheets.header import TOP_LINES, find_header, is_run_of_words
from wordbank.sheets.sheet import Cell, Line, Sheet, filled, is_comment, is_number, looks_like_word, undressed
from wordbank.spelling import shown

Place = Callable[[int], str]

_TOTALS = {spelled for label in ("Total", "Итого", "Всего") for spelled in (label, label.upper())}
_LANGUAGE_COMMENT = re.compile(r"# *language: *([\w-]+)")


def line_place(worksheet: str = "") -> Place:
    place = _("Sheet “%(sheet)s”, line %(line)d") if worksheet else _("Line %(line)d")
    return lambda number: place % {"line": number, "sheet": worksheet}


def entry_place() -> Place:
    place = _("Entry %(number)d")
    return lambda number: place % {"number": number}


def read_table(lines: Iterable[Line], sheet: Sheet, place: Place, *, plain: bool = False) -> None:
    """Add the lines to the sheet. Without a header they are a list of words."""
    lines = iter(lines)
    top = list(islice(lines, TOP_LINES))
    start = find_header(top, plain=plain)
    if start is None:
        _read_headless(top, chain(top, lines), sheet, place)
    else:
        _read_headed(top[: start + 1], chain(top[start + 1 :], lines), sheet, place)
    if any(len(filled(cells)) > 1 for _number, cells in top):
        _pass_over_totals(sheet)


def _read_headed(head: list[Line], body: Iterable[Line], sheet: Sheet, place: Place) -> None:
    *titles, (number, header) = head
    columns = _header_columns(place(number), header, sheet)
    for number, cells in titles:
        _pass_over_title(place(number), cells, columns.index("word"), sheet)
    for number, cells in body:
        if (columns[0] == "word" and is_comment(cells)) or (len(columns) > 1 and cells == header):
            continue
        if stray := filled(cells[len(columns) :]):
            cause = _("“%(text)s” is in a column with no heading. In CSV, put a hint with a comma in quotes.")
            sheet.refuse(place(number), cause % {"text": _quoted(stray[0])})
        else:
            sheet.add(place(number), {name: cell for name, cell in zip(columns, cells, strict=False) if name})


def read_entries(words: Iterable[Cell], sheet: Sheet) -> None:
    """For words that have no line of their own, and so are named by their place in the list."""
    place = entry_place()
    for number, word in enumerate(words, start=1):
        sheet.add(place(number), {"word": word})


def _read_headless(top: list[Line], lines: Iterable[Line], sheet: Sheet, place: Place) -> None:
    sample = [(number, _words(cells)) for number, cells in top if not is_comment(cells)]
    wide = [number for number, cells in sample if len(cells) > 1]
    if is_run_of_words([cells for _number, cells in sample]):
        read_entries((cell for _n, cells in lines if not is_comment(cells) for cell in _words(cells)), sheet)
    elif len(wide) * 2 > len(top):
        cause = _("There are several columns, but no header. Add a first line such as: word, hint")
        raise Refusal(f"{place(wide[0])}: {cause}")
    else:
        _read_list(lines, sheet, place)


def _read_list(lines: Iterable[Line], sheet: Sheet, place: Place) -> None:
    language, numbered = "", False
    for number, cells in lines:
        if is_comment(cells := filled(cells)):
            stated = _LANGUAGE_COMMENT.fullmatch(str(cells[0]).strip())
            language = stated[1] if stated else language
        elif len(words := _words(cells)) > 1:
            sheet.refuse(place(number), _("A list without a header has one word on each line."))
        elif words:
            numbered |= len(cells) > 1
            sheet.add(place(number), {"word": words[0], "language": language})
    if numbered:
        sheet.note(_("The numbers beside the words were not read."))


def _words(cells: list[Cell]) -> list[Cell]:
    """Without the rank or the frequency that may stand beside a word."""
    cells = filled(cells)
    if len(cells) > 1:
        cells = [cell for cell in cells if not is_number(cell)] or cells
    return list(map(undressed, cells))


def _header_columns(where: str, header: list[Cell], sheet: Sheet) -> list[str | None]:
    width = max(place for place, cell in enumerate(header) if filled([cell])) + 1
    columns = columns_named(header[:width])
    for column in filter(None, columns):
        if columns.count(column) > 1:
            raise Refusal(
                f"{where}: " + _("Two columns are both “%(column)s”.") % {"column": heading_of(column)}
            )
        sheet.columns.add(column)
    unread = [cell for cell, column in zip(header, columns, strict=False) if not column]
    sheet.note_unread_columns(map(_quoted, filled(unread)))
    if columns == ["word"] and looks_like_word(header[0]):
        sheet.note(f"{where}: " + _("“%(text)s” was read as a heading.") % {"text": header[0]})
    return columns


def _pass_over_title(where: str, cells: list[Cell], word_place: int, sheet: Sheet) -> None:
    texts = filled(cells)
    if len(texts) > 1 and any(map(looks_like_word, cells[word_place : word_place + 1])):
        sheet.refuse(where, _("This row is above the header. Move the header to the top."))
    elif texts and not is_comment(cells):
        sheet.note(f"{where}: " + _("“%(text)s” was read as a heading.") % {"text": _quoted(texts[0])})


def _pass_over_totals(sheet: Sheet) -> None:
    """The last row of a table of counts may be their sum, under a label as long as a word."""
    if len(sheet.rows) < 2:
        return
    before, last = sheet.rows[-2:]
    is_bare = not last.flags and last.texts.keys() == {"word"}
    if is_bare and last.texts["word"] in _TOTALS and before.texts["word"].islower():
        sheet.rows.pop()
        note = _("“%(text)s” was taken for a row of totals, and left out.") % {"text": last.texts["word"]}
        sheet.note(f"{last.where}: {note}")


def _quoted(cell: Cell) -> str:
    return shown(cell.strip()) if isinstance(cell, str) else "…"
