"""Writing days down. A day is recorded ahead, and sealed for good just before it begins.

Servers read a day without the language's lock, which an import may hold for minutes. So it is the writers
who keep a served day from changing: none may commit a change to a day that has closed.
"""

from datetime import date
from typing import Any
from zoneinfo import ZoneInfo

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from game.models import DailyPuzzle
from game.schedule.days import ONE_DAY, closed_through
from game.schedule.lots import draw_days
from game.schedule.transactions import before_commit
from wordbank.models import Language
from wordbank.refusal import Refusal


def record_days(language: Language) -> date:
    """With the language locked: seal the days that have closed, record one more, and return the last sealed.

    Whoever changes the schedule or the targets calls this first.
    """
    zone = ZoneInfo(language.time_zone)
    closed = closed_through(zone)
    DailyPuzzle.objects.bulk_create(draw_days(language, through=closed + ONE_DAY))
    _seal(language, closed)
    _guard_next_day(language, zone, closed + ONE_DAY)
    return closed


def seal_days(language: Language) -> None:
    """With the language locked: seal a day that has closed while a long edit was at work."""
    _seal(language, closed_through(ZoneInfo(language.time_zone)))


def seal_before_edit(language: Language, **signal: Any) -> None:
    record_days(language)


def redraw_after_edit(language: Language, **signal: Any) -> None:
    seal_days(language)
    language.days.filter(sealed=False).exclude(target__in=language.targets.active()).delete()
    record_days(language)


def _seal(language: Language, through: date) -> None:
    language.days.filter(date__lte=through, sealed=False).update(sealed=True)


def _guard_next_day(language: Language, zone: ZoneInfo, day: date) -> None:
    """`zone` is the one that servers go by until the commit, even if this transaction changes it."""
    puzzle = language.days.filter(date=day)
    target_id = puzzle.values_list("target_id", flat=True).get()

    def check() -> None:
        if closed_through(zone) >= day and not puzzle.filter(target_id=target_id).update(sealed=True):
            raise Refusal(
                _("%(day)s began while this change was being saved, so nothing was changed. Try again.")
                % {"day": date_format(day)}
            )

    before_commit(check)
