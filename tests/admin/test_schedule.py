from datetime import UTC, date, datetime, timedelta

import pytest
import time_machine

from game.models import DailyPuzzle
from wordbank.editing import WordEdit, edit_bank
from wordbank.models import Revision, Target

PAGE = "game/dailypuzzle/?language=en"
# Half past midnight in New York, and still the day before in Los Angeles.
NOW = datetime(2026, 2, 10, 5, 30, tzinfo=UTC)
TODAY, TOMORROW, LATER = date(2026, 2, 10), date(2026, 2, 11), date(2026, 6, 1)


@pytest.fixture(autouse=True)
def clock():
    with time_machine.travel(NOW) as traveller:
        yield traveller


def pins():
    return dict(DailyPuzzle.objects.filter(pinned=True).values_list("date", "target__word"))


def editable_days(page):
    return [day.date for day in page.context["coming"] if f'name="date" value="{day.date}"' in page.text]


def test_the_forecast_is_what_the_days_then_get(anna, clock):
    anna.send(PAGE, date=TODAY + timedelta(5), word="crane")
    forecast = {day.date: day.target.word_id for day in anna.open(PAGE).context["coming"]}
    assert len(forecast) == 15
    clock.shift(timedelta(14))
    assert {day: anna.get("/api/daily", {"date": day}).json()["wordId"] for day in forecast} == forecast


def test_pins_and_unpins_have_a_history_and_an_undo(anna):
    anna.send(PAGE, date=TOMORROW, word=" Crane")
    anna.send(PAGE, date=TOMORROW, word="slate", seen="crane")
    anna.send(PAGE, date=TOMORROW, seen="slate", _unpin="")
    assert pins() == {}
    assert "SLATE pinned to Feb. 11, 2026 in place of CRANE" in anna.open("wordbank/revision/").words
    for revision, pinned in zip(Revision.objects.order_by("-pk"), ("slate", "crane", None), strict=True):
        anna.undo(revision)
        assert pins().get(TOMORROW) == pinned


@pytest.mark.parametrize(
    ("day", "word", "cause"),
    [
        (TODAY, "crane", "already begun"),
        (date(2025, 1, 1), "crane", "already begun"),
        (date(9999, 12, 31), "crane", "Check the year"),
        ("soon", "crane", "Choose a day"),
        (LATER, "", "Type the word"),
        (LATER, "candy", "not an active target"),
        (LATER, "книга", "not in the alphabet"),
    ],
)
def test_a_bad_pin_is_refused_with_its_cause(anna, day, word, cause):
    assert cause in anna.send(PAGE, date=day, word=word).words
    assert pins() == {}


def test_today_stays_read_only_when_the_time_zone_moves_west(anna):
    assert editable_days(anna.open(PAGE))[0] == TOMORROW
    edit_bank("en", settings={"timeZone": "America/Los_Angeles"})
    assert editable_days(anna.open(PAGE))[0] == TOMORROW
    assert "already begun" in anna.send(PAGE, date=TODAY, word="crane").words


def test_a_pin_cannot_be_undone_once_its_day_has_begun(anna, clock):
    anna.send(PAGE, date=TOMORROW, word="crane")
    clock.shift(timedelta(1))
    assert "already begun" in anna.undo().words
    assert pins() == {TOMORROW: "crane"}


def test_a_stale_page_does_not_replace_a_colleagues_pin(anna, boris):
    boris.send(PAGE, date=LATER, word="crane")
    assert "“crane” is now pinned to June 1, 2026" in anna.send(PAGE, date=LATER, word="slate", seen="").words
    assert pins() == {LATER: "crane"}


def test_retiring_a_pinned_word_is_seen_to_drop_its_pin_and_an_undo_restores_both(anna):
    anna.send(PAGE, date=LATER, word="crane")
    edit_bank("en", [WordEdit("crane", retired=True)])
    assert pins() == {}
    assert "CRANE unpinned from June 1, 2026" in anna.open("wordbank/revision/").words
    anna.undo()
    assert pins() == {LATER: "crane"}


@pytest.mark.parametrize("action", ["flag_plural", "block", "retire"])
def test_an_action_names_the_pin_that_it_drops(anna, action):
    anna.send(PAGE, date=LATER, word="crane")
    page = anna.act("wordbank/target/", action, Target.objects.filter(word="crane"))
    assert "CRANE is out of play, so it loses its pin on June 1, 2026." in page.words


def test_a_pin_that_repeats_a_recent_word_is_made_with_a_warning(anna):
    word = anna.open(PAGE).context["coming"][0].target.word
    page = anna.send(PAGE, date=TODAY + timedelta(2), word=word)
    assert f"{word.upper()} is also the word for Feb. 10, 2026" in page.words
    assert pins() == {TODAY + timedelta(2): word}
    assert "is also the word" not in anna.send(PAGE, date=TODAY + timedelta(400), word=word).words
