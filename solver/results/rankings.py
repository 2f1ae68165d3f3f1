"""Whole-bank results in the compact form that a process keeps."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from solver.engine.lexicon import Lexicon
from solver.engine.scores import Scored


class Difficulties(Mapping[str, float]):
    """The difficulty of each active target, by word."""

    def __init__(self, lexicon: Lexicon, values: Sequence[float]) -> None:
        self._by_word = dict(zip(lexicon.targets, values, strict=True))
        self._ascending = sorted(values)

    def __getitem__(self, word: str) -> float:
        return self._by_word[word]

    def __iter__(self) -> Iterator[str]:
        return iter(self._by_word)

    def __len__(self) -> int:
        return len(self._by_word)

    def share_below(self, difficulty: float) -> float:
        """The share of targets that are strictly easier."""
        return round(bisect_left(self._ascending, difficulty) / len(self), 4)


class OpenerTable:
    """Every guessable word, ranked by one score."""

    def __init__(self, lexicon: Lexicon, order: Sequence[int], scores: Sequence[float]) -> None:
        self._lexicon = lexicon
        self._order = np.array(order, dtype=np.intp)
        self._places = self._order.argsort()
        self._scores = np.array(scores)

    def __len__(self) -> int:
        return len(self._order)

    def best(self, count: int) -> list[Scored]:
        return self._entries(slice(count))

    def worst(self, count: int) -> list[Scored]:
        """The very worst first."""
        return self._entries(slice(-1, -count - 1, -1))

    def rank(self, word: str) -> int:
        """1 for the best. The word must be in the lexicon."""
        return int(self._places[self._lexicon.indices([word])[0]]) + 1

    def score(self, word: str) -> float:
        score: float = self._scores[self.rank(word) - 1].item()
        return score

    def _entries(self, places: slice) -> list[Scored]:
        return list(map(Scored, self._lexicon.words(self._order[places]), self._scores[places].tolist()))
