"""Feedback as requests give it and as replies carry it."""

from typing import Annotated, Literal, cast

from solver.engine.rules import GREEN, GREY, YELLOW

Colour = Literal["g", "y", "x"]
Colours = Annotated[list[Colour], "One for each letter."]


def as_colours(feedback: str) -> Colours:
    return cast(Colours, list(feedback))


def read_feedback(typed: str, length: int) -> str | None:
    """One of g, y and x for each letter, in any case; None for anything else."""
    colours = typed.strip().lower()
    return colours if len(colours) == length and set(colours) <= {GREEN, YELLOW, GREY} else None
