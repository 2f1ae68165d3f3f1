"""The cache in Redis. Django's own backend would unpickle what it finds, and has no pause after a fault."""

import logging
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from redis import Redis, ResponseError
from redis.backoff import NoBackoff
from redis.retry import Retry

from solver.cache.backend import BRIEF_SECONDS, PATIENT_SECONDS, Unavailable, is_patient
from solver.redis_url import read_redis_url

# After a fault, requests leave Redis alone for this long, so that they do not each wait for it.
COOL_DOWN_SECONDS = 2.0

logger = logging.getLogger(__name__)


def time_limits(seconds: float) -> dict[str, Any]:
    return {"socket_timeout": seconds, "socket_connect_timeout": seconds}


class RedisBackend:
    def __init__(self, url: str) -> None:
        read = read_redis_url(url)
        options = read.options | read.cache_options | read.tls | {"retry": Retry(NoBackoff(), 0)}
        # The URL's time limits are for background work: no player waits longer for them.
        self._brief = Redis.from_url(read.plain, **options | time_limits(BRIEF_SECONDS))
        self._patient = Redis.from_url(read.plain, **time_limits(PATIENT_SECONDS) | options)
        self._rest_until = 0.0
        self._failing = False

    def get(self, keys: Sequence[str]) -> Sequence[object]:
        with self.connected() as redis:
            return list(redis.mget(keys))

    def set(self, values: Mapping[str, bytes], seconds: float) -> None:
        with self.connected() as redis, redis.pipeline() as batch:
            for key, value in values.items():
                batch.set(key, value, px=round(seconds * 1000))
            batch.execute()

    def add(self, key: str, value: bytes, seconds: float) -> bool:
        with self.connected() as redis:
            return bool(redis.set(key, value, px=round(seconds * 1000), nx=True))

    def delete(self, keys: Sequence[str]) -> None:
        with self.connected() as redis:
            redis.delete(*keys)

    def expire(self, prefix: str, seconds: float) -> None:
        with self.connected() as redis, redis.pipeline(transaction=False) as batch:
            for key in redis.scan_iter(f"{prefix}*", count=5000):
                batch.pexpire(key, round(seconds * 1000))
            batch.execute()

    def ping(self) -> None:
        with self.connected(even_if_resting=True) as redis:
            redis.ping()
        self._rest_until = 0.0

    @contextmanager
    def connected(self, *, even_if_resting: bool = False) -> Iterator[Redis]:
        """A client. Any fault inside the block becomes `Unavailable`."""
        patient = is_patient.get()
        if not patient and not even_if_resting and time.monotonic() < self._rest_until:
            raise Unavailable("Redis failed a moment ago.")
        try:
            yield self._patient if patient else self._brief
        except Exception as fault:
            # A Redis that refuses writes (it is full, or a replica) is still worth reading.
            if not isinstance(fault, ResponseError):
                self._rest_until = time.monotonic() + COOL_DOWN_SECONDS
            if not self._failing and not patient:
                logger.warning("Cannot use Redis, so results are computed as they are needed: %s", fault)
            self._failing = True
            raise Unavailable(f"Cannot use Redis (see REDIS_URL): {fault}") from fault
        self._failing = False
