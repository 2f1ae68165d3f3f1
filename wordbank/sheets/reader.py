"""The one reader. A file's content decides its format, since names mislead."""

import json
import re
from pathlib import PurePath

from django.utils.translation import gettext as _

from wordbank.bankfile import FORMAT, WORD_LISTS, BankFile, bank_file_from, parse_json
from wordbank.refusal import Refusal
from wordbank.sheets.columns import column_named
from wordbank.sheets.decoding import decode
from wordbank.sheets.delimited import split_text
from wordbank.sheets.sheet import MAX_BYTES, MAX_MEGABYTES, Cell, Sheet, Unusable, check_row_count
from wordbank.sheets.table import add_row, find_header, note_unread_columns, read_table
from wordbank.sheets.workbook import read_workbook
from wordbank.spelling import shown

ZIP = b"PK\x03\x04"
OLD_OFFICE = b"\xd0\xcf\x11\xe0"
DOCUMENTS = (b"%PDF", b"{\\rtf", b"<?xml", b"<html", b"<!DOCTYPE")
TABLE_SUFFIXES = (".csv", ".tsv")


def read_file(name: str, content: bytes) -> BankFile | Sheet:
    """Callers need pass no more than `MAX_BYTES + 1` bytes."""
    if len(content) > MAX_BYTES:
        raise Refusal(
            _("The file is larger than %(limit)d MB. Split it into smaller files.") % {"limit": MAX_MEGABYTES}
        )
    if content.startswith(OLD_OFFICE):
        raise Refusal(_("This is an old XLS file, or one with a password. Save it as XLSX or CSV."))
    if content.startswith(DOCUMENTS):
        raise Refusal(_("This is not a text file or an Excel workbook. Save it as XLSX or CSV."))
    read = _from_workbook(content) if content.startswith(ZIP) else _from_text(name, decode(content))
    if isinstance(read, BankFile):
        check_row_count(max(len(getattr(read, words)) for words in ("targets", *WORD_LISTS)))
    elif not read.rows and not read.faults:
        raise Refusal(_("The file holds no words."))
    else:
        check_row_count(len(read.rows) + len(read.faults))
    return read


def _from_text(name: str, text: str) -> BankFile | Sheet:
    suffix = PurePath(name).suffix.lower()
    if re.match(r'\s*(\{\s*"|\[\s*["{])', text) or (suffix == ".json" and re.search(r"[{\[]", text)):
        return _from_json(parse_json(text))
    sheet = Sheet()
    read_table(split_text(text), sheet, plain=suffix not in TABLE_SUFFIXES)
    return sheet


def _from_workbook(content: bytes) -> Sheet:
    """Every worksheet with a header; if none has one, the first as a list."""
    worksheets = read_workbook(content)
    tables = [title for title, lines in worksheets.items() if find_header(lines) is not None]
    tables = tables or list(worksheets)[:1]
    sheet = Sheet()
    for title, lines in worksheets.items():
        if title in tables:
            read_table(lines, sheet, worksheet=shown(title) if len(tables) > 1 else "")
        else:
            sheet.notes.append(_("The sheet “%(sheet)s” was not read.") % {"sheet": shown(title)})
    return sheet


def _from_json(document: object) -> BankFile | Sheet:
    """A bank file, or a list of words or rows: bare, or under `words` as in an export."""
    if isinstance(document, dict) and "words" in document and document.get("format", FORMAT) == FORMAT:
        document = document["words"]
    if not isinstance(document, list):
        return bank_file_from(document)
    check_row_count(len(document))
    sheet = Sheet()
    place = _("Entry %(number)d")
    columns: dict[str, str | None] = {}
    for number, entry in enumerate(document, start=1):
        fields = entry if isinstance(entry, dict) else {"word": entry}
        columns |= {key: column_named(key) for key in fields if key not in columns}
        cells = {column: _json_cell(value) for key, value in fields.items() if (column := columns[key])}
        add_row(place % {"number": number}, cells, sheet)
    note_unread_columns((key for key, column in columns.items() if not column), sheet)
    return sheet


def _json_cell(value: object) -> Cell:
    if isinstance(value, list | dict):
        return Unusable(_("it holds a list or an object, not text."))
    return value if isinstance(value, str) else "" if value is None else json.dumps(value)
