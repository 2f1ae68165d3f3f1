"""Players' reports that a refused word is real."""

import threading
from collections.abc import Collection

from django.contrib.auth.models import User
from django.db import OperationalError, transaction
from django.db.models import Exists, F, OuterRef, QuerySet

from game.models import ReportChange, WordReport
from wordbank.editing import WordEdit, edit_bank, locked_language, record_revision
from wordbank.models import GuessableWord, Revision
from wordbank.snapshot import Bank

MAX_REPORTED_WORDS = 2000
MAX_COUNT = 1_000_000
PATIENCE_SECONDS = 3

# A long import holds the language's lock. Reports must not queue for it with all the server's threads.
_reporting = threading.Lock()


def report_word(bank: Bank, word: str) -> None:
    """Count the report. A full list makes room by dropping the oldest of its least reported words."""
    if word in bank.guessable:
        return
    if not _reporting.acquire(timeout=PATIENCE_SECONDS):
        raise OperationalError("an earlier report is still waiting for the database")
    try:
        _count_report(bank.code, word)
    finally:
        _reporting.release()


@transaction.atomic
def _count_report(code: str, word: str) -> None:
    reports = locked_language(code).reports
    if reports.filter(word=word).exists():
        reports.filter(word=word, count__lt=MAX_COUNT).update(count=F("count") + 1)
        return
    if reports.count() >= MAX_REPORTED_WORDS:
        reports.order_by("count", "pk")[0].delete()
    reports.create(word=word)


def open_reports() -> QuerySet[WordReport]:
    """A report is settled once its word is guessable, however that came about."""
    listed = GuessableWord.objects.filter(language=OuterRef("language"), word=OuterRef("word"), removed=False)
    return WordReport.objects.filter(~Exists(listed))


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
