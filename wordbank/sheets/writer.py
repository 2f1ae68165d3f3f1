"""Exports: each reads back as it was written, and no cell runs as a formula."""

import csv
import io
import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from django.db.models import QuerySet
from django.utils.formats import get_format

from wordbank.bankfile import FORMAT
from wordbank.keys import is_main
from wordbank.sheets.columns import STAMP, flag_text, heading_of
from wordbank.sheets.formulas import guarded
from wordbank.sheets.stamps import STAMPED_COLUMNS, stamp_of

Value = str | bool | int | float | None
Record = Mapping[str, Value]
Writer = Callable[[Sequence[Record]], bytes]

TEXT_WIDTH = 44
COLUMN_WIDTH = 16


def word_records(rows: QuerySet[Any], to_word: str = "") -> list[Record]:
    """All that a sheet can say about each row's word. `to_word` is the lookup from a row to its word."""
    lookups = {
        "word": "word",
        "hint": "target__hint__text",
        "replaces": None,
        "target": "target__word_id",
        "plural": "plural",
        "blocked": "blocked",
        "retired": "target__retired",
        "removed": "removed",
        "language": "language__code",
        "weight": "weight",
        "everyday": "everyday",
    }
    paths = {column: to_word + lookup for column, lookup in lookups.items() if lookup}
    records: list[Record] = []
    for row in rows.values(*paths.values()):
        record: dict[str, Any] = {
            column: row[paths[column]] if column in paths else None for column in lookups
        }
        record["target"] = record["target"] is not None
        out_of_play = any(record[flag] for flag in ("plural", "blocked", "retired", "removed"))
        record["everyday"] |= record["target"] and not out_of_play
        records.append(record | {"weight": record["weight"] or None})
    return records


def write_csv(records: Sequence[Record]) -> bytes:
    # Where the comma is the decimal mark Excel expects semicolons, and it needs the mark to see UTF-8.
    decimal_mark = get_format("DECIMAL_SEPARATOR")

    def written(cell: Value) -> Value:
        if isinstance(cell, float):
            return str(cell).replace(".", decimal_mark)
        return guarded(cell) if isinstance(cell, str) else cell

    output = io.StringIO()
    writer = csv.writer(output, delimiter=";" if decimal_mark == "," else ",")
    writer.writerows(map(written, row) for row in _table(_stamped(records)))
    return output.getvalue().encode("utf-8-sig")


def write_xlsx(records: Sequence[Record]) -> bytes:
    from openpyxl import Workbook  # slow to import, and most processes never need it
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.utils import get_column_letter

    records = _stamped(records)
    book = Workbook(write_only=True)
    worksheet = book.create_sheet("Fivefold")
    worksheet.freeze_panes = "A2"
    for place, column in enumerate(_columns(records), start=1):
        dimension = worksheet.column_dimensions[get_column_letter(place)]
        dimension.width = TEXT_WIDTH if column in ("hint", STAMP) else COLUMN_WIDTH
        dimension.number_format = "@"

    def text_cell(text: str) -> object:
        """Typed and formatted as text, so that it stays text when it is edited too."""
        cell = WriteOnlyCell(worksheet, guarded(text, typed_as_text=True))
        cell.data_type = "s"
        cell.number_format = "@"
        return cell

    for row in _table(records):
        worksheet.append(
            [text_cell(cell) if cell and isinstance(cell, str) else cell or None for cell in row]
        )
    output = io.BytesIO()
    book.save(output)
    return output.getvalue()


def write_json(records: Sequence[Record]) -> bytes:
    def entry(record: Record) -> str:
        fields = {
            column: guarded(value, typed_as_text=True) if isinstance(value, str) else value
            for column, value in record.items()
            if value not in (None, "")
        }
        return f"    {json.dumps(fields, ensure_ascii=False)}"

    entries = ",\n".join(map(entry, _stamped(records)))
    return f'{{\n  "format": {FORMAT},\n  "words": [\n{entries}\n  ]\n}}\n'.encode()


def write_list(records: Sequence[Record]) -> bytes:
    """One word a line. A removed word is a comment, since listing it would bring it back."""
    keys = {str(record["language"]) for record in records}
    labelled = len(keys) > 1 or not all(map(is_main, keys))
    lines = []
    by_language = sorted(records, key=lambda record: str(record["language"]))
    for code, group in groupby(by_language, key=lambda record: record["language"]):
        lines += [f"# language: {code}"] if labelled else []
        lines += [("# " if record.get("removed") else "") + str(record["word"]) for record in group]
    return "".join(f"{line}\n" for line in lines).encode()


class Format(NamedTuple):
    write: Writer
    content_type: str


FORMATS = {
    "xlsx": Format(write_xlsx, "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
    "csv": Format(write_csv, "text/csv; charset=utf-8"),
    "json": Format(write_json, "application/json"),
    "txt": Format(write_list, "text/plain; charset=utf-8"),
}


def _stamped(records: Sequence[Record]) -> Sequence[Record]:
    """Rows that would import as edits carry what their author saw."""
    columns = set(_columns(records))
    if columns.isdisjoint(STAMPED_COLUMNS) or not all(
        row.get("word") and row.get("language") for row in records
    ):
        return records
    return [{**record, STAMP: stamp_of(record)} for record in records]


def _columns(records: Sequence[Record]) -> list[str]:
    return list(records[0]) if records else ["word", "hint"]


def _table(records: Sequence[Record]) -> Iterator[list[Value]]:
    yield list(map(heading_of, _columns(records)))
    for record in records:
        yield [flag_text(value) if isinstance(value, bool) else value for value in record.values()]
