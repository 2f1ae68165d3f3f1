"""What the guess that ends a game says about the word."""

import pytest
from django.core.management import call_command

from solver import results
from solver.cache.sqlite_backend import SqliteBackend
from solver.engine.rules import Row, feedback, hard_mode_breach
from solver.warming import local_queue
from tests.support.api import post, word_id
from wordbank.editing import WordEdit, edit_bank


@pytest.fixture
def win(client, small_banks):
    def send(word, code="en", **extra):
        path = "/api/guess" if code == "en" else f"/{code}/api/guess"
        return post(
            client, path, wordId=word_id(small_banks[code], word), guess=word, tryNo=1, **extra
        ).json()

    return send


@pytest.mark.parametrize(("code", "word"), [("en", "watch"), ("ru", "чайка")])
def test_the_replays_are_real_games_and_the_same_cold_or_warm(win, code, word):
    cold = win(word, code)
    assert [game["solver"] for game in cold["replays"]] == ["entropy", "frequency", "vowel-first", "greedy"]
    assert cold["difficulty"] == sum(len(game["steps"]) for game in cold["replays"]) / 4
    assert cold["harderThan"] is None
    assert win(word, code) == cold

    call_command("warm_cache")
    warm = win(word, code)
    assert (warm["replays"][:4], warm["difficulty"]) == (cold["replays"], cold["difficulty"])
    assert warm["replays"][4]["solver"] == "optimal"
    for game in warm["replays"]:
        assert game["solved"]
        assert game["steps"][-1] == {"guess": word, "feedback": list("ggggg"), "wordsLeft": 0}
        assert all(step["feedback"] == list(feedback(step["guess"], word)) for step in game["steps"])


def test_harder_than_is_the_share_of_targets_that_are_easier(win, small_banks):
    call_command("warm_cache")
    replies = [win(target.word) for target in small_banks["en"].active]
    for reply in replies:
        easier = sum(other["difficulty"] < reply["difficulty"] for other in replies)
        assert reply["harderThan"] == pytest.approx(easier / len(replies), abs=1e-4)
    assert max(reply["harderThan"] for reply in replies) > 0.5


def test_a_game_in_hard_mode_gets_the_optimal_replay_of_hard_mode(win, small_banks):
    def breaks_hard_mode(word, **mode):
        steps = win(word, **mode)["replays"][4]["steps"]
        rows = [Row(step["guess"], "".join(step["feedback"])) for step in steps]
        return any(hard_mode_breach(row.guess, rows[:number]) for number, row in enumerate(rows))

    # No one guess tells all the -atch words apart, so normal play needs a probe that hard mode forbids.
    traps = [WordEdit(f"{letter}atch", target=True) for letter in "dfghlnpr"]
    edit_bank("en", [*traps, *map(WordEdit, ["whelp", "bring", "flown", "budge"])])
    call_command("warm_cache")
    words = [target.word for target in small_banks["en"].active]
    assert any(breaks_hard_mode(word) for word in words)
    assert not any(breaks_hard_mode(word, hardMode=True, history=[]) for word in words)


@pytest.mark.parametrize("change", ["blocked", "removed"])
def test_a_word_that_no_solver_may_play_has_no_replays(win, change):
    edit_bank("en", [WordEdit("dread", retired=True, **{change: True})])
    reply = win("dread")
    assert (reply["status"], reply["difficulty"], reply["harderThan"], reply["replays"]) == (
        "won",
        None,
        None,
        [],
    )


def test_a_retired_word_keeps_its_replays(win):
    edit_bank("en", [WordEdit("dread", retired=True)])
    assert [game["solved"] for game in win("dread")["replays"]] == [True] * 4


def test_a_bank_past_the_engines_limits_is_still_played(win, client, settings, monkeypatch):
    settings.AUTO_WARM = True
    monkeypatch.setattr("solver.engine.lexicon.MAX_WORDS", 5)
    assert win("dread")["replays"] == []
    assert client.get("/api/daily").status_code == 200
    assert post(client, "/api/play-again", level="hard").status_code == 200


def test_a_guess_in_play_touches_neither_cache_nor_database(
    client, small_banks, settings, monkeypatch, django_assert_num_queries
):
    settings.AUTO_WARM = True
    monkeypatch.delattr(SqliteBackend, "connected")
    with django_assert_num_queries(0):
        assert post(client, "/api/guess", wordId=0, guess="crane", tryNo=5).json()["status"] == "playing"


@pytest.mark.parametrize("auto_warm", [True, False])
@pytest.mark.parametrize(
    "ask", [lambda client: client.get("/api/daily"), lambda client: post(client, "/api/play-again")]
)
def test_daily_and_play_again_prewarm_their_word(client, small_banks, settings, tmp_path, auto_warm, ask):
    settings.DATA_DIR, settings.AUTO_WARM = tmp_path, auto_warm
    word = small_banks["en"].targets[ask(client).json()["wordId"]].word
    store = results.store_for(small_banks["en"])
    assert store.count([store.replays_key(word)]) == 0
    assert local_queue.run_next() == auto_warm
    assert store.count([store.replays_key(word)]) == auto_warm
