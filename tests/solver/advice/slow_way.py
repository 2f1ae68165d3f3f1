"""Advice and reviews straight from their definitions, for lists small enough to try everything."""

from collections import defaultdict
from functools import cache
from itertools import product
from math import inf
from random import Random

from solver.engine.lexicon import Lexicon
from solver.engine.rules import WIN, Row, feedback, fits, hard_mode_breach

LETTERS = "abcde"


def tangled_lexicon(seed, targets=9, others=7):
    """Words with a shared ending and few letters, so that they are hard to tell apart."""
    words = ["".join(start) + end for start in product(LETTERS, repeat=2) for end in ("abc", "aab", "edc")]
    chosen = Random(seed).sample(words, targets + others)
    return Lexicon(chosen[:targets], chosen, letter_frequencies={"a": 0.3, "b": 0.2, "c": 0.1})


def any_letters(rng, letters=LETTERS):
    return "".join(rng.choices(letters, k=5))


def candidates_after(lexicon, rows):
    fitting = [word for word in lexicon.guessable if fits(word, rows)]
    return tuple([word for word in fitting if lexicon.is_target(word)] or fitting)


def groups_of(guess, candidates):
    groups = defaultdict(tuple)
    for word in candidates:
        groups[feedback(guess, word)] += (word,)
    return dict(groups)


def total_with(lexicon, guess, candidates, demanding=None, left=inf):
    """`demanding` is the set of rows that restrict guesses in hard mode, and None otherwise."""
    return len(candidates) + sum(
        least_total(
            lexicon, group, demanding if demanding is None else demanding | {Row(guess, got)}, left - 1
        )
        for got, group in groups_of(guess, candidates).items()
        if got != WIN
    )


@cache
def least_total(lexicon, candidates, demanding=None, left=inf):
    if left < min(len(candidates), 2):
        return inf
    return min(
        total_with(lexicon, guess, candidates, demanding, left)
        for guess in lexicon.guessable
        if not hard_mode_breach(guess, demanding or ())
        and (guess in candidates or len(groups_of(guess, candidates)) > 1)
    )
