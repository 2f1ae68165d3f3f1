"""Merges a sheet into the banks: every row or none, or else the good ones."""

from django.contrib.auth.models import User
from django.db import transaction
from django.utils.translation import gettext as _

from wordbank.editing import Outcome, WordEdit, edit_bank, locked_language
from wordbank.refusal import Refusal
from wordbank.sheets.faults import LENGTH, BadRows, Faults, place_of
from wordbank.sheets.languages import by_bank, length_advice
from wordbank.sheets.row_edits import Choices, RowEdits
from wordbank.sheets.sheet import Sheet


@transaction.atomic
def merge_sheet(
    sheet: Sheet, code: str | None, choices: Choices, *, user: User | None = None, note: str = ""
) -> dict[str, Outcome]:
    """The outcome by bank, with what was skipped among its warnings; or a `Refusal` of the bad rows."""
    if choices.role == "targets":
        sheet.check_one_list()
    faults = Faults(unnamed=sheet.unkept_rows)
    faults.add(*sheet.faults)
    outcomes, good_rows = {}, 0
    for key, rows in sorted(by_bank(sheet, code, faults).items()):
        language = locked_language(key)
        reading = RowEdits(language, sheet.columns, choices, faults)
        edits = reading.edits(rows)
        known_faults = len(faults)
        outcomes[key] = _apply(key, edits, faults, choices, user, note)
        outcomes[key].warnings += reading.remarks()
        good_rows += len(reading.good_words) - (len(faults) - known_faults)
    if good_rows <= 0:
        advice = [_("No row can be loaded, even if the bad ones are skipped.")] if choices.skip_bad else []
        if LENGTH in faults.by_cause:
            advice += length_advice(sheet)
        raise BadRows(*faults.reasons(), *advice, rows=faults.in_order(), skippable=False)
    if faults and not choices.skip_bad:
        raise faults.refusal()
    next(iter(outcomes.values())).warnings[:0] = faults.skipped()
    return outcomes


def _apply(
    code: str, edits: list[WordEdit], faults: Faults, choices: Choices, user: User | None, note: str
) -> Outcome:
    """The edits that the bank takes. Those that it refuses join the faults."""
    while True:
        try:
            return edit_bank(code, edits, user=user, note=note)
        except Refusal as refusal:
            bad = set(map(place_of, refusal.reasons))
            if not bad <= {edit.where for edit in edits}:
                raise Refusal(*faults.reasons(), *refusal.reasons) from refusal
            faults.add(*refusal.reasons)
            if not choices.skip_bad:
                return Outcome([])
            edits = [edit for edit in edits if edit.where not in bad]
