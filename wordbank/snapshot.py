"""The immutable in-memory banks that requests read. The database is the truth; see `wordbank.watcher`."""

import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from django.db import OperationalError

from wordbank.keys import is_main, split_key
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
    code: str  # the bank's key: see `wordbank.keys`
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

    @property
    def language(self) -> str:
        return split_key(self.code)[0]

    @property
    def length(self) -> int:
        return self.spelling.length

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


class Banks(Mapping[str, Bank]):
    """Every bank by key. One of another length than five is read when its value is first asked for."""

    def __init__(self, keys: list[str], held: dict[str, Bank]) -> None:
        self._keys = keys
        self.held = held  # those in memory; replaced, never altered, so that it can be read without a lock

    def __getitem__(self, key: str) -> Bank:
        if key not in self.held and key in self._keys:
            with _reading():
                latest = self if _banks is None else _banks
                bank = latest.held.get(key) or _read(key)
                self.held, latest.held = self.held | {key: bank}, latest.held | {key: bank}
        return self.held[key]

    def read_another(self) -> None:
        """Read one ahead of its first visitor, so that it too can be played while the database is away."""
        if unread := [key for key in self._keys if key not in self.held]:
            self.get(unread[0])

    def __contains__(self, key: object) -> bool:
        return key in self._keys

    def __iter__(self) -> Iterator[str]:
        return iter(self._keys)

    def __len__(self) -> int:
        return len(self._keys)


_banks: Banks | None = None
_refreshing = threading.Lock()


def banks() -> Banks:
    """Only the first call in a process reads the database."""
    return refresh() if _banks is None else _banks


def refresh() -> Banks:
    """Read the versions, and swap in a new snapshot of each bank that has changed."""
    global _banks
    with _reading():
        held = {} if _banks is None else _banks.held
        versions = dict(Language.objects.values_list("code", "version"))
        current = {
            key: held[key] if key in held and held[key].version == version else _read(key)
            for key, version in versions.items()
            if key in held or is_main(key)
        }
        _banks = Banks(list(versions), current)
        return _banks


def forget() -> None:
    """Drop the snapshots, for when the database itself is swapped or the process has forked."""
    global _banks, _refreshing
    _banks, _refreshing = None, threading.Lock()


@contextmanager
def _reading() -> Iterator[None]:
    lock = _refreshing
    if not lock.acquire(timeout=PATIENCE_SECONDS):
        raise OperationalError("the database has not answered an earlier read of the banks")
    try:
        yield
    finally:
        lock.release()


def _read(code: str) -> Bank:
    # An edit between the queries shows as a new version; reading again is cheaper than a lock.
    while True:
        language = Language.objects.get(code=code)
        entries = language.words.filter(removed=False)
        words: list[Any] = list(
            entries.values_list("word", "plural", "blocked", "weight", "everyday", named=True)
        )
        rows = language.targets.annotate(active=is_active(to_word="entry__")).order_by("word_id")
        targets = list(rows.values_list("word_id", "word", "hint__text", "active"))
        if Language.objects.filter(pk=language.pk, version=language.version).exists():
            break
    # Few weights differ, so the words share them as they share their strings.
    weight_of = {entry.weight: entry.weight for entry in words}
    own_weights = {entry.word: weight_of[entry.weight] for entry in words}
    plurals = frozenset(entry.word for entry in words if entry.plural)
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
        blocked=frozenset(entry.word for entry in words if entry.blocked),
        weights=all_weights(own_weights, own_weights, in_play, plurals),
        everyday=in_play.union(entry.word for entry in words if entry.everyday),
    )
