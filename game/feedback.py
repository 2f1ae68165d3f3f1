"""Feedback as requests give it and as replies carry it."""

from typing import Annotated, Literal, cast

from solver.engine.rules import GREEN, GREY, WORD_LENGTH, YELLOW

Colour = Literal["g", "y", "x"]
Colours = Annotated[list[Colour], {"min_length": WORD_LENGTH, "max_length": WORD_LENGTH}]


def as_colours(feedback: str) -> Colours:
    return cast(Colours, list(feedback))


def read_feedback(typed: str) -> str | None:
    """Five of g, y and x, in any case; None for anything else."""
    colours = typed.strip().lower()
    return colours if len(colours) == WORD_LENGTH and set(colours) <= {GREEN, YELLOW, GREY} else None
