"""The short cuts to a group's floor, against a plain count and against a search that does without them."""

from math import inf
from random import Random
from unittest.mock import Mock

import numpy as np
import pytest

from solver.engine import overlaps
from solver.engine.budget import Budget
from solver.engine.groups import count_groups, ranked
from solver.engine.lexicon import Lexicon
from solver.engine.optimal import best_guess
from solver.engine.position import start
from solver.engine.proof import prove_opener
from solver.engine.search import NEVER
from solver.engine.sieve import SMALL_GROUP, Sieve
from solver.engine.sorting import sorted_columns
from solver.engine.table import Table
from tests.solver.engine import obvious
from tests.solver.engine.test_search import both_modes


def plain_floor(lexicon, group):
    merits = (len(obvious.groups(guess, group)) + (guess in group) for guess in lexicon.guessable)
    return 3 * len(group) - max(merits)


def rhymes(seed, count=60):
    """So alike that most guesses leave the same awkward words together."""
    chance, letters = Random(seed), "abcdefghijkl"
    targets = {"".join(chance.choices(letters, k=2)) + chance.choice("abc") + "er" for _ in range(count)}
    return Lexicon(targets, obvious.random_words(chance, 40, letters))


@pytest.mark.parametrize("dtype", [np.uint8, np.uint16])
def test_columns_of_any_height_are_sorted_and_counted(dtype):
    chance = np.random.default_rng(0)
    for height in [*range(1, 36), 63, 64, 65, 149]:
        values = chance.integers(0, 40, (height, 50), dtype) * dtype(np.iinfo(dtype).max // 50)
        assert np.array_equal(sorted_columns(values), np.sort(values, axis=0))
        assert count_groups(np.tile(values, 130)).tolist() == [len(set(column)) for column in values.T] * 130


@pytest.mark.parametrize("dtype", [np.uint8, np.uint16])
def test_ranks_keep_the_groups_and_number_the_largest_first(dtype):
    patterns = (np.random.default_rng(0).random((300, 70)) ** 3 * np.iinfo(dtype).max).astype(dtype)
    for before, after in zip(patterns.T.tolist(), ranked(patterns).T.tolist(), strict=True):
        assert len(set(zip(before, after, strict=True))) == len(set(before)) == max(after) + 1
        assert (sizes := np.bincount(after).tolist()) == sorted(sizes, reverse=True)


def test_overlaps_never_claim_more_than_a_sweep_would_even_once_old_ones_are_dropped(monkeypatch):
    monkeypatch.setattr(overlaps, "KEPT", 8)
    lexicon = rhymes(2, 110)
    table, claims = Table(start(lexicon), Budget()), 0
    for guess in range(30):
        excesses, *_ = table.excesses(table.everyone, np.arange(guess, guess + 8))
        parts = table.split(table.everyone, guess)
        for pattern, excess in excesses.items():
            group = [lexicon.targets[row] for row in parts[pattern]]
            assert 2 * len(group) - 1 + excess <= plain_floor(lexicon, group)
            claims += 1
        table.merits(tuple(max(parts.values(), key=len)), 0)
    assert claims > 10


@both_modes
def test_overlaps_save_sweeps_and_change_no_result(hard, monkeypatch):
    boards, sweeps = [start(rhymes(seed), hard=hard) for seed in range(4)], Mock(wraps=count_groups)
    monkeypatch.setattr("solver.engine.table.count_groups", sweeps)
    found, fewer = [best_guess(board, proof_work=inf) for board in boards], sweeps.call_count
    monkeypatch.setattr(overlaps.Overlaps, "add", lambda *_: None)
    assert found == [best_guess(board, proof_work=inf) for board in boards]
    assert fewer < sweeps.call_count - fewer


@pytest.mark.parametrize("length", [5, 7])
def test_the_sieve_gives_a_sweeps_floors_or_stops_short_once_the_opener_is_out(length):
    chance = Random(length)
    words = sorted({"".join(chance.choices("abcdefghijklmnop", k=length)) for _ in range(200)})
    lexicon = Lexicon(words[::2] + words[1::4], [*words, "a" * length, "abz".ljust(length, "z")])
    sieve = Sieve(lexicon)
    for opener in ["a" * length, "abz".ljust(length, "z"), words[0]]:
        groups = {lexicon.coding.patterns[c]: g for c, g in obvious.groups(opener, lexicon.targets).items()}
        groups.pop(lexicon.coding.won, None)
        truth = {pattern: plain_floor(lexicon, group) for pattern, group in groups.items()}
        swept = {p: truth[p] if len(g) > SMALL_GROUP else 2 * len(g) - 1 for p, g in groups.items()}
        assert sieve.floors(opener, NEVER) == swept
        for spare in (0, 3, 20):
            floors = sieve.floors(opener, len(lexicon.targets) + sum(swept.values()) - spare)
            assert sum(floors.values()) >= sum(swept.values()) - spare
            assert all(floors[pattern] <= truth[pattern] for pattern in truth)


@both_modes
def test_the_proof_agrees_with_one_exact_search_of_the_empty_board(hard):
    for lexicon in [rhymes(5), obvious.random_lexicon(6, 120, 20, "abcdefghijklmn")]:
        best = best_guess(start(lexicon, hard=hard), proof_work=inf)
        assert prove_opener(lexicon, hard=hard) == (best.word, best.total, best.guaranteed)
