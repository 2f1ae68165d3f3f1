"""The cache that a site's processes share: Redis with `REDIS_URL`, otherwise a file in the data folder."""

from functools import lru_cache
from pathlib import Path

from django.conf import settings

from solver.cache.backend import Unavailable, patiently
from solver.cache.sqlite_backend import SqliteBackend
from solver.cache.store import Cache

__all__ = ["Cache", "Unavailable", "patiently", "shared_cache"]


def shared_cache() -> Cache:
    return _cache_at(settings.REDIS_URL, settings.DATA_DIR)


@lru_cache(maxsize=1)
def _cache_at(redis_url: str, data_dir: Path) -> Cache:
    if not redis_url:
        return Cache(SqliteBackend(data_dir / "cache.sqlite3"))
    # Imported here so that an embedded site does not pay for the client's memory.
    from solver.cache.redis_backend import RedisBackend

    return Cache(RedisBackend(redis_url))
