"""The English recipe, on a made-up SCOWL, lexicon and frequency table."""

from types import SimpleNamespace

import pytest

from wordbank.building import english, sources
from wordbank.building.grades import Grade

SCOWL = {
    "english-words.10": "bake\nbox\ncake\nbaked\nboxes\ncakes\ncrane\ngeese\nseem\nseems\nglass\ndon't\n",
    "english-words.20": "baking\ncranes\nspring\n",
    "english-words.35": "sauté\nabaft\n",
    "english-words.50": "stoic\nlisle\n",
    "british-words.10": "fibre\n",
    "english-words.70": "buteo\n",
    "english-words.80": "aahed\n",
    "english-words.95": "zzxjo\n",
    "english-upper.10": "Paris\n",
}
ZIPF = {"abaft": 1.9, "saute": 2.0, "lisle": 2.4, "stoic": 2.5}
LEMMAS = {
    "geese": {"NOUN": ("goose",)},
    "seem": {"VERB": ("seem",)},
    "crane": {"NOUN": ("crane",)},
    "baking": {"VERB": ("bake",)},
}


@pytest.fixture
def read_sources(tmp_path, monkeypatch):
    for name, text in (SCOWL | {"copyright": "The whole notice."}).items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    library = SimpleNamespace(
        zipf_frequency=lambda word, language: ZIPF.get(word, 4),
        getAllLemmas=lambda word: LEMMAS.get(word, {}),
    )
    monkeypatch.setattr(english, "SCOWL_LISTS", tmp_path)
    monkeypatch.setattr(english, "SCOWL_COPYRIGHT", tmp_path / "copyright")
    monkeypatch.setattr(sources, "python_module", lambda name: library)
    monkeypatch.setattr(sources, "npm_files", lambda *names: ["mochi\nencyclopedia\n", "MIT"])
    monkeypatch.setattr(sources, "naughty_words", lambda code: set())
    for helper in ("debian_version", "python_version", "python_licence"):
        monkeypatch.setattr(sources, helper, lambda package: "1")
    return english.read_sources


@pytest.fixture
def words(read_sources):
    return read_sources(5)


def test_another_length_has_its_own_words_starters_and_credit(read_sources):
    words = read_sources(6)
    assert (words.length, words.guessable, words.plurals) == (6, {"baking", "cranes", "spring"}, {"cranes"})
    assert words.grades == {"baking": Grade.UNLIKELY, "cranes": Grade.INFLECTED, "spring": Grade.LIKELY}
    assert {len(starter) for starter in words.language["starters"]} == {6}
    assert "Its six-letter words" in words.credits[-1]["notice"]


def test_guesses_come_from_every_dialect_and_all_but_the_last_level(words):
    assert {"fibre", "aahed", "saute", "mochi"} <= words.guessable
    assert not {"zzxjo", "paris", "don't", "encyclopedia"} & words.guessable


def test_targets_are_common_american_and_uninflected(words):
    assert words.targets == {"crane", "glass", "saute", "stoic"}


def test_plurals_are_told_from_verb_forms(words):
    assert words.plurals == {"boxes", "cakes", "geese"}


@pytest.mark.parametrize(
    ("grade", "graded"),
    [
        (Grade.LIKELY, "crane fibre geese glass"),
        (Grade.KNOWN, "stoic"),
        (Grade.HALF_KNOWN, "abaft lisle saute"),
        (Grade.PAST, "baked"),
        (Grade.RARE, "buteo"),
        (Grade.INFLECTED, "boxes cakes seems"),
        (Grade.OBSCURE, "aahed mochi"),
    ],
)
def test_a_grade_follows_the_dictionary_and_the_ending_before_the_frequency(words, grade, graded):
    assert {word for word in words.grades if words.grades[word] is grade} == set(graded.split())
