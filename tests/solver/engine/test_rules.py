from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.engine.rules import Breach, Row, feedback, fits, hard_mode_breach

words = st.text("abcd", min_size=5, max_size=5)


def rows_of(answer, *guesses):
    return [Row(guess, feedback(guess, answer)) for guess in guesses]


@pytest.mark.parametrize(
    ("guess", "answer", "colours"),
    [
        ("sassy", "crass", "yyxgx"),
        ("geese", "those", "xxxgg"),
        ("added", "dread", "yyxyg"),
        ("топот", "поток", "ygygx"),
        ("speed", "abbey", "xxxgx"),
        ("crane", "crane", "ggggg"),
    ],
)
def test_feedback_with_repeated_letters(guess, answer, colours):
    assert feedback(guess, answer) == colours


@given(words, words)
def test_a_letter_is_coloured_as_often_as_both_words_have_it_and_yellows_come_first(guess, answer):
    colours = feedback(guess, answer)
    assert [colour == "g" for colour in colours] == [a == b for a, b in zip(guess, answer, strict=True)]
    coloured = Counter(letter for letter, colour in zip(guess, colours, strict=True) if colour != "x")
    assert coloured == Counter(guess) & Counter(answer)
    for letter in guess:
        own = "".join(colour for other, colour in zip(guess, colours, strict=True) if other == letter)
        assert "xy" not in own.replace("g", "")


def test_a_grey_duplicate_rules_out_its_own_place():
    rows = [Row("limit", "xyxxg")]
    assert fits("input", rows)
    assert not fits("unfit", rows)


@pytest.mark.parametrize(
    ("answer", "earlier", "guess", "breach"),
    [
        ("cynic", ["cecum"], "candy", Breach("c", None, 2)),
        ("cynic", ["cecum"], "icily", Breach("c", 0, 1)),
        ("crass", ["sassy"], "dress", Breach("a", None, 1)),
        ("crass", ["sassy"], "sassy", None),  # greys may return, and yellows may stay put
        ("crass", ["about", "chime"], "chimp", Breach("a", None, 1)),  # an older row still binds
        ("crass", ["stomp", "islet"], "usual", None),  # one s in each of two rows is not two
        ("dread", ["udder", "dusky"], "rebut", Breach("d", 0, 1)),
        ("dread", ["undue", "oddly"], "beach", Breach("d", None, 2)),  # the highest count is named
        ("crass", [], "fuzzy", None),
    ],
)
def test_hard_mode(answer, earlier, guess, breach):
    assert hard_mode_breach(guess, rows_of(answer, *earlier)) == breach


@given(words, st.lists(words, max_size=4))
def test_the_answer_is_always_legal_in_hard_mode(answer, guesses):
    assert hard_mode_breach(answer, rows_of(answer, *guesses)) is None
