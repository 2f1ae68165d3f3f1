"""What a place to keep bytes must offer."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Protocol

# How long one operation may wait: in a request, and in work that is pointless without the cache.
BRIEF_SECONDS = 0.25
PATIENT_SECONDS = 20.0

is_patient = ContextVar("is_patient", default=False)


class Unavailable(Exception):
    """The cache cannot be used just now. The message says why."""


def seconds_to_wait() -> float:
    return PATIENT_SECONDS if is_patient.get() else BRIEF_SECONDS


@contextmanager
def patiently() -> Iterator[None]:
    """For background work: wait longer for the cache, and raise `Unavailable` rather than do without."""
    token = is_patient.set(True)
    try:
        yield
    finally:
        is_patient.reset(token)


class Backend(Protocol):
    """Every method may raise `Unavailable`. Every key expires."""

    def get(self, keys: Sequence[str]) -> Sequence[object]:
        """The value of each key, or None."""

    def set(self, values: Mapping[str, bytes], seconds: float) -> None:
        """Store all of the values or none."""

    def add(self, key: str, value: bytes, seconds: float) -> bool:
        """Store the value unless the key has one. Of callers that race, exactly one gets true."""

    def delete(self, keys: Sequence[str]) -> None: ...

    def expire(self, prefix: str, seconds: float) -> None:
        """Give every key with this prefix a new lifetime."""

    def ping(self) -> None: ...
