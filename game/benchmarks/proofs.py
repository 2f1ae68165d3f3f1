"""Proofs on the classic lists, beside the first release's, on one core."""

import random
import resource
import statistics
import sys
from collections.abc import Callable, Iterator
from functools import partial
from types import ModuleType
from typing import Any

import solver.engine.evaluation
from game.benchmarks.figures import Figure
from game.benchmarks.release import COMMIT, released_engine
from game.benchmarks.timing import cpu_seconds, duration, peak_mebibytes
from solver.benchmarks.classic import INSTALL_DODDLE, classic_lists
from solver.engine.proof import LARGEST_BATCH, Opening, best_of
from solver.engine.rules import MAX_GUESSES
from wordbank import snapshot

BEST = Opening("salet", 7920)
# The opener, hard mode, the published total, and how many times each side runs.
PROOFS = (
    ("salet", False, 7920, 15),
    ("crane", False, 7930, 3),
    ("audio", False, 8404, 1),
    ("salet", True, 8122, 7),
)
ALL_OPENERS = "Salet proven best of all openers"


def of_openers() -> Iterator[Figure]:
    """The two engines take turns, so that a change in the machine's speed falls on both."""
    with released_engine() as released:
        for opener, hard, total, runs in PROOFS:
            sides = [_proof(engine, total, opener=opener, hard=hard) for engine in (solver.engine, released)]
            turns = [[cpu_seconds(side) for side in sides] for _ in range(runs)]
            ours, theirs = map(statistics.median, zip(*turns, strict=True))
            yield _speed_up(f"Proof of {opener}{' in hard mode' * hard}, {total:,}", ours, theirs, 2)


def of_the_best_opener() -> Iterator[Figure]:
    """Today's whole proof. The release takes a quarter of an hour, so the two are compared on a sample."""
    with released_engine() as released:
        yield from _whole_proof()
        ours, theirs = _lexicon_maker(solver.engine)(), _lexicon_maker(released)()
        sample = random.Random(0).sample(ours.guessable, LARGEST_BATCH)
        seconds = cpu_seconds(partial(best_of, ours, sample, BEST))
        note = f", on a seeded sample of {len(sample)} openers"
        yield _speed_up(
            ALL_OPENERS, seconds, cpu_seconds(partial(_rule_out, released, theirs, sample)), 3, note
        )


def of_the_best_opener_in_full() -> Iterator[Figure]:
    with released_engine() as released:
        seconds, memory = _whole_proof()
        yield from (seconds, memory)
        yield _speed_up(ALL_OPENERS, seconds.value, cpu_seconds(_proof(released, BEST.total)), 3)


def _whole_proof() -> tuple[Figure, Figure]:
    """It must come first in its process, whose peak it reports."""
    seconds = cpu_seconds(_proof(solver.engine, BEST.total))
    peak = peak_mebibytes(resource.getrusage(resource.RUSAGE_SELF))
    return Figure("The whole proof", seconds, "s"), Figure("Its peak memory", peak, "MiB", at_most=250)


def _lexicon_maker(engine: ModuleType) -> Callable[[], Any]:
    lists = classic_lists() or sys.exit(INSTALL_DODDLE)
    return partial(
        engine.lexicon.Lexicon, *lists, letter_frequencies=snapshot.banks()["en"].letter_frequencies
    )


def _proof(engine: ModuleType, total: int, **options: object) -> Callable[[], None]:
    """Each run starts from cold, with a new lexicon."""
    new_lexicon = _lexicon_maker(engine)

    def prove() -> None:
        result = engine.evaluation.evaluate(new_lexicon(), "optimal", exact=True, **options)
        if result.total != total or not result.proven:
            sys.exit(f"Expected a proof of {total}, but got {result.total} (proven: {result.proven}).")

    return prove


def _rule_out(released: ModuleType, lexicon: Any, openers: list[str]) -> None:
    """The step that the release's proof takes for each opener. It had no public name."""
    search = released.search.Search(released.position.start(lexicon), released.budget.Budget())
    root = released.search.Node(search._table.everyone, MAX_GUESSES, 0, 0)
    for guess in lexicon.indices(openers).tolist():
        search._total_with(root, guess, BEST.total)


def _speed_up(name: str, ours: float, theirs: float, target: float, note: str = "") -> Figure:
    detail = f"{duration(ours)} against {duration(theirs)}{note}"
    return Figure(name, theirs / ours, f"times {COMMIT}", at_least=target, detail=detail)
