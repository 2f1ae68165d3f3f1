import io
import json

import pytest
from django.core.management import CommandError, call_command

from tests.support.sheets import workbook
from tests.support.site import Site
from wordbank.bankfile import render_bank_file
from wordbank.editing import WordEdit, edit_bank
from wordbank.models import GuessableWord, Language, Revision
from wordbank.sheets.writer import word_records, write_csv
from wordbank.snapshot import banks
from wordbank.transfer import export_bank


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*arguments, **files):
        for name, content in files.items():
            (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        output = io.StringIO()
        call_command("load_wordbank", *files, *arguments, stdout=output, stderr=io.StringIO())
        return output.getvalue()

    return run


def test_it_says_what_changed(small_banks, load):
    output = load(sheet=workbook(["word", "hint", "replaces"], ["mochi", "rice sweet", "crane"]))
    assert output.splitlines() == [
        "sheet (en): words added: 1, new targets: 1, targets retired: 1, hints changed: 1",
        "  mochi: added to the word list; made a target; given the hint “rice sweet”",
        "  crane: retired from play",
    ]
    assert Revision.objects.get().note == "sheet"
    assert load("sheet") == "sheet (en): nothing to change\n"


def test_a_dry_run_sees_each_file_after_the_last_and_changes_nothing(small_banks, load):
    before = export_bank("en")
    output = load("--dry-run", "--as", "targets", first="mochi", second="word,retired\nmochi,yes")
    assert "mochi: retired from play" in output
    assert export_bank("en") == before
    assert not Revision.objects.exists()


def test_several_files_are_one_load_and_every_fault_is_named(small_banks, load):
    with pytest.raises(CommandError) as failure:
        load("absent", "--language", "en", good="mochi", bad="latte\ncat")
    assert str(failure.value).splitlines() == [
        "absent: No such file or directory.",
        "bad: Line 2: “cat” has 3 letters, not five.",
    ]
    assert "mochi" not in banks()["en"].guessable


def test_a_refusal_offers_to_skip_the_bad_rows_and_skipping_sums_them_up(small_banks, load):
    with pytest.raises(CommandError, match=r"(?s)Line 1: “дом” has 3 letters.*add --skip-bad"):
        load(mixed="дом\nшляпа\nпароход\n")
    output = load("mixed", "--skip-bad")
    assert "words added: 1" in output
    assert "wrong length: 2." in output


def test_an_encoding_can_be_chosen(small_banks, load):
    assert "шляпа: added" in load("--encoding", "windows-1251", capitals="ШЛЯПА".encode("cp1251"))
    with pytest.raises(CommandError, match="no encoding “latin-99”"):
        load("capitals", "--encoding", "latin-99")


def test_a_conflict_is_printed_and_applied_only_on_request(small_banks, load):
    sheet = write_csv(word_records(GuessableWord.objects.filter(word="crane")))
    edit_bank("en", [WordEdit("crane", hint="wading bird")])
    output = load(sheet=sheet.replace(b"lifting machine", b"hoist"))
    assert all(text in output for text in ("conflicts: 1", "“wading bird”", "hint: “hoist”", "--overwrite"))
    assert banks()["en"].hints["crane"] == "wading bird"
    load("sheet", "--overwrite")
    assert banks()["en"].hints["crane"] == "hoist"


def test_a_bare_bank_file_needs_its_language(small_banks, load):
    with pytest.raises(CommandError, match="--language"):
        load(bare=json.dumps({"targets": ["mochi"], "guessable": []}))
    load("bare", "--language", "en")
    assert banks()["en"].active[-1].word == "mochi"


def test_with_a_language_and_no_file_only_that_shipped_bank_is_loaded(no_banks, load):
    assert "new targets" in load("--language", "ru")
    assert [language.code for language in Language.objects.all()] == ["ru"]
    with pytest.raises(CommandError, match="No bank is shipped for “xx”"):
        load("--language", "xx")


def test_any_other_file_finds_the_shipped_banks_set_up(no_banks, load):
    load("--as", "targets", words="zzzzz")
    assert banks().keys() == {"en", "ru"}
    assert banks()["en"].targets[-1].word_id > 1000


@pytest.mark.slow
def test_dumps_restore_an_empty_data_folder_with_their_own_ids(small_banks, tmp_path):
    edit_bank("en", [WordEdit("mochi", target=True, hint="rice sweet"), WordEdit("crane", retired=True)])
    site = Site(tmp_path, prepared=False)
    dumps = {code: render_bank_file(export_bank(code)) for code in ("en", "ru")}
    for code, dump in dumps.items():
        (tmp_path / code).write_text(dump, "utf-8")
        site.run("load_wordbank", code)
    assert {code: site.run("dump_wordbank", "--language", code).stdout for code in dumps} == dumps
