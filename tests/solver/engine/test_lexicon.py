from concurrent.futures import ThreadPoolExecutor
from itertools import islice, product

import pytest

from solver.engine import lexicon as lexicon_module
from solver.engine.lexicon import Lexicon, UnusableLists
from solver.engine.position import position_after
from solver.engine.replays import replay, replay_all
from solver.engine.rules import Row
from solver.engine.scores import rank_openers
from tests.solver.engine import obvious

INPUTS = {
    "targets": ["crane", "slate"],
    "guessable": ["fuzzy", "geese"],
    "vowels": "aeiou",
    "starters": ["crane", "slate"],
    "letter_frequencies": {"e": 0.127, "t": 0.091},
}


def words(count):
    return ["".join(letters) for letters in islice(product("abcdefghij", repeat=5), count)]


def test_words_come_in_tie_break_order_and_targets_are_guessable():
    lexicon = Lexicon(**INPUTS)
    assert lexicon.guessable == ("slate", "geese", "crane", "fuzzy")
    assert lexicon.targets == ("slate", "crane")


def test_the_order_is_that_of_the_letter_score_then_the_alphabet():
    listed = ["".join(letters) for letters in product("abcdя", repeat=5)]
    lexicon = Lexicon([], listed, letter_frequencies={"a": 0.1, "b": 0.2, "c": 0.3, "я": 0.07})
    assert list(lexicon.guessable) == sorted(listed, key=lambda word: (-lexicon.letter_score(word), word))
    assert Lexicon([], []).guessable == ()


def test_the_fingerprint_ignores_the_order_of_lists_and_builds_nothing():
    lexicon = Lexicon(
        ["slate", "crane", "slate"],
        ["geese", "crane", "fuzzy"],
        vowels="uoiea",
        starters=["crane", "slate"],
        letter_frequencies={"t": 0.091, "e": 0.127},
    )
    assert lexicon.fingerprint == Lexicon(**INPUTS).fingerprint
    assert "kernel" not in vars(lexicon)


@pytest.mark.parametrize(
    "change",
    [
        {"targets": ["crane", "slate", "fuzzy"]},
        {"guessable": ["fuzzy"]},
        {"vowels": "aeiouy"},
        {"starters": ["slate", "crane"]},
        {"letter_frequencies": {"e": 0.127, "t": 0.092}},
    ],
)
def test_the_fingerprint_follows_every_input(change):
    assert Lexicon(**INPUTS | change).fingerprint != Lexicon(**INPUTS).fingerprint


def test_the_fingerprint_follows_the_engine_version(monkeypatch):
    before = Lexicon(**INPUTS).fingerprint
    monkeypatch.setattr(lexicon_module, "ENGINE_VERSION", lexicon_module.ENGINE_VERSION + 1)
    assert Lexicon(**INPUTS).fingerprint != before


@pytest.mark.parametrize(
    ("targets", "guessable", "message"),
    [
        (["crane"], ["cranes"], "'cranes' does not have 5 letters"),
        (words(1), words(60_001), "60,001 guessable words are too many"),
        (words(20_000), words(50_001), "1,000,020,000 pairs"),
        ([chr(0x4E00 + code) * 5 for code in range(301)], [], "301 different letters"),
    ],
)
def test_unusable_lists_are_refused(targets, guessable, message):
    with pytest.raises(UnusableLists, match=message):
        Lexicon(targets, guessable)


@pytest.mark.parametrize("guessable", [[], ["crane"]])
def test_a_lexicon_may_have_no_targets(guessable):
    lexicon = Lexicon([], guessable)
    assert replay_all(lexicon, "entropy") == {}
    assert rank_openers(lexicon, "bits") == [(word, 0) for word in guessable]
    assert position_after(lexicon, [Row("fuzzy", "xxxxx")]).candidates == tuple(guessable)


def test_threads_can_share_a_cold_lexicon():
    alone, shared = (obvious.random_lexicon(3, 300, 600) for _ in range(2))
    with ThreadPoolExecutor(8) as threads:
        replays = list(threads.map(lambda word: replay(shared, "entropy", word), alone.targets))
    assert dict(zip(alone.targets, replays, strict=True)) == replay_all(alone, "entropy")
