"""The proof of a lexicon's best opener in normal mode, a batch of openers at a time.

Each batch stores its own leader under its own key, and the best so far is the best of those. So batches
that finish together overwrite nothing, and no lock is needed.
"""

from solver.engine.evaluation import evaluate
from solver.engine.proof import Opening, best_of, leading
from solver.engine.replays import Replay
from solver.engine.rules import MAX_GUESSES
from solver.engine.sheet import sheet_of
from solver.results.store import OPTIMAL, ResultStore


def fill_batch(store: ResultStore, number: int) -> None:
    leader = leading(store.lexicon, [*_leaders(store), _first_leader(store)])
    store.cache.write({store.batch_keys[number]: best_of(store.lexicon, store.batches[number], leader)})


def fill_proven(store: ResultStore) -> None:
    """The proven opener, with its exact replays and sheet, all at once. Computes any missing batch."""
    while None in (stored := store.cache.read_many(store.batch_keys)):
        fill_batch(store, stored.index(None))
    opener = leading(store.lexicon, map(Opening._make, stored)).word
    played = evaluate(store.lexicon, OPTIMAL, opener=opener, exact=True)
    by_key: dict[str, object] = {
        store.proven_key(word): Replay(OPTIMAL, game[:MAX_GUESSES]) for word, game in played.games.items()
    }
    by_key[store.proven_opener_key] = opener, played.total, played.failed
    by_key[store.proven_sheet_key] = sheet_of(opener, played.games.values())
    store.cache.write(by_key)


def openers_examined(store: ResultStore) -> int:
    stored = store.cache.read_many(store.batch_keys)
    return sum(len(batch) for batch, leader in zip(store.batches, stored, strict=True) if leader)


def _leaders(store: ResultStore) -> list[Opening]:
    return [Opening(*leader) for leader in store.cache.read_many(store.batch_keys) if leader]


def _first_leader(store: ResultStore) -> Opening:
    """Any good total will do as a cut-off, so the proof need not wait for the warm-up's contenders."""
    contenders = store.shortlists.contenders
    best, *_ = store.totals(contenders, hard=False) or [store.fill_total(contenders[0], hard=False)]
    return Opening(best.word, best.total, guaranteed=not best.failed)
