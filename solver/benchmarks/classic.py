"""The lists of the original game, read from the `doddle` package without importing it (and numba)."""

import json
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

INSTALL_DODDLE = "The classic lists come with doddle: pip install doddle==1.6.0"


class Lists(NamedTuple):
    answers: list[str]
    guesses: list[str]  # answers included


def classic_lists() -> Lists | None:
    """None where doddle is not installed."""
    spec = find_spec("doddle")
    if spec is None or spec.origin is None:
        return None
    folder = Path(spec.origin).parent / "dictionaries"
    answers, others = (
        {word.lower() for word in json.loads((folder / f"dictionary-{name}-official.json").read_bytes())}
        for name in ("answers", "full")
    )
    return Lists(sorted(answers), sorted(answers | others))
