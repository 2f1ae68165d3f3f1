"""Each vectorised kernel against the plain version."""

import random
from collections import Counter
from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.engine.groups import count_groups, sum_of_squares, sum_over_groups
from solver.engine.patterns import FEEDBACKS, PATTERNS, Kernel
from solver.engine.position import Position, fitting, partition, position_after
from solver.engine.rules import Row, feedback, fits
from tests.solver.engine import obvious

ALPHABETS = ["ab", "abc", "abcdef", "ёжик", "aяλ𐐨אก"]
seeds = st.integers(0, 10**6)


def plain_matrix(answers, guesses):
    return [[PATTERNS[feedback(guess, answer)] for guess in guesses] for answer in answers]


def test_a_pattern_is_the_feedback_in_base_three():
    for colours in map("".join, product("xyg", repeat=5)):
        pattern = int(colours.translate(str.maketrans("xyg", "012")), 3)
        assert (PATTERNS[colours], FEEDBACKS[pattern]) == (pattern, colours)


def test_the_matrix_is_right_for_every_pair_of_words_over_three_letters():
    words = ["".join(letters) for letters in product("abc", repeat=5)]
    assert Kernel(words).matrix(np.arange(len(words))).tolist() == plain_matrix(words, words)


@given(seeds, st.sampled_from(ALPHABETS), st.integers(0, 40))
def test_any_part_of_the_matrix_is_right_in_any_alphabet(seed, letters, count):
    chance = random.Random(seed)
    words = obvious.random_words(chance, 40, letters)
    answers, guesses = (chance.choices(range(len(words)), k=size) for size in (count, 9))
    kernel, rows = Kernel(words), np.array(answers, dtype=np.intp)
    whole = plain_matrix([words[answer] for answer in answers], words)
    assert kernel.matrix(rows, slice(3, 20)).tolist() == [row[3:20] for row in whole]
    assert kernel.matrix(rows, np.array(guesses)).tolist() == [[row[g] for g in guesses] for row in whole]


def test_the_matrix_is_right_across_chunks():
    words = obvious.random_words(random.Random(1), 9000, "abcdefgh")
    assert Kernel(words).matrix(np.arange(70))[28:].tolist() == plain_matrix(words[28:70], words)


@given(seeds, st.text("abcz", min_size=5, max_size=5))
def test_partition_takes_any_five_letters(seed, guess):
    lexicon = obvious.random_lexicon(seed, seed % 40 + 1, 5, "abcd")
    assert partition(lexicon, guess, lexicon.targets) == obvious.groups(guess, lexicon.targets)


@pytest.mark.parametrize("candidates", [1, 2, 7, 40, 80, 81, 300, 1100])
@pytest.mark.parametrize("guesses", [1, 65, 700, 2700])
def test_groups_are_counted_right_at_every_size(candidates, guesses):
    chance = np.random.default_rng(candidates * guesses)
    patterns = chance.integers(0, chance.choice([1, 3, 30, 243], guesses), (candidates, guesses), np.uint8)
    sizes = [Counter(column).values() for column in patterns.T.tolist()]
    assert count_groups(patterns).tolist() == [len(column) for column in sizes]
    assert sum_of_squares(patterns).tolist() == [sum(size**2 for size in column) for column in sizes]
    cubes = sum_over_groups(patterns, np.arange(candidates + 1.0) ** 3)
    assert cubes.tolist() == [sum(size**3 for size in column) for column in sizes]


rows = st.builds(Row, st.text("abcz", min_size=5, max_size=5), st.text("xxxyg", min_size=5, max_size=5))


@given(seeds, st.lists(rows, max_size=2))
def test_filtering_and_legality_follow_the_rules_even_for_impossible_rows(seed, rows):
    lexicon = obvious.random_lexicon(seed, 30, 200, "abcd")
    assert list(fitting(lexicon, rows)) == [word for word in lexicon.guessable if fits(word, rows)]
    for hard in (False, True):
        legal = Position(lexicon, (), tuple(rows), hard).legal_guesses()
        assert list(lexicon.words(legal)) == obvious.legal(lexicon, rows, hard)


def test_guessable_words_take_over_only_when_no_target_fits():
    lexicon = obvious.lexicon_of("batch catch", "hatch latch crane")
    first, second = Row("batch", "xgggg"), Row("catch", "xgggg")
    assert position_after(lexicon, [first]).candidates == ("catch",)
    assert position_after(lexicon, [first, second]).candidates == ("hatch", "latch")
    assert position_after(lexicon, [first]).after(second) == position_after(lexicon, [first, second])
