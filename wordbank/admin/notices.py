"""Tells a curator what has just happened."""

from collections.abc import Collection

from django.contrib import messages
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext as _

from wordbank.editing import Outcome
from wordbank.history import describe, summarise
from wordbank.models import Revision
from wordbank.refusal import Refusal
from wordbank.wording import first_few


def tell_outcomes(request: HttpRequest, outcomes: Collection[Outcome]) -> None:
    saved = [(outcome.revision, outcome.changes) for outcome in outcomes if outcome.revision]
    if not any(outcome.changes or outcome.conflicts for outcome in outcomes):
        messages.info(request, _("Nothing needed changing."))
    for revision, changes in saved:
        if len(changes) <= 2:
            display = revision.language.spelling.display
            told = (f"{display(each.word) or revision.language}: {describe(each)}." for each in changes)
        else:
            told = (f"{label}: {count}." for label, count in summarise(changes).items())
        tell_revision(request, revision, " ".join(told))
    if conflicts := [str(conflict) for outcome in outcomes for conflict in outcome.conflicts]:
        text = _("Not all was applied. %(reasons)s") % {"reasons": first_few(conflicts)}
        messages.warning(request, text)
    if warnings := [warning for outcome in outcomes for warning in outcome.warnings]:
        messages.warning(request, first_few(warnings))


def tell_revision(request: HttpRequest, revision: Revision, summary: str) -> None:
    url = reverse("admin:wordbank_revision_change", args=[revision.pk])
    messages.success(request, with_link(summary, url, _("See or undo")))


def with_link(text: str, url: str, label: str) -> str:
    return format_html('{} <a href="{}">{}</a>', text, url, label)


def tell_refusal(request: HttpRequest, refusal: Refusal) -> None:
    messages.error(request, _("Nothing was changed. %(reasons)s") % {"reasons": first_few(refusal.reasons)})
