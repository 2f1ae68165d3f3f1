import json
from dataclasses import replace

import pytest
from django.core.management import CommandError, call_command
from django.db import connection

from tests.support import banks
from wordbank import snapshot
from wordbank.bankfile import BankFile, TargetEntry, parse_bank_file, render_bank_file
from wordbank.editing import WordEdit, edit_bank
from wordbank.first_run import load_shipped_banks
from wordbank.refusal import Refusal
from wordbank.transfer import export_bank, merge_bank_file, merge_shipped_bank

CURATION = [
    WordEdit("crass", hint="boorish"),
    WordEdit("those", hint_status="approved"),
    WordEdit("dread", retired=True),
    WordEdit("geese", plural=False),
    WordEdit("sassy", blocked=True),
    WordEdit("added", removed=True),
    WordEdit("zebra", target=True, hint="striped horse"),
    WordEdit("candy", target=True),
    WordEdit("mochi"),
    WordEdit("limit", weight=0.25, everyday=True),
]


def curate():
    edit_bank("en", CURATION, settings={"timeZone": "Europe/London"})


def targets():
    return {target.word: target for target in export_bank("en").targets}


def next_release():
    """Rewrites every hint, reorders the targets, and adds, drops and flags some words."""
    bank = banks.english()
    kept = [
        replace(target, hint="new wording") for target in reversed(bank.targets) if target.word != "abbey"
    ]
    bank.targets = [TargetEntry("lemon", "sour fruit", "model"), *kept]
    bank.guessable = [word for word in bank.guessable if word not in ("cecum", "candy")] + ["lemon"]
    bank.plurals = ["geese"]
    bank.language["timeZone"] = "UTC"
    return bank


def test_an_upgrade_reaches_what_no_curator_touched(small_banks):
    curate()
    merge_shipped_bank(next_release())
    bank = export_bank("en")
    assert list(targets()) == [*banks.ENGLISH_HINTS, "zebra", "candy", "lemon"]
    assert targets()["cynic"] == TargetEntry("cynic", "new wording", "model", False)
    assert targets()["abbey"].retired
    assert "cecum" in bank.removed
    assert "cakes" not in bank.plurals


def test_an_upgrade_never_undoes_a_curator(small_banks):
    curate()
    merge_shipped_bank(next_release())
    bank = export_bank("en")
    assert targets()["crass"].hint == "boorish"
    assert targets()["those"] == TargetEntry("those", "the ones over there", "approved", False)
    assert [targets()[word].retired for word in ("dread", "zebra", "candy")] == [True, False, False]
    assert "geese" not in bank.plurals
    assert "sassy" in bank.blocked
    assert "added" in bank.removed
    assert {"mochi", "candy"} <= set(bank.guessable)
    assert bank.language["timeZone"] == "Europe/London"


def test_an_upgrade_that_clashes_with_curation_waits_and_stops_nothing(small_banks, settings, tmp_path):
    settings.SHIPPED_BANKS_DIR = tmp_path
    edit_bank("en", [WordEdit(word, retired=True) for word in banks.ENGLISH_HINTS if word != "abbey"])
    before = export_bank("en")
    english, russian = banks.english(), banks.russian()
    english.targets = [target for target in english.targets if target.word != "abbey"]
    russian.guessable.append("лимон")
    for bank in (english, russian):
        (tmp_path / f"word-bank-{bank.language['code']}.json").write_text(render_bank_file(bank), "utf-8")

    said = []
    load_shipped_banks(said.append)
    assert export_bank("en") == before
    assert "лимон" in export_bank("ru").guessable
    assert any("word-bank-en.json was not merged" in line and "without a target" in line for line in said)
    with pytest.raises(CommandError, match="without a target"):
        call_command("load_wordbank")

    edit_bank("en", [WordEdit("crane", retired=False)])
    load_shipped_banks(said.append)
    assert targets()["abbey"].retired


def test_loading_the_same_bank_again_changes_nothing(small_banks):
    curate()
    assert merge_shipped_bank(banks.english()).changes == []
    assert merge_bank_file(export_bank("en")).changes == []


def test_a_persons_file_overwrites_but_what_it_leaves_out_stays(small_banks):
    entries = [TargetEntry("crass", "boorish", "model"), TargetEntry("those", " "), TargetEntry("Lemon")]
    merge_bank_file(BankFile(entries, ["geese"]), "en")
    assert targets()["crass"] == TargetEntry("crass", "boorish", "approved", False)
    assert targets()["those"].hint == "the ones over there"
    assert list(targets()) == [*banks.ENGLISH_HINTS, "lemon"]
    assert "geese" in export_bank("en").plurals


@pytest.mark.parametrize("shipped_first", [True, False])
def test_a_dump_loaded_into_a_new_site_dumps_the_same(small_banks, shipped_first):
    release = replace(banks.english(), weights={"candy": 0.01, "speed": 0.5}, everyday=["speed"])
    curate()
    merge_shipped_bank(release)
    dump = render_bank_file(export_bank("en"))
    connection.check_constraints()  # PostgreSQL empties no table that has checks pending
    call_command("flush", interactive=False)
    snapshot.forget()
    if shipped_first:
        merge_shipped_bank(release)
    merge_bank_file(parse_bank_file(dump))
    merge_shipped_bank(release)
    assert render_bank_file(export_bank("en")) == dump


def test_a_hint_rewritten_in_a_dump_is_judged_and_approved(small_banks):
    dump = render_bank_file(export_bank("en"))
    with pytest.raises(Refusal, match="dread"):
        merge_bank_file(parse_bank_file(dump.replace("deep fear", "to dread")))
    merge_bank_file(parse_bank_file(dump.replace("deep fear", "terror")))
    assert targets()["dread"] == TargetEntry("dread", "terror", "approved", False)


def test_a_dump_loads_with_a_give_away_that_its_version_could_not_see(small_banks):
    dump = render_bank_file(export_bank("ru")).replace("пушной зверёк", "норочка")
    merge_bank_file(parse_bank_file(dump))
    assert TargetEntry("норка", "норочка", "model", False) in export_bank("ru").targets


def test_misspelt_keys_are_named():
    bank = parse_bank_file('{"targets": [{"word": "crane", "hnt": "bird"}], "guessable": [], "plural": []}')
    assert bank.notes == ["The key “plural” was not read.", "The key “hnt” was not read."]


def test_dump_wordbank_prints_the_bank_file(small_banks, capsys):
    call_command("dump_wordbank", language="ru")
    printed = capsys.readouterr().out
    assert '\n    {"word": "озеро", "hint": "водоём", "hintStatus": "model"},\n' in printed
    assert json.loads(printed)["format"] == 1


@pytest.mark.parametrize(
    ("document", "cause"),
    [
        ('{"targets": [],\n"guessable": [}', "Line 2"),
        ("[" * 100_000, "nested"),
        ("[]", "an object"),
        ('{"targets": []}', "guessable"),
        ('{"format": 2, "targets": [], "guessable": []}', "format 2"),
        ('{"targets": [{"word": 5}], "guessable": []}', r"targets\[0\].word"),
        ('{"targets": [], "guessable": ["crane", null]}', r"guessable\[1\]"),
        ('{"targets": [], "guessable": []}', "--language"),
        (
            '{"targets": [{"word": "crane", "hint": "a"}, {"word": "Crane", "hint": "b"}], "guessable": []}',
            "earlier",
        ),
        ('{"language": {"code": "de"}, "targets": [], "guessable": []}', "name, alphabet, keyboard"),
        ('{"language": {"code": "api"}, "targets": [], "guessable": []}', "language code"),
    ],
)
def test_a_bad_bank_file_is_refused_with_its_cause(small_banks, document, cause):
    with pytest.raises(Refusal, match=cause):
        merge_bank_file(parse_bank_file(document))
