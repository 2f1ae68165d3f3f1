import random

import pytest

from tests.support.api import assert_error, post

pytestmark = pytest.mark.usefixtures("six_letters", "cold_cache")


def make(client, *words, prefix="", **extra):
    return post(client, f"{prefix}/api/challenges", words=[{"word": word} for word in words], **extra)


def test_a_set_is_played_by_index_against_the_bank_of_each_length(client):
    made = make(client, " PLUTO", "planet", "sun", "saturn", title=" Space\nwords", prefix="/6").json()
    token = made["challenge"]
    assert made["url"] == f"http://testserver/challenge?c={token}"
    assert [word["listed"] for word in made["words"]] == [False, True, False, False]
    told = client.get(f"/api/challenges/{token}").json()
    assert told["title"] == "Space words"
    assert [(word["length"], word["checked"]) for word in told["words"]] == [
        (5, True),
        (6, True),
        (3, False),
        (6, True),
    ]
    assert client.get(f"/challenge?c={token}").context["challenge_set"] == told
    assert client.get(f"/6/challenge?c={token}")["Location"] == f"/challenge?c={token}"

    def guess(index, word, try_no=1, **extra):
        return post(client, "/api/guess", challenge=token, index=index, guess=word, tryNo=try_no, **extra)

    assert guess(0, "pluto").json()["status"] == "won"
    assert_error(guess(1, "zzzzzz"), 400, "not_in_word_list")
    assert_error(guess(1, "crane"), 400, "invalid_word")
    assert guess(1, "garden", 5).json()["hint"] == "it circles a star"
    assert len(guess(1, "planet").json()["replays"]) == 4
    assert guess(2, "nzz").json()["feedback"] == ["y", "x", "x"]
    assert_error(guess(2, "abc", 2, hardMode=True, history=["szz"]), 400, "hard_mode")
    lost = guess(2, "zzz", 6).json()
    assert (lost["word"], lost["meaning"], lost["replays"]) == ("sun", None, [])
    assert_error(guess(4, "sun"), 404, "unknown_word_id")

    checks = {("saturn", 3): True, ("saturn", 1): False, ("zzz", 2): True, ("crane", 2): False}
    for (word, index), valid in checks.items():
        assert client.get(f"/api/validate/{word}?challenge={token}&index={index}").json()["valid"] is valid

    review = post(client, "/api/review", challenge=token, index=3, guesses=["planet", "saturn"]).json()
    assert (review["pool"], review["answerListed"]) == ("weighted", False)
    assert_error(post(client, "/api/review", challenge=token, index=2, guesses=["sun"]), 400, "no_word_list")
    assert_error(client.get(f"/ru/api/challenges/{token}"), 404, "unknown_challenge")


def test_every_bad_line_is_named(client):
    lines = ["sun", "ox", "wanker", "r2d2", "constellation", "", "bullshit", "cocktail", "shits"]
    words = [*({"word": word} for word in lines), {"word": "moon", "clue": "x" * 81}]
    refusal = post(client, "/api/challenges", words=words)
    assert (refusal.status_code, refusal.json()["code"]) == (400, "invalid_word")
    assert [fault["index"] for fault in refusal.json()["faults"]] == [1, 2, 3, 4, 5, 6, 8, 9]
    assert refusal.json()["error"].startswith("Word 2: “ox” must have 3 to 11 letters. Word 3:")
    assert make(client, "Хуй", prefix="/ru").json()["code"] == "blocked_word"
    for wrong in (make(client), make(client, *["sun"] * 26), make(client, "sun", word="candy")):
        assert_error(wrong, 400, "invalid_request")


def test_the_largest_russian_set_can_be_made_and_played(client, small_banks):
    rng = random.Random(1)

    def text(length):
        return "".join(rng.choices(small_banks["ru"].spelling.alphabet, k=length))

    words = [{"word": text(11), "clue": text(80)} for _ in range(25)]
    made = post(client, "/ru/api/challenges", words=words, title=text(80)).json()
    assert len(made["url"]) < 4000  # a message in Telegram holds 4,096 characters
    last = post(
        client, "/ru/api/guess", challenge=made["challenge"], index=24, guess=words[24]["word"], tryNo=1
    )
    assert last.json()["status"] == "won"
