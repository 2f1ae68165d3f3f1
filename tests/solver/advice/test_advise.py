from math import inf
from random import Random

import numpy as np
import pytest

from solver.engine import advice as advice_module
from solver.engine.advice import advise
from solver.engine.heuristics import entropy
from solver.engine.informative import bit_ceilings, most_informative
from solver.engine.lexicon import Lexicon
from solver.engine.position import position_after
from solver.engine.rules import Row, feedback, hard_mode_breach
from solver.engine.scores import best_first, bits, bits_of, expected_left_of
from tests.solver.advice.slow_way import (
    any_letters,
    candidates_after,
    groups_of,
    least_total,
    tangled_lexicon,
    total_with,
)

ATCH = [f"{letter}atch" for letter in "bchlmpw"]
NOTHING = Row("zzzzz", "xxxxx")


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("seed", range(40))
def test_the_best_guess_is_the_best_that_trying_everything_finds(seed, hard):
    rng, lexicon = Random(seed), tangled_lexicon(seed)
    guess = any_letters(rng, "azzz")
    rows = [Row(guess, feedback(guess, rng.choice(lexicon.guessable)))] * rng.randint(1, 4)
    candidates, demanding = candidates_after(lexicon, rows), frozenset(rows) if hard else None
    in_time = least_total(lexicon, candidates, demanding, 6 - len(rows)) < inf
    left = 6 - len(rows) if in_time else inf

    advice = advise(lexicon, rows, hard=hard)

    assert advice.candidates == candidates
    assert (advice.best.guaranteed, advice.best.proven) == (in_time, True)
    assert advice.best.total == least_total(lexicon, candidates, demanding, left)
    assert advice.best.total == total_with(lexicon, advice.best.word, candidates, demanding, left)
    assert not (hard and hard_mode_breach(advice.best.word, rows))


@pytest.mark.parametrize("seed", range(10))
def test_suggestions_are_the_three_candidates_with_the_most_bits(seed):
    lexicon = tangled_lexicon(seed, targets=20)
    sizes = {word: list(map(len, groups_of(word, lexicon.targets).values())) for word in lexicon.targets}
    top = sorted(sizes, key=lambda word: (-round(bits_of(sizes[word]), 9), -lexicon.letter_score(word), word))
    assert advise(lexicon, [NOTHING]).suggestions == tuple(
        (word, pytest.approx(bits_of(sizes[word])), pytest.approx(expected_left_of(sizes[word])))
        for word in top[:3]
    )


@pytest.mark.parametrize("pool_size", [2, 30, 700])
def test_pruning_by_ceilings_loses_no_top_guess(pool_size):
    rng = Random(pool_size)
    words = sorted({any_letters(rng, "aaabbcdefghi") for _ in range(900)})
    lexicon = Lexicon(rng.sample(words, pool_size), words)
    scores = bits(lexicon, lexicon.targets)
    assert (bit_ceilings(lexicon, lexicon.targets) >= scores - 1e-9).all()
    for top in (1, 3, 100):
        found = most_informative(lexicon, lexicon.targets, np.arange(len(words)), top)
        tied_or_better = (scores >= np.sort(scores)[-top] - 1e-9).sum()
        assert tuple(word for word, _ in found) == lexicon.words(best_first(scores)[:tied_or_better])


@pytest.mark.parametrize(("rows", "probes"), [(4, True), (5, False), (6, False), (12, False)])
def test_a_last_guess_is_a_candidate(rows, probes):
    best = advise(Lexicon(ATCH, ["blimp"]), [NOTHING] * rows).best
    assert (best.word == "blimp", best.guaranteed) == (probes, False)


@pytest.mark.parametrize("limit", ["SEARCH_WORK", "MAX_SEARCHED"])
def test_past_the_budget_the_entropy_pick_stands_in(monkeypatch, limit):
    monkeypatch.setattr(advice_module, limit, 3)
    lexicon = Lexicon(ATCH, ["blimp"])
    assert advise(lexicon, [NOTHING]).best == (
        entropy(position_after(lexicon, [NOTHING])),
        None,
        False,
        False,
    )
    assert advise(lexicon, [NOTHING] * 5).best.word in ATCH


def test_the_remembered_empty_board_keeps_its_pools_apart():
    lexicon = Lexicon(ATCH, ["blimp"])
    counts = [len(advise(lexicon, [], every_word=every).candidates) for every in (False, True, False, True)]
    assert counts == [7, 8, 7, 8]
