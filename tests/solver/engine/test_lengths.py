"""Every length that the engine plays, against the plain rule and brute force."""

from fractions import Fraction
from math import inf
from random import Random

import numpy as np
import pytest

from solver.engine.advice import advise
from solver.engine.conflicts import find_conflict
from solver.engine.evaluation import evaluate
from solver.engine.groups import count_groups, sum_of_squares
from solver.engine.informative import most_informative
from solver.engine.lexicon import Lexicon, UnusableLists
from solver.engine.optimal import best_guess
from solver.engine.position import start
from solver.engine.review import review
from solver.engine.rules import LENGTHS, Row, feedback
from solver.engine.scores import bits, expected_left
from solver.engine.strategies import STRATEGIES
from tests.solver.advice.slow_way import Weighing, weights_of
from tests.solver.engine import obvious

each_length = pytest.mark.parametrize("length", LENGTHS)


def words_of(length, count, seed, letters="abcdef"):
    chance = Random(seed)
    return sorted({"".join(chance.choices(letters, k=length)) for _ in range(count)})


def trap_of(length, seed):
    """Words that differ in their first letter, whose patterns differ only in their highest digit."""
    families = [first + stem for stem in words_of(length - 1, 2, seed, "abc") for first in "abdefg"]
    return Lexicon(
        Random(seed).sample(sorted(set(families)), 6), words_of(length, 6, seed, "abcdefg") + families[::3]
    )


@each_length
def test_patterns_and_scores_follow_the_plain_rule(length):
    words = words_of(length, 900, 1)
    lexicon = Lexicon(words[::2], words)
    guesses, answers = lexicon.guessable[::25], lexicon.targets
    patterns = lexicon.kernel.matrix(lexicon.indices(answers), lexicon.indices(guesses))
    plain = [[feedback(guess, answer) for answer in answers] for guess in guesses]
    assert [[lexicon.coding.feedbacks[p] for p in column] for column in patterns.T] == plain
    assert lexicon.kernel.column(guesses[0], lexicon.indices(answers)).tolist() == patterns[:, 0].tolist()
    for rows in (5, 70, len(answers)):
        wide = np.tile(patterns[:rows], 70)
        assert count_groups(wide).tolist() == [len(set(column[:rows])) for column in plain] * 70
    assert sum_of_squares(patterns).tolist() == [sum(map(column.count, column)) for column in plain]
    chosen = lexicon.indices(guesses)
    assert bits(lexicon, answers, chosen) == pytest.approx([obvious.bits(g, answers) for g in guesses])
    assert expected_left(lexicon, answers, chosen) == pytest.approx(
        [obvious.expected_left(g, answers) for g in guesses]
    )
    [(_, most), *_] = most_informative(lexicon, answers, np.arange(len(words)))
    assert most == pytest.approx(bits(lexicon, answers).max())


def test_a_guess_may_make_more_groups_than_a_byte_holds():
    patterns = np.tile(np.arange(700, dtype=np.uint16)[:, None], 3)
    assert count_groups(patterns).tolist() == [700] * 3


@each_length
@pytest.mark.parametrize("hard", [False, True])
def test_the_searches_equal_brute_force(length, hard):
    for seed in range(6):
        lexicon = trap_of(length, seed)
        board = start(lexicon, hard=hard)
        assert best_guess(board, proof_work=inf).total == min(obvious.totals(board, 6).values())
        rows = [Row("z" * length, "x" * length)] * 3
        slow = Weighing(lexicon, weights_of(lexicon, lexicon.guessable), hard=hard)
        advice = advise(lexicon, rows, weighted=True, hard=hard)
        assert advice.expected_guesses == pytest.approx(slow.least_mean(lexicon.guessable, rows), abs=1e-3)


@each_length
@pytest.mark.parametrize("name", STRATEGIES)
def test_every_strategy_finds_every_word(length, name):
    words = words_of(length, 400 if name != "optimal" else 90, 2)
    lexicon = Lexicon(words, words, vowels="ae")
    obvious.check_evaluation(evaluate(lexicon, name), lexicon)


@each_length
def test_reviews_and_conflicts(length):
    words = [letter + "z" * (length - 1) for letter in "abc"]
    lexicon = Lexicon(words, [])
    miss, win = review(lexicon, words[0], [words[1], words[0]]).turns
    assert (miss.words_after, miss.verdict.played.mean, win.chance, win.skill) == (2, Fraction(2), 0.5, 99)
    rows = {"impossible_colouring": "g" * (length - 1) + "y", "unknown_word": "x" * length}
    for kind, colours in rows.items():
        assert find_conflict(lexicon, [Row(words[0], colours)], "abcz").kind == kind


@pytest.mark.parametrize("words", [["abc"], ["abcdefghi"], ["planet", "nebula", "pluto"]])
def test_other_and_mixed_lengths_are_refused(words):
    with pytest.raises(UnusableLists, match=words[-1]):
        Lexicon(words, [])
