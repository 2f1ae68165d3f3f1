"""The ranking of openers on one Celery worker and on two."""

import os
from collections.abc import Iterator

from game.benchmarks.cluster import on_redis, one_worker_then_two
from game.benchmarks.figures import Figure
from solver import results
from solver.warming.jobs import Job
from wordbank.snapshot import banks


def figures() -> Iterator[Figure]:
    bank = banks()["en"]
    with on_redis():
        store = results.store_for(bank)
        openers = store.fill_shortlists().ranked
        jobs = [Job("rank", bank.code, store.lexicon.fingerprint, (opener, False)) for opener in openers]
        one, two = one_worker_then_two(jobs, [store.total_key(opener, hard=False) for opener in openers])
    yield Figure(
        "Ranking the openers: two workers over one",
        one / two,
        "times",
        detail=f"{len(openers)} openers: {one:.1f} s, then {two:.1f} s; {os.cpu_count()} cores",
    )
