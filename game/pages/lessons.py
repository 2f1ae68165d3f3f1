"""The worked examples of /how-it-works, picked from a bank and played by the engine."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from math import log2
from weakref import WeakKeyDictionary

from game.web.lines import heavy_work
from solver.engine.lexicon import Lexicon
from solver.engine.optimal import guess_total
from solver.engine.play import play_all
from solver.engine.position import Position, partition
from solver.engine.replays import Replay, replay
from solver.engine.rules import GREEN, GREY, YELLOW
from solver.engine.scores import bits, bits_of, expected_left_of
from solver.engine.strategies import STRATEGIES

# The colours that the two copies of a letter get, left to right, in each example of a repeated letter.
REPEATS = {"first": YELLOW + GREY, "green": GREY + GREEN, "both": YELLOW + YELLOW}
TRIES_PER_EXAMPLE = 20
GAME_LENGTH = 4
FAMILY_SIZES = range(4, 9)
# Enough words for the strategies to disagree, and few enough for the search to be quick.
MOST_AFTER_OPENER = 60


@dataclass(frozen=True)
class Repeat:
    guess: str
    answer: str
    letter: str


@dataclass(frozen=True)
class Split:
    """How one guess sorts a family of words."""

    guess: str
    groups: list[list[str]]
    bits: float
    expected_left: float
    expected_guesses: float


@dataclass(frozen=True)
class Trap:
    """Words that differ in one place, split by one of them and by a probe."""

    words: tuple[str, ...]
    member: Split
    probe: Split


@dataclass(frozen=True)
class Lessons:
    """An example that the bank is too small for is missing."""

    targets: int
    bits: float
    answer: str
    games: dict[str, Replay]  # by strategy, all from one opener
    repeats: dict[str, Repeat]
    trap: Trap | None


_prepared: WeakKeyDictionary[Lexicon, Lessons] = WeakKeyDictionary()


def lessons_for(lexicon: Lexicon) -> Lessons | None:
    """None for a bank with no active target."""
    if lexicon.targets and lexicon not in _prepared:
        with heavy_work:
            if lexicon not in _prepared:
                _prepared[lexicon] = _prepare(lexicon)
    return _prepared.get(lexicon)


def _prepare(lexicon: Lexicon) -> Lessons:
    opener = (*lexicon.starters, *lexicon.targets)[0]
    answer = _instructive_answer(lexicon, opener)
    return Lessons(
        targets=len(lexicon.targets),
        bits=log2(len(lexicon.targets)),
        answer=answer,
        games={name: replay(lexicon, name, answer, opener=opener) for name in STRATEGIES},
        repeats={
            name: found
            for name, wanted in REPEATS.items()
            if (found := next(_repeats(lexicon, wanted), None))
        },
        # Long words seldom look alike, so their few targets may hold no family.
        trap=_trap(lexicon, lexicon.targets) or _trap(lexicon, lexicon.words(lexicon.everyday.nonzero()[0])),
    )


def _instructive_answer(lexicon: Lexicon, opener: str) -> str:
    """A target that shows the opener every colour, takes a few guesses, and rewards looking ahead."""
    groups = partition(lexicon, opener, lexicon.targets)
    colours = max(groups, key=lambda c: (len(groups[c]) <= MOST_AFTER_OPENER, len(set(c)), len(groups[c])))
    position = Position(lexicon, tuple(groups[colours]))
    greedy, optimal = (dict(play_all(STRATEGIES[name], position, opener)) for name in ("greedy", "optimal"))
    return min(
        position.candidates, key=lambda word: (abs(len(greedy[word]) - GAME_LENGTH), len(optimal[word]))
    )


def _repeats(lexicon: Lexicon, wanted: str) -> Iterator[Repeat]:
    """Rows in which a doubled letter gets the `wanted` colours and every other tile is grey."""
    doubled = (word for word in lexicon.targets if len(set(word)) == lexicon.length - 1)
    for guess in islice(doubled, TRIES_PER_EXAMPLE):
        letter = max(guess, key=guess.count)
        copies = iter(wanted)
        colours = "".join(next(copies) if tile == letter else GREY for tile in guess)
        for answer in partition(lexicon, guess, lexicon.targets).get(colours, ()):
            if answer.count(letter) == len(wanted.replace(GREY, "")):
                yield Repeat(guess, answer, letter)


def _trap(lexicon: Lexicon, words: tuple[str, ...]) -> Trap | None:
    families = defaultdict(list)
    for word in sorted(words):
        for place in range(lexicon.length):
            families[place, word[:place], word[place + 1 :]].append(word)
    sized = [family for family in families.values() if len(family) in FAMILY_SIZES]
    for family in sorted(sized, key=len, reverse=True)[:TRIES_PER_EXAMPLE]:
        position = Position(lexicon, tuple(word for word in words if word in family))
        # Only these words are tried as the probe, so that the reader knows it.
        telling = words[bits(lexicon, family, lexicon.indices(words)).argmax()]
        member, probe = _split(position, family[0]), _split(position, telling)
        if probe.guess not in family and probe.expected_guesses < member.expected_guesses:
            return Trap(tuple(family), member, probe)
    return None


def _split(position: Position, guess: str) -> Split:
    groups = sorted(partition(position.lexicon, guess, sorted(position.candidates)).values(), key=len)
    sizes = [len(group) for group in groups]
    total = guess_total(position, guess)
    return Split(guess, groups, bits_of(sizes), expected_left_of(sizes), total / sum(sizes))
