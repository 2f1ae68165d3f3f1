from math import log2
from random import Random

import numpy as np
import pytest

from solver.engine import judging
from solver.engine.advice import advise
from solver.engine.lexicon import Lexicon
from solver.engine.openers import OpenerTotal
from solver.engine.rules import Row, feedback, fits, hard_mode_breach
from solver.engine.weighted.estimates import weighted_bits
from solver.engine.weighted.table import leading_weight
from tests.solver.advice.slow_way import Weighing, any_letters, groups_of, tangled_lexicon, weights_of

ATCH = [f"{letter}atch" for letter in "bchlmpw"]
NOTHING = Row("zzzzz", "xxxxx")


@pytest.mark.parametrize("everyday", [False, True])
@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("seed", range(25))
def test_every_figure_is_what_trying_everything_finds(seed, hard, everyday):
    rng, lexicon = Random(seed), tangled_lexicon(seed, targets=4, others=10)
    guess, idea = any_letters(rng, "azzz"), any_letters(rng)
    rows = [Row(guess, feedback(guess, rng.choice(lexicon.guessable)))] * rng.randint(1, 5)
    candidates = tuple(word for word in lexicon.guessable if fits(word, rows))
    slow = Weighing(lexicon, weights_of(lexicon, candidates), hard=hard, everyday=everyday)

    advice = advise(lexicon, rows, weighted=True, hard=hard, everyday=everyday, consider=idea)

    whole = slow.weight(candidates)
    assert advice.candidates == tuple(sorted(candidates, key=slow.weights.get, reverse=True))
    assert advice.chances == pytest.approx([slow.weights[word] / whole for word in advice.candidates])
    assert advice.best.word in slow.allowed(candidates, rows, everyday)
    assert advice.expected_guesses == pytest.approx(slow.mean_with(advice.best.word, candidates, rows))
    assert advice.expected_guesses == pytest.approx(slow.least_mean(candidates, rows))
    assert advice.best.guaranteed == (advice.win_chance == 1)

    groups = [(len(group), slow.weight(group) / whole) for group in groups_of(idea, candidates).values()]
    assert advice.considered.bits == pytest.approx(-sum(share * log2(share) for _, share in groups))
    assert advice.considered.expected_left == pytest.approx(sum(size * share for size, share in groups))
    assert advice.considered.legal == (not (hard and hard_mode_breach(idea, rows)))
    assert advice.considered.expected_guesses == pytest.approx(
        slow.mean_with(idea, candidates, rows), abs=1e-3
    )
    for letter, share in advice.best_letters:
        assert share == pytest.approx(slow.weight(word for word in candidates if letter in word) / whole)


def test_the_kernels_equal_their_definitions():
    rng = np.random.default_rng(1)
    patterns, weights = (
        rng.integers(9, size=(20, 30), dtype=np.uint8),
        np.sort(rng.integers(1, 9999, 20))[::-1],
    )
    groups = [[weights[column == pattern] for pattern in set(column)] for column in patterns.T]
    assert leading_weight(patterns, weights).tolist() == [sum(map(max, each)) for each in groups]
    shares = [[group.sum() / weights.sum() for group in each] for each in groups]
    assert weighted_bits(patterns, weights) == pytest.approx(
        [-sum(s * log2(s) for s in each) for each in shares]
    )


def test_a_likely_word_is_played_before_a_sure_win_is_bought_for_unlikely_ones():
    lexicon = Lexicon(["match"], [*ATCH, "blimp"], weights=dict.fromkeys(set(ATCH) - {"match"}, 0.001))
    advice = advise(lexicon, [Row("zatch", "xgggg")] * 3, weighted=True)
    assert (advice.candidates[0], advice.best.word) == ("match", "match")


@pytest.mark.parametrize("weighted", [False, True])
def test_probes_can_be_kept_to_everyday_words_and_away_from_refused_ones(weighted):
    lexicon = Lexicon(ATCH, ["blimp", "bulky", "zlbmp"], everyday=["blimp", "bulky"])

    def best(**options):
        return advise(lexicon, [Row("zatch", "xgggg")], weighted=weighted, **options).best.word

    assert best(avoid=["blimp"]) == "zlbmp"
    assert best(everyday=True) == "blimp"
    assert best(everyday=True, avoid=["blimp"]) == "bulky"


@pytest.mark.parametrize("options", [{}, {"every_word": True}, {"weighted": True}])
@pytest.mark.parametrize("rows", [[], [NOTHING]])
def test_an_avoided_word_is_neither_counted_nor_advised(rows, options):
    lexicon, opener = Lexicon(ATCH, ["blimp"]), OpenerTotal("blimp", 17, 0)
    advice = advise(lexicon, rows, avoid=["batch", "blimp", "zzzzz"], opener=opener, **options)
    assert sorted(advice.candidates) == ATCH[1:]
    assert {advice.best.word, *advice.others, *[each.word for each in advice.suggestions]} <= set(ATCH[1:])


@pytest.mark.parametrize("rows", range(1, 7))
def test_with_equal_weights_an_idea_is_scored_on_the_best_guesss_scale(rows):
    lexicon, board = Lexicon(ATCH, ["blimp"]), [Row("zatch", "xgggg")] * rows
    best = advise(lexicon, board)
    means = {
        word: advise(lexicon, board, consider=word).considered.expected_guesses for word in lexicon.guessable
    }
    assert min(means.values()) == means[best.best.word] == best.expected_guesses


@pytest.mark.parametrize("limit", ["MAX_PLANNED", "LINE_WORK"])
def test_past_the_budget_an_estimate_stands_in_and_promises_nothing(monkeypatch, limit):
    lexicon = Lexicon(ATCH, ["blimp"], weights={"blimp": 0.0001})
    searched = advise(lexicon, [NOTHING], weighted=True)
    monkeypatch.setattr(judging, limit, 3)
    estimated = advise(lexicon, [NOTHING], weighted=True)
    assert (estimated.best, estimated.win_chance) == (("blimp", None, False, False), None)
    assert estimated.expected_guesses == pytest.approx(searched.expected_guesses, abs=0.1)


def test_weights_and_everyday_words_have_a_fingerprint_of_their_own():
    changes = [{}, {"weights": {"blimp": 0.5}}, {"everyday": ["blimp"]}]
    lexicons = [Lexicon(ATCH, ["blimp"], **change) for change in changes]
    assert len({lexicon.fingerprint for lexicon in lexicons}) == 1
    assert len({lexicon.full_fingerprint for lexicon in lexicons}) == 3
