import json
from datetime import timedelta

from django.core.files.uploadedfile import SimpleUploadedFile
from django.db.models import F

from tests.admin.conftest import hidden_fields
from wordbank.editing import WordEdit, edit_bank
from wordbank.models import Revision, Upload
from wordbank.snapshot import banks
from wordbank.transfer import export_bank

PAGE = "wordbank/upload/"
SHEET = "word,hint,replaces\nmochi,<b>rice</b> sweet,crane\n"


def preview(curator, text=SHEET, name="march.csv", **fields):
    return curator.send(PAGE, file=SimpleUploadedFile(name, text.encode()), **fields)


def test_the_preview_changes_nothing_and_the_import_does_what_it_showed(anna):
    before = export_bank("en")
    page = preview(anna)
    assert "mochiAdded to the word list; made a target; given the hint “<b>rice</b> sweet”" in page.words
    assert export_bank("en") == before
    assert not Revision.objects.exists()

    anna.send(PAGE, hidden_fields(page))
    assert banks()["en"].hints["mochi"] == "<b>rice</b> sweet"
    assert (Revision.objects.get().author, Revision.objects.get().note) == ("anna", "march.csv")
    assert "already imported" in anna.send(PAGE, hidden_fields(page)).words
    anna.undo()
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
