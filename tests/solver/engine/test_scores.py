import numpy as np
import pytest

from solver.engine import scores
from solver.engine.lexicon import Lexicon
from solver.engine.scores import best_first, bits_of, expected_left_of, rank_openers
from tests.solver.engine import obvious

PLAIN = {
    "bits": (obvious.bits, -1),
    "remaining": (obvious.expected_left, 1),
    "positional": (obvious.positional, -1),
    "letters": (lambda word, pool: obvious.letter_score(word), -1),
}


@pytest.mark.parametrize("by", PLAIN)
@pytest.mark.parametrize("pool_name", ["targets", "guessable"])
@pytest.mark.parametrize("seed", range(3))
def test_rankings_equal_the_definitions(by, pool_name, seed, monkeypatch):
    monkeypatch.setattr(scores, "SLAB_BYTES", 1)  # many slabs, as on a large pool
    lexicon = obvious.random_lexicon(seed, 4 + 20 * seed, 140)
    pool, (score, sign) = getattr(lexicon, pool_name), PLAIN[by]
    expected = {word: score(word, pool) for word in lexicon.guessable}
    ranking = rank_openers(lexicon, by, pool)
    assert dict(ranking) == pytest.approx(expected)
    order = sorted(expected, key=lambda word: (sign * round(expected[word], 9), obvious.tie_break(word)))
    assert [word for word, _ in ranking] == order


def test_the_scores_of_one_guess():
    assert bits_of([2, 1, 1]) == 1.5
    assert expected_left_of([2, 1, 1]) == 1.5
    assert (bits_of([7]), expected_left_of([7])) == (0, 7)


@pytest.mark.parametrize(
    ("word", "score"),
    [("abcde", 5), ("abcda", 3.5), ("abcab", 2), ("ababa", 0.5), ("aaaaa", 0.5), ("abcdя", 4)],
)
def test_the_letter_score_marks_down_repeats_and_ignores_unknown_letters(word, score):
    assert Lexicon([], [], letter_frequencies=dict.fromkeys("abcde", 1)).letter_score(word) == score


def test_final_s_replaces_only_the_count_of_s_in_last_place():
    lexicon = obvious.lexicon_of("sales safes saber")
    assert dict(rank_openers(lexicon, "positional", final_s=0)) == {"saber": 11, "safes": 10, "sales": 10}


def test_scores_within_a_billionth_keep_their_order():
    assert best_first(np.array([1, 2, 2 + 1e-12, 2 + 1e-6])).tolist() == [3, 1, 2, 0]
