"""JSON values in a backend, each sealed to its key. Whatever does not bear the right seal is a miss."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from hashlib import sha256
from typing import Any

from solver.cache.backend import Backend, Unavailable, is_patient

# Raise the number with any change to what a key holds.
NAMESPACE = "fivefold:1:"
LIFETIME_SECONDS = 30 * 24 * 60 * 60
SEAL_DIGITS = 16


class Cache:
    """Outside `patiently`, a cache that is away reads as empty and ignores writes."""

    def __init__(self, backend: Backend) -> None:
        self.backend = backend

    def read(self, key: str) -> Any:
        return self.read_many([key])[0]

    def read_many(self, keys: Sequence[str]) -> list[Any]:
        """Each key's value, or None."""
        with tolerating_faults():
            stored = self.backend.get([NAMESPACE + key for key in keys])
            return list(map(_unseal, keys, stored))
        return [None] * len(keys)

    def write(self, values: Mapping[str, object], seconds: float = LIFETIME_SECONDS) -> None:
        with tolerating_faults():
            self.backend.set({NAMESPACE + key: _seal(key, value) for key, value in values.items()}, seconds)

    def claim(self, key: str, seconds: float) -> bool:
        """True for one caller, until the key is deleted or the time is up. May raise `Unavailable`."""
        name, value = NAMESPACE + key, _seal(key, True)
        if self.backend.add(name, value, seconds):
            return True
        if self.backend.get([name])[0] == value:
            return False
        # Garbage need never expire, so it would hold the claim for good.
        self.backend.delete([name])
        return self.backend.add(name, value, seconds)

    def delete(self, keys: Sequence[str]) -> None:
        with tolerating_faults():
            self.backend.delete([NAMESPACE + key for key in keys])

    def expire(self, prefix: str, seconds: float = LIFETIME_SECONDS) -> None:
        with tolerating_faults():
            self.backend.expire(NAMESPACE + prefix, seconds)

    def is_reachable(self) -> bool:
        try:
            self.backend.ping()
        except Unavailable:
            return False
        return True


@contextmanager
def tolerating_faults() -> Iterator[None]:
    try:
        yield
    except Unavailable:
        if is_patient.get():
            raise


def _seal(key: str, value: object) -> bytes:
    """`["<checksum>",<value>]`"""
    return _sealed(key, json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode())


def _sealed(key: str, body: bytes) -> bytes:
    checksum = sha256(b"%b\n%b" % (key.encode(), body)).hexdigest()[:SEAL_DIGITS]
    return b'["%b",%b]' % (checksum.encode(), body)


def _unseal(key: str, stored: object) -> Any:
    if not isinstance(stored, bytes):
        return None
    body = stored[SEAL_DIGITS + len('["",') : -1]
    return json.loads(body.decode()) if stored == _sealed(key, body) else None
