"""Undoes a whole revision: its words, which the bank knows about, and its pins and reports."""

from django.contrib.auth.models import User
from django.db import transaction
from django.utils.translation import gettext as _

from game.admin.settling import close_reports, reopen_reports
from game.schedule.pins import pinned_since, undo_pin
from wordbank.editing import record_revision, revert
from wordbank.models import Revision
from wordbank.refusal import Refusal
from wordbank.wording import first_few


@transaction.atomic
def undo(revision: Revision, *, user: User | None = None) -> tuple[Revision, list[str], list[str]]:
    """The revision that undoes it, a sentence on each part that had to stay as it is, and any warnings."""
    outcome = revert(revision, user=user, keep_in_play=pinned_since(revision))
    undoing = outcome.revision or record_revision(revision.language, user)
    left = []
    if outcome.skipped:
        words = first_few(outcome.skipped, ", ")
        left.append(_("Changed again since, so left as it is now: %(words)s.") % {"words": words})
    for change in revision.pin_changes.all():
        try:
            undo_pin(change, undoing)
        except Refusal as refusal:
            left += refusal.reasons
    reopen_reports(undoing, revision.report_changes.filter(reopened=False).exclude(word__in=outcome.skipped))
    close_reports(undoing, [change.word for change in revision.report_changes.filter(reopened=True)])
    if not (outcome.changes or undoing.pin_changes.exists() or undoing.report_changes.exists()):
        raise Refusal(_("There is nothing left to undo."), *left)
    undoing.reverts = revision
    undoing.save()
    return undoing, left, outcome.warnings
