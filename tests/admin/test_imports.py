import json
from datetime import date, timedelta

from django.core.files.uploadedfile import SimpleUploadedFile
from django.db.models import F

from game.schedule.pins import pin
from tests.admin.conftest import hidden_fields
from wordbank.editing import WordEdit, edit_bank
from wordbank.models import GuessableWord, Revision, Upload
from wordbank.sheets.writer import word_records, write_csv
from wordbank.snapshot import banks
from wordbank.transfer import export_bank

PAGE = "wordbank/upload/"
SHEET = "word,hint,replaces\nmochi,<b>rice</b> sweet,crane\n"


def preview(curator, text=SHEET, name="march.csv", saved_as="utf-8", **fields):
    return curator.send(PAGE, file=SimpleUploadedFile(name, text.encode(saved_as)), **fields)


def test_the_preview_changes_nothing_and_the_import_does_what_it_showed(anna):
    before = export_bank("en")
    page = preview(anna)
    assert "MOCHIAdded to the word list; made a target; given the hint “<b>rice</b> sweet”" in page.words
    assert export_bank("en") == before
    assert not Revision.objects.exists()

    anna.send(PAGE, hidden_fields(page))
    assert banks()["en"].hints["mochi"] == "<b>rice</b> sweet"
    assert (Revision.objects.get().author, Revision.objects.get().note) == ("anna", "march.csv")
    second_click = anna.send(PAGE, hidden_fields(page))
    assert "already imported" in second_click.words
    assert [message.level_tag for message in second_click.context["messages"]] == ["info", "success"]
    assert "CRANE: retired from play. See or undo" in second_click.words
    anna.undo(Revision.objects.get())
    assert [target.word for target in banks()["en"].active] == [target.word for target in before.targets]


def test_an_import_that_would_now_do_something_else_is_previewed_again(anna):
    page = preview(anna, "word,hint\ncrane,hoist")
    edit_bank("en", [WordEdit("crane", hint="wading bird")])
    page = anna.send(PAGE, hidden_fields(page))
    assert "from “wading bird” to “hoist”" in page.words
    assert banks()["en"].hints["crane"] == "wading bird"
    anna.send(PAGE, hidden_fields(page))
    assert banks()["en"].hints["crane"] == "hoist"


def test_every_bad_row_is_on_the_page_however_many(anna):
    page = preview(anna, "".join(f"w{number}\n" for number in range(300)), language="en")
    assert all(f"Line {line}: " in page.words for line in range(1, 301))
    assert not Upload.objects.exists()


def test_a_preview_is_its_curators_own_and_is_not_kept_for_ever(anna, boris):
    assert "expired" in boris.send(PAGE, hidden_fields(preview(anna))).words
    Upload.objects.update(made_at=F("made_at") - timedelta(days=2))
    preview(boris)
    assert Upload.objects.get().user == boris.user


def test_a_bank_file_adds_a_language(anna):
    language = {"code": "it", "name": "Italiano", "alphabet": "apst", "keyboard": ["apst"]}
    page = preview(anna, json.dumps({"language": language, "targets": ["pasta"], "guessable": []}), "it.json")
    assert "it" not in banks()
    done = anna.send(PAGE, hidden_fields(page))
    assert "“it” was added" in done.words
    assert "Nothing needed changing" not in done.words
    assert banks()["it"].guessable == {"pasta"}


def test_a_bank_file_cannot_take_a_needed_key_off_the_keyboard(anna):
    bank = {"language": {"code": "en", "keyboard": ["abc"]}, "targets": [], "guessable": []}
    assert "The keyboard must still have" in preview(anna, json.dumps(bank), "en.json").words


def test_a_look_alike_is_named_in_russian(anna):
    anna.defaults["HTTP_ACCEPT_LANGUAGE"] = "ru"
    assert "Строка 2: В слове «книгa» есть латинская буква «a»" in preview(anna, "слово\nкнигa").words


def test_an_oversized_file_is_refused_with_the_limit(anna):
    assert "larger than 20 MB" in preview(anna, "crane\n" * 3_500_000).words


def test_bad_rows_are_skipped_once_the_box_is_ticked(anna):
    assert "tick “Skip bad rows”" in preview(anna, "cat\nmochi").words
    page = preview(anna, "cat\nmochi", skip_bad="on")
    assert "wrong length: 1." in page.words
    assert "Bad rows skipped: 1." in anna.send(PAGE, hidden_fields(page)).words
    assert "mochi" in banks()["en"].guessable


def test_the_preview_names_a_code_page_and_reads_the_file_again_in_another(anna):
    page = preview(anna, "ШЛЯПА\nГРОЗА\nТУМАН", saved_as="cp1251")
    assert "read as KOI8-" in page.words
    page = anna.send(PAGE, hidden_fields(page), other_encoding="cp1251")
    assert "read as Windows-1251" in page.words
    assert not Revision.objects.exists()
    anna.send(PAGE, hidden_fields(page), other_encoding="cp1251")
    assert "шляпа" in banks()["ru"].guessable


def test_conflicts_are_set_apart_and_only_the_ticked_ones_are_applied(anna):
    sheet = write_csv(word_records(GuessableWord.objects.all())).decode()
    edit_bank("en", [WordEdit("crane", hint="wading bird"), WordEdit("slate", hint="grey rock")])
    page = preview(anna, sheet.replace("lifting machine", "hoist").replace("roofing stone", "tile"))
    assert "“wading bird”. Use mine (hint: “hoist”)" in page.words
    assert "Import these changes" not in page.words
    page = anna.send(PAGE, hidden_fields(page), mine="crane", again="")
    assert "SLATE was changed in the meantime" in anna.send(PAGE, hidden_fields(page)).words
    assert (banks()["en"].hints["crane"], banks()["en"].hints["slate"]) == ("hoist", "grey rock")


def test_a_dropped_pin_and_a_likely_give_away_are_named_before_and_after(anna):
    day = date.fromisoformat(anna.get("/api/daily").json()["date"]) + timedelta(days=3)
    pin("en", day, "crane")
    page = preview(anna, "word,hint,replaces\nsunny,Full of sunshine,crane")
    for said in (page.words, anna.send(PAGE, hidden_fields(page)).words):
        assert "may give it away" in said
        assert "CRANE is out of play, so it loses its pin" in said
