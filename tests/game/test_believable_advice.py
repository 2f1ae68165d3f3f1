"""Games that people really play, on the shipped banks."""

import pytest

from game.analysis.advice import solve
from game.analysis.review import review_game
from solver.engine.rules import Row, feedback


def advice(bank, *rows, **options):
    board = [Row(*row.split(":")) for row in rows]
    return solve(bank, board, **{"pool": "weighted", "everyday": True} | options)


def turns(bank, game, answer=None, **options):
    guesses = game.split()
    return review_game(bank, answer or guesses[-1], guesses, **options)["turns"]


@pytest.fixture
def english(shipped_snapshots, cold_cache):
    return shipped_snapshots["en"]


def test_a_known_word_comes_before_one_that_nobody_knows(english):
    reply = advice(english, "blunt:gxyxy", "butch:gggxx")
    chances = dict(zip(reply["candidates"], reply["chances"], strict=True))
    assert reply["candidates"][0] == reply["suggestedGuess"] == "butte"
    assert chances["butte"] > 100 * chances["buteo"]


@pytest.mark.parametrize(
    ("code", "answer"),
    [("en", "taken"), ("en", "women"), ("en", "drawn"), ("en", "kinky"), ("ru", "носки"), ("ru", "книга")],
)
@pytest.mark.parametrize("hard", [False, True])
def test_following_the_advice_wins_with_words_that_people_know(shipped_snapshots, code, answer, hard):
    bank, played = shipped_snapshots[code], []
    while answer not in played and len(played) < 6:
        rows = [f"{guess}:{feedback(guess, answer)}" for guess in played]
        played.append(advice(bank, *rows, hard=hard)["suggestedGuess"])
    assert played[-1] == answer
    assert set(played[:-1]) <= bank.everyday - bank.plurals


def test_nobody_is_taken_to_know_the_optimal_players_words(shipped_snapshots):
    assert not {"hwyls", "souct", "slipt", "wheft", "tarse"} & shipped_snapshots["en"].everyday
    assert "камча" not in shipped_snapshots["ru"].everyday


def test_a_mild_word_is_found_and_an_obscene_one_is_withheld(english):
    assert advice(english, "dinky:xgggg", "pinky:xgggg", "hinky:xgggg")["candidates"][0] == "kinky"
    reply = advice(english, "ditch:xgggg")
    assert (reply["withheld"], "bitch" in reply["candidates"]) == (True, False)


@pytest.mark.parametrize("pool", ["answers", "weighted"])
def test_a_win_on_an_ordinary_word_outside_the_targets_is_no_blunder(english, pool):
    *_, before, win = turns(english, "tarse brond drawn", pool=pool)
    assert (win["isCandidate"], win["skill"] >= 60, "drawn" in before["remaining"]) == (True, True, True)


@pytest.mark.parametrize("pool", ["answers", "weighted"])
def test_on_the_last_guess_only_a_word_that_can_win_is_any_good(english, pool):
    *_, gamble, win = turns(english, "slate juicy pound round bound wound", pool=pool)
    assert (win["skill"], win["best"]["word"] in gamble["remaining"]) == (99, True)
    assert (gamble["skill"], gamble["best"]["winChance"] > gamble["winChance"]) == (0, True)
    probe = turns(english, "slate juicy pound round bound whomp", "wound", pool=pool)[-1]
    assert (probe["skill"], probe["winChance"]) == (0, 0)


@pytest.mark.parametrize("pool", ["answers", "weighted"])
@pytest.mark.parametrize("probe", ["blimp", "blmph"])
def test_in_hard_mode_an_illegal_guess_is_called_so_and_is_never_the_best(english, pool, probe):
    turn = turns(english, f"crane match {probe} watch", hard=True, pool=pool)[2]
    assert (turn["legal"], turn["listed"]) == (False, probe == "blimp")
    assert turn["best"]["word"][1:] == turn["bestEveryday"]["word"][1:] == "atch"


def test_a_non_word_is_never_the_best(english):
    turn = turns(english, "crane match blmph watch")[2]
    assert (turn["legal"], turn["best"]["word"] in english.playable) == (True, True)
