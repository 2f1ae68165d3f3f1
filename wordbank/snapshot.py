"""The immutable in-memory banks that requests read. The database is the truth; see `wordbank.watcher`."""

import threading
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple
from zoneinfo import ZoneInfo

from django.db import OperationalError

from wordbank.models import Language, is_active
from wordbank.spelling import Spelling
from wordbank.weights import all_weights

# A frozen database holds the watcher in mid-read; requests must not queue behind it for ever.
PATIENCE_SECONDS = 10


class BankTarget(NamedTuple):
    word_id: int
    word: str
    hint: str
    active: bool


@dataclass(frozen=True, eq=False, repr=False)
class Bank:
    code: str
    name: str
    version: int
    time_zone: ZoneInfo
    spelling: Spelling
    vowels: str
    keyboard: tuple[str, ...]
    starters: tuple[str, ...]
    letter_frequencies: Mapping[str, float]
    credits: tuple[Mapping[str, str], ...]
    targets: tuple[BankTarget, ...]  # indexed by word id, retired ones included
    guessable: frozenset[str]  # what a player may guess, blocked words included
    plurals: frozenset[str]
    blocked: frozenset[str]
    weights: Mapping[str, float]  # of every guessable word, defaults applied
    everyday: frozenset[str]  # the guessable words that an ordinary adult knows, targets in play included

    @cached_property
    def active(self) -> tuple[BankTarget, ...]:
        return tuple(target for target in self.targets if target.active)

    @cached_property
    def hints(self) -> Mapping[str, str]:
        return {target.word: target.hint for target in self.targets}

    @cached_property
    def playable(self) -> frozenset[str]:
        """The words that the site itself may play, suggest or set."""
        return self.guessable - self.blocked


_banks: dict[str, Bank] | None = None
_refreshing = threading.Lock()


def banks() -> Mapping[str, Bank]:
    """Every bank by code. Only the first call in a process reads the database."""
    return refresh() if _banks is None else _banks


def refresh() -> Mapping[str, Bank]:
    """Read the versions, and swap in a new snapshot of each bank that has changed."""
    global _banks
    lock = _refreshing
    if not lock.acquire(timeout=PATIENCE_SECONDS):
        raise OperationalError("the database has not answered an earlier read of the banks")
    try:
        held = _banks or {}
        _banks = {
            code: held[code] if code in held and held[code].version == version else _read(code)
            for code, version in Language.objects.values_list("code", "version")
        }
        return _banks
    finally:
        lock.release()


def forget() -> None:
    """Drop the snapshots, for when the database itself is swapped or the process has forked."""
    global _banks, _refreshing
    _banks, _refreshing = None, threading.Lock()


def _read(code: str) -> Bank:
    # An edit between the queries shows as a new version; reading again is cheaper than a lock.
    while True:
        language = Language.objects.get(code=code)
        entries = language.words.filter(removed=False)
        words = list(entries.values("word", "plural", "blocked", "weight", "everyday"))
        rows = language.targets.annotate(active=is_active(to_word="entry__")).order_by("word_id")
        targets = list(rows.values_list("word_id", "word", "hint__text", "active"))
        if Language.objects.filter(pk=language.pk, version=language.version).exists():
            break
    own_weights = {entry["word"]: entry["weight"] for entry in words}
    plurals = frozenset(entry["word"] for entry in words if entry["plural"])
    in_play = frozenset(word for _, word, _, active in targets if active)
    return Bank(
        code=language.code,
        name=language.name,
        version=language.version,
        time_zone=ZoneInfo(language.time_zone),
        spelling=language.spelling,
        vowels=language.vowels,
        keyboard=tuple(language.keyboard),
        starters=tuple(language.starters),
        letter_frequencies=language.letter_frequencies,
        credits=tuple(language.credits),
        targets=tuple(
            BankTarget(word_id, word, hint or "", active) for word_id, word, hint, active in targets
        ),
        guessable=frozenset(own_weights),
        plurals=plurals,
        blocked=frozenset(entry["word"] for entry in words if entry["blocked"]),
        weights=all_weights(own_weights, own_weights, in_play, plurals),
        everyday=in_play.union(entry["word"] for entry in words if entry["everyday"]),
    )
