"""Loads files into the banks, for the admin and for `load_wordbank` alike."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any, Literal

from django.contrib.auth.models import User
from django.utils.translation import gettext as _

from wordbank.bankfile import WORD_LISTS, BankFile
from wordbank.editing import Conflict, Outcome
from wordbank.history import weight_text
from wordbank.refusal import Refusal
from wordbank.sheets.columns import FLAG_COLUMNS, flag_text, heading_of
from wordbank.sheets.faults import Faults, place_of
from wordbank.sheets.merging import merge_sheet
from wordbank.sheets.row_edits import Choices, Role
from wordbank.sheets.sheet import Sheet
from wordbank.transfer import key_of, merge_bank_file

_ENTRY_LISTS = ("targets", *WORD_LISTS, "everyday", "weights")


def load(
    name: str,
    read: BankFile | Sheet,
    code: str | None,
    role: Role | None,
    user: User | None = None,
    *,
    skip_bad: bool = False,
    overwrite: Collection[str] | Literal[True] = (),
) -> dict[str, Outcome]:
    """The outcome by bank. A preview is a load in a transaction that is then rolled back."""
    if isinstance(read, Sheet):
        return merge_sheet(read, code, Choices(role, skip_bad, overwrite), user=user, note=name)
    outcome = _load_bank_file(name, read, code, user, skip_bad=skip_bad)
    if role:
        outcome.warnings.append(_("A bank file says for itself which of its words are targets."))
    return {key_of(read, code): outcome}


def held_back(conflict: Conflict) -> str:
    """The cells of a conflict's row that were not applied."""
    edit = conflict.edit
    cells = {
        "hint": _("“%(hint)s”") % {"hint": edit.hint} if edit.hint else None,
        "weight": None if edit.weight is None else weight_text(edit.weight),
    }
    if conflict.now.keys() <= cells.keys():
        cells = {column: cells[column] for column in conflict.now}
    else:
        flags = {flag: getattr(edit, flag) for flag in FLAG_COLUMNS} | {"target": edit.target or None}
        cells |= {column: flag_text(flag) for column, flag in flags.items() if flag is not None}
    return "; ".join(f"{heading_of(column)}: {cell}" for column, cell in cells.items() if cell)


def _load_bank_file(
    name: str, bank: BankFile, code: str | None, user: User | None, *, skip_bad: bool
) -> Outcome:
    faults = Faults()
    try:
        return merge_bank_file(bank, code, user=user, note=name)
    except Refusal as refusal:
        if not all(place_of(reason).partition("[")[0] in _ENTRY_LISTS for reason in refusal.reasons):
            raise
        faults.add(*refusal.reasons)
    # Skipping one of a dump's targets would shift the ids of the rest.
    if bank.curated is not None:
        raise Refusal(*faults.reasons())
    if not skip_bad:
        raise faults.refusal()
    bad = set(map(place_of, faults.in_order()))
    good: dict[str, Any] = {
        key: [entry for place, entry in enumerate(getattr(bank, key)) if f"{key}[{place}]" not in bad]
        for key in _ENTRY_LISTS
    }
    good["weights"] = {word: bank.weights[word] for word in good["weights"]}
    outcome = merge_bank_file(replace(bank, **good), code, user=user, note=name)
    outcome.warnings[:0] = faults.skipped()
    return outcome
