"""Players' reports that a refused word is real."""

from django.db import transaction
from django.db.models import F

from game.web import lines
from wordbank.editing import locked_language
from wordbank.snapshot import Bank

MAX_REPORTED_WORDS = 2000
MAX_COUNT = 1_000_000


def report_word(bank: Bank, word: str) -> None:
    """Count the report. A full list makes room by dropping the oldest of its least reported words."""
    if word in bank.guessable:
        return
    with lines.reports:
        _count_report(bank.code, word)


@transaction.atomic
def _count_report(code: str, word: str) -> None:
    reports = locked_language(code).reports
    if reports.filter(word=word).exists():
        reports.filter(word=word, count__lt=MAX_COUNT).update(count=F("count") + 1)
        return
    if reports.count() >= MAX_REPORTED_WORDS:
        reports.order_by("count", "pk")[0].delete()
    reports.create(word=word)
