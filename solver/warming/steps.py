"""The steps of a warm-up. The only record of progress is the cache: a step is done once its keys are."""

from collections.abc import Callable
from typing import NamedTuple

from solver.engine.scores import SCORES
from solver.results import shelf_for
from solver.shelf import MODES, POOLS, Shelf
from solver.warming.jobs import Job
from wordbank.snapshot import Bank


class Step(NamedTuple):
    """Both functions take the shelf, then the job's arguments."""

    name: str
    keys: Callable[..., list[str]]
    fill: Callable[..., object]


def _replay_keys(shelf: Shelf) -> list[str]:
    return [shelf.difficulties_key, shelf.entropy_opener_key, *map(shelf.replays_key, shelf.lexicon.targets)]


def _total_keys(shelf: Shelf, opener: str, hard: bool) -> list[str]:
    return [shelf.total_key(opener, hard)]


def _optimal_keys(shelf: Shelf, hard: bool) -> list[str]:
    return [shelf.best_opener_key(hard), *[shelf.optimal_key(word, hard) for word in shelf.lexicon.targets]]


STEPS = {
    "replays": Step("replays and difficulty", _replay_keys, Shelf.fill_replays),
    "contender": Step("contenders for the best opener", _total_keys, Shelf.fill_total),
    "optimal": Step("optimal replays", _optimal_keys, Shelf.fill_optimal),
    "table": Step("opener tables", lambda shelf, by, pool: [shelf.table_key(by, pool)], Shelf.fill_table),
    "rank": Step("openers to rank", _total_keys, Shelf.fill_total),
}


def all_steps(bank: Bank, *, ranking: bool) -> list[Job]:
    """In the order in which they should run."""
    shelf = shelf_for(bank)
    contenders, ranked = shelf.shortlists() or shelf.fill_shortlists()

    def job(kind: str, *arguments: str | bool) -> Job:
        return Job(kind, bank.code, shelf.lexicon.fingerprint, arguments)

    return [
        job("replays"),
        *[job("contender", opener, hard) for hard in MODES for opener in contenders],
        *[job("optimal", hard) for hard in MODES],
        *[job("table", by, pool) for pool in POOLS for by in SCORES],
        *[job("rank", opener, False) for opener in ranked if ranking and opener not in contenders],
    ]


def missing_steps(bank: Bank, *, ranking: bool) -> list[Job]:
    shelf = shelf_for(bank)
    return [job for job in all_steps(bank, ranking=ranking) if not is_done(shelf, job)]


def ready_steps(missing: list[Job]) -> list[Job]:
    """Those that can start now. A mode's `optimal` step waits for its contenders; the last one queues it."""
    waiting = {(job.code, job.arguments[-1]) for job in missing if job.kind == "contender"}
    return [job for job in missing if job.kind != "optimal" or (job.code, job.arguments[-1]) not in waiting]


def is_done(shelf: Shelf, job: Job) -> bool:
    keys = STEPS[job.kind].keys(shelf, *job.arguments)
    return shelf.count(keys) == len(keys)


def take_step(shelf: Shelf, job: Job) -> list[Job]:
    """Do the step unless it is done, and return the steps that it has made ready."""
    if not is_done(shelf, job):
        STEPS[job.kind].fill(shelf, *job.arguments)
    if job.kind == "contender":
        # Each contender writes before it reads, so of two that finish together at least one sees both.
        hard = bool(job.arguments[-1])
        if (shortlists := shelf.shortlists()) and shelf.count(
            [shelf.total_key(opener, hard) for opener in shortlists.contenders]
        ) == len(shortlists.contenders):
            return [job._replace(kind="optimal", arguments=(hard,))]
    return []


def undo_steps(bank: Bank, *, ranking: bool) -> None:
    shelf = shelf_for(bank)
    steps = all_steps(bank, ranking=ranking)
    keys = [key for job in steps for key in STEPS[job.kind].keys(shelf, *job.arguments)]
    shelf.cache.delete([shelf.shortlists_key, *keys])
