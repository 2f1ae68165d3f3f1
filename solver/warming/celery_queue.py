"""Jobs on Celery. A claim in the cache stands for each job from its queueing to its end."""

from collections.abc import Sequence
from contextlib import suppress

from kombu import Connection
from kombu.exceptions import KombuError
from kombu.pidbox import Mailbox
from redis import Redis, RedisError, ResponseError

from solver.cache import Unavailable, shared_cache
from solver.cache.backend import seconds_to_wait
from solver.cache.redis_backend import RedisBackend, time_limits
from solver.warming.celery_app import QUEUE, UNACKED_KEYS, app
from solver.warming.jobs import LEVELS, Job

TASK = "solver.run_job"
# A job whose message was lost can be queued again after this long.
CLAIM_SECONDS = 300

# The broker's queues and its record of running tasks, and what each must hold.
BROKER_KEYS = {
    QUEUE: b"list",
    **{f"{QUEUE}\x06\x16{priority}": b"list" for priority in LEVELS if priority},
    UNACKED_KEYS["unacked_key"]: b"hash",
    UNACKED_KEYS["unacked_index_key"]: b"zset",
}


def submit(jobs: Sequence[Job], *, even_if_claimed: bool = False) -> None:
    cache = shared_cache()
    unsent = [job for job in jobs if cache.claim(_claim_key(job), CLAIM_SECONDS) or even_if_claimed]
    if not unsent:
        return
    assert isinstance(cache.backend, RedisBackend)
    try:
        with cache.backend.connected() as redis:
            _clear_garbage(redis)
            try:
                _publish(unsent)
            except ResponseError:
                if not _clear_garbage_bindings(redis):
                    raise
                _publish(unsent)
    except Unavailable:
        with suppress(Unavailable):
            cache.delete(list(map(_claim_key, unsent)))
        raise


def release(job: Job) -> None:
    shared_cache().delete([_claim_key(job)])


def a_worker_answers(seconds: float) -> bool:
    try:
        with _connection(max(seconds, seconds_to_wait()) + 1) as connection:
            # `app.control` would send on a connection of its own.
            workers = Mailbox(QUEUE, type="fanout", connection=connection)
            return bool(workers.multi_call("ping", timeout=seconds, limit=1))
    except (KombuError, RedisError, OSError):
        return False


def _connection(seconds: float) -> Connection:
    """One that never retries: Celery's own would wait minutes for a frozen Redis."""
    limits = {"max_retries": 0, "retry_on_timeout": False} | time_limits(seconds)
    return app.connection_for_write(transport_options=limits)


def _publish(jobs: Sequence[Job]) -> None:
    try:
        with _connection(seconds_to_wait()) as connection:
            for job in jobs:
                app.send_task(
                    TASK,
                    args=[job.text],
                    priority=job.priority,
                    countdown=job.delay_seconds or None,
                    connection=connection,
                    retry=False,
                    ignore_result=True,
                )
    except KombuError as fault:
        raise fault.__cause__ if isinstance(fault.__cause__, RedisError) else RedisError(fault) from None


def _clear_garbage(redis: Redis) -> None:
    """A broker key of the wrong type stops both publishers and workers until someone removes it."""
    with redis.pipeline(transaction=False) as batch:
        for key in BROKER_KEYS:
            batch.type(key)
        found = dict(zip(BROKER_KEYS, batch.execute(), strict=True))
    if garbage := [key for key, right in BROKER_KEYS.items() if found[key] not in (right, b"none")]:
        redis.delete(*garbage)


def _clear_garbage_bindings(redis: Redis) -> bool:
    """Their names vary with the release of Celery, so they take a scan. None of them is rightly a string."""
    garbage = list(redis.scan_iter("_kombu.binding*", count=5000, _type="string"))
    return bool(garbage and redis.delete(*garbage))


def _claim_key(job: Job) -> str:
    return f"queued:{job.text}"
