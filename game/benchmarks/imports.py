"""How an import's time grows with its rows, and how soon a file with too many is refused."""

import sys
import time
from collections.abc import Iterator
from itertools import islice, product
from string import ascii_lowercase

from django.db import transaction

from game.benchmarks.figures import Figure
from wordbank.refusal import Refusal
from wordbank.sheets.loading import load
from wordbank.sheets.reader import read_file
from wordbank.sheets.sheet import MAX_ROWS
from wordbank.sheets.writer import FORMATS

FEW_ROWS = MAX_ROWS // 10
ROWS_PER_HINT = 10


def figures() -> Iterator[Figure]:
    for extension in ("csv", "xlsx"):
        few, most = (_import_seconds(extension, rows) for rows in (FEW_ROWS, MAX_ROWS))
        yield Figure(
            f"{extension.upper()} import, time a row at {MAX_ROWS:,} rows against {FEW_ROWS:,}",
            (most / MAX_ROWS) / (few / FEW_ROWS),
            "times",
            at_most=1.5,
            detail=f"{most:.1f} against {few:.1f} s",
        )
        refusal = _refusal_seconds(extension)
        yield Figure(
            f"{extension.upper()} refusal of one row too many, against the largest import",
            100 * refusal / most,
            "%",
            at_most=10,
            detail=f"{refusal:.2f} s",
        )


def _import_seconds(extension: str, rows: int) -> float:
    """From the file's bytes to rows and history written; then rolled back, so each starts alike."""
    name, content = _file(extension, rows)
    with transaction.atomic():
        start = time.perf_counter()
        load(name, read_file(name, content), "en", None)
        seconds = time.perf_counter() - start
        transaction.set_rollback(True)
    return seconds


def _refusal_seconds(extension: str) -> float:
    name, content = _file(extension, MAX_ROWS + 1)
    start = time.perf_counter()
    try:
        read_file(name, content)
    except Refusal:
        return time.perf_counter() - start
    sys.exit("A file with too many rows was not refused.")


def _file(extension: str, rows: int) -> tuple[str, bytes]:
    words = map("".join, islice(product(ascii_lowercase, repeat=5), rows))
    records = [
        {"word": word, "hint": None if number % ROWS_PER_HINT else f"the one in row {number}"}
        for number, word in enumerate(words)
    ]
    return f"words.{extension}", FORMATS[extension].write(records)
