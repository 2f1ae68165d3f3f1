"""A seeded part of the English bank's proof, on one Celery worker and on two."""

import os
import random
from collections.abc import Iterator

from game.benchmarks.cluster import on_redis, one_worker_then_two
from game.benchmarks.figures import Figure
from solver import results
from solver.warming.jobs import Job
from wordbank.snapshot import banks

# Enough that a worker which waits for the other's last batch costs only a few hundredths.
BATCHES = 32


def figures() -> Iterator[Figure]:
    bank = banks()["en"]
    with on_redis():
        store = results.store_for(bank)
        # The cut-off that the proof of a warm bank starts from.
        for opener in store.fill_shortlists().contenders:
            store.fill_total(opener, hard=False)
        numbers = sorted(random.Random(1).sample(range(len(store.batches)), BATCHES))
        jobs = [Job("batch", bank.code, store.lexicon.fingerprint, (number,)) for number in numbers]
        one, two = one_worker_then_two(jobs, [store.batch_keys[number] for number in numbers])
    openers = sum(len(store.batches[number]) for number in numbers)
    yield Figure(
        "Proving the best opener: two workers over one",
        one / two,
        "times",
        at_least=1.8,
        detail=f"{openers:,} of {len(store.lexicon.guessable):,} openers: {one:.1f} s, then {two:.1f} s; "
        f"{os.cpu_count()} cores",
    )
