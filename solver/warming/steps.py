"""The steps of a warm-up. The only record of progress is the cache: a step is done once its keys are."""

from collections.abc import Callable
from typing import NamedTuple

from solver.results import store_for
from solver.results.store import MODES, TABLES, ResultStore
from solver.warming.jobs import Job
from wordbank.snapshot import Bank


class Step(NamedTuple):
    """Both functions take the store, then the job's arguments."""

    name: str
    keys: Callable[..., list[str]]
    fill: Callable[..., object]


def _replay_keys(store: ResultStore) -> list[str]:
    return [store.difficulties_key, store.entropy_opener_key, *store.replays_keys()]


def _total_keys(store: ResultStore, opener: str, hard: bool) -> list[str]:
    return [store.total_key(opener, hard)]


def _optimal_keys(store: ResultStore, hard: bool) -> list[str]:
    return [store.best_opener_key(hard), *store.optimal_keys(hard)]


STEPS = {
    "replays": Step("replays and difficulty", _replay_keys, ResultStore.fill_replays),
    "contender": Step("contenders for the best opener", _total_keys, ResultStore.fill_total),
    "optimal": Step("optimal replays", _optimal_keys, ResultStore.fill_optimal),
    "table": Step(
        "opener tables", lambda store, by, pool: [store.table_key(by, pool)], ResultStore.fill_table
    ),
    "rank": Step("openers to rank", _total_keys, ResultStore.fill_total),
}


def all_steps(bank: Bank, *, ranking: bool) -> list[Job]:
    """In the order in which they should run."""
    store = store_for(bank)
    contenders, ranked = store.shortlists() or store.fill_shortlists()

    def job(kind: str, *arguments: str | bool) -> Job:
        return Job(kind, bank.code, store.lexicon.fingerprint, arguments)

    return [
        job("replays"),
        *[job("contender", opener, hard) for hard in MODES for opener in contenders],
        *[job("optimal", hard) for hard in MODES],
        *[job("table", by, pool) for by, pool in TABLES],
        *[job("rank", opener, False) for opener in ranked if ranking and opener not in contenders],
    ]


def missing_steps(bank: Bank, *, ranking: bool) -> list[Job]:
    store = store_for(bank)
    return [job for job in all_steps(bank, ranking=ranking) if not is_done(store, job)]


def ready_steps(missing: list[Job]) -> list[Job]:
    """Those that can start now. A mode's `optimal` step waits for its contenders; the last one queues it."""
    waiting = {(job.code, job.arguments[-1]) for job in missing if job.kind == "contender"}
    return [job for job in missing if job.kind != "optimal" or (job.code, job.arguments[-1]) not in waiting]


def is_done(store: ResultStore, job: Job) -> bool:
    keys = STEPS[job.kind].keys(store, *job.arguments)
    return store.count(keys) == len(keys)


def take_step(store: ResultStore, job: Job) -> list[Job]:
    """Do the step unless it is done, and return the steps that it has made ready."""
    if not is_done(store, job):
        STEPS[job.kind].fill(store, *job.arguments)
    if job.kind == "contender":
        # Each contender writes before it reads, so of two that finish together at least one sees both.
        hard = bool(job.arguments[-1])
        if (shortlists := store.shortlists()) and store.count(
            [store.total_key(opener, hard) for opener in shortlists.contenders]
        ) == len(shortlists.contenders):
            return [job._replace(kind="optimal", arguments=(hard,))]
    return []


def undo_steps(bank: Bank, *, ranking: bool) -> None:
    store = store_for(bank)
    steps = all_steps(bank, ranking=ranking)
    keys = [key for job in steps for key in STEPS[job.kind].keys(store, *job.arguments)]
    store.cache.delete([store.shortlists_key, *keys])
