import csv
import io

import openpyxl
import pytest
from django.utils import translation
from hypothesis import given
from hypothesis import strategies as st

from tests.support.sheets import import_file
from wordbank.editing import WordEdit, edit_bank
from wordbank.models import GuessableWord
from wordbank.sheets.columns import STAMP
from wordbank.sheets.formulas import guarded, unguarded
from wordbank.sheets.loading import load
from wordbank.sheets.reader import read_file
from wordbank.sheets.writer import FORMATS, word_records
from wordbank.snapshot import banks

AWKWARD_HINTS = {
    "crass": "=1+1",
    "those": "-ish, in a way",
    "dread": "+@home",
    "cynic": "'=quoted already",
    "abbey": 'a;=2+2,"=3" , b',
    "input": "FALSE",
    "crane": "007",
    "slate": "#N/A",
    "match": "'tis lit",
    "batch": "soft\u00adhyphen \ufffd",
}


@pytest.fixture
def curated(small_banks):
    edits = [WordEdit(word, hint=hint) for word, hint in AWKWARD_HINTS.items()]
    edits += [
        WordEdit("candy", removed=True),
        WordEdit("watch", retired=True),
        WordEdit("limit", target=True),
        WordEdit("speed", weight=0.0001, everyday=True),
        WordEdit("batch", weight=0.5),
    ]
    edit_bank("en", [*edits, WordEdit("catch", removed=True), WordEdit("words")])
    edit_bank("ru", [WordEdit("слово"), WordEdit("озеро", plural=True)])


def export(extension, **filters):
    return FORMATS[extension].write(word_records(GuessableWord.objects.filter(**filters).order_by("word")))


@pytest.mark.parametrize("interface", ["en", "ru"])
def test_an_export_imports_back_unchanged(curated, interface):
    for extension in FORMATS:
        with translation.override(interface):
            content = export(extension)
        outcomes = import_file(content, name=f"export.{extension}")
        said = {code: outcome.changes + outcome.warnings for code, outcome in outcomes.items()}
        assert said == {"en": [], "ru": []}, extension
        # As a released export has it, with no stamps.
        unstamped = read_file(f"export.{extension}", content)
        for row in unstamped.rows:
            row.texts.pop(STAMP, None)
        outcomes = load("export", unstamped, None, None)
        assert {code: each.changes + each.warnings for code, each in outcomes.items()} == said, extension


@pytest.mark.parametrize("extension", ["csv", "xlsx", "json"])
def test_an_export_from_another_site_restores_what_it_held(curated, extension, settings):
    formulas = {word: hint for word, hint in AWKWARD_HINTS.items() if hint[0] in "=+-'a0"}
    content = export(extension, word__in=[*formulas, "candy", "limit"])
    edit_bank("en", [*(WordEdit(word, hint="other") for word in formulas), WordEdit("candy", removed=False)])
    settings.SECRET_KEY = "that of another site"
    [warning] = import_file(content, name=f"export.{extension}")["en"].warnings
    assert "no stamps from this site" in warning
    assert formulas.items() <= banks()["en"].hints.items()
    assert "candy" not in banks()["en"].guessable


def test_no_exported_cell_is_a_formula(curated):
    text = export("csv").decode("utf-8-sig")
    for separator in ",;":
        cells = [cell for row in csv.reader(io.StringIO(text), delimiter=separator) for cell in row]
        assert not [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))]
    worksheet = openpyxl.load_workbook(io.BytesIO(export("xlsx"))).active
    types = {cell.value: cell.data_type for row in worksheet.rows for cell in row if cell.value}
    assert (types.pop(0.5), types.pop(0.0001)) == ("n", "n")
    assert set(types.values()) == {"s"}
    assert {"=1+1", "-ish, in a way", "false"} <= types.keys()


def test_a_russian_export_opens_in_russian_excel(curated):
    with translation.override("ru"):
        assert export("csv", word="брюки").startswith("\ufeffслово;подсказка;".encode())
        assert ";0,5;" in export("csv", word="batch").decode()


@given(st.text("'\"=+-@,; a"), st.booleans())
def test_guarding_is_undone_exactly(text, typed_as_text):
    assert unguarded(guarded(text, typed_as_text=typed_as_text)) == text
