import pytest

from game.admin import settling
from game.models import WordReport
from game.play import reports
from wordbank.editing import WordEdit, edit_bank
from wordbank.snapshot import banks

LIST = "game/wordreport/"


@pytest.fixture(autouse=True)
def reported(small_banks):
    for code, word in (("en", "latte"), ("en", "mochi"), ("en", "mochi"), ("ru", "ежики")):
        reports.report_word(banks()[code], word)


def counts():
    return dict(WordReport.objects.values_list("word", "count"))


def test_the_most_reported_come_first_and_a_word_added_otherwise_drops_out(anna):
    assert anna.listed(LIST)[0] == "mochi"
    assert anna.listed(LIST, q="ЁЖ") == ["ежики"]
    edit_bank("en", [WordEdit("mochi")])
    assert anna.get(f"/admin/{LIST}export.csv", {"language": "en"}).text.split()[1:] == ["latte,en,1"]


def test_accepting_makes_guesses_and_an_undo_reopens_the_reports(anna):
    anna.act(LIST, "accept", WordReport.objects.filter(language__code="en"))
    assert {"latte", "mochi"} <= banks()["en"].guessable - banks()["en"].hints.keys()
    assert counts() == {"ежики": 1}
    anna.undo()
    assert "mochi" not in banks()["en"].guessable
    assert counts() == {"latte": 1, "mochi": 2, "ежики": 1}
    assert "Removed earlier" in anna.open(LIST).words


def test_a_word_can_be_accepted_with_a_flag(anna):
    anna.act(LIST, "accept_plural", WordReport.objects.filter(word="ежики"))
    anna.act(LIST, "accept_blocked", WordReport.objects.filter(word="latte"))
    assert "ежики" in banks()["ru"].plurals
    assert "latte" in banks()["en"].blocked


def test_undoing_a_dismissal_adds_to_later_reports_within_the_cap(anna, monkeypatch):
    for module in (reports, settling):
        monkeypatch.setattr(module, "MAX_REPORTED_WORDS", 1)
    anna.act(LIST, "dismiss", WordReport.objects.filter(language__code="en"))
    assert counts() == {"ежики": 1}
    assert "mochi" not in banks()["en"].guessable
    reports.report_word(banks()["en"], "mochi")
    anna.undo()
    assert counts() == {"mochi": 3, "ежики": 1}
    anna.undo()
    assert counts() == {"ежики": 1}
