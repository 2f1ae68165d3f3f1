from datetime import UTC, date, datetime, timedelta
from itertools import islice, product

import pytest
from django.db import transaction

from game import schedule
from game.models import DailyPuzzle, PinChange, SiteSecret
from game.schedule.days import FIRST_DAY
from game.schedule.pins import pin, unpin
from tests.support import banks
from tests.support.api import assert_error
from wordbank import snapshot
from wordbank.editing import WordEdit, edit_bank
from wordbank.models import Language, Revision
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


def forecast(days):
    """The targets of every day from the first, by key."""
    language = Language.objects.get(code="en")
    drawn = schedule.draw_days(language, through=TODAY + timedelta(days=days))
    return [puzzle.target_id for puzzle in sorted([*language.days.all(), *drawn], key=lambda day: day.date)]


def gaps(words):
    last_seen = {}
    for number, word in enumerate(words):
        if word in last_seen:
            yield number - last_seen[word]
        last_seen[word] = number


def resize_bank(size):
    """And start the schedule again, with a secret that does not vary from run to run."""
    words = ["zz" + "".join(letters) for letters in islice(product("abcdefgh", repeat=3), size)]
    retired = [WordEdit(word, retired=True) for word in banks.ENGLISH_HINTS]
    edit_bank("en", [WordEdit(word, target=True) for word in words] + retired)
    DailyPuzzle.objects.all().delete()
    SiteSecret.objects.update(value="fixed")


@pytest.mark.parametrize(
    ("size", "least_gap", "choices"),
    [(1, 1, 1), (2, 1, 2), (3, 2, 2), (5, 4, 2), (12, 7, 6), (300, 201, 100)],
)
def test_repeats_stay_far_apart_and_no_run_of_days_tells_the_next(clock, size, least_gap, choices):
    resize_bank(size)
    words = forecast(3000)
    assert len(set(words)) == size
    assert min(gaps(words)) == least_gap

    # The same past, under other secrets. On the last day of the first round only one word is still unused.
    language = Language.objects.get(code="en")
    for known in (size - 1, 3 * size):
        DailyPuzzle.objects.all().delete()
        DailyPuzzle.objects.bulk_create(
            DailyPuzzle(language=language, date=FIRST_DAY + timedelta(days=number), target_id=pk)
            for number, pk in enumerate(words[:known])
        )
        possible = set()
        for secret in range(40):
            SiteSecret.objects.update(value=secret)
            [puzzle] = schedule.draw_days(language, through=FIRST_DAY + timedelta(days=known))
            possible.add(puzzle.target_id)
        assert min(choices, 25) <= len(possible) <= choices


def test_the_forecast_is_what_the_days_then_get(clock):
    pin("en", TODAY + timedelta(days=9), "abbey")
    expected = forecast(21)
    for _ in range(20):
        clock.shift(timedelta(days=1))
        schedule.refresh_days("en")
    assert list(DailyPuzzle.objects.order_by("date").values_list("target_id", flat=True)) == expected
    assert "abbey" not in [recorded()[TODAY + timedelta(days=ahead)] for ahead in (*range(1, 9), 10, 11)]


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


def test_a_new_target_joins_the_draw(clock):
    SiteSecret.objects.update(value="fixed")
    edit_bank("en", [WordEdit("candy", target=True)])
    clock.shift(timedelta(days=100))
    schedule.refresh_days("en")
    assert "candy" in recorded().values()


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


MIDNIGHT = datetime(2026, 3, 2, 5, tzinfo=UTC)


def test_a_day_closes_just_before_its_midnight(clock):
    word = another_word(recorded()[TOMORROW])
    clock.move_to(MIDNIGHT - timedelta(seconds=31), tick=False)
    pin("en", TOMORROW, word)
    clock.shift(timedelta(seconds=1))
    with pytest.raises(Refusal, match="already begun"):
        unpin("en", TOMORROW)
    edit_bank("en", [WordEdit(word, retired=True)])
    assert recorded()[TOMORROW] == word


def test_an_import_that_spans_midnight_leaves_the_new_day_alone(clock):
    word = recorded()[TOMORROW]

    def slow_rows():
        clock.move_to(MIDNIGHT, tick=False)
        yield WordEdit(word, retired=True)

    edit_bank("en", slow_rows())
    assert recorded()[TOMORROW] == word
    assert word not in [target.word for target in snapshot.banks()["en"].active]


def test_nothing_that_is_committed_after_midnight_changes_the_new_day(transactional_db, clock):
    def commit_after_midnight(change):
        clock.move_to(MIDNIGHT - timedelta(hours=1), tick=False)
        with transaction.atomic():
            change()
            clock.move_to(MIDNIGHT, tick=False)

    before = recorded()
    word = before[TOMORROW]
    for change in (
        lambda: pin("en", TOMORROW, another_word(word)),
        lambda: edit_bank("en", [WordEdit(word, retired=True)]),
    ):
        with pytest.raises(Refusal, match="began while"):
            commit_after_midnight(change)
        assert recorded() == before
        assert not Revision.objects.exists()

    # Until this commit, servers went by the old zone, where the day has begun.
    commit_after_midnight(lambda: edit_bank("en", settings={"timeZone": "Pacific/Honolulu"}))
    with pytest.raises(Refusal, match="already begun"):
        pin("en", TOMORROW, another_word(word))
