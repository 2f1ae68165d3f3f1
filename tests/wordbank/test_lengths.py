"""A language has a bank for each length."""

import io
import json
from dataclasses import replace

import pytest
from django.core.management import CommandError, call_command

from game.admin.undo import undo
from tests.support import banks
from tests.support.lengths import english_six
from wordbank import arrivals, snapshot
from wordbank.bankfile import TargetEntry, render_bank_file
from wordbank.editing import WordEdit, edit_bank
from wordbank.first_run import load_shipped_banks
from wordbank.keys import bank_key, split_key
from wordbank.models import GuessableWord, Language
from wordbank.refusal import Refusal
from wordbank.sheets.writer import FORMATS, word_records
from wordbank.transfer import merge_shipped_bank


@pytest.fixture
def shipped(settings, tmp_path):
    """The folder of shipped banks, with a small one of five letters and one of six."""
    settings.SHIPPED_BANKS_DIR = folder = tmp_path / "shipped"
    settings.SHIPPED_LENGTHS = (5, 6)
    folder.mkdir()
    for key, bank in {"en": banks.english(), "en-6": english_six()}.items():
        (folder / f"word-bank-{key}.json").write_text(render_bank_file(bank))
    return folder


@pytest.fixture
def load(shipped, tmp_path):
    def load(content, *options, name="words.txt"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return run("load_wordbank", str(tmp_path / name), *options)

    return load


def run(*arguments):
    output = io.StringIO()
    call_command(*arguments, stdout=output, stderr=io.StringIO())
    return output.getvalue()


def loaded():
    return list(Language.objects.values_list("code", flat=True))


def test_five_letters_keeps_the_code_as_its_key():
    assert [bank_key("ru", length) for length in (None, 5, 7)] == ["ru", "ru", "ru-7"]
    assert [split_key(key) for key in ("ru", "ru-7", "en-us")] == [("ru", 5), ("ru", 7), ("en-us", 5)]


def test_a_bank_of_another_length_is_edited_by_its_key(six_letters):
    edit_bank("en-6", [WordEdit("ROCKET")])
    bank = snapshot.banks()["en-6"]
    assert (bank.code, bank.language, bank.length, bank.name) == ("en-6", "en", 6, "English")
    assert "rocket" in bank.guessable - snapshot.banks()["en"].guessable
    with pytest.raises(Refusal, match="has 5 letters, not 6"):
        edit_bank("en-6", [WordEdit("crane")])


def test_another_length_is_read_only_when_it_is_needed(six_letters):
    snapshot.forget()
    assert (list(snapshot.banks()), list(snapshot.banks().held)) == (["en", "en-6", "ru"], ["en", "ru"])
    assert snapshot.banks()["en-6"] is snapshot.refresh().held["en-6"]


def test_the_banks_of_a_language_share_its_settings_but_not_their_starters(six_letters):
    settings = {"timeZone": "Asia/Tokyo", "name": "British", "starters": ["garden"]}
    revision = edit_bank("en-6", settings=settings).revision
    five = snapshot.banks()["en"]
    assert (five.name, five.time_zone.key, five.starters) == ("British", "Asia/Tokyo", ("crane", "slate"))
    merge_shipped_bank(banks.english())
    assert snapshot.banks()["en"].name == "British"
    undo(revision)
    assert {snapshot.banks()[key].name for key in ("en", "en-6")} == {"English"}


def test_a_keyboard_must_suit_every_length(six_letters):
    edit_bank("en-6", [WordEdit("zigzag")])
    with pytest.raises(Refusal, match="zigzag"):
        edit_bank("en", settings={"keyboard": ["qwertyuiop", "asdfghjkl", "xcvbnm"]})


def test_a_bank_file_without_a_length_has_that_of_its_words(small_banks, load):
    document = {"language": {"code": "en"}, "targets": ["star"], "guessable": ["moon"]}
    assert "(en-4)" in load(json.dumps(document), name="four.json")
    assert snapshot.banks()["en-4"].keyboard == small_banks["en"].keyboard
    with pytest.raises(CommandError, match="words of 4 letters, not 5"):
        load(json.dumps(document), "--length", "5", name="four.json")


def test_a_dump_keeps_its_ids_and_settings_whichever_bank_comes_first(no_banks, load):
    own = replace(english_six(), targets=[TargetEntry("stream"), *english_six().targets])
    own.curated = {"language": ["name"], "hint": []}
    own.language["name"] = "British"
    load(render_bank_file(own), name="six.json")
    assert loaded() == ["en-6"]
    assert json.loads(run("dump_wordbank", "--language", "en"))["language"]["name"] == "British"
    again = json.loads(run("dump_wordbank", "--language", "en", "--length", "6"))
    assert (again["length"], again["targets"][0]["word"]) == (6, "stream")


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("list.txt", "rocket\ncomets\n"),
        ("table.csv", "word,language\nrocket,en\ncomets,English\n"),
        ("array.ts", "export const WORDS = ['rocket', 'comets'];"),
        ("counts.json", '{"rocket": 5, "comets": 3}'),
        ("line.txt", "rocket comets planet\ngarden silver bridge\n"),
    ],
)
def test_every_format_loads_at_a_chosen_length(small_banks, load, name, content):
    assert "(en-6): words added: 2" in load(content, "--length", "6", name=name)


def test_a_banks_key_chooses_the_length_too(six_letters, load, monkeypatch):
    monkeypatch.setattr("wordbank.sheets.sheet.KEPT_LONG_ROWS", 1)
    assert "(en-6): words added: 2" in load("rocket\ncomets\n", "--language", "en-6")


def test_a_list_is_of_five_letters_unless_told_otherwise(six_letters, load):
    with pytest.raises(CommandError, match="--length 6"):
        load("rocket\ncomets\n", "--language", "en")
    with pytest.raises(CommandError, match="--skip-bad") as refusal:
        load("cat\nflint\nrocket\n", "--language", "en")
    assert "--length" not in str(refusal.value)
    with pytest.raises(CommandError, match="no bank of 8 letters"):
        load("asteroid\n", "--language", "en", "--length", "8")


@pytest.mark.parametrize("extension", FORMATS)
@pytest.mark.parametrize("keys", [["en-6"], ["en", "en-6", "ru"]])
def test_an_export_says_which_bank_it_is_from(six_letters, load, monkeypatch, extension, keys):
    monkeypatch.setattr("wordbank.sheets.sheet.KEPT_LONG_ROWS", 2)
    content = FORMATS[extension].write(word_records(GuessableWord.objects.filter(language__code__in=keys)))
    said = load(content, name=f"export.{extension}")
    assert [line.partition(" (")[2] for line in said.splitlines()] == [
        f"{key}): nothing to change" for key in keys
    ]


def test_a_command_loads_only_the_banks_that_it_needs(no_banks, shipped):
    run("dump_wordbank", "--language", "en")
    assert loaded() == ["en"]
    assert list(json.loads(run("check_wordbank", "--json"))) == ["en", "en-6"]
    with pytest.raises(CommandError, match="no bank of 7 letters; choose a --length from 5, 6"):
        run("dump_wordbank", "--language", "en", "--length", "7")


@pytest.fixture
def starting(no_banks, shipped, monkeypatch):
    """A site that has just begun to answer, whose loader runs in the test's own thread."""
    for name in ("HEAD_START_SECONDS", "PAUSE_SECONDS", "PATIENCE_SECONDS"):
        monkeypatch.setattr(arrivals, name, 0)
    monkeypatch.setattr(arrivals, "_failed", set())
    monkeypatch.setattr(arrivals.connection, "close", lambda: None)
    load_shipped_banks(lambda message: None)


def test_other_lengths_are_offered_at_once_and_loaded_later(starting):
    assert (loaded(), arrivals.offered_keys()) == (["en"], ["en", "en-6"])
    assert not arrivals.wait_for_bank("en-6")
    arrivals.load_other_banks()
    assert arrivals.wait_for_bank("en-6")


def test_a_shipped_bank_that_cannot_be_loaded_is_no_longer_offered(starting, shipped, caplog):
    (shipped / "word-bank-en-6.json").write_text("{")
    arrivals.load_other_banks()
    assert arrivals.offered_keys() == ["en"]
    assert "en-6 was not loaded" in caplog.text
