"""A bank's computed results, as requests read them. Nothing here fails or stalls when the cache does."""

import threading
from collections import defaultdict
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar
from weakref import WeakSet

from solver.cache import shared_cache
from solver.engine.lexicon import UnusableLists
from solver.engine.openers import OpenerTotal
from solver.engine.replays import Replay, difficulty
from solver.engine.scores import Score
from solver.results.lexicons import lexicon_for
from solver.results.plan import reported_keys
from solver.results.proof import openers_examined
from solver.results.rankings import Difficulties, OpenerTable
from solver.results.store import Pool, ResultStore, Shortlists, as_replay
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


class ProofProgress(NamedTuple):
    examined: int
    openers: int
    proven: OpenerTotal | None


class _Memo:
    """The whole-bank results of one store that this process has seen. They cannot go out of date."""

    def __init__(self, store: ResultStore) -> None:
        self.store = store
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
    if memo is None or memo.store.lexicon is not lexicon or memo.store.cache is not cache:
        memo = _memos[bank.code] = _Memo(ResultStore(lexicon, cache))
    return memo


def store_for(bank: Bank) -> ResultStore:
    return _memo_for(bank).store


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
    store = store_for(bank)
    keys = store.replays_key(word), store.optimal_key(word, hard), store.proven_key(word)
    stored, optimal, exact, proven = store.cache.read_many([*keys, store.proven_opener_key])
    replays = list(map(as_replay, stored)) if stored else store.fill_word(word, entropy_opener(bank))
    if optimal := exact if proven and not hard else optimal:
        replays.append(as_replay(optimal))
    own, table = difficulty(replays), difficulties(bank)
    return WordResults(own, table.share_below(own) if table else None, replays)


def difficulties(bank: Bank) -> Difficulties | None:
    """None until the warm-up has cached it."""
    if not fits_the_engine(bank):
        return None
    memo = _memo_for(bank)
    store = memo.store

    def load() -> Difficulties | None:
        stored = store.cache.read(store.difficulties_key)
        return Difficulties(store.lexicon, stored) if stored else None

    return memo.recall(store.difficulties_key, load)


def best_opener(bank: Bank, *, hard: bool = False) -> OpenerTotal | None:
    """None until the warm-up has cached it. It is `proven` once a proof has been, in normal mode only."""
    memo = _memo_for(bank)
    store = memo.store
    if not hard and (proven := memo.recall(store.proven_opener_key, store.proven_opener)):
        return proven
    return memo.recall(store.best_opener_key(hard), lambda: store.best_contender(hard))


def entropy_opener(bank: Bank) -> str:
    """Computed on a miss."""
    memo = _memo_for(bank)
    return memo.recall(memo.store.entropy_opener_key, memo.store.entropy_opener)


def opener_table(bank: Bank, by: Score, pool: Pool = "answers") -> OpenerTable:
    """Computed on a miss."""
    memo = _memo_for(bank)
    store, key = memo.store, memo.store.table_key(by, pool)
    return memo.recall(
        key, lambda: OpenerTable(store.lexicon, **(store.cache.read(key) or store.fill_table(by, pool)))
    )


def openers_by_guesses(bank: Bank) -> Ranking:
    """The openers whose optimal totals in normal mode are cached so far, best first. A proven one leads."""
    store = store_for(bank)
    shortlists, proven = store.cache.read(store.shortlists_key), store.proven_opener()
    ranked = Shortlists(*shortlists).ranked if shortlists else []
    totals = store.totals(ranked, hard=False) if ranked else []
    pending = not shortlists or len(totals) < len(ranked)
    if proven:
        totals = [proven, *[total for total in totals if total.word != proven.word]]
    return Ranking(totals, pending)


def coverage(bank: Bank) -> dict[str, Count]:
    """How much of each kind of result the shared cache holds now."""
    store = store_for(bank)
    return {kind: Count(store.count(keys), len(keys)) for kind, keys in reported_keys(store).items()}


def proof_progress(bank: Bank) -> ProofProgress:
    store = store_for(bank)
    return ProofProgress(openers_examined(store), len(store.lexicon.guessable), store.proven_opener())
