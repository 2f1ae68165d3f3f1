"""What a curator does with players' reports."""

from collections.abc import Collection

from django.contrib.auth.models import User
from django.db import transaction

from game.models import ReportChange, WordReport
from game.play.reports import MAX_COUNT, MAX_REPORTED_WORDS
from wordbank.editing import WordEdit, edit_bank, locked_language, record_revision
from wordbank.models import Revision


@transaction.atomic
def accept_reports(
    code: str, words: Collection[str], *, user: User, plural: bool | None = None, blocked: bool | None = None
) -> Revision:
    language = locked_language(code)
    edits = [WordEdit(word, removed=False, plural=plural, blocked=blocked) for word in words]
    revision = edit_bank(code, edits, user=user).revision or record_revision(language, user)
    close_reports(revision, words)
    return revision


@transaction.atomic
def dismiss_reports(code: str, words: Collection[str], *, user: User) -> Revision:
    revision = record_revision(locked_language(code), user)
    close_reports(revision, words)
    return revision


def close_reports(revision: Revision, words: Collection[str]) -> None:
    """With the language locked."""
    reports = revision.language.reports.filter(word__in=words)
    ReportChange.objects.bulk_create(
        ReportChange(revision=revision, word=report.word, count=report.count) for report in reports
    )
    reports.delete()


def reopen_reports(revision: Revision, closed: Collection[ReportChange]) -> None:
    """With the language locked. Reports made since are added, within the caps."""
    reports = revision.language.reports
    since = dict(reports.values_list("word", "count"))
    WordReport.objects.bulk_create(
        (
            WordReport(
                language=revision.language,
                word=change.word,
                count=min(MAX_COUNT, change.count + since.get(change.word, 0)),
            )
            for change in closed
        ),
        update_conflicts=True,
        unique_fields=["language", "word"],
        update_fields=["count"],
    )
    reports.filter(
        pk__in=list(reports.order_by("-count", "-pk").values_list("pk", flat=True)[MAX_REPORTED_WORDS:])
    ).delete()
    ReportChange.objects.bulk_create(
        ReportChange(revision=revision, word=change.word, count=change.count, reopened=True)
        for change in closed
    )
