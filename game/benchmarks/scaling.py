"""How time and memory grow at ten times the classic answers, beside how the number of pairs grows."""

import random
import sys
import tracemalloc
from collections.abc import Callable, Iterator
from functools import partial

from game.benchmarks.figures import Figure
from game.benchmarks.timing import cpu_seconds, duration
from solver.benchmarks.classic import INSTALL_DODDLE, classic_lists
from solver.engine.lexicon import Lexicon
from solver.engine.patterns import Kernel
from solver.engine.scores import rank_openers

ANSWERS = 23_000
RUNS = 5


def figures() -> Iterator[Figure]:
    answers, guesses = classic_lists() or sys.exit(INSTALL_DODDLE)
    small, large = Lexicon(answers, guesses), Lexicon(_words_like(answers), guesses)
    growth = _pairs(large) / _pairs(small)
    yield Figure("Pairs", growth, "times", detail=f"{_pairs(small):,} to {_pairs(large):,}")
    for name, work in {"Matrix": _matrix, "Ranking by bits": _ranking}.items():
        before, after = (_best_seconds(partial(work, lexicon)) for lexicon in (small, large))
        detail = f"{duration(before)} to {duration(after)}"
        yield Figure(f"{name}, time", after / before, "times", at_most=growth, detail=detail)
        before, after = (_peak_mebibytes(partial(work, lexicon)) for lexicon in (small, large))
        detail = f"{before:.0f} MiB to {after:.0f} MiB"
        yield Figure(f"{name}, memory", after / before, "times", at_most=growth, detail=detail)


def _words_like(words: list[str]) -> set[str]:
    """Made-up words with the same letters in the same places, as often."""
    chance = random.Random(0)
    made: set[str] = set()
    while len(made) < ANSWERS:
        made.add("".join(chance.choice(words)[place] for place in range(len(words[0]))))
    return made


def _pairs(lexicon: Lexicon) -> int:
    return len(lexicon.targets) * len(lexicon.guessable)


def _matrix(lexicon: Lexicon) -> object:
    return Kernel(lexicon.guessable).matrix(lexicon.indices(lexicon.targets))


def _ranking(lexicon: Lexicon) -> object:
    return rank_openers(lexicon, "bits")


def _best_seconds(work: Callable[[], object]) -> float:
    """The best of several runs: the first touch of a gigabyte can cost the system more than the work does."""
    return min(cpu_seconds(work) for _ in range(RUNS))


def _peak_mebibytes(work: Callable[[], object]) -> float:
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1] / (1 << 20)
    finally:
        tracemalloc.stop()
