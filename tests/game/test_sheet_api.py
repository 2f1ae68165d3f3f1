import time
from collections import Counter

import pytest

from solver.cache import shared_cache
from solver.engine.openers import opener_total
from solver.engine.rules import Row, feedback, hard_mode_breach
from solver.results import sheets
from solver.results.lexicons import lexicon_for
from solver.warming import sheet_slots
from tests.support.api import assert_error
from tests.support.banks import ENGLISH_HINTS
from tests.support.jobs import waiting, work
from wordbank.editing import WordEdit, edit_bank
from wordbank.snapshot import banks

# Enough of them end in -atch that a probe pays.
TARGETS = [*ENGLISH_HINTS, "hatch", "patch"]


@pytest.fixture
def ask(client, small_banks):
    edit_bank("en", [WordEdit(word, target=True) for word in TARGETS])

    def send(word, **query):
        response = client.get(f"/api/openers/{word}/sheet", query)
        assert response.status_code == 200, response.content
        return response.json()

    return send


@pytest.fixture
def sheet(ask):
    def worked_out(word, **query):
        assert ask(word, **query)["pending"] is True
        work()
        return ask(word, **query)

    return worked_out


def second_guesses(reply):
    return {"".join(row["feedback"]): row["guess"] for row in reply["rows"]}


@pytest.mark.parametrize("hard", [False, True])
def test_a_sheet_has_every_feedback_but_the_win_in_order(sheet, hard):
    reply = sheet("WATCH", hardMode=hard)
    sizes = Counter(feedback("watch", word) for word in TARGETS if word != "watch")
    assert {"".join(row["feedback"]): row["count"] for row in reply["rows"]} == sizes
    assert [row["feedback"] for row in reply["rows"]] == sorted(
        map(list, sizes), key=lambda colours: [*map("xyg".index, colours)]
    )
    total = opener_total(lexicon_for(banks()["en"]), "watch", hard=hard).total
    assert (reply["word"], reply["pending"], reply["failed"]) == ("watch", False, 0)
    assert reply["mean"] == total / len(TARGETS)
    breaches = [hard_mode_breach(guess, [Row("watch", got)]) for got, guess in second_guesses(reply).items()]
    assert any(breaches) != hard


def test_a_sheet_follows_the_words(sheet):
    assert second_guesses(sheet("watch"))["xgggg"] == "climb"
    edit_bank("en", [WordEdit("climb", blocked=True)])
    assert "climb" not in second_guesses(sheet("watch")).values()


def test_an_everyday_sheet_keeps_to_known_words_and_follows_the_flag(sheet):
    assert set(second_guesses(sheet("watch", everyday=True)).values()) <= set(TARGETS)
    edit_bank("en", [WordEdit("climb", everyday=True)])
    assert second_guesses(sheet("watch", everyday=True))["xgggg"] == "climb"


def test_however_many_are_asked_for_a_few_wait_and_all_get_their_turn(ask, small_banks):
    words = sorted(small_banks["en"].playable)
    for _ in range(2):
        assert {ask(word, hardMode=hard)["reason"] for word in words for hard in (False, True)} == {"working"}
    assert waiting() == ["sheet"] * sheet_slots.SLOTS
    for _ in words:
        work()
        words = [word for word in words if ask(word)["pending"]]
    assert (words, waiting()) == ([], [])


def test_a_visitor_starts_ten_a_minute_and_still_reads_those_made(client, sheet, ask, small_banks, settings):
    settings.RATE_LIMITS = True
    *allowed, refused = sorted(small_banks["en"].playable)[:11]
    assert not any(sheet(word)["pending"] for word in allowed)
    response = client.get(f"/api/openers/{refused}/sheet")
    assert_error(response, 429, "rate_limited")
    assert (waiting(), ask(allowed[0])["pending"], "Retry-After" in response) == ([], False, True)
    client.get(f"/api/openers/{refused}/sheet", REMOTE_ADDR="127.0.0.2")
    assert waiting() == ["sheet"]


def test_a_job_that_an_edit_outdates_frees_its_slot(ask, small_banks):
    for word in small_banks["en"].playable:
        ask(word)
    edit_bank("en", [WordEdit("mochi")])
    work()
    ask("crane")
    assert waiting() == ["sheet"]


def test_with_no_worker_it_says_so_until_one_comes(ask, time_machine):
    assert ask("crane")["reason"] == "working"
    time_machine.move_to(time.time() + sheet_slots.STARTING_SECONDS + 1)
    stalled = ask("crane")
    assert (stalled["pending"], stalled["reason"], waiting()) == (True, "no_worker", ["sheet"])
    assert "seems to have stopped" in stalled["message"]
    work()
    assert ask("crane")["pending"] is False


def test_with_the_cache_down_it_says_so(ask, settings, tmp_path):
    settings.DATA_DIR = tmp_path / "broken"
    (settings.DATA_DIR / "cache.sqlite3").mkdir(parents=True)
    assert (ask("crane")["reason"], shared_cache().is_reachable()) == ("no_cache", False)


def test_a_sheet_that_fails_says_so_and_is_not_queued_over_and_over(sheet, monkeypatch):
    monkeypatch.setattr(sheets, "cheat_sheet", lambda *arguments, **options: 1 / 0)
    assert (sheet("crane")["reason"], waiting()) == ("failed", [])


@pytest.mark.parametrize(
    ("route", "code"),
    [
        ("zzzzz/sheet", "not_in_word_list"),
        ("bitch/sheet", "blocked_word"),
        ("cr/ne/sheet", "invalid_word"),
        ("crane/sheet?hardMode=perhaps", "invalid_request"),
    ],
)
def test_a_bad_query_is_refused_and_queues_nothing(client, small_banks, route, code):
    assert_error(client.get(f"/api/openers/{route}"), 400, code)
    assert waiting() == []
