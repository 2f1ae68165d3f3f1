"""Which target an open day gets. The same schedule, targets and secret always give the same draw."""

import hmac
from bisect import bisect_left, bisect_right, insort
from datetime import date
from operator import itemgetter

from game.models import DailyPuzzle, SiteSecret
from game.schedule.days import FIRST_DAY, ONE_DAY, day_number
from wordbank.models import Language

# A day is drawn among the half of the targets that have waited longest. In a large bank fewer are enough to
# hide it, and then a word comes back only when nearly all the others have had their day.
FEWEST_CHOICES = 2
MOST_CHOICES = 100

# When a target was last scheduled, its word, and its key.
Waiting = tuple[date, str, int]
_last_day = itemgetter(0)


def draw_days(language: Language, *, through: date) -> list[DailyPuzzle]:
    """Unsaved puzzles for the days that have none. Drawn one by one or together, they come out the same."""
    scheduled = dict(language.days.order_by("date").values_list("date", "target_id"))
    calendar = (FIRST_DAY + number * ONE_DAY for number in range(day_number(through) + 1))
    open_days = [day for day in calendar if day not in scheduled]
    if not open_days:
        return []
    last_day = {target_id: day for day, target_id in scheduled.items()}
    secret = SiteSecret.read()
    targets = language.targets.active().values_list("pk", "word")
    queue = sorted((last_day.get(pk, date.min), word, pk) for pk, word in targets)
    puzzles = []
    for day in open_days:
        lot = int.from_bytes(hmac.digest(secret, f"{language.code}:{day}".encode(), "sha256"))
        last, word, pk = queue.pop(lot % _choices(queue, day))
        insort(queue, (max(last, day), word, pk))
        puzzles.append(DailyPuzzle(language=language, date=day, target_id=pk))
    return puzzles


def _choices(queue: list[Waiting], day: date) -> int:
    """How many targets at the head of the queue the day may get."""
    # Those pinned to a later day are kept for it, unless there are no others.
    free = bisect_left(queue, day, key=_last_day) or len(queue)
    never_used = bisect_right(queue, date.min, key=_last_day)
    return min(free, max(never_used, FEWEST_CHOICES, min(free // 2, MOST_CHOICES)))
