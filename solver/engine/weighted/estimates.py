"""What a guess is worth at a glance. `patterns` are shaped (candidates, guesses), heaviest first."""

from collections.abc import Iterator
from fractions import Fraction

import numpy as np

from solver.engine.groups import Floats, count_groups
from solver.engine.patterns import Bytes, Indices
from solver.engine.rules import LOSS_ATTEMPTS, MAX_GUESSES
from solver.engine.weighted.odds import Odds, count_heavy, likeliest_first

BLOCK_CELLS = 1 << 17

# `best_estimate` counts groups on a sample of the candidates, and then on all for the guesses that did best.
SAMPLE, RECOUNTED, ESTIMATED = 400, 200, 12

# Beyond its second guess, a group as heavy as n of its heaviest word takes about
# DEPTH * log(1 + (n - 1) / BREADTH) guesses. Fitted to the search's results on the shipped banks.
DEPTH, BREADTH = 0.2, 3.0
# Each further guess that is left absorbs about this much of that excess; the rest is lost games.
ABSORBED = 0.75


def cost_of_loss(left: int) -> int:
    """What a loss adds to the guesses already made, with `left` to go."""
    return LOSS_ATTEMPTS - MAX_GUESSES + left


def best_estimate(odds: Odds, left: int, *, everyday: bool) -> str:
    """For a position too large to search: of the guesses that make the most groups, the best by estimate."""
    lexicon, guesses, heavy = odds.position.lexicon, odds.position.legal_guesses(), count_heavy(odds.weights)
    if everyday or odds.position.everyday:
        guesses = guesses[lexicon.everyday[guesses] | np.isin(guesses, odds.familiar)]
    guesses, sample = likeliest_first(lexicon, guesses), odds.answers[: heavy : heavy // SAMPLE + 1]
    guesses = guesses[most(count_groups(lexicon.kernel.matrix(sample))[guesses], RECOUNTED)]
    patterns = lexicon.kernel.matrix(odds.answers[:heavy], guesses)
    finalists = most(count_groups(patterns), ESTIMATED)
    totals = estimated_totals(patterns[:, finalists], odds.weights[:heavy], left, lexicon.coding.won)
    return lexicon.word(guesses[finalists[totals.round(6).argmin()]])


def estimated_mean(odds: Odds, left: int, word: str) -> Fraction:
    lexicon = odds.position.lexicon
    patterns = lexicon.kernel.column(word, odds.answers)[:, None]
    [total] = estimated_totals(patterns, odds.weights, left, lexicon.coding.won)
    return Fraction(round(1000 * total / odds.total), 1000)


def most(values: Bytes | Indices, count: int) -> Indices:
    """Where the `count` highest stand, highest first. Of equals, the earlier."""
    keys = np.arange(len(values)) - values.astype(np.intp) * len(values)
    return np.sort(np.partition(keys, count)[:count] if count < len(keys) else keys) % max(1, len(values))


def estimated_totals(patterns: Bytes, weights: Indices, left: int, won: int) -> Floats:
    """For each guess, about how much weight times guesses it takes to finish, with `left` of two or more."""
    totals = np.empty(patterns.shape[1])
    for block, guess, pattern, weight, heaviest in _groups(patterns, weights):
        size = weight / heaviest
        if left == 2:
            further = cost_of_loss(1) - (cost_of_loss(1) - 1) / size
        else:
            excess = DEPTH * np.log1p((size - 1) / BREADTH)
            lost = np.clip(excess - ABSORBED * (left - 3), 0, 1)
            further = 2 - 1 / size + excess
            further += lost * np.maximum(cost_of_loss(left - 1) - further - 1, 0)
        further[pattern == won] = 0
        totals[block] = np.bincount(guess, weight * (1 + further))
    return totals


def weighted_bits(patterns: Bytes, weights: Indices) -> Floats:
    """For each guess, the information in its feedback."""
    bits = np.empty(patterns.shape[1])
    for block, guess, _pattern, weight, _heaviest in _groups(patterns, weights):
        share = weight / weights.sum()
        bits[block] = np.bincount(guess, share * np.log2(1 / share))
    return bits


def _groups(patterns: Bytes, weights: Indices) -> Iterator[tuple[slice, Indices, Indices, Floats, Indices]]:
    """For blocks of guesses, each group's guess within the block, pattern, weight and heaviest weight."""
    kinds = int(patterns.max(initial=0)) + 1
    width = BLOCK_CELLS // max(len(weights), kinds) + 1
    for start in range(0, patterns.shape[1], width):
        block = patterns[:, start : start + width]
        guesses = block.shape[1]
        bins, spread = (block + kinds * np.arange(guesses)).ravel(), weights.repeat(guesses)
        heaviest = np.zeros(kinds * guesses, dtype=np.intp)
        np.maximum.at(heaviest, bins, spread)
        filled = np.flatnonzero(heaviest)
        weight = np.bincount(bins, spread)[filled].astype(np.float64)
        yield slice(start, start + guesses), *np.divmod(filled, kinds), weight, heaviest[filled]
