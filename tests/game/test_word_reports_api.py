import pytest

from game.models import WordReport
from game.play import reports
from tests.support.api import assert_error, post

pytestmark = pytest.mark.usefixtures("small_banks")


def report_all(client, *words):
    assert {post(client, "/api/word-reports", word=word).status_code for word in words} == {204}
    return dict(WordReport.objects.values_list("word", "count"))


def test_reports_are_counted_per_unlisted_word(client):
    assert report_all(client, "mochi", "MOCHI ", "crane") == {"mochi": 2}
    assert_error(post(client, "/api/word-reports", word="=1+22"), 400, "invalid_word")


def test_a_full_list_drops_its_oldest_least_reported_word(client, monkeypatch):
    monkeypatch.setattr(reports, "MAX_REPORTED_WORDS", 3)
    assert report_all(client, "mochi", "mochi", "aaaaa", "bbbbb", "ccccc") == {
        "mochi": 2,
        "bbbbb": 1,
        "ccccc": 1,
    }
