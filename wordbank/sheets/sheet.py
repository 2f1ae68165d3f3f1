"""What a file of words holds, whatever its format."""

import re
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from wordbank.refusal import Refusal
from wordbank.sheets.columns import heading_of

MAX_MEGABYTES = 20
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024
MAX_ROWS = 200_000

SPREADSHEET_ERROR = re.compile(r"#(?:[A-ZА-Я/0]{3,8}[!?]|N/A|Н/Д)")
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")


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
    """The cells that are filled in, by column: flags as booleans, the rest as typed."""

    where: str
    texts: dict[str, str]
    flags: dict[str, bool]


@dataclass
class Sheet:
    rows: list[Row] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)  # the rows that could not be read, each with its cause
    notes: list[str] = field(default_factory=list)  # what was passed over, so that nothing is lost in silence


def visible(text: str) -> str:
    """Without the unseen characters that come along when text is pasted from a page."""
    return _INVISIBLE.sub("", text).strip()


def check_row_count(count: int) -> None:
    if count > MAX_ROWS:
        raise Refusal(_("The file has more than 200,000 rows. Split it into smaller files."))
