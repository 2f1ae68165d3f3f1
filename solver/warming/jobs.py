"""A unit of background work, in the form that a queue carries."""

import json
from typing import NamedTuple

from wordbank.keys import is_main

# Every kind, and how soon it runs: 0 first. A proof is last and alone, so that it delays nothing.
PRIORITIES = {
    "word": 0,
    "bank": 0,
    "rewarm": 0,
    "proof": 0,  # only queues the batches
    "replays": 0,
    "contender": 1,
    "optimal": 1,
    "table": 2,
    "sheet": 2,
    "rank": 5,
    "batch": 6,
    "proven": 6,
}
# The warm-up of a bank of another length comes after those of five letters, which most players use.
OTHER_LENGTH_PRIORITIES = PRIORITIES | {
    "bank": 3,
    "rewarm": 3,
    "replays": 3,
    "contender": 4,
    "optimal": 4,
    "table": 4,
}
LEVELS = range(max(PRIORITIES.values()) + 1)
FORMAT_VERSION = 1

# A burst of edits is over once the words have been left alone for this long.
QUIET_SECONDS = 5.0


class Job(NamedTuple):
    """A job with a `fingerprint` drops out once the bank's words have changed. Any job may run twice."""

    kind: str
    code: str  # the bank's key
    fingerprint: str = ""
    arguments: tuple[str | int, ...] = ()

    @property
    def priority(self) -> int:
        return (PRIORITIES if is_main(self.code) else OTHER_LENGTH_PRIORITIES)[self.kind]

    @property
    def delay_seconds(self) -> float:
        return QUIET_SECONDS if self.kind == "rewarm" else 0.0

    @property
    def text(self) -> str:
        return json.dumps([FORMAT_VERSION, *self], ensure_ascii=False, separators=(",", ":"))


def parse_job(text: str) -> Job | None:
    """None for garbage, and for another release's job: the next warm-up plans what is missing anyway."""
    try:
        version, kind, code, fingerprint, arguments = json.loads(text)
        if version == FORMAT_VERSION and kind in PRIORITIES:
            return Job(kind, code, fingerprint, tuple(arguments))
    except (TypeError, ValueError):
        pass
    return None
