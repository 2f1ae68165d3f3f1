"""A bank's computed results, as requests read them. Nothing here fails or stalls when the cache does."""

import threading
from collections import defaultdict
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar
from weakref import WeakSet

from solver.cache import shared_cache
from solver.engine.lexicon import UnusableLists
from solver.engine.openers import RANKED, OpenerTotal
from solver.engine.replays import Replay, difficulty
from solver.engine.scores import SCORES, Score
from solver.lexicons import lexicon_for
from solver.shelf import POOLS, Pool, Shelf, as_replay
from solver.tables import Difficulties, OpenerTable
from wordbank.snapshot import Bank

T = TypeVar("T")


class WordResults(NamedTuple):
    difficulty: float
    harder_than: float | None  # None until the difficulty table is cached
    replays: list[Replay]  # the four solvers, then `optimal` if it is cached


class Ranking(NamedTuple):
    openers: list[OpenerTotal]
    pending: bool


class Count(NamedTuple):
    cached: int
    total: int


class _Memo:
    """The whole-bank results of one shelf that this process has seen. They cannot go out of date."""

    def __init__(self, shelf: Shelf) -> None:
        self.shelf = shelf
        self._known: dict[str, Any] = {}
        self._loading: defaultdict[str, threading.Lock] = defaultdict(threading.Lock)

    def recall(self, key: str, load: Callable[[], T]) -> T:
        """Threads that miss together load once. None is not remembered."""
        if self._known.get(key) is None:
            with self._loading[key]:
                if self._known.get(key) is None:
                    self._known[key] = load()
        value: T = self._known[key]
        return value


_memos: dict[str, _Memo] = {}
_too_large: WeakSet[Bank] = WeakSet()


def _memo_for(bank: Bank) -> _Memo:
    lexicon, cache, memo = lexicon_for(bank), shared_cache(), _memos.get(bank.code)
    if memo is None or memo.shelf.lexicon is not lexicon or memo.shelf.cache is not cache:
        memo = _memos[bank.code] = _Memo(Shelf(lexicon, cache))
    return memo


def shelf_for(bank: Bank) -> Shelf:
    return _memo_for(bank).shelf


def fits_the_engine(bank: Bank) -> bool:
    """A bank past the engine's limits is still played, but has no results: asking raises `UnusableLists`."""
    if bank not in _too_large:
        try:
            lexicon_for(bank)
        except UnusableLists:
            _too_large.add(bank)
    return bank not in _too_large


def has_results(bank: Bank, word: str) -> bool:
    """No strategy can find a word that is blocked or unlisted."""
    return word in bank.playable and fits_the_engine(bank)


def word_results(bank: Bank, word: str, *, hard: bool = False) -> WordResults | None:
    """Computed on a miss; None where `has_results` is false. `hard` picks the `optimal` replay."""
    if not has_results(bank, word):
        return None
    shelf = shelf_for(bank)
    stored, optimal = shelf.cache.read_many([shelf.replays_key(word), shelf.optimal_key(word, hard)])
    replays = list(map(as_replay, stored)) if stored else shelf.fill_word(word, entropy_opener(bank))
    if optimal:
        replays.append(as_replay(optimal))
    own, table = difficulty(replays), difficulties(bank)
    return WordResults(own, table.share_below(own) if table else None, replays)


def difficulties(bank: Bank) -> Difficulties | None:
    """None until the warm-up has cached it."""
    if not fits_the_engine(bank):
        return None
    memo = _memo_for(bank)
    shelf = memo.shelf

    def load() -> Difficulties | None:
        stored = shelf.cache.read(shelf.difficulties_key)
        return Difficulties(shelf.lexicon, stored) if stored else None

    return memo.recall(shelf.difficulties_key, load)


def best_opener(bank: Bank, *, hard: bool) -> OpenerTotal | None:
    """None until the warm-up has cached it."""
    memo = _memo_for(bank)
    return memo.recall(memo.shelf.best_opener_key(hard), lambda: memo.shelf.best_opener(hard))


def entropy_opener(bank: Bank) -> str:
    """Computed on a miss."""
    memo = _memo_for(bank)
    return memo.recall(memo.shelf.entropy_opener_key, memo.shelf.entropy_opener)


def opener_table(bank: Bank, by: Score, pool: Pool = "answers") -> OpenerTable:
    """Computed on a miss."""
    memo = _memo_for(bank)
    shelf, key = memo.shelf, memo.shelf.table_key(by, pool)
    return memo.recall(
        key, lambda: OpenerTable(shelf.lexicon, **(shelf.cache.read(key) or shelf.fill_table(by, pool)))
    )


def openers_by_guesses(bank: Bank) -> Ranking:
    """The openers whose optimal totals in normal mode are cached so far, best first."""
    shelf = shelf_for(bank)
    if (shortlists := shelf.shortlists()) is None:
        return Ranking([], pending=True)
    totals = shelf.totals(shortlists.ranked, hard=False)
    return Ranking(totals, pending=len(totals) < len(shortlists.ranked))


def coverage(bank: Bank) -> dict[str, Count]:
    """How much of each kind of result the shared cache holds now."""
    shelf = shelf_for(bank)
    targets, shortlists = shelf.lexicon.targets, shelf.shortlists()
    kinds = {
        "replays": [shelf.replays_key(word) for word in targets],
        "difficulty": [shelf.difficulties_key],
        "tables": [shelf.table_key(by, pool) for by in SCORES for pool in POOLS],
        "best-openers": [shelf.best_opener_key(hard) for hard in (False, True)],
        "optimal": [shelf.optimal_key(word, hard=False) for word in targets],
        "optimal-hard": [shelf.optimal_key(word, hard=True) for word in targets],
    }
    counts = {kind: Count(shelf.count(keys), len(keys)) for kind, keys in kinds.items()}
    ranked = len(shortlists.ranked) if shortlists else min(RANKED, len(shelf.lexicon.guessable))
    return counts | {"ranking": Count(len(openers_by_guesses(bank).openers), ranked)}
