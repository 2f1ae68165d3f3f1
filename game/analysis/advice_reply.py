"""The shape of the solver's reply."""

from typing import Annotated, Literal, NotRequired, TypedDict

from game.analysis.pools import AdvicePool
from solver.engine.conflicts import Kind

MAX_CANDIDATES = 200
MAX_OTHERS = 20

WinChance = Annotated[float | None, "Of winning within six, from 0 to 1. Null where it was not worked out."]


class Known(TypedDict):
    correct: Annotated[list[str | None], "By place."]
    present: Annotated[
        dict[str, list[int]], "For a letter of the answer, the 0-based places where it was yellow or grey."
    ]
    absent: list[str]
    minCounts: dict[str, int]
    exactCounts: dict[str, int]


class Suggestion(TypedDict):
    word: str
    bits: float
    expectedLeft: float


class Rated(TypedDict):
    word: str
    isCandidate: bool
    expectedGuesses: Annotated[
        float | None, "From now, this guess included. Null if there were too many to search."
    ]
    guaranteed: Annotated[bool, "Every candidate is found within the guesses left."]
    winChance: WinChance


class BestGuess(Rated):
    proven: Annotated[bool, "Every other guess was ruled out, for this pool."]
    everyday: Annotated[bool, "People know the word."]


class ConsideredGuess(Rated):
    legal: Annotated[bool, "False if it breaks hard mode."]
    listed: Annotated[bool, "False for a word that we lack or never suggest."]
    bits: float
    expectedLeft: float


class LetterShare(TypedDict):
    letter: str
    share: Annotated[float, "The chance that the answer has it, from 0 to 1."]


class Conflict(TypedDict):
    kind: Literal[Kind, "withheld", "avoided"]
    rows: Annotated[list[int], "0-based; as few as explain it."]
    message: str


class SolverReply(TypedDict):
    count: int
    candidates: Annotated[list[str], {"max_length": MAX_CANDIDATES}]
    chances: NotRequired[Annotated[list[float], "With `weighted`, each candidate's share of all that fit."]]
    pool: AdvicePool
    fellBack: Annotated[bool, "No target fits, so the pool became `all`."]
    withheld: Annotated[bool, "A blocked word fits too. It is neither named nor counted."]
    otherCount: Annotated[int, "Guessable words outside the pool that also fit."]
    others: Annotated[list[str], {"max_length": MAX_OTHERS}]
    known: Known
    suggestions: Annotated[list[Suggestion], "The three candidates with the most bits."]
    best: BestGuess | None
    suggestedGuess: str | None
    considered: NotRequired[Annotated[ConsideredGuess, "With `consider`, unless `count` is 0."]]
    bestLetters: list[LetterShare]
    guessesLeft: int
    solved: Annotated[bool, "A row is all green, and its word is the one candidate."]
    hint: NotRequired[Annotated[str, "Only on an empty board."]]
    conflict: NotRequired[Annotated[Conflict, "Only when `count` is 0."]]
