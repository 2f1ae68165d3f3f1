import unicodedata

import pytest
from django.db.models import F

from tests.support.api import assert_error, post, word_id
from wordbank import snapshot
from wordbank.editing import WordEdit, edit_bank
from wordbank.models import Language


@pytest.fixture
def guess(client, small_banks):
    def send(answer, word, try_no=1, code="en", **extra):
        path = "/api/guess" if code == "en" else f"/{code}/api/guess"
        return post(
            client, path, wordId=word_id(small_banks[code], answer), guess=word, tryNo=try_no, **extra
        )

    return send


@pytest.mark.parametrize(
    ("code", "word", "answer", "colours"),
    [
        ("en", "sassy", "crass", "yyxgx"),
        ("en", "geese", "those", "xxxgg"),
        ("en", "added", "dread", "yyxyg"),
        ("ru", "топот", "поток", "ygygx"),
    ],
)
def test_a_guess_in_play_gets_its_feedback_and_nothing_else(guess, code, word, answer, colours):
    assert guess(answer, word, code=code).json() == {"feedback": list(colours), "status": "playing"}


def test_the_hint_comes_only_on_a_failed_fifth_try(guess):
    hints = [guess("dread", "crane", try_no).json().get("hint") for try_no in range(1, 7)]
    assert hints == [None, None, None, None, "deep fear", None]
    assert "hint" not in guess("dread", "dread", 5).json()


@pytest.mark.parametrize(
    ("word", "try_no", "status"), [("dread", 1, "won"), ("dread", 6, "won"), ("crane", 6, "lost")]
)
def test_the_end_of_a_game_reveals_the_word(guess, word, try_no, status):
    reply = guess("dread", word, try_no).json()
    assert (reply["status"], reply["word"]) == (status, "dread")


@pytest.mark.parametrize(
    ("typed", "answer"), [(" АКТЁР ", "актер"), (unicodedata.normalize("NFD", "Чайка"), "чайка")]
)
def test_words_go_in_as_people_type_them(client, guess, typed, answer):
    assert guess(answer, typed, code="ru").json()["word"] == answer
    assert client.get(f"/ru/api/validate/{typed}").json() == {"word": answer, "valid": True}


@pytest.mark.parametrize("typed", ["zzzzz", "cran", "cranes", "книга", "a/b", "a%0Ab", "a%00b"])
def test_validate_says_no_without_an_error(client, small_banks, typed):
    assert client.get(f"/api/validate/{typed}").json()["valid"] is False


def test_a_blocked_word_is_still_a_players_guess(guess):
    assert guess("dread", "bitch").status_code == 200


def test_refusals_speak_the_language_of_the_url(client, guess):
    client.defaults["HTTP_ACCEPT_LANGUAGE"] = "ru"
    assert (
        assert_error(guess("dread", "zzzzz"), 400, "not_in_word_list") == "“zzzzz” is not in the word list."
    )
    assert "существительные" in assert_error(guess("книга", "ааааа", code="ru"), 400, "not_in_word_list")
    assert "CYRILLIC SMALL LETTER A" in assert_error(guess("dread", "crаne"), 400, "invalid_word")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("книгa", "латинская буква «a», которой"),
        ("книг5", "знак «5», которого"),
        ("кни\u200bга", "знак «\ufffd», которого"),
    ],
)
def test_a_russian_refusal_names_a_stray_letter_in_russian(guess, typed, cause):
    refusal = assert_error(guess("книга", typed, code="ru"), 400, "invalid_word")
    assert refusal.endswith(f"есть {cause} нет в алфавите.")


@pytest.mark.parametrize(
    ("history", "word", "reason"),
    [
        (["cecum"], "candy", "must contain C at least 2 times"),
        (["crane"], "input", "C must stay in place 1"),
        (["sassy"], "crane", "must contain Y"),
    ],
)
def test_hard_mode_names_the_letter_and_the_rule(guess, history, word, reason):
    assert reason in assert_error(guess("cynic", word, 2, hardMode=True, history=history), 400, "hard_mode")
    assert guess("cynic", word, 2, history=history).status_code == 200


def test_hard_mode_needs_the_whole_history_but_not_listed_words(guess):
    assert_error(guess("cynic", "cynic", 3, hardMode=True, history=["crane"]), 400, "invalid_request")
    assert guess("cynic", "cynic", 2, hardMode=True, history=["czzzz"]).json()["status"] == "won"


def test_a_guess_in_play_makes_no_query_and_sets_no_cookie(guess, django_assert_num_queries):
    with django_assert_num_queries(0):
        response = guess("dread", "crane", 5)
    assert not response.cookies


@pytest.mark.parametrize("edit", [{"retired": True}, {"blocked": True}, {"removed": True}, {"plural": True}])
def test_a_game_under_way_survives_any_edit_of_its_word(client, small_banks, guess, edit):
    edit_bank("en", [WordEdit("dread", **edit)])
    assert client.get("/api/validate/dread", {"wordId": word_id(small_banks["en"], "dread")}).json()["valid"]
    assert client.get("/api/validate/dread", {"wordId": 0}).json()["valid"] == ("removed" not in edit)
    assert guess("dread", "dread", 2).json()["status"] == "won"


def test_an_unknown_id_refreshes_the_snapshot_before_its_404(client, small_banks, monkeypatch):
    new_id = len(small_banks["en"].targets)
    with monkeypatch.context() as as_another_process:
        as_another_process.setattr(snapshot, "refresh", lambda: None)
        edit_bank("en", [WordEdit("candy", target=True)])
    assert len(snapshot.banks()["en"].targets) == new_id
    assert post(client, "/api/guess", wordId=new_id, guess="candy", tryNo=1).json()["status"] == "won"
    for unknown in (new_id + 1, -1, 10**30):
        assert_error(
            post(client, "/api/guess", wordId=unknown, guess="candy", tryNo=1), 404, "unknown_word_id"
        )


def test_a_snapshot_is_kept_until_its_version_rises(small_banks):
    Language.objects.filter(code="ru").update(version=F("version") + 1)
    fresh = snapshot.refresh()
    assert fresh["en"] is small_banks["en"]
    assert fresh["ru"] is not small_banks["ru"]
