from fractions import Fraction
from math import floor, log2
from random import Random

import pytest

from solver.engine import judging
from solver.engine.lexicon import Lexicon
from solver.engine.openers import OpenerTotal
from solver.engine.review import review
from solver.engine.rules import WIN, Row, feedback, fits, hard_mode_breach
from tests.solver.advice.slow_way import Weighing, any_letters, groups_of, tangled_lexicon, weights_of

ATCH = [f"{letter}atch" for letter in "bchlmpw"]


def half_up(value):
    return floor(value + Fraction(1, 2))


def random_game(seed, weighted):
    """Wins and losses, with wasted turns so that the limit of six bites."""
    rng, lexicon = Random(seed), tangled_lexicon(seed, targets=8, others=5)
    answer = rng.choice(lexicon.guessable if weighted else lexicon.targets)
    others = rng.sample(sorted(set(lexicon.guessable) - {answer}), 2)
    return lexicon, answer, [*[any_letters(rng, "azzz")] * rng.randint(0, 4), *others, answer][:6]


def luck_of(slow, groups, got):
    if sum(map(len, groups.values())) == 1:
        return None
    left = {colours: 0 if colours == WIN else slow.weight(group) for colours, group in groups.items()}
    worse = sum(slow.weight(groups[c]) * (2 * (left[c] > left[got]) + (left[c] == left[got])) for c in groups)
    return half_up(Fraction(99 * worse, 2 * sum(map(slow.weight, groups.values()))))


@pytest.mark.parametrize("weighted", [False, True])
@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("seed", range(40))
def test_every_figure_follows_its_definition(seed, hard, weighted):
    lexicon, answer, guesses = random_game(seed, weighted)
    judged, rows = review(lexicon, answer, guesses, hard=hard, weighted=weighted), []
    pool = lexicon.guessable if weighted else lexicon.targets
    weights = weights_of(lexicon, pool) if weighted else dict.fromkeys(pool, 1)
    for guess, turn in zip(guesses, judged.turns, strict=True):
        candidates = tuple(word for word in pool if fits(word, rows))
        slow, groups = Weighing(lexicon, weights, hard=hard), groups_of(guess, candidates)
        played, best, everyday = turn.verdict
        close = {"abs": 1e-3 if weighted else 1e-9}
        assert best.mean == pytest.approx(slow.least_mean(candidates, rows), **close)
        assert best.mean == pytest.approx(slow.mean_with(best.word, candidates, rows), **close)
        assert played.mean == pytest.approx(max(best.mean, slow.mean_with(guess, candidates, rows)), **close)
        assert best.proven or weighted
        assert best.word in slow.allowed(candidates, rows, everyday=False)
        assert everyday.word in slow.allowed(candidates, rows, everyday=True)
        assert everyday.mean >= best.mean
        assert turn.legal == (not (hard and hard_mode_breach(guess, rows)))
        if len(rows) == 5:
            share = Fraction(weights[guess], max(map(weights.get, candidates))) if guess in candidates else 0
        else:
            share = max(0, 1 - played.mean + best.mean)
        staked = best.guaranteed and not played.guaranteed
        skill = min(half_up(99 * share), 99 - staked) if turn.legal else 0
        if guess == answer and 2 * weights[guess] < max(map(weights.get, candidates)):
            assert turn.skill >= skill
        else:
            assert turn.skill == skill
        assert turn.chance == pytest.approx(slow.weight(groups.get(WIN, ())) / slow.weight(candidates))

        rows.append(Row(guess, feedback(guess, answer)))
        left = [] if guess == answer else groups[rows[-1].feedback]
        shares = [(len(group), slow.weight(group) / slow.weight(candidates)) for group in groups.values()]
        assert (turn.words_before, turn.words_after) == (len(candidates), len(left))
        assert list(turn.remaining) == sorted(left, key=weights.get, reverse=True)
        assert turn.bits == pytest.approx(-sum(share * log2(share) for _, share in shares))
        assert turn.expected_left == pytest.approx(sum(size * share for size, share in shares))
        assert turn.luck == luck_of(slow, groups, rows[-1].feedback)
    lucks = [turn.luck for turn in judged.turns if turn.luck is not None]
    assert judged.skill == half_up(Fraction(sum(turn.skill for turn in judged.turns[1:]), len(guesses) - 1))
    assert judged.luck == (half_up(Fraction(sum(lucks), len(lucks))) if lucks else None)


@pytest.mark.parametrize("weighted", [False, True])
@pytest.mark.parametrize("seed", range(15))
def test_whatever_the_answer_it_is_counted_and_the_count_never_grows(seed, weighted):
    rng, lexicon = Random(seed), tangled_lexicon(seed)
    answer = rng.choice([any_letters(rng), rng.choice(lexicon.guessable)])
    guesses = [*rng.sample(sorted(set(lexicon.guessable) - {answer}), 3), answer]
    *turns, win = review(lexicon, answer, guesses, weighted=weighted).turns
    for turn, following in zip(turns, [*turns[1:], win], strict=True):
        assert answer in turn.remaining
        assert turn.words_before >= turn.words_after == following.words_before
    assert (win.is_candidate, win.skill > 0) == (True, True)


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
@pytest.mark.parametrize(
    "limits", [["MAX_SEARCHED"], ["WORK_PER_CANDIDATE"], ["MAX_SEARCHED", "MAX_PLANNED"]]
)
def test_past_the_budget_the_marks_keep_their_meaning(monkeypatch, limits, hard):
    for name in (*limits, "TURN_PROOF_WORK", "GROUP_PROOF_WORK"):
        monkeypatch.setattr(judging, name, 0)
    improved = 0
    for seed in range(15):
        lexicon = tangled_lexicon(seed, targets=25)
        answer = lexicon.targets[0]
        nothing, *_ = review(lexicon, answer, ["zzzzz", answer], hard=hard).turns
        assert nothing.skill == 0
        assert not (nothing.best.proven and "MAX_SEARCHED" in limits)
        for guess in lexicon.targets[:8]:
            [turn] = review(lexicon, guess, [guess], hard=hard).turns
            assert turn.best.total <= min(turn.played.total, nothing.best.total)
            improved += turn.best.word != nothing.best.word
    assert improved


@pytest.mark.parametrize("weighted", [False, True])
def test_a_turn_is_judged_without_hindsight(weighted):
    lexicon = tangled_lexicon(1, targets=30)
    answers = lexicon.guessable if weighted else lexicon.targets
    firsts = [review(lexicon, answer, ["abzzz", answer], weighted=weighted).turns[0] for answer in answers]
    assert len({(turn.verdict, turn.skill) for turn in firsts}) == 1


def test_the_banks_opener_is_the_best_where_the_targets_are_too_many_to_search(monkeypatch):
    lexicon, opener = Lexicon(ATCH, ["blimp"]), OpenerTotal("blimp", 17, 0)
    monkeypatch.setattr(judging, "MAX_SEARCHED", 6)
    assert review(lexicon, "batch", ["batch"], opener=opener).turns[0].best == ("blimp", 17, False)


def test_a_guess_that_cannot_be_suggested_never_becomes_the_best():
    [unlisted, _] = review(Lexicon(ATCH, ()), "batch", ["blimp", "batch"]).turns
    [_, illegal, _] = review(Lexicon(ATCH, ["blimp"]), "batch", ["catch", "blimp", "batch"], hard=True).turns
    for turn in (unlisted, illegal):
        assert turn.best.word == turn.verdict.best_everyday.word
        assert (turn.best.word in ATCH, turn.played.total) == (True, turn.best.total)
    assert [(turn.legal, turn.skill) for turn in (unlisted, illegal)] == [(True, 99), (False, 0)]


def test_a_guess_that_gives_up_a_sure_win_is_marked_down():
    lexicon, wasted = Lexicon(["batch", "catch", "match"], ["climb"]), ["zatch"] * 4
    turn = review(lexicon, "batch", [*wasted, "catch", "batch"]).turns[4]
    gamble = turn.verdict
    assert (gamble.best.word, gamble.best.guaranteed, gamble.played.lost) == ("climb", True, Fraction(1, 3))
    assert (gamble.played.mean, turn.skill) == (Fraction(1 + 2 + 6, 3), 0)


def test_a_win_on_an_unlikely_word_is_marked_as_if_it_were_half_as_likely_as_the_likeliest():
    lexicon = Lexicon(["match"], ["natch"], weights={"natch": 0.001})
    won, missed = (
        review(lexicon, answer, ["natch"], weighted=True).turns[0] for answer in ("natch", "match")
    )
    assert (won.verdict, won.chance) == (missed.verdict, missed.chance)
    assert (won.skill, missed.skill) == (66, 0)
