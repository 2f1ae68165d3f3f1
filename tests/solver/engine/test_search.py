import random
from math import inf

import pytest

from solver.engine import optimal
from solver.engine.budget import Budget
from solver.engine.evaluation import evaluate
from solver.engine.heuristics import entropy
from solver.engine.lexicon import Lexicon
from solver.engine.openers import OpenerTotal, best_opener, opener_shortlist, opener_total, rank_totals
from solver.engine.optimal import Best, best_guess
from solver.engine.position import Position, fitting, position_after, start
from solver.engine.rules import Row, feedback, hard_mode_breach
from solver.engine.scores import rank_openers
from solver.engine.search import EXACT, Width
from tests.solver.engine import obvious

ATCH = "batch catch hatch latch match natch patch watch"
BLANK = Row("zzzzz", "xxxxx")  # uses up a guess and tells nothing

both_modes = pytest.mark.parametrize("hard", [False, True], ids=["normal", "hard"])


def small_lexicon(seed):
    return (
        obvious.trap_lexicon(seed)
        if seed % 3
        else obvious.random_lexicon(seed, 24, 6, "abcdef"[: 2 + seed % 5])
    )


def brute_force(position):
    """What `best_guess` must say when it is exact."""
    totals = obvious.totals(position, position.guesses_left)
    guaranteed = min(totals.values()) < inf
    if not guaranteed:
        totals = obvious.totals(position, inf)
    if position.guesses_left == 1:
        totals = {word: totals[word] for word in position.candidates}
    word = min(totals, key=lambda word: (totals[word], obvious.tie_break(word)))
    return Best(word, totals[word], proven=True, guaranteed=guaranteed)


@both_modes
@pytest.mark.parametrize("spent", range(6))
def test_the_exact_search_equals_brute_force_with_any_number_of_guesses_left(hard, spent):
    for seed in range(20 * spent, 20 * spent + 20):
        position = position_after(small_lexicon(seed), [BLANK] * spent, hard=hard)
        assert best_guess(position, proof_work=inf) == brute_force(position), seed


@both_modes
def test_the_exact_search_equals_brute_force_mid_game_among_all_guessable_words(hard):
    for seed in range(15):
        chance, lexicon = random.Random(seed), obvious.random_lexicon(seed, 3, 45, "abcde")
        guess = chance.choice("abcde") + "zzz" + chance.choice("abcde")
        rows = (Row(guess, feedback(guess, chance.choice(lexicon.guessable))),)
        position = Position(lexicon, fitting(lexicon, rows), rows, hard)
        assert best_guess(position, proof_work=inf) == brute_force(position), seed


@both_modes
def test_a_narrow_search_claims_only_what_is_true_and_widens_before_giving_up(hard, monkeypatch):
    monkeypatch.setattr(optimal, "NARROW", Width(1, 1))
    outcomes = set()
    for seed in range(60):
        position = position_after(small_lexicon(seed), [BLANK] * (seed % 4), hard=hard)
        best, truth = best_guess(position), brute_force(position)
        assert best.guaranteed == truth.guaranteed, seed
        assert best.total == truth.total if best.proven else best.total >= truth.total, seed
        assert best_guess(position, proof_work=inf) == truth, seed
        outcomes.add((best.proven, best.total == truth.total))
    assert outcomes == {(True, True), (False, True), (False, False)}


@both_modes
def test_the_limit_of_six_can_be_dropped(hard):
    for seed in range(20):
        position = position_after(small_lexicon(seed), [BLANK] * 5, hard=hard)
        best = best_guess(position, proof_work=inf, limited=False)
        assert (best.total, best.proven) == (min(obvious.totals(position, inf).values()), True), seed


@both_modes
def test_an_exact_tree_costs_what_brute_force_says_with_or_without_an_opener(hard):
    for seed in range(18):
        lexicon = small_lexicon(seed)
        truth = {
            word: total for word, total in obvious.totals(start(lexicon, hard=hard), 6).items() if total < inf
        }
        for opener in [None, *sorted(truth)][:4] if truth else []:
            result = evaluate(lexicon, "optimal", opener=opener, hard=hard, exact=True)
            obvious.check_evaluation(result, lexicon, hard=hard)
            assert (result.total, result.failed) == (truth.get(opener, min(truth.values())), 0), seed
            assert result.proven


def test_a_probe_is_the_way_out_of_a_trap_unless_hard_mode_forbids_it():
    lexicon, rows = obvious.lexicon_of(ATCH, "blimp"), [Row("natch", "xgggg")]
    best = best_guess(position_after(lexicon, rows))
    assert (best.word, best.guaranteed) == ("blimp", True)
    best = best_guess(position_after(lexicon, rows, hard=True))
    assert hard_mode_breach(best.word, rows) is None
    assert (best.total, best.proven, best.guaranteed) == (28, True, False)


def test_the_longest_trap_that_the_limits_allow_is_solved():
    words = [chr(0x4E00 + code) + "atch" for code in range(296)]
    assert best_guess(start(Lexicon(words, []))) == Best(words[0], 296 * 297 // 2, True, False)


@both_modes
def test_any_budget_is_kept_and_gives_the_same_honest_answer_every_time(hard):
    position = start(obvious.random_lexicon(1, 300, 0, "abcdefghijklmnopqrstuv"), hard=hard)
    exact, kinds = best_guess(position, unlimited := Budget(), proof_work=inf), set()
    for work in (0, *(unlimited.spent // part for part in (200, 50, 10, 1))):
        best = best_guess(position, budget := Budget(work), proof_work=inf)
        assert budget.spent <= work
        assert best == best_guess(position, Budget(work), proof_work=inf)
        if best.total is None:
            assert best == Best(entropy(position), None, proven=False, guaranteed=False)
        else:
            assert best == exact if best.proven else best.total >= exact.total
        kinds.add((best.total is not None, best.proven))
    assert kinds == {(False, False), (True, False), (True, True)}


def test_with_no_budget_a_last_guess_is_still_a_candidate():
    lexicon = obvious.lexicon_of(ATCH, "blimp")
    assert best_guess(position_after(lexicon, [BLANK] * 4), Budget(0)).word == "blimp"
    assert best_guess(position_after(lexicon, [BLANK] * 5), Budget(0)).word in ATCH.split()


@both_modes
def test_the_best_opener_has_the_lowest_total_among_twelve_and_the_starters(hard):
    words = obvious.random_lexicon(4, 80, 80)
    lexicon = Lexicon(words.targets, [*words.guessable, "zzzzz"], starters=["zzzzz", "nokey"])
    shortlist = opener_shortlist(lexicon)
    assert shortlist == [word for word, _ in rank_openers(lexicon, "bits")[:12]] + ["zzzzz"]
    totals = {word: evaluate(lexicon, "optimal", opener=word, hard=hard).total for word in shortlist}
    assert {word: opener_total(lexicon, word, hard=hard).total for word in shortlist} == totals
    best = min(totals, key=lambda word: (totals[word], word))
    assert best_opener(lexicon, hard=hard).word == best
    result = evaluate(lexicon, "optimal", hard=hard)
    assert (result.opener, result.total, result.proven) == (best, totals[best], False)


def test_an_opener_that_loses_a_game_ranks_below_those_that_lose_none():
    totals = [OpenerTotal("batch", 20, 1), OpenerTotal("catch", 22, 0), OpenerTotal("hatch", 21, 0)]
    assert [total.word for total in rank_totals(obvious.lexicon_of(ATCH), totals)] == [
        "hatch",
        "catch",
        "batch",
    ]


@both_modes
def test_the_total_of_a_given_guess_equals_brute_force(hard, monkeypatch):
    monkeypatch.setattr(optimal, "NARROW", EXACT)
    for seed in range(10):
        position = start(small_lexicon(seed), hard=hard)
        truth = obvious.totals(position, inf)
        assert {word: optimal.guess_total(position, word) for word in truth} == truth, seed
        assert optimal.guess_total(position, "zzzzz") == len(position.candidates) + min(truth.values())
