"""Every way to change a bank. The admin, imports, undo and upgrades all come through `edit_bank`."""

from wordbank.editing.conflicts import Conflict
from wordbank.editing.revisions import (
    Outcome,
    edit_bank,
    locked_language,
    raise_version,
    record_revision,
)
from wordbank.editing.undoing import revert
from wordbank.editing.words import WordEdit

__all__ = [
    "Conflict",
    "Outcome",
    "WordEdit",
    "edit_bank",
    "locked_language",
    "raise_version",
    "record_revision",
    "revert",
]
