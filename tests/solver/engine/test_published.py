"""Figures that others have published, or that anyone can compute, on well-known lists."""

import pytest

from solver.benchmarks.classic import INSTALL_DODDLE, classic_lists
from solver.engine.evaluation import evaluate
from solver.engine.lexicon import Lexicon
from solver.engine.position import partition
from solver.engine.scores import place_counts, rank_openers
from tests.solver.engine.obvious import check_evaluation
from tests.support.reference import reference_words


@pytest.fixture(scope="module")
def classic():
    lexicon = Lexicon(*classic_lists() or pytest.skip(INSTALL_DODDLE))
    assert (len(lexicon.targets), len(lexicon.guessable)) == (2315, 12972)
    return lexicon


def rounded(ranking, digits):
    return [(word, round(score, digits)) for word, score in ranking]


@pytest.mark.parametrize(
    ("opener", "hard", "total"),
    [("salet", False, 7920), ("salet", True, 8122), ("crane", False, 7930), ("raise", False, 8014)],
)
def test_selbys_optimal_totals_are_proven(classic, opener, hard, total):
    result = evaluate(classic, "optimal", opener=opener, hard=hard, exact=True)
    assert (result.total, result.failed, result.proven) == (total, 0, True)
    check_evaluation(result, classic, hard=hard)


def test_the_narrow_search_reaches_the_optimum_without_claiming_a_proof(classic):
    result = evaluate(classic, "optimal", opener="salet")
    assert (result.total, round(result.mean, 4), result.proven) == (7920, 3.4212, False)
    check_evaluation(result, classic)


@pytest.mark.parametrize("name", ["entropy", "greedy", "optimal"])
def test_an_opener_that_leaves_over_a_thousand_candidates(classic, name):
    assert len(partition(classic, "qajaq", classic.targets)["xxxxx"]) > 1000
    result = evaluate(classic, name, opener="qajaq")
    check_evaluation(result, classic)
    assert 4 < result.mean < 4.4


def test_bits_and_expected_left(classic):
    by_bits = rounded(rank_openers(classic, "bits"), 4)
    assert by_bits[:3] == [("soare", 5.8860), ("roate", 5.8828), ("raise", 5.8779)]
    assert by_bits[-1] == ("qajaq", 1.8918)
    assert rounded(rank_openers(classic, "remaining")[:2], 2) == [("roate", 60.42), ("raise", 61.00)]
    assert rounded(rank_openers(classic, "bits", classic.guessable)[:1], 4) == [("tares", 6.1941)]


@pytest.mark.reference
def test_frawleys_positional_scores():
    lexicon = Lexicon(reference_words("english-15918"), [])
    counts = place_counts(lexicon.targets)
    assert [sum(place[letter] for place in counts) for letter in "asr"] == [8392, 6537, 5143]
    assert rank_openers(lexicon, "positional")[:3] == [("sanes", 11579), ("sales", 11401), ("sores", 11295)]
    ranking = rank_openers(lexicon, "positional", final_s=500)
    assert [*ranking[:2], ranking[7]] == [("saree", 10610), ("soree", 10020), ("salet", 9343)]


def test_a_hard_mode_trap_that_the_ten_likeliest_guesses_fall_into_is_avoided(classic):
    result = evaluate(classic, "optimal", opener="stare", hard=True)
    assert result.failed == 0
    check_evaluation(result, classic, hard=True)
