from base64 import urlsafe_b64decode

import pytest

from game.play.challenges import Challenge, read_challenge
from tests.support.api import assert_error, post
from wordbank.editing import WordEdit, edit_bank

pytestmark = pytest.mark.usefixtures("small_banks")


def token_for(client, word, prefix="", **extra):
    return post(client, f"{prefix}/api/challenges", word=word, **extra).json()["challenge"]


def test_a_link_carries_the_word_and_clue_without_showing_or_storing_them(client, django_assert_num_queries):
    with django_assert_num_queries(0):
        reply = post(client, "/ru/api/challenges", word=" Брюки", clue="<b>на\nногах</b>").json()
    token = reply["challenge"]
    assert reply["url"] == f"http://testserver/ru/challenge?c={token}"
    assert "брюки".encode() not in urlsafe_b64decode(token + "==")
    assert client.get(f"/ru/api/challenges/{token}").json() == {
        "clue": "<b>на ногах</b>",
        "title": "",
        "words": [{"length": 5, "clue": "<b>на ногах</b>", "checked": True}],
    }
    assert post(client, "/ru/api/guess", challenge=token, guess="книга", tryNo=6).json()["word"] == "брюки"


def test_the_maker_is_told_whether_the_word_has_a_hint(client, small_banks):
    bank = small_banks["en"]
    hinted = next(word for word, hint in bank.hints.items() if hint and word in bank.playable)
    plain = min(bank.playable - bank.hints.keys())
    told = [post(client, "/api/challenges", word=word).json()["hasHint"] for word in (hinted, plain)]
    assert told == [True, False]


def test_any_alteration_is_refused(client):
    token = token_for(client, "candy")
    changed = [token[:n] + ("B" if token[n] == "A" else "A") + token[n + 1 :] for n in range(len(token))]
    for altered in (*changed, token[:-1], token + "A", token[:9] + "!" + token[9:], "я"):
        assert_error(
            post(client, "/api/guess", challenge=altered, guess="crane", tryNo=1), 404, "unknown_challenge"
        )
    assert_error(client.get(f"/ru/api/challenges/{token}"), 404, "unknown_challenge")


def test_only_a_guessable_unblocked_word_with_a_short_clue_makes_a_challenge(client):
    assert_error(post(client, "/api/challenges", word="zzzzz"), 400, "not_in_word_list")
    assert_error(post(client, "/api/challenges", word="bitch"), 400, "blocked_word")
    assert_error(post(client, "/api/challenges", word="candy", clue="x" * 81), 400, "invalid_request")
    assert_error(post(client, "/api/challenges", word="candy", clue="a\x07b"), 400, "invalid_request")


def test_a_link_outlives_its_words_removal(client):
    token = token_for(client, "candy")
    edit_bank("en", [WordEdit("candy", removed=True)])
    assert post(client, "/api/guess", challenge=token, guess="candy", tryNo=2).json()["status"] == "won"


def test_a_format_1_link_still_opens(settings, small_banks):
    settings.SECRET_KEY = "format-1"
    token = (
        "gAAAAABrLf7IRq8N1tfpkUp0FEgjG14GToqII_JozT2kIg5492A11ipleG3iadfmYX-VIf"
        "WC_9sMXe-t88F-kQtptP7eXIqgR9RAptgmE_PjMvSkSxNX5EE"
    )
    assert read_challenge(small_banks["en"], token) == Challenge("candy", "sweet")
