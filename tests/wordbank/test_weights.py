import json

import pytest

from tests.support import banks
from wordbank import snapshot
from wordbank.bankfile import BankFile, bank_file_from, parse_bank_file, render_bank_file
from wordbank.curation import promote
from wordbank.editing import WordEdit, edit_bank, revert
from wordbank.history import describe, summarise
from wordbank.refusal import Refusal
from wordbank.signals import bank_changed
from wordbank.transfer import export_bank, merge_bank_file, merge_shipped_bank
from wordbank.weights import NO_WEIGHT


def weighted(**weights):
    bank = banks.english()
    bank.weights = {"candy": 0.5, "cecum": 0.01, "sassy": 0.0001, "abbey": 0.75} | weights
    bank.everyday = ["candy", "geese"]
    return bank


def weights(*words):
    return [snapshot.refresh()["en"].weights[word] for word in words]


def everyday_guesses():
    return snapshot.refresh()["en"].everyday - banks.ENGLISH_HINTS.keys()


@pytest.fixture
def shipped(small_banks):
    merge_shipped_bank(weighted())


def test_a_word_without_a_weight_takes_its_default(shipped):
    bank = snapshot.refresh()["en"]
    assert bank.weights.keys() == bank.guessable
    assert weights("crane", "geese", "limit", "cecum", "abbey") == [1, 0.002, 0.05, 0.01, 0.75]
    assert bank.everyday == {*banks.ENGLISH_HINTS, "candy", "geese"}


def test_an_upgrade_changes_only_the_values_that_no_curator_set(shipped):
    edit_bank("en", [WordEdit("candy", weight=0.9, everyday=False), WordEdit("sassy", weight=NO_WEIGHT)])
    release = weighted(candy=0.3, cecum=0.02, sassy=0.4)
    del release.weights["abbey"]
    release.everyday = ["candy", "limit"]
    merge_shipped_bank(release)
    assert weights("candy", "cecum", "sassy", "abbey") == [0.9, 0.02, 0.05, 1]
    assert everyday_guesses() == {"limit"}


def test_a_promoted_word_counts_as_a_target_until_that_is_undone(shipped):
    promotion = promote("en", [WordEdit("cecum", weight=0.01, everyday=False)])  # as its exported row has it
    merge_shipped_bank(weighted(cecum=0.02))
    assert weights("cecum") == [1]
    assert "cecum" in everyday_guesses()
    revert(promotion.revision)
    assert weights("cecum") == [0.01]
    assert "cecum" not in everyday_guesses()


def test_weights_that_arrive_after_curation_suit_it(small_banks):
    edit_bank("en", [WordEdit("cecum", target=True), WordEdit("candy", plural=True)])
    merge_shipped_bank(weighted())
    assert weights("cecum", "candy") == [1, 0.002]


def test_a_change_is_told_reaches_the_solver_and_is_undone(shipped):
    heard = []

    def listen(words_changed, **_):
        heard.append(words_changed)

    bank_changed.connect(listen)
    outcome = edit_bank("en", [WordEdit("limit", weight=0.1 + 0.2, everyday=True)])
    assert heard == [True]
    assert describe(outcome.changes[0]) == "marked as everyday; weight: default → 0.3"
    assert summarise(outcome.changes) == {"Marked as everyday": 1, "Weights changed": 1}
    revert(outcome.revision)
    assert weights("limit") == [0.05]
    assert "limit" not in everyday_guesses()


def test_repeating_what_a_word_has_changes_nothing(shipped):
    edits = [WordEdit("crane", weight=1, everyday=True), WordEdit("limit", weight=0.05, everyday=False)]
    assert edit_bank("en", edits).changes == []


def test_a_dump_restores_weights_byte_for_byte(shipped):
    edit_bank(
        "en",
        [
            WordEdit("cecum", target=True),
            WordEdit("candy", weight=NO_WEIGHT, everyday=False),
            WordEdit("limit", weight=1, everyday=True),
        ],
    )
    dump = render_bank_file(export_bank("en"))
    assert '"weights": {\n    "abbey": 0.75,\n    "limit": 1,\n    "sassy": 0.0001\n  },' in dump
    assert render_bank_file(parse_bank_file(dump)) == dump
    assert merge_bank_file(parse_bank_file(dump)).changes == []
    edit_bank("en", [WordEdit("speed", weight=0.5)])
    merge_bank_file(parse_bank_file(dump))
    assert weights("speed") == [0.05]


def test_a_dump_from_before_weights_leaves_them(shipped):
    dump = json.loads(render_bank_file(export_bank("en")))
    del dump["weights"], dump["everyday"], dump["curated"]["weight"], dump["curated"]["everyday"]
    dump["targets"].append({"word": "cecum"})
    merge_bank_file(bank_file_from(dump))
    assert weights("candy", "abbey", "cecum") == [0.5, 0.75, 1]
    assert everyday_guesses() == {"candy", "geese", "cecum"}


def test_a_persons_file_sets_only_the_weights_that_it_lists(shipped):
    merge_bank_file(BankFile([], [], weights={"Limit": 0.2}, everyday=["speed", "crane"]), "en")
    assert weights("limit", "candy") == [0.2, 0.5]
    assert everyday_guesses() == {"candy", "geese", "speed"}


@pytest.mark.parametrize("weight", ["0", "-1", "1.5", "0.12345", '"0.5"', "true", "null", "NaN"])
def test_a_bad_weight_in_a_file_is_named(weight):
    with pytest.raises(Refusal, match=f"“crane” must be a number from 0.0001 to 1.* not {weight}"):
        parse_bank_file(f'{{"targets": [], "guessable": [], "weights": {{"crane": {weight}}}}}')


def test_bad_edits_are_named(small_banks):
    edits = [WordEdit("limit", weight=bad) for bad in (2, 0.00001, float("nan"), float("inf"))]
    with pytest.raises(Refusal) as refused:
        edit_bank("en", [*edits, WordEdit("crane", everyday=False)])
    assert ["must be a number" in reason for reason in refused.value.reasons] == [True] * 4 + [False]
    assert "always an everyday word" in refused.value.reasons[-1]
