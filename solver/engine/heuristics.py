"""The five strategies that look one guess ahead.

Candidates come in tie-break order and `max` keeps the first of equals, so ties need no code here.
"""

from collections import Counter
from collections.abc import Callable, Sequence

import numpy as np

from solver.engine.groups import count_groups, sum_of_squares, sum_over_groups
from solver.engine.patterns import Indices
from solver.engine.position import Position
from solver.engine.scores import TIE, bits, bits_by_size, expected_left, positional_scorer

SMALL = 16  # beyond this many candidates, one of them hardly ever tells all the others apart
LARGE = 500  # beyond this many, the number of groups rules out too few guesses to be worth counting


def entropy(position: Position) -> str:
    """The legal guess with the most bits; a candidate wins a tie."""
    lexicon, candidates = position.lexicon, position.candidates
    if len(candidates) <= 2:
        return candidates[0]
    answers = lexicon.indices(candidates)
    if len(candidates) <= SMALL:
        for word, patterns in zip(
            candidates, lexicon.kernel.matrix(answers, answers).T.tolist(), strict=True
        ):
            if len(set(patterns)) == len(candidates):
                return word
    if len(candidates) <= LARGE:
        best = _most_bits_among_few(position, answers)
    else:
        legal = position.legal_guesses()
        scores = bits(lexicon, candidates, legal if position.hard else None)
        best = legal[scores >= scores.max() - TIE]
    return lexicon.guessable[min(set(answers.tolist()).intersection(best.tolist()), default=best[0])]


def _most_bits_among_few(position: Position, answers: Indices) -> Indices:
    """The legal guesses tied for the most bits. Only those that make enough groups to compete are scored."""
    size, legal = len(answers), position.legal_guesses()
    patterns = position.lexicon.kernel.matrix(answers)
    if len(legal) < patterns.shape[1]:
        patterns = patterns.take(legal, axis=1)
    groups = count_groups(patterns)
    if groups.max() == size:
        return legal[groups == size]
    worth = bits_by_size(size)
    to_beat = sum_over_groups(patterns[:, groups.argmax(), None], worth)[0]
    # k groups give at most log2(k) bits, and each word that joins a group costs at least 2 / size of a bit.
    needed = max(2**to_beat, size - (np.log2(size) - to_beat) * size / 2)
    rivals = np.flatnonzero(groups >= int(needed - 1e-6))
    scores = sum_over_groups(patterns.take(rivals, axis=1), worth)
    return legal[rivals[scores >= scores.max() - TIE]]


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
