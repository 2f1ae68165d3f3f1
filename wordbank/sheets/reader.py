"""The one reader. A file's content decides its format, and its name only settles a doubt."""

import re
from itertools import islice
from pathlib import PurePath

from django.utils.translation import gettext as _

from wordbank.bankfile import WORD_LISTS, BankFile, check_length
from wordbank.refusal import Refusal
from wordbank.sheets.delimited import split_text
from wordbank.sheets.encodings import decode
from wordbank.sheets.header import HEADER_DEPTH, find_header
from wordbank.sheets.json_lists import read_json
from wordbank.sheets.published import (
    SCRIPT_SUFFIXES,
    is_hunspell,
    read_hunspell,
    read_lists,
    script_arrays,
)
from wordbank.sheets.sheet import MAX_BYTES, MAX_MEGABYTES, Sheet, check_row_count, expecting_words_of
from wordbank.sheets.table import line_place, read_table
from wordbank.sheets.workbook import read_workbook
from wordbank.spelling import shown

ZIP = b"PK\x03\x04"
OLD_OFFICE = b"\xd0\xcf\x11\xe0"
DOCUMENTS = (b"%PDF", b"{\\rtf", b"<?xml", b"<html", b"<!DOCTYPE")
TABLE_SUFFIXES = (".csv", ".tsv")


def read_file(
    name: str,
    content: bytes,
    encoding: str | None = None,
    *,
    skip_bad: bool = False,
    length: int | None = None,
) -> BankFile | Sheet:
    """A file to import. Callers need pass no more than `MAX_BYTES + 1` bytes."""
    check_size(content)
    with expecting_words_of(length):
        read = read_any(name, content, encoding, skip_bad=skip_bad)
    if isinstance(read, BankFile):
        check_length(read.length, length)
        check_row_count(max(len(getattr(read, words)) for words in ("targets", *WORD_LISTS)))
    elif not read.rows and not read.faults:
        raise Refusal(_("The file holds no words."), *read.notes[:HEADER_DEPTH])
    else:
        read.length = length
    return read


def check_size(content: bytes) -> None:
    if len(content) > MAX_BYTES:
        raise Refusal(
            _("The file is larger than %(limit)d MB. Split it into smaller files.") % {"limit": MAX_MEGABYTES}
        )


def read_any(name: str, content: bytes, encoding: str | None, *, skip_bad: bool) -> BankFile | Sheet:
    """Whatever the file holds, even nothing. Its first note names any encoding other than Unicode."""
    if content.startswith(OLD_OFFICE):
        raise Refusal(_("This is an old XLS file, or one with a password. Save it as XLSX or CSV."))
    if content.startswith(DOCUMENTS):
        raise Refusal(_("This is not a text file or an Excel workbook. Save it as XLSX or CSV."))
    if content.startswith(ZIP):
        return _from_workbook(content, skip_bad=skip_bad)
    text, code_page = decode(content, encoding)
    note = _(
        "The file was read as %(name)s. If its letters look wrong, choose another encoding (--encoding)."
    )
    notes = [note % {"name": code_page}] if code_page else []
    try:
        read = _from_text(PurePath(name).suffix.lower(), text, skip_bad=skip_bad)
    except Refusal as refusal:
        raise Refusal(*refusal.reasons, *notes) from refusal
    read.notes[:0] = notes
    if isinstance(read, Sheet) and not encoding:
        read.guessed_encoding = code_page
    return read


def _from_text(suffix: str, text: str, *, skip_bad: bool) -> BankFile | Sheet:
    sheet = Sheet()
    # A file that was copied from a page may keep the fence around it.
    text = re.sub(r"(?m)^```\w*$", "", text) if "```" in text else text
    plain = suffix not in TABLE_SUFFIXES
    if re.match(r'\s*(\{\s*"|\[\s*["{\[])', text) or (suffix == ".json" and re.search(r"[{\[]", text)):
        try:
            return read_json(text)
        except Refusal:
            # An array that was cut from a script may keep its last comma or semicolon.
            if suffix == ".json" or text.lstrip().startswith("{") or not script_arrays(text):
                raise
    if suffix == ".dic" or is_hunspell(text):
        read_hunspell(text, sheet)
    elif arrays := script_arrays(text, is_script=suffix in SCRIPT_SUFFIXES):
        read_lists(arrays, sheet)
    elif suffix in SCRIPT_SUFFIXES and re.search(r"[=\[({]", text):
        raise Refusal(_("The script has no plain array of quoted words, such as ['crane', 'slate']."))
    else:
        read_table(split_text(text, plain=plain, skip_bad=skip_bad), sheet, line_place(), plain=plain)
    return sheet


def _from_workbook(content: bytes, *, skip_bad: bool) -> Sheet:
    """Every worksheet with a header; if none has one, the first as a list."""
    worksheets, hidden = read_workbook(content)
    tables = [
        each for each in worksheets if find_header(list(islice(each.lines(), HEADER_DEPTH))) is not None
    ]
    tables = tables or worksheets[:1]
    # Parsing takes a hundred times longer than counting, and only parsing tells the words' lengths.
    if not skip_bad:
        advice = _("If most of its words have another length, skip the bad rows instead (--skip-bad).")
        check_row_count(sum(each.outline.filled_rows - 1 for each in tables), advice)
    sheet = Sheet()
    for each in worksheets:
        if each in tables:
            read_table(each.lines(), sheet, line_place(shown(each.title) if len(tables) > 1 else ""))
        else:
            sheet.note(_("The sheet “%(sheet)s” was not read.") % {"sheet": shown(each.title)})
    for title in hidden:
        sheet.note(_("The hidden sheet “%(sheet)s” was not read.") % {"sheet": shown(title)})
    return sheet
