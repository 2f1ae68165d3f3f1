"""The five strategies that look one guess ahead.

Candidates come in tie-break order and `max` keeps the first of equals, so ties need no code here.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from math import ceil, log2

import numpy as np

from solver.engine.groups import PAIRWISE_LIMIT, count_groups, sum_of_squares, sum_over_groups
from solver.engine.informative import most_informative
from solver.engine.patterns import Bytes, Indices
from solver.engine.position import Position
from solver.engine.scores import TIE, bits_by_size, expected_left, positional_scorer

SMALL = 16  # beyond this many candidates, one of them hardly ever tells all the others apart
LARGE = 500  # beyond this many, the patterns among them are too many to hold at once


def telling_candidate(position: Position) -> str | None:
    """The first candidate that tells all the others apart, if they are few. No guess can do better."""
    lexicon, candidates = position.lexicon, position.candidates
    if len(candidates) <= 2:
        return candidates[0]
    if len(candidates) <= SMALL:
        answers = lexicon.indices(candidates)
        for word, patterns in zip(
            candidates, lexicon.kernel.matrix(answers, answers).T.tolist(), strict=True
        ):
            if len(set(patterns)) == len(candidates):
                return word
    return None


def entropy(position: Position) -> str:
    """The legal guess with the most bits; a candidate wins a tie."""
    lexicon, candidates = position.lexicon, position.candidates
    if word := telling_candidate(position):
        return word
    legal = position.legal_guesses()
    if len(candidates) > PAIRWISE_LIMIT:
        best = [word for word, _ in most_informative(lexicon, candidates, legal)]
        return next(filter(set(candidates).__contains__, best), best[0])
    answers = lexicon.indices(candidates)
    patterns = lexicon.kernel.matrix(answers)
    tied = legal[_most_bits(patterns if len(legal) == patterns.shape[1] else patterns.take(legal, axis=1))]
    return lexicon.word(min(set(answers.tolist()).intersection(tied.tolist()), default=tied[0]))


def _most_bits(patterns: Bytes) -> Indices:
    """The columns tied for the most bits. Only those that make enough groups to compete are scored."""
    size, groups = len(patterns), count_groups(patterns)
    if groups.max() >= size - 1:  # no groups but single words and at most one pair: all such guesses tie
        return np.flatnonzero(groups == groups.max())
    worth = bits_by_size(size)
    to_beat = sum_over_groups(patterns[:, groups.argmax(), None], worth)[0]
    # k groups give at most log2(k) bits, and each word that joins a group costs at least 2 / size of a bit.
    needed = max(2**to_beat, size - (log2(size) - to_beat) * size / 2)
    rivals = np.flatnonzero(groups >= ceil(needed - 1e-6))
    scores = sum_over_groups(patterns.take(rivals, axis=1), worth)
    return rivals.compress(scores >= scores.max() - TIE)


def frequency(position: Position) -> str:
    """The candidate whose distinct letters occur in the most candidates."""
    return max(position.candidates, key=_coverage_scorer(position.candidates))


def vowel_first(position: Position) -> str:
    """The candidate with the most distinct vowels not yet tried; ties as `frequency`."""
    untried = position.lexicon.vowels.difference(*[row.guess for row in position.rows])
    coverage = _coverage_scorer(position.candidates)
    return max(position.candidates, key=lambda word: (len(untried.intersection(word)), coverage(word)))


def greedy(position: Position) -> str:
    """The language's first guessable starter; after that, the candidate that leaves the fewest words."""
    lexicon, candidates = position.lexicon, position.candidates
    if not position.rows and lexicon.starters:
        return lexicon.starters[0]
    if len(candidates) <= 2:
        return candidates[0]
    answers = lexicon.indices(candidates)
    if len(candidates) <= LARGE:
        return candidates[sum_of_squares(lexicon.kernel.matrix(answers, answers)).argmin()]
    return candidates[expected_left(lexicon, candidates, answers).argmin()]


def positional(position: Position) -> str:
    """The candidate whose letters stand where most candidates have them."""
    return max(position.candidates, key=positional_scorer(position.candidates))


def _coverage_scorer(candidates: Sequence[str]) -> Callable[[str], int]:
    holders = Counter([letter for word in candidates for letter in set(word)])
    return lambda word: sum(map(holders.__getitem__, set(word)))
