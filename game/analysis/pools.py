"""Which words count as possible answers."""

from collections.abc import Collection, Sequence
from typing import Literal, get_args

from solver.engine.rules import Row, fits
from wordbank.snapshot import Bank

AdvicePool = Literal["answers", "all", "weighted"]
ReviewPool = Literal["answers", "weighted"]
ADVICE_POOLS: tuple[AdvicePool, ...] = get_args(AdvicePool)
REVIEW_POOLS: tuple[ReviewPool, ...] = get_args(ReviewPool)


def withholds(bank: Bank, rows: Sequence[Row], apart_from: Collection[str] = ()) -> bool:
    """Whether a blocked word fits, which no pool counts or names."""
    return any(fits(word, rows) for word in bank.blocked & bank.guessable if word not in apart_from)
