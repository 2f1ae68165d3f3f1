"""For a worker that dies, as by `kill -9`, in the middle of its third batch of a proof."""

import os
import signal
from itertools import count

from solver.engine import proof
from tests.solver.caching.settings import *  # noqa: F403

_batches, _best_of = count(1), proof.best_of


def _best_of_or_die(*arguments):
    if next(_batches) == 3:
        os.killpg(0, signal.SIGKILL)  # its own group: a test's worker has a session to itself
    return _best_of(*arguments)


proof.best_of = _best_of_or_die
