"""The daily words: the calendar, the draw and curators' pins."""

from game.schedule.draws import record_days, redraw_after_edit, seal_before_edit
from game.schedule.lots import draw_days
from game.schedule.serving import RecordedDays, forget_days, keep_days_current, refresh_days, word_id_on

__all__ = [
    "RecordedDays",
    "draw_days",
    "forget_days",
    "keep_days_current",
    "record_days",
    "redraw_after_edit",
    "refresh_days",
    "seal_before_edit",
    "word_id_on",
]
