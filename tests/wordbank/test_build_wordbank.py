"""The builder, on small made-up sources."""

from dataclasses import replace

import pytest
from django.core.management import CommandError, call_command

from tests.support import banks
from wordbank.bankfile import parse_bank_file, render_bank_file
from wordbank.building import refresh, sources
from wordbank.building.grades import Grade
from wordbank.building.sources import SourceWords
from wordbank.refusal import Refusal

TARGETS = {"abbey", "crane", "dread", "input", "match", "slate"}
FIRST_EDITION = SourceWords(
    language=banks.english().language,
    credits=[sources.credit("Tiny list", "1", "CC0", "No rights reserved.")],
    guessable={"Candy", "geese", "bitch", "cat", "naïve"},
    targets=TARGETS | {"geese", "bitch"},
    plurals={"geese", "pears"},
    blocked={"bitch"},
    grades={"candy": Grade.LIKELY, "bitch": Grade.KNOWN, "crane": Grade.RARE},
)


class Workshop:
    """A fixtures folder that `build_wordbank` works in."""

    def __init__(self, folder):
        self.path = folder / "word-bank-en.json"
        self.decisions = folder / "curation" / "en"
        (self.decisions / "weights").mkdir(parents=True)
        self.sources = FIRST_EDITION

    def decide(self, name, text):
        (self.decisions / f"{name}.txt").write_text(text, encoding="utf-8")

    def build(self, *options):
        call_command("build_wordbank", "--language", "en", *options)
        return parse_bank_file(self.path.read_text(encoding="utf-8"))

    def build_with_hints(self):
        bank = self.build()
        bank.targets = [
            replace(target, hint=banks.ENGLISH_HINTS[target.word], hint_status="approved")
            for target in bank.targets
        ]
        self.path.write_text(render_bank_file(bank), encoding="utf-8")
        return bank


@pytest.fixture
def workshop(tmp_path, settings, monkeypatch):
    settings.SHIPPED_BANKS_DIR = tmp_path
    made = Workshop(tmp_path)
    monkeypatch.setitem(refresh.SOURCES, "en", lambda length: replace(made.sources, length=length))
    return made


def in_play(bank):
    return {target.word for target in bank.targets if not target.retired}


def test_a_first_build_keeps_five_letter_words_and_fair_targets(workshop, capsys):
    bank = workshop.build()
    assert in_play(bank) == TARGETS
    assert bank.guessable == sorted(TARGETS | {"candy", "geese", "bitch"})
    assert (bank.plurals, bank.blocked) == (["geese"], ["bitch"])
    assert bank.credits == [{"name": "Tiny list 1", "licence": "CC0", "notice": "No rights reserved."}]
    assert "To fix: “crane” has no hint." in capsys.readouterr().out


def test_another_length_has_its_own_file_and_only_the_targets_picked_for_it(workshop, tmp_path, capsys):
    workshop.sources = replace(FIRST_EDITION, targets=TARGETS | {"planet", "garden"})
    (tmp_path / "curation" / "en-6").mkdir()
    (tmp_path / "curation" / "en-6" / "targets-add.txt").write_text("planet\n", encoding="utf-8")
    call_command("build_wordbank", "--language", "en", "--length", "6")
    text = (tmp_path / "word-bank-en-6.json").read_text(encoding="utf-8")
    bank = parse_bank_file(text)
    assert text.startswith('{\n  "format": 1,\n  "length": 6,\n')
    assert (in_play(bank), bank.guessable) == ({"planet"}, ["garden", "planet"])
    assert capsys.readouterr().out.endswith("word-bank-en-6.json was rewritten.\n")
    assert not workshop.path.exists()


def test_decisions_overrule_the_sources(workshop):
    workshop.decide("guessable-add", "# Food\n\nMOCHI  # a rice cake\ntacos\n")
    workshop.decide("guessable-drop", "candy\n")
    workshop.decide("targets-add", "stoic\n")
    workshop.decide("targets-drop", "abbey\n")
    workshop.decide("plurals-add", "tacos\n")
    workshop.decide("plurals-drop", "geese\n")
    workshop.decide("blocked-add", "dread\n")
    bank = workshop.build()
    assert in_play(bank) == {"crane", "input", "match", "slate", "stoic", "geese"}
    assert set(bank.guessable) == TARGETS | {"mochi", "tacos", "stoic", "geese", "bitch"}
    assert (bank.plurals, bank.blocked) == (["tacos"], ["bitch", "dread"])


def test_every_word_but_a_target_in_play_is_weighed_and_no_blocked_word_is_everyday(workshop):
    bank = workshop.build()
    assert bank.weights == {"bitch": 0.3, "candy": 0.7, "geese": 0.0003}
    assert bank.everyday == ["candy"]
    workshop.decide("targets-drop", "crane\n")
    assert workshop.build().weights["crane"] == 0.002


def test_a_grade_overrules_the_sources_and_a_crude_word_keeps_its_weight(workshop, capsys):
    workshop.build_with_hints()
    workshop.decide("weights/unlikely", "geese\ncrane\n")
    workshop.decide("weights/crude", "candy\n")
    capsys.readouterr()
    bank = workshop.build()
    assert bank.weights == {"bitch": 0.3, "candy": 0.7, "geese": 0.06}
    assert bank.everyday == ["geese"]
    assert capsys.readouterr().out.startswith(
        "everyday gained: geese\neveryday lost: candy\nweights changed: geese\n"
    )


def test_a_change_of_weight_alone_is_written(workshop):
    workshop.build_with_hints()
    workshop.decide("weights/known", "candy\n")
    assert workshop.build().weights["candy"] == 0.3


def test_the_same_sources_change_nothing(workshop, capsys):
    workshop.build_with_hints()
    workshop.decide("guessable-drop", "crane\ncandy\n")
    first = workshop.build()
    before = workshop.path.read_bytes()
    capsys.readouterr()
    assert workshop.build() == first
    assert workshop.path.read_bytes() == before
    assert capsys.readouterr().out == "word-bank-en.json is up to date.\n"


def test_newer_sources_keep_ids_hints_and_decisions(workshop, capsys):
    workshop.decide("targets-drop", "abbey\n")
    old = workshop.build_with_hints()
    newer = TARGETS - {"crane"} | {"aback"}
    workshop.sources = replace(FIRST_EDITION, guessable=set(), targets=newer, plurals=set(), blocked=set())
    new = workshop.build()
    *kept, added = new.targets
    assert kept == [replace(target, retired=target.word == "crane" or None) for target in old.targets]
    assert added.word == "aback"
    assert new.guessable == ["aback", *old.guessable]
    assert (new.plurals, new.blocked) == (old.plurals, old.blocked)
    assert "targets gained: aback\ntargets lost: crane\n" in capsys.readouterr().out


def test_only_a_decision_brings_a_retired_target_back(workshop):
    original = workshop.build_with_hints()
    workshop.decide("targets-drop", "crane\n")
    workshop.build()
    workshop.decide("targets-drop", "")
    assert "crane" not in in_play(workshop.build())
    workshop.decide("targets-add", "crane\n")
    assert workshop.build() == original


def test_a_shipped_word_that_is_dropped_is_recorded_as_removed(workshop):
    original = workshop.build_with_hints()
    workshop.decide("guessable-drop", "candy\n")
    bank = workshop.build()
    assert bank.removed == ["candy"]
    assert "candy" not in bank.guessable
    workshop.decide("guessable-drop", "")
    workshop.decide("guessable-add", "candy\n")
    assert workshop.build() == original


def test_a_dry_run_lists_changes_and_writes_nothing(workshop, capsys):
    original = workshop.build_with_hints()
    workshop.decide("guessable-add", "mochi\n")
    assert workshop.build("--dry-run") == original
    assert capsys.readouterr().out.endswith(
        "guessable gained: mochi\nweights changed: mochi\nword-bank-en.json would change.\n"
    )


@pytest.mark.parametrize(
    ("files", "reason"),
    [
        ({"targets-add": "stoic\ntoolong\n"}, "line 2: “toolong” has 7 letters"),
        ({"targets-add": "stoic", "targets-drop": "stoic"}, "both list stoic"),
        ({"targets-add": "geese"}, "plural, blocked or not guessable: geese"),
        ({"target-add": "stoic"}, "target-add.txt is not a decision file"),
        ({"weights/famous": "candy"}, "famous.txt is not a file of grades"),
        ({"weights/rare": "candy", "weights/known": "candy"}, "known.txt and rare.txt both list candy"),
    ],
)
def test_a_faulty_decision_is_refused_and_nothing_changes(workshop, files, reason):
    workshop.build_with_hints()
    before = workshop.path.read_bytes()
    for name, text in files.items():
        workshop.decide(name, text)
    with pytest.raises(CommandError, match=reason):
        workshop.build()
    assert workshop.path.read_bytes() == before


def test_a_damaged_bank_file_is_never_overwritten(workshop):
    workshop.path.write_text('{"targets": [')
    with pytest.raises(CommandError, match="holds the ids and hints"):
        workshop.build()
    assert workshop.path.read_text() == '{"targets": ['


@pytest.mark.parametrize(
    ("read", "advice"),
    [
        (lambda folder: sources.python_module("no_such_source"), "pip install"),
        (lambda folder: sources.debian_file("scowl", folder / "absent"), "apt-get install scowl"),
        (lambda folder: sources.debian_version("scowl"), "apt-get install scowl"),
        (lambda folder: sources.npm_files("word-list", "4.1.0", "words.txt"), "apt-get install npm"),
    ],
)
def test_a_missing_source_says_what_to_install(tmp_path, monkeypatch, read, advice):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(Refusal, match=advice):
        read(tmp_path)
