from dataclasses import replace
from string import ascii_lowercase

import pytest
from django.utils import translation
from hypothesis import given
from hypothesis import strategies as st

from tests.support import banks
from wordbank.bankfile import TargetEntry
from wordbank.fairness import breaches, doubts, gives_away, hint_fault, hint_warning
from wordbank.spelling import Spelling

ENGLISH = Spelling(ascii_lowercase)
RUSSIAN = Spelling("абвгдежзийклмнопрстуфхцчшщъыьэюя", {"ё": "е"})
GREEK = Spelling("αβγδεζηθικλμνξοπρστυφχψω", {"ς": "σ", "ά": "α", "ό": "ο"})


@pytest.mark.parametrize(
    ("word", "hint", "spelling"),
    [
        ("crane", "A CRANE, of course", ENGLISH),
        ("chair", "an armchair without arms", ENGLISH),
        ("crane", "c-r-a-n-e", ENGLISH),
        ("crane", "cra\u00adnes", ENGLISH),
        ("baker", "one who bakes", ENGLISH),
        ("baker", "baking is the job", ENGLISH),
        ("dance", "what dancing is", ENGLISH),
        ("sunny", "full of sun", ENGLISH),
        ("happy", "living happily", ENGLISH),
        ("story", "one of many stories", ENGLISH),
        ("dryer", "it dries clothes", ENGLISH),
        ("icing", "sweet ice", ENGLISH),
        ("unlit", "not lit", ENGLISH),
        ("reuse", "use again", ENGLISH),
        ("озеро", "ОЗЁРНЫЙ край", RUSSIAN),
        ("книга", "книжный товар", RUSSIAN),
        ("книга", "кни\u0301га", RUSSIAN),
        ("домик", "маленький дом", RUSSIAN),
        ("ветер", "порыв ветра", RUSSIAN),
        ("ложка", "Чайная ложечка", RUSSIAN),
        ("вилка", "Вилочка", RUSSIAN),
        ("школа", "Там учатся школьники", RUSSIAN),
        ("линия", "Часть линии", RUSSIAN),
        ("λογοσ", "λόγοι", GREEK),
    ],
)
def test_the_word_or_its_root_gives_it_away(word, hint, spelling):
    assert gives_away(word, hint, spelling)


@pytest.mark.parametrize(
    ("word", "hint", "spelling"),
    [
        ("stare", "look at a star", ENGLISH),
        ("plant", "part of a garden plan", ENGLISH),
        ("chair", "a barber cuts hair at one", ENGLISH),
        ("carry", "take by car", ENGLISH),
        ("cater", "feed more than a cat", ENGLISH),
        ("thing", "the object", ENGLISH),
        ("breed", "bring up dogs", ENGLISH),
        ("green", "not grey", ENGLISH),
        ("haven", "have shelter here", ENGLISH),
        ("heart", "the artery's source", ENGLISH),
        ("relay", "lay hands on a baton", ENGLISH),
        ("палка", "толще, чем палец", RUSSIAN),
        ("карта", "не картофель", RUSSIAN),
        ("чайка", "Не пьёт чай", RUSSIAN),
        ("белка", "Рыжая, а не белая", RUSSIAN),
        ("парик", "Пара локонов", RUSSIAN),
        ("кабак", "Там подают кабана", RUSSIAN),
        ("месть", "Местный обычай", RUSSIAN),
        ("λογοσ", "ομιλια", GREEK),
    ],
)
def test_a_chance_likeness_does_not(word, hint, spelling):
    assert not gives_away(word, hint, spelling)


@pytest.mark.parametrize(
    ("word", "hint", "part", "spelling"),
    [
        ("sunny", "Full of sunshine", "sunshine", ENGLISH),
        ("rainy", "With much rainfall", "rainfall", ENGLISH),
        ("abuzz", "Buzzing", "buzzing", ENGLISH),
        ("alive", "Still living", "living", ENGLISH),
        ("width", "How wide it is", "wide", ENGLISH),
        ("emote", "Show emotion", "emotion", ENGLISH),
        ("рыбак", "Ловит рыбу", "рыбу", RUSSIAN),
        ("бегун", "Быстро бегает", "бегает", RUSSIAN),
        ("поход", "В него ходят", "ходят", RUSSIAN),
        ("ручей", "Один из ручьёв", "ручьев", RUSSIAN),
        ("рыбка", "Мелкая рыба", "рыба", RUSSIAN),
    ],
)
def test_a_likely_root_is_warned_of_but_not_refused(word, hint, part, spelling):
    assert f"“{part}” looks related" in hint_warning(word, hint, spelling)
    assert hint_fault(word, hint, spelling) is None


@pytest.mark.parametrize(
    ("word", "hint", "spelling"),
    [
        ("sloth", "Slow tree dweller", ENGLISH),
        ("thing", "the object", ENGLISH),
        ("track", "Trains run on it", ENGLISH),
        ("корги", "Коротколапая собака", RUSSIAN),
        ("λογοσ", "ομιλια", GREEK),
    ],
)
def test_a_few_letters_in_common_draw_no_warning(word, hint, spelling):
    assert hint_warning(word, hint, spelling) is None


def test_doubts_are_the_hints_in_play_that_are_not_already_breaches():
    targets = [TargetEntry("sunny", "sunshine"), TargetEntry("baker", "bakes"), TargetEntry("crane")]
    bank = replace(banks.english(), targets=[*targets, TargetEntry("abuzz", "buzzing", retired=True)])
    assert [(doubt.word, doubt.rule) for doubt in doubts(bank)] == [("sunny", "hint_may_give_away")]


@given(st.text(max_size=30), st.text(max_size=30), st.sampled_from([ENGLISH, RUSSIAN, GREEK]))
def test_no_text_around_the_word_hides_it(before, after, spelling):
    word = spelling.alphabet[:5]
    gives_away(word, before, spelling)
    assert gives_away(word, f"{before} {word} {after}", spelling)


@pytest.mark.parametrize(
    ("hint", "reason"),
    [
        ("", "has no hint"),
        (" \u200b ", "has no hint"),
        ("x" * 41, "has 41 characters; the limit is 40"),
        ("two\nlines", "line break"),
        ("cranes do it", "gives it away"),
    ],
)
def test_a_faulty_hint_is_told_why(hint, reason):
    assert reason in hint_fault("crane", hint, ENGLISH)


def test_forty_characters_fit_however_they_are_encoded():
    assert hint_fault("озеро", "и\u0306" * 40, RUSSIAN) is None


def test_reasons_are_translated():
    with translation.override("ru"):
        assert "42 символа" in hint_fault("озеро", "я" * 42, RUSSIAN)


def found(bank):
    return [(breach.word, breach.rule) for breach in breaches(bank)]


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({}, []),
        ({"plurals": ["crane"]}, [("crane", "plural")]),
        ({"blocked": ["crane"]}, [("crane", "blocked")]),
        ({"guessable": []}, [("crane", "not_guessable")]),
        ({"removed": ["crane"]}, [("crane", "not_guessable")]),
        ({"guessable": ["crane", "four", "crаne"]}, [("four", "length"), ("crаne", "alphabet")]),
        ({"targets": [TargetEntry("crane")]}, [("crane", "hint_missing")]),
        ({"targets": [TargetEntry("crane", "x" * 41)]}, [("crane", "hint_too_long")]),
        ({"targets": [TargetEntry("crane", "craning")]}, [("crane", "hint_gives_away")]),
        ({"targets": [TargetEntry("crane", retired=True)], "blocked": ["crane"]}, []),
        ({"language": {"alphabet": ascii_lowercase, "keyboard": ["cra", "n"]}}, [("crane", "keyboard")]),
    ],
)
def test_each_breach_is_found_once(changes, expected):
    targets = [TargetEntry("crane", "lifting machine")]
    bank = replace(banks.english(), targets=targets, guessable=["crane"], plurals=[], blocked=[])
    assert found(replace(bank, **changes)) == expected
