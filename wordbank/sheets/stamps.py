"""An exported row's last cell: what its author saw, from which an import tells what they changed.

It is “v1-” and hexadecimal digits: a spreadsheet keeps it as text, and Find and Replace finds no hint in it.
It names its own word, so it still counts if a sort has left it in another row.
"""

import hashlib
import re
import struct
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from django.conf import settings
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from wordbank.editing.words import WordState, tidy_hint
from wordbank.refusal import Refusal
from wordbank.sheets.columns import STAMP, heading_of
from wordbank.sheets.sheet import visible
from wordbank.weights import DECIMALS

VERSION = 1
# Version 1: the site, the word, a bit for each exported column, a bit for each flag, the hint, the weight.
_LAYOUT = struct.Struct(">2s6sBB4sH")
_FLAGS = ("target", "plural", "blocked", "retired", "removed", "everyday")
STAMPED_COLUMNS = (*_FLAGS, "hint", "weight")


@dataclass(frozen=True, slots=True)
class Stamp:
    word_key: bytes
    from_this_site: bool
    cells: dict[str, Any]  # the fingerprint of each exported cell

    def had(self, column: str, value: object) -> bool:
        return column in self.cells and self.cells[column] == _fingerprint(column, value)

    def saw(self, state: WordState) -> dict[str, Any]:
        """As `WordEdit.saw` takes it. A hint that has changed since is known only to have been another."""
        seen = {column: self.cells[column] for column in self.cells.keys() - {"everyday", "hint", "weight"}}
        if "hint" in self.cells and not self.had("hint", state.hint):
            seen["hint"] = None
        if "weight" in self.cells:
            seen["weight"] = self.cells["weight"] / 10**DECIMALS
        return seen


def stamp_of(record: Mapping[str, Any]) -> str:
    prints = {column: _fingerprint(column, record.get(column)) for column in STAMPED_COLUMNS}
    packed = _LAYOUT.pack(
        _site_key(settings.SECRET_KEY),
        word_key(record["language"], record["word"]),
        sum((column in record) << bit for bit, column in enumerate(STAMPED_COLUMNS)),
        sum(prints[flag] << bit for bit, flag in enumerate(_FLAGS)),
        prints["hint"],
        prints["weight"],
    )
    return f"v{VERSION}-{(packed + _digest(packed, 2)).hex()}"


def read_stamp(text: str) -> Stamp:
    names = {"column": heading_of(STAMP)}
    parts = re.fullmatch(r"v(\d{1,3})-((?:[0-9a-f]{2})+)", text.lower())
    if parts and int(parts[1]) > VERSION:
        cause = _("The cell under “%(column)s” is from a newer Fivefold. Delete it to apply the whole row.")
        raise Refusal(cause % names)
    content = bytes.fromhex(parts[2]) if parts else b""
    packed = content[: _LAYOUT.size]
    if content[_LAYOUT.size :] != _digest(packed, 2):
        cause = _(
            "The cell under “%(column)s” has been altered. Restore it, or delete it to apply the whole row."
        )
        raise Refusal(cause % names)
    site, word, exported, flags, hint, weight = _LAYOUT.unpack(packed)
    cells = {flag: bool(flags >> bit & 1) for bit, flag in enumerate(_FLAGS)} | {
        "hint": hint,
        "weight": weight,
    }
    cells = {column: cells[column] for bit, column in enumerate(STAMPED_COLUMNS) if exported >> bit & 1}
    return Stamp(word, site == _site_key(settings.SECRET_KEY), cells)


def word_key(code: str, word: str) -> bytes:
    return _digest(f"{code}:{word}".encode(errors="replace"), 6)


def exported_value(state: WordState, column: str) -> object:
    """What an export would now have in that column."""
    return state.everyday or state.in_play if column == "everyday" else getattr(state, column)


def _fingerprint(column: str, value: Any) -> Any:
    if column == "hint":
        return _digest(tidy_hint(visible(value or "")).encode(errors="replace"), 4)
    return round(float(value or 0) * 10**DECIMALS) if column == "weight" else bool(value)


def _digest(content: bytes, size: int) -> bytes:
    return hashlib.blake2b(content, digest_size=size).digest()


@cache
def _site_key(secret: str) -> bytes:
    return salted_hmac("wordbank.sheets.stamps", "", secret, algorithm="sha256").digest()[:2]
