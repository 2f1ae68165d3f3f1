"""What keeps visitors' cheat sheets from filling the queue: a site has a few slots, each for one job.

A sheet's slot follows from its job. While the slot is taken, by this sheet or another, asking queues
nothing; whoever still wants the sheet asks again.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from zlib import crc32

from django.db import Error

from solver.cache import Unavailable, shared_cache
from solver.warming.jobs import Job

SLOTS = 8
# A job frees its slot. This is only for one whose message was lost.
SLOT_SECONDS = 60 * 60
# A new job has this long to find a worker, and a worker this long to finish a job and take the next.
STARTING_SECONDS = 15
WORKING_SECONDS = 90
FAILED_SECONDS = 10 * 60

WORKING_KEY = "worker-seen"


def take(job: Job) -> bool:
    """True for one caller. May raise `Unavailable`."""
    cache = shared_cache()
    if cache.read(_slot_key(job)):
        return False
    # Before the claim, so that nobody finds the slot taken and its job not starting.
    cache.write({_starting_key(job): True}, STARTING_SECONDS)
    return cache.claim(_slot_key(job), SLOT_SECONDS)


def free(job: Job) -> None:
    shared_cache().delete([_slot_key(job)])


@contextmanager
def freeing(job: Job) -> Iterator[None]:
    """Around the job's work. One that will be tried again keeps its slot; one that fails is noted."""
    try:
        yield
    except (Unavailable, Error):
        raise
    except Exception:
        shared_cache().write({_failed_key(job): True}, FAILED_SECONDS)
        free(job)
        raise
    free(job)


def has_failed(job: Job) -> bool:
    return bool(shared_cache().read(_failed_key(job)))


def mark_working() -> None:
    shared_cache().write({WORKING_KEY: True}, WORKING_SECONDS)


def is_moving(job: Job) -> bool:
    """Whether a worker has lately taken up any job, or has not yet had the time to."""
    return any(shared_cache().read_many([WORKING_KEY, _starting_key(job)]))


def _slot_key(job: Job) -> str:
    return f"sheet-slot:{crc32(job.text.encode()) % SLOTS}"


def _starting_key(job: Job) -> str:
    return f"{_slot_key(job)}:starting"


def _failed_key(job: Job) -> str:
    return f"failed:{job.text}"
