import pytest

from solver.results import best_opener, store_for
from solver.results.lexicons import lexicon_for
from tests.support.api import assert_error, post, word_id
from wordbank.editing import WordEdit, edit_bank

SURE = {"guaranteed": True, "winChance": 1}


@pytest.fixture
def review(client, small_banks):
    def send(*guesses, prefix="", **extra):
        response = post(client, f"{prefix}/api/review", guesses=guesses, **extra)
        assert response.status_code == 200, response.content
        return response.json()

    return send


def test_a_whole_turn(review):
    reply = review("zatch", "batch", "climb", "watch", answer="watch")
    assert reply["turns"][1] == {
        "guess": "batch",
        "feedback": list("xgggg"),
        "wordsBefore": 4,
        "wordsAfter": 3,
        "remaining": ["match", "watch", "catch"],
        "withheld": False,
        "isCandidate": True,
        "chance": 0.25,
        "legal": True,
        "listed": True,
        "fellBack": False,
        "bits": pytest.approx(0.8113, abs=1e-4),
        "expectedLeft": 2.5,
        "expectedGuesses": 2.5,
        "guaranteed": True,
        "winChance": 1,
        "best": {"word": "climb", "expectedGuesses": 2, "proven": True, **SURE},
        "bestEveryday": {"word": "batch", "expectedGuesses": 2.5, **SURE},
        "skill": 50,
        "luck": 37,
    }
    assert [turn["skill"] for turn in reply["turns"][1:]] == [50, 99, 99]
    assert (reply["skill"], reply["turns"][-1]["luck"], reply["turns"][-1]["wordsAfter"]) == (83, None, 0)


def test_an_id_a_challenge_and_an_answer_give_the_same_review(client, review, small_banks):
    token = post(client, "/api/challenges", word="watch").json()["challenge"]
    by_answer = review("crane", "watch", answer=" WATCH ")
    assert review("crane", "watch", wordId=word_id(small_banks["en"], "watch")) == by_answer
    assert review("CRANE", "watch", challenge=token) == by_answer


def test_a_hard_game_is_offered_only_legal_guesses(review):
    turn = review("zatch", "batch", "watch", answer="watch", hardMode=True)["turns"][1]
    assert (turn["best"]["word"][1:], turn["skill"]) == ("atch", 99)


def test_a_lost_game_of_guesses_that_tell_nothing(review):
    reply = review(*["zzzzz"] * 6, answer="watch")
    assert [(turn["skill"], turn["bits"], turn["wordsAfter"]) for turn in reply["turns"]] == [(0, 0, 12)] * 6
    assert (reply["skill"], reply["luck"]) == (0, 50)


def test_an_answer_outside_the_targets_is_judged_on_every_word_from_the_start(review):
    reply, weighted = (
        review("zzzit", "unfit", answer="unfit", pool=pool) for pool in ("answers", "weighted")
    )
    assert (reply["pool"], [turn.pop("fellBack") for turn in reply["turns"]]) == ("weighted", [True, True])
    assert [turn.pop("fellBack") for turn in weighted["turns"]] == [False, False]
    assert reply == weighted
    assert [(turn["wordsBefore"], turn["wordsAfter"]) for turn in reply["turns"]] == [(25, 2), (2, 0)]
    assert reply["turns"][1]["skill"] == 99


def test_with_weights_any_answer_is_accepted_and_blocked_words_are_withheld(review):
    first, win = review("zztch", "retch", answer="retch", pool="weighted")["turns"]
    assert (first["wordsAfter"], first["remaining"][-3:], first["withheld"]) == (
        7,
        ["patch", "hatch", "retch"],
        True,
    )
    assert (win["listed"], win["skill"], win["best"]["word"] != "retch") == (False, 99, True)


@pytest.mark.parametrize("change", ["blocked", "removed"])
def test_a_target_that_has_left_the_list_can_still_be_reviewed(review, small_banks, change):
    edit_bank("en", [WordEdit("input", **{change: True})])
    reply = review("limit", "crane", "input", wordId=word_id(small_banks["en"], "input"))
    assert [(turn["wordsBefore"], turn["wordsAfter"]) for turn in reply["turns"]] == [(25, 1), (1, 1), (1, 0)]
    assert [turn["skill"] for turn in reply["turns"][1:]] == [0, 99]
    assert (reply["luck"], reply["answerListed"]) == (None, False)
    assert review("limit", "crane", "input", answer="input") == reply


def test_a_blocked_guess_is_reviewed_but_never_suggested(review):
    edit_bank("en", [WordEdit("climb", blocked=True)])
    turn = review("zatch", "climb", "watch", answer="watch")["turns"][1]
    assert (turn["best"]["word"] != "climb", turn["skill"]) == (True, 99)


def test_russian(review):
    assert review("Норка", "актёр", answer="АКТЁР", prefix="/ru")["turns"][1]["guess"] == "актер"


@pytest.mark.parametrize(
    ("body", "status", "code"),
    [
        ({"answer": "watch", "guesses": []}, 400, "unfinished_game"),
        ({"answer": "watch", "guesses": ["crane"] * 5}, 400, "unfinished_game"),
        ({"answer": "watch", "guesses": ["watch", "crane"]}, 400, "game_already_won"),
        ({"answer": "watch", "guesses": ["watch", "watch"]}, 400, "game_already_won"),
        ({"answer": "watch", "guesses": ["crane"] * 6 + ["watch"]}, 400, "invalid_request"),
        ({"answer": "watch", "guesses": "watch"}, 400, "invalid_request"),
        ({"answer": "watch", "guesses": ["книга", "watch"]}, 400, "invalid_word"),
        ({"answer": "watch"}, 400, "invalid_request"),
        ({"answer": "zzzzz", "guesses": ["zzzzz"]}, 400, "not_in_word_list"),
        ({"answer": "watch", "guesses": ["watch"], "pool": "all"}, 400, "invalid_request"),
        ({"guesses": ["watch"]}, 400, "invalid_request"),
        ({"answer": "watch", "wordId": 0, "guesses": ["watch"]}, 400, "invalid_request"),
        ({"wordId": 999, "guesses": ["watch"]}, 404, "unknown_word_id"),
        ({"challenge": "altered", "guesses": ["watch"]}, 404, "unknown_challenge"),
    ],
)
def test_only_a_finished_game_with_one_answer_is_reviewed(client, small_banks, body, status, code):
    assert_error(post(client, "/api/review", **body), status, code)


def test_on_a_shipped_bank_the_first_turn_is_measured_against_the_best_opener(client, shipped_snapshots):
    bank = shipped_snapshots["ru"]
    store_for(bank).fill_optimal(hard=False)
    opener, targets = best_opener(bank, hard=False), lexicon_for(bank).targets

    def first_turn(guess):
        return post(client, "/ru/api/review", answer="книга", guesses=[guess, "книга"]).json()["turns"][0]

    best, poor = first_turn(opener.word), first_turn("топот")
    expected = {"word": opener.word, "expectedGuesses": opener.total / len(targets), "proven": False} | SURE
    assert best["best"] == poor["best"] == expected
    assert 0 < poor["skill"] < best["skill"] == 99
