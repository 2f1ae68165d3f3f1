"""The progress of work that takes minutes, for a log as well as for a terminal."""

from collections.abc import Callable
from dataclasses import dataclass

LINES = 10


@dataclass
class Tally:
    """Moves a bar with `advance` and, if there is a `say`, has it report each tenth of the work."""

    total: int
    advance: Callable[[], None]
    what: str
    say: Callable[[str], None] | None
    done: int = 0

    def add(self, count: int) -> None:
        for _ in range(count):
            self.advance()
        before, self.done = self.done, self.done + count
        if self.say and self.done * LINES // self.total > before * LINES // self.total:
            self.say(f"{self.done:,} of {self.total:,} {self.what}")
