"""What a file of words holds, whatever its format."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from wordbank.keys import is_main, split_key
from wordbank.refusal import Refusal
from wordbank.sheets.columns import FLAG_COLUMNS, STAMP, flag_from, heading_of, weight_from
from wordbank.sheets.formulas import unguarded
from wordbank.spelling import WORD_LENGTH, Spelling, shown

MAX_MEGABYTES = 20
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024
MAX_ROWS = 200_000
# A dictionary has millions of longer words. So many are kept, to be named; the rest are only counted.
KEPT_LONG_ROWS = 1000
# No language has a million shorter words, but a file could repeat one until memory ran out.
SHORT_ROWS_PER_ROW = 5

SPREADSHEET_ERROR = re.compile(r"#(?:[A-ZА-Я/0]{3,8}[!?]|N/A|Н/Д)")
# Excel turns each of these words into a truth value, and writes that in its own language.
TRUTH_WORDS = {shout.upper(): words for words in (("false", "ложь"), ("true", "истина")) for shout in words}
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")
# A bullet before a word, or the single quotation marks that it had in a script.
_DRESSED_WORD = re.compile(r"[-*•]\s+(.+)|'(.+)'")
_NUMBER = re.compile(r"[-+]?\d[\d.,\s]*(?:[eE][-+]?\d+)?[%)]?|[-+]?\.\d+")
# Every format tells words from headings and hints by their length, deep inside its reader.
_word_length = ContextVar("word_length", default=WORD_LENGTH)


@dataclass(frozen=True, slots=True)
class Unusable:
    """A cell whose text a spreadsheet has lost. It matters only in a column that is read."""

    cause: str

    def refusal(self, column: str) -> Refusal:
        names = {"column": heading_of(column), "cause": self.cause}
        return Refusal(_("The cell under “%(column)s” cannot be read: %(cause)s") % names)


Cell = str | Unusable
Line = tuple[int, list[Cell]]  # its number as an editor shows it, and its cells


@dataclass(slots=True)
class Row:
    """The filled cells, by column: flags as booleans, a weight as a decimal, the rest as typed."""

    where: str
    texts: dict[str, str]
    flags: dict[str, bool]


@dataclass
class Sheet:
    rows: list[Row] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)  # the rows that could not be read, each with its cause
    notes: list[str] = field(default_factory=list)  # what was passed over, so that nothing is lost in silence
    columns: set[str] = field(default_factory=set)  # those that the file has, filled in or not
    lists: int = 1  # how many separate lists of words were joined to make it
    guessed_encoding: str = ""  # unless it is Unicode or was chosen
    length: int | None = None  # of its words, if one was chosen
    short_rows: int = 0
    long_rows: int = 0

    @property
    def unkept_rows(self) -> int:
        return max(0, self.long_rows - KEPT_LONG_ROWS)

    def add(self, where: str, cells: Mapping[str, Cell]) -> None:
        """Add a row, or the reason why it cannot be read."""
        word = cells.get("word")
        excess = _excess_letters(visible(word), _length_in(cells)) if isinstance(word, str) else 0
        self.long_rows += excess > 0
        if excess > 0 and self.unkept_rows:
            return
        try:
            if row := _row(where, cells):
                self.rows.append(row)
                self.short_rows += excess < 0
        except Refusal as refusal:
            self.faults.append(f"{where}: {refusal}")
        self._check_size()

    def refuse(self, where: str, cause: str) -> None:
        self.faults.append(f"{where}: {cause}")
        self._check_size()

    def note(self, text: str) -> None:
        if text not in self.notes:
            self.notes.append(text)

    def note_unread_columns(self, headings: Iterable[str]) -> None:
        for heading in headings:
            self.note(_("The column “%(heading)s” was not read.") % {"heading": shown(heading)})

    def check_one_list(self) -> None:
        """A game's script has a list of answers and a list of guesses, and does not say which is which."""
        if self.lists > 1:
            raise Refusal(
                _("The file has several lists. Put the one that holds the targets in a file of its own.")
            )

    def _check_size(self) -> None:
        """Rows of another length do not count. Short ones are kept, as a fold (ß to ss) may mend them."""
        misfits = self.short_rows + self.long_rows - self.unkept_rows
        check_row_count(len(self.rows) + len(self.faults) - misfits)
        check_row_count(self.short_rows // SHORT_ROWS_PER_ROW)


@contextmanager
def expecting_words_of(length: int | None) -> Iterator[None]:
    token = _word_length.set(length or WORD_LENGTH)
    try:
        yield
    finally:
        _word_length.reset(token)


def visible(text: str) -> str:
    """Without the unseen characters that come along when text is pasted from a page."""
    return (text if text.isascii() else _INVISIBLE.sub("", text)).strip()


def as_typed(text: str, spelling: Spelling) -> str:
    """The text, or the word that Excel's truth value was."""
    spelled = (word for word in TRUTH_WORDS.get(text, ()) if set(word) <= set(spelling.alphabet))
    return next(spelled, text)


def filled(cells: Iterable[Cell]) -> list[Cell]:
    return [cell for cell in cells if isinstance(cell, Unusable) or cell.strip()]


def undressed(cell: Cell) -> Cell:
    dressed = _DRESSED_WORD.fullmatch(cell.strip()) if isinstance(cell, str) else None
    return dressed[1] or dressed[2] if dressed else cell


def looks_like_word(cell: Cell) -> bool:
    text = unicodedata.normalize("NFC", cell.strip()) if isinstance(cell, str) else ""
    return text.isalpha() and not _excess_letters(text, _word_length.get())


def is_number(cell: Cell) -> bool:
    return isinstance(cell, str) and bool(_NUMBER.fullmatch(cell.strip()))


def is_comment(cells: list[Cell]) -> bool:
    first = cells[0].strip() if cells and isinstance(cells[0], str) else ""
    return first.startswith("#") and not SPREADSHEET_ERROR.fullmatch(first)


def check_row_count(count: int, *advice: str) -> None:
    if count > MAX_ROWS:
        raise Refusal(_("The file has more than 200,000 rows. Split it into smaller files."), *advice)


def _length_in(cells: Mapping[str, Cell]) -> int:
    """An export gives each row's bank, such as `en-6`, under `language`."""
    key = cells.get("language")
    if key and isinstance(key, str) and not is_main(key.strip()):
        return split_key(key.strip())[1]
    return _word_length.get()


def _excess_letters(word: str, length: int) -> int:
    """How much longer than a bank's words it surely is, combining marks aside; negative if shorter."""
    if word.isascii() or len(word) <= length:
        return len(word) - length
    word = unicodedata.normalize("NFC", word)
    letters = len(word) if word.isalpha() else sum(unicodedata.category(char)[0] != "M" for char in word)
    return max(0, letters - length)


def _row(where: str, cells: Mapping[str, Cell]) -> Row | None:
    row = Row(where, {}, {})
    for column, cell in cells.items():
        if isinstance(cell, Unusable):
            raise cell.refusal(column)
        if not (text := unguarded(visible(cell))):
            continue
        if column in FLAG_COLUMNS:
            row.flags[column] = _flag(column, text)
        else:
            row.texts[column] = _weight(text) if column == "weight" else text
    if "word" in row.texts:
        return row
    if row.texts.keys() - {"language", STAMP} or any(row.flags.values()):
        raise Refusal(_("The word is missing."))
    return None


def _flag(column: str, text: str) -> bool:
    if (flag := flag_from(text)) is None:
        raise Refusal(
            _("“%(text)s” under “%(column)s” should be yes, no or blank.")
            % {"text": shown(text), "column": heading_of(column)}
        )
    return flag


def _weight(text: str) -> str:
    if (weight := weight_from(text)) is None:
        raise Refusal(
            _(
                "“%(text)s” is not a weight, which is a number from 0.0001 to 1 or “default”. "
                "If the column holds frequencies, give it another heading."
            )
            % {"text": shown(text)}
        )
    return str(weight)
