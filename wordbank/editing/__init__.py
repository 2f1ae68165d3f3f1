"""Every way to change a bank. The admin, imports, undo and upgrades all come through `edit_bank`."""

from wordbank.editing.revisions import (
    Outcome,
    edit_bank,
    locked_language,
    raise_version,
    record_revision,
    revert,
)
from wordbank.editing.words import WordEdit

__all__ = [
    "Outcome",
    "WordEdit",
    "edit_bank",
    "locked_language",
    "raise_version",
    "record_revision",
    "revert",
]
