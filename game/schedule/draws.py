"""Which word each day has. A day is drawn ahead, recorded, and sealed for good once it has begun."""

import heapq
import hmac
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from typing import Any
from zoneinfo import ZoneInfo

from django.db import Error, transaction

from game.models import DailyPuzzle, SiteSecret
from game.schedule.days import FIRST_DAY, ONE_DAY, day_number, today
from wordbank import snapshot
from wordbank.editing import locked_language
from wordbank.models import Language
from wordbank.snapshot import Bank


@dataclass(frozen=True)
class RecordedDays:
    version: int
    sealed_through: date
    word_ids: Mapping[date, int]


_recorded: dict[str, RecordedDays] = {}


def word_id_on(bank: Bank, day: date) -> int:
    """The word of a day that has begun. Only the first call of a new day touches the database."""
    days = _recorded.get(bank.code)
    if days is None or day > days.sealed_through:
        try:
            days = refresh_days(bank.code)
        except Error:
            # With the database down nobody can pin this day either, so its recorded word stands.
            if days is None or day not in days.word_ids:
                raise
    return days.word_ids[day]


def refresh_days(code: str) -> RecordedDays:
    """Record the language's days through tomorrow, and hold them in memory."""
    with transaction.atomic():
        language = locked_language(code)
        sealed_through = record_days(language)
        word_ids = dict(language.days.values_list("date", "target__word_id"))
    _recorded[code] = days = RecordedDays(language.version, sealed_through, word_ids)
    return days


def forget_days() -> None:
    _recorded.clear()


def record_days(language: Language) -> date:
    """With the language locked: fill the days through tomorrow and seal those through today, returned."""
    current = today(ZoneInfo(language.time_zone))
    DailyPuzzle.objects.bulk_create(draw_days(language, through=current + ONE_DAY))
    language.days.filter(date__lte=current, sealed=False).update(sealed=True)
    return current


def draw_days(language: Language, *, through: date) -> list[DailyPuzzle]:
    """Unsaved puzzles for the days that have none: each takes the target least recently scheduled."""
    scheduled = dict(language.days.order_by("date").values_list("date", "target_id"))
    calendar = (FIRST_DAY + number * ONE_DAY for number in range(day_number(through) + 1))
    open_days = [day for day in calendar if day not in scheduled]
    if not open_days:
        return []
    last_day = {target_id: day for day, target_id in scheduled.items()}
    secret = SiteSecret.read()
    queue = [
        (last_day.get(pk, date.min), hmac.digest(secret, f"{language.code}:{word}".encode(), "sha256"), pk)
        for pk, word in language.targets.active().values_list("pk", "word")
    ]
    heapq.heapify(queue)
    puzzles = []
    for day in open_days:
        last, tie_break, pk = queue[0]
        heapq.heapreplace(queue, (max(last, day), tie_break, pk))
        puzzles.append(DailyPuzzle(language=language, date=day, target_id=pk))
    return puzzles


def seal_before_edit(language: Language, **signal: Any) -> None:
    record_days(language)


def redraw_after_edit(language: Language, **signal: Any) -> None:
    language.days.filter(sealed=False).exclude(target__in=language.targets.active()).delete()
    record_days(language)


def keep_days_current(**signal: Any) -> None:
    for bank in snapshot.banks().values():
        days = _recorded.get(bank.code)
        if days is None or days.version < bank.version or days.sealed_through < today(bank.time_zone):
            refresh_days(bank.code)
