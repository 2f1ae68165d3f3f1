from datetime import UTC, date, datetime, timedelta

import pytest

from game import schedule
from game.models import DailyPuzzle, PinChange, SiteSecret
from game.schedule.pins import pin, unpin
from tests.support import banks
from tests.support.api import assert_error
from wordbank import snapshot
from wordbank.editing import WordEdit, edit_bank
from wordbank.refusal import Refusal
from wordbank.transfer import merge_shipped_bank

TODAY = date(2026, 3, 1)
TOMORROW = date(2026, 3, 2)


@pytest.fixture
def clock(time_machine, no_banks):
    """A site first started at 01:00 New York time on TODAY."""
    time_machine.move_to(datetime(2026, 3, 1, 6, tzinfo=UTC), tick=False)
    merge_shipped_bank(banks.english())
    return time_machine


def recorded():
    return dict(DailyPuzzle.objects.order_by("date").values_list("date", "target__word"))


def served(client, day=None):
    reply = client.get("/api/daily", {"date": day} if day else {}).json()
    return snapshot.banks()["en"].targets[reply["wordId"]].word


def another_word(*taken):
    return next(word for word in banks.ENGLISH_HINTS if word not in taken)


@pytest.mark.parametrize(
    ("moment", "number", "day", "next_at"),
    [
        (datetime(2026, 3, 8, 5, tzinfo=UTC), 66, "2026-03-08", "2026-03-09T00:00:00-04:00"),
        (datetime(2026, 3, 9, 3, 59, 59, tzinfo=UTC), 66, "2026-03-08", "2026-03-09T00:00:00-04:00"),
        (datetime(2026, 3, 9, 4, tzinfo=UTC), 67, "2026-03-09", "2026-03-10T00:00:00-04:00"),
        (datetime(2026, 11, 2, 4, 30, tzinfo=UTC), 304, "2026-11-01", "2026-11-02T00:00:00-05:00"),
    ],
)
def test_the_day_turns_at_local_midnight_across_clock_changes(client, clock, moment, number, day, next_at):
    clock.move_to(moment, tick=False)
    reply = client.get("/api/daily").json()
    assert (reply["number"], reply["date"], reply["nextAt"]) == (number, day, next_at)


def test_only_days_that_have_begun_are_served(client, clock):
    assert client.get("/api/daily?date=2026-01-01").json()["number"] == 0
    for day in ("2025-12-31", TOMORROW, "9999-12-31"):
        assert_error(client.get("/api/daily", {"date": day}), 404, "unknown_day")
    assert_error(client.get("/api/daily?date=soon"), 400, "invalid_request")


def test_an_unchanged_bank_repeats_one_secret_order(clock):
    count = len(banks.ENGLISH_HINTS)
    words = list(recorded().values())
    assert sorted(words[:count]) == sorted(banks.ENGLISH_HINTS)
    assert words == [words[number % count] for number in range(len(words))]

    DailyPuzzle.objects.all().delete()
    SiteSecret.objects.all().delete()
    schedule.refresh_days("en")
    assert list(recorded().values())[:count] != words[:count]


def test_a_known_day_needs_no_query(client, clock, django_assert_num_queries):
    served(client)
    with django_assert_num_queries(0):
        assert served(client, "2026-02-01") == served(client, "2026-02-01")


def test_edits_change_tomorrow_but_no_day_that_has_begun(client, clock):
    before = recorded()
    edit_bank("en", [WordEdit(before[TODAY], blocked=True), WordEdit(before[TOMORROW], plural=True)])
    after = recorded()
    assert after.pop(TOMORROW) not in (before[TODAY], before.pop(TOMORROW))
    assert after == before
    assert served(client) == before[TODAY]


def test_a_new_target_has_waited_longest(clock):
    edit_bank("en", [WordEdit("candy", target=True)])
    clock.shift(timedelta(days=1))
    schedule.refresh_days("en")
    assert recorded()[TOMORROW + timedelta(days=1)] == "candy"


def test_a_last_second_pin_reaches_a_process_that_has_not_heard_of_it(client, clock):
    served(client)
    word = another_word(recorded()[TOMORROW])
    pin("en", TOMORROW, word.upper())
    clock.shift(timedelta(days=1))
    assert served(client) == word


def test_a_pin_counts_as_scheduled_and_can_be_taken_back(clock):
    drawn = recorded()[TOMORROW]
    later = TODAY + timedelta(days=5)
    pin("en", later, drawn)
    assert recorded()[TOMORROW] != drawn
    unpin("en", later)
    assert later not in recorded()


def test_a_day_stays_read_only_when_the_time_zone_moves_west(client, clock):
    word = recorded()[TODAY]
    edit_bank("en", settings={"timeZone": "Pacific/Honolulu"})
    with pytest.raises(Refusal, match="already begun"):
        pin("en", TODAY, another_word(word))
    edit_bank("en", [WordEdit(word, retired=True)])
    clock.shift(timedelta(hours=12))
    assert served(client) == word


def test_a_pin_that_an_upgrade_drops_shows_in_the_history(clock):
    pin("en", TOMORROW, "abbey")
    release = banks.english()
    release.plurals.append("abbey")
    merge_shipped_bank(release)
    assert recorded()[TOMORROW] != "abbey"
    assert PinChange.objects.values_list("date", "before", "after").latest("pk") == (TOMORROW, "abbey", "")


def test_only_an_active_target_can_be_pinned(clock):
    with pytest.raises(Refusal, match="not an active target"):
        pin("en", TOMORROW, "geese")
