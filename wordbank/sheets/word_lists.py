"""Any file that an import reads, as just a list of words: for the solver, coverage and the builder."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from wordbank.bankfile import BankFile
from wordbank.refusal import Refusal
from wordbank.sheets.faults import BadRows, place_of
from wordbank.sheets.reader import check_size, read_any
from wordbank.sheets.sheet import MAX_BYTES, Sheet, as_typed, expecting_words_of
from wordbank.spelling import Spelling


@dataclass(frozen=True)
class WordList:
    words: list[str]  # distinct and normalised, in the file's order
    notes: list[str]  # each begins with the file's name


def read_word_list(
    path: Path,
    spelling: Spelling,
    *,
    fault: Callable[[str], str | None] | None = None,
    answers: bool = False,
    encoding: str | None = None,
    skip_bad: bool = False,
    any_size: bool = False,
) -> WordList:
    """The first row with a `fault` (by default, a misspelling) refuses the file, unless bad rows are skipped.

    Where the file tells a word's state, removed words are left out, and `answers` are the targets in play.
    """
    try:
        with path.open("rb") as file:
            content = file.read(-1 if any_size else MAX_BYTES + 1)
    except OSError as error:
        raise Refusal(f"Cannot read {path}: {error.strerror}.") from error
    try:
        if not any_size:
            check_size(content)
        with expecting_words_of(spelling.length):
            read = read_any(path.name, content, encoding, skip_bad=skip_bad)
        if answers and isinstance(read, Sheet):
            read.check_one_list()
    except Refusal as refusal:
        raise Refusal(*(_in_file(path, reason) for reason in refusal.reasons)) from refusal

    faults = list(read.faults) if isinstance(read, Sheet) else []
    words = []
    for where, text in _entries(read, answers=answers):
        word = spelling.normalise(as_typed(text, spelling))
        if cause := (fault or spelling.fault)(word):
            faults.append(f"{where}: {cause}")
        else:
            words.append(word)
    notes = [_in_file(path, note) for note in read.notes]
    if skipped := len(faults) + (read.unkept_rows if isinstance(read, Sheet) else 0):
        first = _in_file(path, faults[0]) if faults else f"{path}: Some words are too long."
        if not skip_bad:
            raise BadRows(first, *notes, rows=faults, skippable=bool(words))
        notes.append(f"{first} Bad rows skipped: {skipped:,}.")
    return WordList(list(dict.fromkeys(words)), notes)


def _entries(read: BankFile | Sheet, *, answers: bool) -> Iterator[tuple[str, str]]:
    """Each word as it is written, after its place."""
    if isinstance(read, Sheet):
        unwanted = ("removed", "retired", "plural", "blocked") if answers else ("removed",)
        for row in read.rows:
            if not any(map(row.flags.get, unwanted)) and (not answers or row.flags.get("target", True)):
                yield row.where, row.texts["word"]
        return
    left_out = {*read.removed, *([*read.plurals, *read.blocked] if answers else [])}
    for place, target in enumerate(read.targets):
        if target.word not in left_out and not (answers and target.retired):
            yield f"targets[{place}]", target.word
    for place, word in enumerate([] if answers else read.guessable):
        if word not in left_out:
            yield f"guessable[{place}]", word


def _in_file(path: Path, message: str) -> str:
    """As in “words.txt, line 3: …”."""
    if place_of(message).rstrip("]")[-1:].isdigit():
        return f"{path}, {message[0].lower()}{message[1:]}"
    return f"{path}: {message}"
