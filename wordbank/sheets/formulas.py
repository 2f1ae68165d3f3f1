"""Keeps exported text from running as a formula, in a way that an import can undo exactly."""

import re

# A spreadsheet set to another separator starts a cell after a comma or a semicolon too.
_START = r"(^|[,;] ?)"
_FORMULA = r"\"*[=+\-@＝＋－＠]"
_RISKY = re.compile(f"{_START}(?='*{_FORMULA})")
_LOOKS_GUARDED = re.compile(f"{_START}(?='+{_FORMULA})")
_GUARD = re.compile(f"{_START}'(?='*{_FORMULA})")


def guarded(text: str, *, typed_as_text: bool = False) -> str:
    """A cell that is typed as text cannot run, so only its own apostrophes need one more."""
    return (_LOOKS_GUARDED if typed_as_text else _RISKY).sub(r"\1'", text)


def unguarded(text: str) -> str:
    return _GUARD.sub(r"\1", text) if "'" in text else text
