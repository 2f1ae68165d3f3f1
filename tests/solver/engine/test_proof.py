"""The proof over all openers, against brute force."""

import random
from math import inf

import pytest

from solver.engine.evaluation import evaluate
from solver.engine.heuristics import frequency
from solver.engine.lexicon import Lexicon
from solver.engine.position import start
from solver.engine.proof import Opening, best_of, leading, opener_batches, prove_opener
from tests.solver.engine import obvious
from tests.solver.engine.test_search import ATCH, both_modes, brute_force, small_lexicon


@both_modes
def test_the_proven_opener_is_that_of_brute_force_whether_or_not_every_game_can_be_won(hard):
    outcomes = set()
    for lexicon in [*map(small_lexicon, range(24)), obvious.lexicon_of(ATCH), obvious.lexicon_of("batch")]:
        truth = brute_force(start(lexicon, hard=hard))
        assert prove_opener(lexicon, hard=hard) == (truth.word, truth.total, truth.guaranteed)
        outcomes.add(truth.guaranteed)
    assert outcomes == {True, False}


def test_batches_give_the_same_winner_in_any_order_and_from_outdated_leaders():
    for seed in range(12):
        chance, lexicon = random.Random(seed), small_lexicon(seed)
        batches, leaders = opener_batches(lexicon), []
        assert sorted(word for batch in batches for word in batch) == sorted(lexicon.guessable)
        for batch in chance.sample(batches, len(batches)):
            leaders.append(best_of(lexicon, batch, chance.choice([None, *leaders])))
        assert leading(lexicon, leaders) == prove_opener(lexicon), seed


def test_a_batch_gives_each_openers_exact_total_and_improves_on_a_loose_leader():
    for seed in range(0, 12, 3):
        lexicon = small_lexicon(seed)
        for word, total in obvious.totals(start(lexicon), 6).items():
            assert total < inf
            assert best_of(lexicon, [word]) == Opening(word, total)
            assert best_of(lexicon, [word], Opening(word, total + 1)) == Opening(word, total)
            assert best_of(lexicon, [word], Opening(word, 1, guaranteed=False)) == Opening(word, total)


def test_an_empty_batch_needs_a_leader():
    lexicon, leader = Lexicon(["batch"], []), Opening("batch", 1)
    assert best_of(lexicon, [], leader) == leader
    with pytest.raises(ValueError, match="no opener"):
        best_of(lexicon, [])


def test_an_exact_evaluation_reports_every_opener_that_it_deals_with():
    lexicon, counts = small_lexicon(3), []
    result = evaluate(lexicon, "optimal", exact=True, on_openers=counts.append)
    assert (result.opener, result.total, result.proven) == (*prove_opener(lexicon)[:2], True)
    assert len(counts) > 1
    assert sum(counts) == len(lexicon.guessable)


def test_a_strategy_may_be_given_as_a_function():
    lexicon = small_lexicon(3)
    assert evaluate(lexicon, frequency) == evaluate(lexicon, "frequency")
