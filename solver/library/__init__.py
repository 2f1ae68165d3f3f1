"""The engine for your own scripts. It needs no settings, database or data folder; see docs/library.md.

Bad input raises `ValueError`, naming the cause.
"""

from solver.engine import rules
from solver.engine.advice import Advice
from solver.engine.evaluation import Evaluation
from solver.engine.play import Strategy
from solver.engine.position import Position
from solver.engine.review import Review
from solver.engine.sheet import Sheet
from solver.library.inputs import Reader
from solver.library.sources import from_words, load
from solver.library.words import Words

__all__ = [
    "Advice",
    "Evaluation",
    "Position",
    "Review",
    "Sheet",
    "Strategy",
    "Words",
    "feedback",
    "from_words",
    "load",
]


def feedback(guess: str, answer: str) -> str:
    """The colours of `guess`, a letter each: `g` in the right place, `y` elsewhere, `x` absent."""
    if not (guess := Reader().word(guess)):
        raise ValueError("The guess has no letters.")
    return rules.feedback(guess, Reader(length=len(guess)).word(answer))
