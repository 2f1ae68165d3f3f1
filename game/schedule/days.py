"""The calendar: day numbers, and when a language's day turns."""

from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from django.utils import timezone

FIRST_DAY = date(2026, 1, 1)
ONE_DAY = timedelta(days=1)
# A day's word is final this long before its midnight: time for a commit to end, and for clocks to differ.
CLOSES_EARLY = timedelta(seconds=30)


def today(zone: ZoneInfo) -> date:
    return timezone.now().astimezone(zone).date()


def closed_through(zone: ZoneInfo) -> date:
    """The last day whose word can no longer change."""
    return (timezone.now() + CLOSES_EARLY).astimezone(zone).date()


def day_number(day: date) -> int:
    return (day - FIRST_DAY).days


def midnight_after(day: date, zone: ZoneInfo) -> datetime:
    return datetime.combine(day + ONE_DAY, time(), zone)
