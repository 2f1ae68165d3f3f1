"""The cache in Redis. Django's own backend would unpickle what it finds, and has no pause after a fault."""

import logging
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from redis import Redis, RedisError, ResponseError
from redis.backoff import NoBackoff
from redis.retry import Retry

from solver.cache.backend import BRIEF_SECONDS, PATIENT_SECONDS, Unavailable, is_patient

# After a fault, requests leave Redis alone for this long, so that they do not each wait for it.
COOL_DOWN_SECONDS = 2.0

logger = logging.getLogger(__name__)


class RedisBackend:
    def __init__(self, url: str) -> None:
        self._brief, self._patient = (
            Redis.from_url(
                url, socket_timeout=seconds, socket_connect_timeout=seconds, retry=Retry(NoBackoff(), 0)
            )
            for seconds in (BRIEF_SECONDS, PATIENT_SECONDS)
        )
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
        except (RedisError, OSError) as fault:
            # A Redis that refuses writes (it is full, or a replica) is still worth reading.
            if not isinstance(fault, ResponseError):
                self._rest_until = time.monotonic() + COOL_DOWN_SECONDS
            if not self._failing and not patient:
                logger.warning("Cannot use Redis, so results are computed as they are needed: %s", fault)
            self._failing = True
            raise Unavailable(f"Cannot use Redis (see REDIS_URL): {fault}") from fault
        self._failing = False
