"""What a JSON document holds: a bank file, or words in one of the shapes that lists are published in."""

import json
import re
from collections.abc import Iterable
from typing import Any

from django.utils.translation import gettext as _

from wordbank.bankfile import FORMAT, BankFile, bank_file_from, parse_json
from wordbank.refusal import Refusal
from wordbank.sheets.columns import columns_named
from wordbank.sheets.published import read_lists
from wordbank.sheets.sheet import Cell, Sheet, Unusable, looks_like_word
from wordbank.sheets.table import entry_place, read_table
from wordbank.spelling import shown


def read_json(text: str) -> BankFile | Sheet:
    try:
        document = parse_json(text)
    except Refusal:
        if not re.match(r"\s*\{.*\}\s*\n\s*\{", text):
            raise
        # JSON Lines: an object on each line.
        document = parse_json("[" + re.sub(r"\}(?=\s*\n\s*\{)", "},", text) + "]")
    if not isinstance(document, list | dict) or _is_bank_file(document):
        return bank_file_from(document)
    sheet = Sheet()
    _read(document, sheet)
    return sheet


def _is_bank_file(document: list[Any] | dict[str, Any]) -> bool:
    """A map of words may have the keys “targets” and “format” too, but then nothing in it is a list."""
    if isinstance(document, list) or not any(isinstance(value, list) for value in document.values()):
        return False
    if "words" in document and document.get("format", FORMAT) == FORMAT:
        return False
    return "targets" in document or "guessable" in document or isinstance(document.get("format"), int)


def _read(document: list[Any] | dict[str, Any], sheet: Sheet) -> None:
    if isinstance(document, dict):
        _read_object(document, sheet)
    elif document and all(isinstance(entry, list) for entry in document):
        lines = ((number, list(map(_cell, entry))) for number, entry in enumerate(document, start=1))
        read_table(lines, sheet, entry_place())
    else:
        _read_rows((entry if isinstance(entry, dict) else {"word": entry} for entry in document), sheet)


def _read_object(document: dict[str, Any], sheet: Sheet) -> None:
    """One row; or a map whose keys are the words; or lists of words, under names such as “words”."""
    inner = {key: value for key, value in document.items() if isinstance(value, list | dict)}
    listed = {key: _listed_words(value) for key, value in inner.items()}
    if _is_row(document):
        _read_rows([document], sheet)
    elif _is_keyed_by_words(document, listed):
        _read_map(document, sheet)
    else:
        names = ["words"] if "words" in inner else [key for key in inner if listed[key]]
        if len(names) == 1:
            _read(inner[names[0]], sheet)
        else:
            names = [key for key in names if all(isinstance(entry, str) for entry in inner[key])]
            read_lists([list(inner[key]) for key in names], sheet)
        unread = (shown(key) for key in inner if key not in names)
        sheet.notes += [_("The key “%(key)s” was not read.") % {"key": key} for key in unread]


def _is_keyed_by_words(document: dict[str, Any], listed: dict[str, set[object]]) -> bool:
    """Whether its keys hold more words than its values. Beside a list, keys such as “title” do not count."""
    inside = set().union(*listed.values())
    if not inside:
        return not listed or sum(map(looks_like_word, document)) > 1
    return sum(map(looks_like_word, listed.keys() - {"words"})) > len(inside)


def _is_row(fields: dict[str, Any]) -> bool:
    """As {"word": "crane", "hint": "bird"} is, unlike a dictionary that defines “word”."""
    word = dict(zip(columns_named(list(fields)), fields.values(), strict=True)).get("word")
    return isinstance(word, str) and looks_like_word(word) and sum(map(looks_like_word, fields)) < 3


def _read_map(document: dict[str, Any], sheet: Sheet) -> None:
    """From word to frequency or definition, which is not read; or to the other cells of its row."""
    rows = ((value if isinstance(value, dict) else {}) | {"word": word} for word, value in document.items())
    _read_rows(rows, sheet)
    if not all(isinstance(value, dict) for value in document.values()):
        sheet.note(_("The keys were read as words. Their values were not read."))


def _read_rows(rows: Iterable[dict[str, Any]], sheet: Sheet) -> None:
    place = entry_place()
    layouts: dict[tuple[str, ...], list[str | None]] = {}
    for number, fields in enumerate(rows, start=1):
        if (keys := tuple(fields)) not in layouts:
            layouts[keys] = columns = columns_named(keys)
            sheet.columns.update(filter(None, columns))
            sheet.note_unread_columns(key for key, column in zip(keys, columns, strict=True) if not column)
        cells = zip(layouts[keys], fields.values(), strict=True)
        sheet.add(place(number), {column: _cell(value) for column, value in cells if column})


def _listed_words(entries: list[Any] | dict[str, Any]) -> set[object]:
    """The words among a list's entries or an object's keys. A row, which holds one, stands for it."""
    return {
        entry if isinstance(entry, str) else id(entry)
        for entry in entries
        if isinstance(entry, list | dict) or (isinstance(entry, str) and looks_like_word(entry))
    }


def _cell(value: object) -> Cell:
    if isinstance(value, list | dict):
        return Unusable(_("it holds a list or an object, not text."))
    return value if isinstance(value, str) else "" if value is None else json.dumps(value)
