"""The guesses with the most bits, found without scoring every guess against every candidate.

A pattern is made of what each letter of the guess reveals, and a whole never holds more information than
its parts do. So the bits of a guess are at most the sum of its letters' bits, and those come from a small
table. On a large pool that ceiling is tight: a few dozen guesses reach the best score, and only they
are scored.
"""

from collections.abc import Sequence

import numpy as np

from solver.engine.groups import Floats
from solver.engine.lexicon import Lexicon
from solver.engine.patterns import MASKS, SHARE, Indices
from solver.engine.rules import WORD_LENGTH
from solver.engine.scores import TIE, Scored, best_first, bits

FIRST_BATCH = 64

# These two are the five-letter tables as released. `bit_ceilings` works out the part that it needs.
# ALIKE[places in the guess, places in one answer, places in another]: whether the letter's colours agree.
ALIKE: Floats = (SHARE[:, :, None] == SHARE[:, None, :]).astype(np.float64)
# A guess of one letter five times is green just where the answer has it, so its pattern names those places.
PLACES_BY_PATTERN = np.zeros(3**WORD_LENGTH, dtype=np.uint8)
PLACES_BY_PATTERN[SHARE[MASKS - 1]] = np.arange(MASKS)


def most_informative(lexicon: Lexicon, pool: Sequence[str], guesses: Indices, top: int = 1) -> list[Scored]:
    """The `top` of `guesses` by bits, and any that tie with the last. Ties keep the lexicon's order."""
    if len(guesses) > 4 * FIRST_BATCH:
        ceilings = bit_ceilings(lexicon, pool)[guesses]
        batch = max(top, FIRST_BATCH)
        promising = guesses[np.argsort(-ceilings, kind="stable")[:batch]]
        guesses = guesses[ceilings >= np.sort(bits(lexicon, pool, promising))[-top] - 2 * TIE]
    guesses = np.sort(guesses)
    scores = bits(lexicon, pool, guesses)
    order = best_first(scores)
    order = order[scores[order] >= scores[order[:top]].min() - TIE]
    return list(map(Scored, lexicon.words(guesses[order]), scores[order].tolist()))


def bit_ceilings(lexicon: Lexicon, pool: Sequence[str]) -> Floats:
    """For every guessable word, the sum of the bits that each of its letters would give alone."""
    answers = lexicon.indices(pool)
    ceilings = np.zeros(len(lexicon.guessable))
    for letter in sorted(set("".join(pool))):
        places = lexicon.kernel.places(letter)
        shares = np.bincount(places.take(answers)) / len(pool)
        held = np.flatnonzero(shares)
        colours = lexicon.coding.share[:, held]  # by the letter's places in the guess, and in the answer
        group_shares = (colours[:, :, None] == colours[:, None, :]) @ shares[held]
        ceilings -= (np.log2(group_shares) @ shares[held]).take(places)
    return ceilings
