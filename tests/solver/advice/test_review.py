from decimal import ROUND_HALF_UP, Decimal
from random import Random

import pytest

from solver.engine import review as review_module
from solver.engine.heuristics import entropy
from solver.engine.lexicon import Lexicon
from solver.engine.openers import OpenerTotal
from solver.engine.position import position_after
from solver.engine.review import review
from solver.engine.rules import WIN, Row, feedback, hard_mode_breach
from solver.engine.scores import bits_of, expected_left_of
from tests.solver.advice.slow_way import (
    any_letters,
    candidates_after,
    groups_of,
    least_total,
    tangled_lexicon,
    total_with,
)

ATCH = [f"{letter}atch" for letter in "bchlmpw"]


def half_up(numerator, denominator):
    return int((Decimal(numerator) / denominator).quantize(1, ROUND_HALF_UP))


def random_game(seed):
    rng, lexicon = Random(seed), tangled_lexicon(seed)
    answer, *listed = rng.sample(lexicon.guessable, 3)
    return lexicon, answer, [any_letters(rng, "azzz"), *listed, answer][rng.randint(0, 1) :]


def luck_of(groups, got):
    left = [0 if colours == WIN else len(group) for colours, group in groups.items() for _ in group]
    if len(left) == 1 or got not in groups:
        return None
    own = 0 if got == WIN else len(groups[got])
    return half_up(99 * sum(2 * (words > own) + (words == own) for words in left), 2 * len(left))


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("seed", range(40))
def test_every_figure_follows_its_definition(seed, hard):
    lexicon, answer, guesses = random_game(seed)
    judged, rows = review(lexicon, answer, guesses, hard=hard), []
    for guess, turn in zip(guesses, judged.turns, strict=True):
        candidates, demanding = candidates_after(lexicon, rows), frozenset(rows) if hard else None
        size, groups = len(candidates), groups_of(guess, candidates)
        best = least_total(lexicon, candidates, demanding)
        played = max(best, total_with(lexicon, guess, candidates, demanding))
        assert (turn.best.total, turn.best.proven, turn.played.total) == (best, True, played)
        assert total_with(lexicon, turn.best.word, candidates, demanding) == best
        assert not (hard and hard_mode_breach(turn.best.word, rows))

        rows.append(Row(guess, feedback(guess, answer)))
        assert turn.words_before == size
        assert turn.words_after == (0 if guess == answer else len(candidates_after(lexicon, rows)))
        assert turn.bits == pytest.approx(bits_of(map(len, groups.values())))
        assert turn.expected_left == pytest.approx(expected_left_of(map(len, groups.values())))
        assert turn.skill == half_up(99 * max(0, size - played + best), size)
        assert turn.luck == luck_of(groups, rows[-1].feedback)
    lucks = [turn.luck for turn in judged.turns if turn.luck is not None]
    assert judged.skill == half_up(sum(turn.skill for turn in judged.turns[1:]), len(guesses) - 1)
    assert judged.luck == (half_up(sum(lucks), len(lucks)) if lucks else None)


def test_halves_round_up():
    lexicon = Lexicon(["batch", "catch"], ["climb"])
    first, *_ = review(lexicon, "batch", ["climb", "batch"]).turns
    assert (first.skill, first.luck) == (50, 50)  # both are 49.5
    judged = review(Lexicon(ATCH[:4], ()), "batch", ["catch", "hatch", "latch", "batch"])
    assert [turn.luck for turn in judged.turns] == [37, 33, 25, None]
    assert review(Lexicon(ATCH[:3], ()), "batch", ["zzzzz", "batch"]).luck == 67  # the mean of 50 and 83


def test_a_win_at_once_is_judged_on_its_only_turn():
    judged = review(Lexicon(["batch"], ()), "batch", ["batch"])
    assert (judged.skill, judged.luck) == (99, None)


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("limit", ["MAX_SEARCHED", "WORK_PER_CANDIDATE"])
def test_past_the_budget_the_marks_keep_their_meaning(monkeypatch, limit, hard):
    for name in (limit, "TURN_PROOF_WORK", "GROUP_PROOF_WORK"):
        monkeypatch.setattr(review_module, name, 0)
    improved = 0
    for seed in range(15):
        lexicon = tangled_lexicon(seed, targets=25)
        answer, pick = lexicon.targets[0], entropy(position_after(lexicon))
        nothing, *_ = review(lexicon, answer, ["zzzzz", answer], hard=hard).turns
        assert (nothing.skill, nothing.best.word, nothing.best.proven) == (0, pick, False)
        for guess in lexicon.guessable[:8]:
            [turn] = review(lexicon, guess, [guess], hard=hard).turns
            assert turn.best.total == min(turn.played.total, nothing.best.total)
            improved += turn.best.word != pick
    assert improved


def test_a_turn_is_judged_without_hindsight():
    lexicon = tangled_lexicon(1, targets=30)
    firsts = [review(lexicon, answer, ["abzzz", answer]).turns[0] for answer in lexicon.guessable]
    assert len({(turn.played, turn.best, turn.skill) for turn in firsts}) == 1


def test_the_banks_opener_is_the_best_where_the_targets_are_too_many_to_search(monkeypatch):
    lexicon, opener = Lexicon(ATCH, ["blimp"]), OpenerTotal("blimp", 17, 0)
    monkeypatch.setattr(review_module, "MAX_SEARCHED", 6)
    assert review(lexicon, "batch", ["batch"], opener=opener).turns[0].best == ("blimp", 17, False)


def test_a_guess_that_cannot_be_suggested_never_becomes_the_best():
    [unlisted, _] = review(Lexicon(ATCH, ()), "batch", ["blimp", "batch"]).turns
    [_, illegal, _] = review(Lexicon(ATCH, ["blimp"]), "batch", ["catch", "blimp", "batch"], hard=True).turns
    for turn in (unlisted, illegal):
        assert turn.best.word in ATCH
        assert (turn.played.total, turn.skill) == (turn.best.total, 99)
