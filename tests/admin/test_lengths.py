"""The curators' pages know which bank they are about."""

from datetime import timedelta

from django.core.files.uploadedfile import SimpleUploadedFile

from game.models import DailyPuzzle, WordReport
from game.schedule.days import today
from tests.admin.conftest import hidden_fields
from wordbank import snapshot
from wordbank.editing import WordEdit, edit_bank
from wordbank.models import Language


def test_the_overview_and_the_lists_show_one_bank_at_a_time(anna, six_letters):
    assert [each.code for each in anna.open("").context["languages"]] == ["en", "ru"]
    overview = anna.open("", length=6)
    assert overview.context["sizes"][0]["cells"] == [
        (8, "/admin/wordbank/target/?language=en-6&state=active")
    ]
    assert anna.listed("wordbank/guessableword/", language="en-6", q="BRI") == ["bridge"]
    assert "English, 6 letters" in anna.open("wordbank/language/").words


def test_a_pin_and_an_accepted_report_are_undone_in_their_own_bank(anna, six_letters):
    day = today(six_letters.time_zone) + timedelta(10)
    anna.send("game/dailypuzzle/?language=en-6", date=day, word="Planet")
    assert list(DailyPuzzle.objects.filter(pinned=True).values_list("language__code", "date")) == [
        ("en-6", day)
    ]
    anna.undo()
    assert not DailyPuzzle.objects.filter(pinned=True).exists()

    report = WordReport.objects.create(language=Language.objects.get(code="en-6"), word="rocket")
    anna.act("game/wordreport/", "accept", [report])
    assert "rocket" in snapshot.banks()["en-6"].guessable
    assert "English, 6 letters" in anna.undo().words
    assert "rocket" not in snapshot.banks()["en-6"].guessable


def test_a_list_is_imported_into_the_chosen_bank(anna, six_letters):
    def preview(language):
        return anna.send("wordbank/upload/", file=SimpleUploadedFile("a.txt", b"rocket\n"), language=language)

    assert "Choose the bank of that length" in preview("en").words
    anna.send("wordbank/upload/", hidden_fields(preview("en-6")))
    assert "rocket" in snapshot.banks()["en-6"].guessable


def test_a_word_is_shown_in_its_own_spelling(anna):
    letters = "aefgßä"
    edit_bank(
        "de",
        [WordEdit("gefäß", target=True)],
        settings={"name": "Deutsch", "alphabet": letters, "keyboard": [letters]},
    )
    for page in ("wordbank/target/", "wordbank/hint/", "wordbank/guessableword/", "game/dailypuzzle/"):
        assert "GEFÄß" in anna.open(page, language="de").words
