"""The days that a process holds in memory. Reading them never waits for a writer."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from typing import Any
from zoneinfo import ZoneInfo

from django.db import Error, OperationalError, connection

from game.schedule.days import ONE_DAY, today
from game.schedule.draws import record_days
from game.schedule.lots import draw_days
from game.schedule.transactions import language_locked_at_once
from game.web import lines
from game.web.turns import Busy
from wordbank import snapshot
from wordbank.models import Language
from wordbank.snapshot import Bank


@dataclass(frozen=True)
class RecordedDays:
    version: int
    sealed_through: date
    word_ids: Mapping[date, int]
    saved: bool = True  # false if the lock was taken, so that the sealing is still to be written


_recorded: dict[str, RecordedDays] = {}


def word_id_on(bank: Bank, day: date) -> int:
    """The word of a day that has begun. Only the first call of a new day touches the database."""
    if not _is_sealed(bank.code, day):
        try:
            with lines.catching_up:
                if not _is_sealed(bank.code, day):
                    refresh_days(bank.code)
        except (Error, Busy):
            # With the database away nobody can pin this day either, so its recorded word stands.
            if bank.code not in _recorded or day not in _recorded[bank.code].word_ids:
                raise
    return _recorded[bank.code].word_ids[day]


def refresh_days(code: str) -> RecordedDays:
    """Hold the language's days through tomorrow in memory, and record them unless someone else is writing."""
    # A database that is away is not worth a second try.
    connection.ensure_connection()
    try:
        with language_locked_at_once(code) as language:
            sealed_through = record_days(language)
            days = RecordedDays(language.version, sealed_through, _saved_word_ids(language))
    except OperationalError:
        days = _read_without_lock(code)
    _recorded[code] = days
    return days


def forget_days() -> None:
    _recorded.clear()


def keep_days_current(**signal: Any) -> None:
    for bank in snapshot.banks().held.values():
        days = _recorded.get(bank.code)
        is_current = days and days.saved and days.version >= bank.version
        if not (is_current and _is_sealed(bank.code, today(bank.time_zone))):
            refresh_days(bank.code)


def _is_sealed(code: str, day: date) -> bool:
    return code in _recorded and day <= _recorded[code].sealed_through


def _read_without_lock(code: str) -> RecordedDays:
    """A day that is not recorded yet is drawn here just as the writer draws it, before its own changes."""
    while True:
        language = Language.objects.get(code=code)
        current = today(ZoneInfo(language.time_zone))
        drawn = draw_days(language, through=current + ONE_DAY)
        targets = language.targets.in_bulk([puzzle.target_id for puzzle in drawn])
        word_ids = {puzzle.date: targets[puzzle.target_id].word_id for puzzle in drawn}
        word_ids |= _saved_word_ids(language)
        if Language.objects.filter(pk=language.pk, version=language.version).exists():
            return RecordedDays(language.version, current, word_ids, saved=False)


def _saved_word_ids(language: Language) -> dict[date, int]:
    return dict(language.days.values_list("date", "target__word_id"))
