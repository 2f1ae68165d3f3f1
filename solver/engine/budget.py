"""Work is counted, never timed, so the same question always gets the same answer."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import inf


class OutOfWork(Exception):
    """The next step costs more than the budget has left."""


class Budget:
    """The work that one or more searches may do. A unit is about a microsecond of a modern core."""

    def __init__(self, work: float = inf) -> None:
        self._limit = work
        self.spent = 0

    @property
    def left(self) -> float:
        return self._limit - self.spent

    def spend(self, work: int) -> None:
        """Pay for a step before taking it. A step that is refused costs nothing."""
        if self.spent + work > self._limit:
            raise OutOfWork
        self.spent += work

    @contextmanager
    def capped(self, work: float) -> Iterator[None]:
        """Let the block spend at most `work`. Running out ends the block, and nothing else."""
        limit = self._limit
        self._limit = min(limit, self.spent + work)
        try:
            yield
        except OutOfWork:
            pass
        finally:
            self._limit = limit
