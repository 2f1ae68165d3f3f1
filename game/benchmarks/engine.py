"""The engine beside doddle, a numba solver, on the classic lists. D is doddle's time to build its matrix."""

import json
import os
import random
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np

from game.benchmarks.figures import Figure
from game.benchmarks.timing import cpu_seconds, duration, peak_mebibytes
from solver.benchmarks.classic import INSTALL_DODDLE, Lists, classic_lists
from solver.engine.evaluation import evaluate
from solver.engine.heuristics import entropy
from solver.engine.lexicon import Lexicon
from solver.engine.patterns import Kernel
from solver.engine.position import Position, partition
from wordbank import snapshot

OPENER = "salet"
ENTROPY_TARGETS = {2315: 3.5, 300: 7, 50: 25, 10: 250}  # candidates: times doddle's speed
POSITIONS = 5
# name, hard, exact, the published total, and the fraction of D allowed
SEARCHES = (
    ("All games from salet", False, False, 7920, 80),
    ("Proof of 7,920", False, True, 7920, 25),
    ("Proof of 8,122 in hard mode", True, True, 8122, 9),
)


class Doddle:
    """doddle with its whole score matrix built, and its kernels compiled."""

    def __init__(self) -> None:
        vars(np)["bool8"] = np.bool_  # doddle still uses this name, which numpy has dropped
        try:
            from doddle.histogram import HistogramBuilder
            from doddle.scoring import Scorer
            from doddle.solver import EntropySolver
            from doddle.words import load_dictionary
        except ImportError as missing:
            sys.exit(f"doddle cannot run without {missing.name}: pip install doddle==1.6.0")
        self._guesses, self._answers = load_dictionary(5).words
        builder = HistogramBuilder(Scorer(5), self._guesses, self._answers)
        self.matrix_seconds = cpu_seconds(builder.score_matrix.precompute)
        self._solver = EntropySolver(builder)
        self._solver.get_best_guess(self._guesses, self._answers[:3])

    def entropy_seconds(self, candidates: tuple[str, ...]) -> float:
        series = self._answers[np.array(sorted(map(self._answers.find_index, candidates)))]
        return cpu_seconds(lambda: self._solver.get_best_guess(self._guesses, series))


def figures() -> Iterator[Figure]:
    lists = classic_lists() or sys.exit(INSTALL_DODDLE)
    english = snapshot.banks()["en"]
    new_lexicon = partial(Lexicon, *lists, letter_frequencies=english.letter_frequencies)
    memory = _proof_memory(lists)  # first, because a child's peak starts at the size of its parent
    doddle = Doddle()
    yield Figure("D, doddle's pattern matrix", doddle.matrix_seconds, "s")
    yield _matrix(lists, doddle)
    yield from _best_entropy(new_lexicon(), doddle)
    for name, hard, exact, total, fraction in SEARCHES:
        seconds = cpu_seconds(partial(_play, new_lexicon, total, hard=hard, exact=exact), runs=15)
        share = doddle.matrix_seconds / seconds
        yield Figure(name, share, "times in D", at_least=fraction, detail=f"{duration(seconds)}, from cold")
    yield memory


def _matrix(lists: Lists, doddle: Doddle) -> Figure:
    answers = np.searchsorted(lists.guesses, lists.answers)
    seconds = cpu_seconds(lambda: Kernel(lists.guesses).matrix(answers), runs=25)
    return _speed_up("Pattern matrix", seconds, doddle.matrix_seconds, 1000)


def _best_entropy(lexicon: Lexicon, doddle: Doddle) -> Iterator[Figure]:
    chance = random.Random(0)
    for size, target in ENTROPY_TARGETS.items():
        positions = [_position_of(size, lexicon, chance) for _ in range(POSITIONS)]
        ours = sum(cpu_seconds(partial(entropy, position), runs=3) for position in positions)
        theirs = sum(doddle.entropy_seconds(position.candidates) for position in positions)
        yield _speed_up(f"Best entropy, {size:,} candidates", ours / POSITIONS, theirs / POSITIONS, target)


def _position_of(size: int, lexicon: Lexicon, chance: random.Random) -> Position:
    """Candidates that share the feedback of a random guess. Words drawn at large are too easy to split."""
    groups = partition(lexicon, chance.choice(lexicon.guessable), lexicon.targets).values()
    pool = min((group for group in groups if len(group) >= size), key=len, default=list(lexicon.targets))
    return Position(lexicon, lexicon.words(np.sort(lexicon.indices(chance.sample(pool, size)))))


def _speed_up(name: str, ours: float, theirs: float, target: float) -> Figure:
    detail = f"{duration(ours)} against {duration(theirs)}"
    return Figure(name, theirs / ours, "times doddle", at_least=target, detail=detail)


def _play(new_lexicon: Callable[[], Lexicon], total: int, *, hard: bool, exact: bool) -> None:
    result = evaluate(new_lexicon(), "optimal", opener=OPENER, hard=hard, exact=exact)
    if result.total != total or (exact and not result.proven):
        sys.exit(f"Expected a total of {total}, but got {result.total} (proven: {result.proven}).")


def _proof_memory(lists: Lists) -> Figure:
    """The peak of a whole `evaluate --exact` process, Django and the banks included."""
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-c", "from config.cli import main; main()", "evaluate", "--json"]
        command += ["--strategy", "optimal", "--opener", OPENER, "--exact"]
        for option, words in lists._asdict().items():
            (path := Path(folder, option)).write_text("\n".join(words))
            command += [f"--{option}", str(path)]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
            output = process.stdout.read() if process.stdout else b""
            _, status, usage = os.wait4(process.pid, 0)
    if status or not json.loads(output)["proven"]:
        sys.exit("The process that should prove 7,920 did not.")
    return Figure("Peak memory of proving 7,920", peak_mebibytes(usage), "MiB", at_most=200)
