"""The occasions for background work. Each only queues it, so each is safe inside a request."""

import time
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.db import transaction

from solver.cache import Unavailable
from solver.results import fits_the_engine, has_results, store_for
from solver.warming import language_state
from solver.warming.jobs import Job
from solver.warming.queueing import submit
from solver.warming.supervisor import supervisor
from wordbank import snapshot
from wordbank.keys import is_main
from wordbank.models import Language
from wordbank.snapshot import Bank

# However many requests want a cold word, it is queued once in this time.
WORD_SECONDS = 60
# A server checks its banks' results when it starts, and then this often.
UPKEEP_SECONDS = 6 * 60 * 60

_upkeep_due: dict[str, float] = {}


def start_warm_up(bank: Bank, *, openers: bool = False) -> bool:
    """Queue whatever is missing, with the slow ranking if `openers`. False if the queue cannot be reached."""
    if openers:
        language_state.want_ranking(bank)
    queued = submit([Job("bank", bank.code)])
    supervisor.asked = True
    return queued


def keep_warm(bank: Bank) -> bool:
    """The warm-up that nobody asked for: it ranks the openers only the first time."""
    language_state.want_first_ranking(bank)
    return submit([Job("bank", bank.code)])


def keep_key_warm(key: str) -> bool:
    """For upkeep. A bank of another length is not ranked unasked, so only the worker needs its words."""
    if not is_main(key):
        return submit([Job("bank", key)])
    bank = snapshot.banks()[key]
    return fits_the_engine(bank) and keep_warm(bank)


def prewarm(bank: Bank, word: str) -> None:
    """Queue the word, unless all its replays are cached."""
    if not settings.AUTO_WARM or not has_results(bank, word):
        return
    store = store_for(bank)
    keys = store.word_keys(word)
    if store.count(keys) == len(keys):
        return
    with suppress(Unavailable):
        if store.cache.claim(f"asked:{store.prefix}{word}", WORD_SECONDS):
            submit([Job("word", bank.code, store.lexicon.fingerprint, (word,))])


def rewarm_after_edit(language: Language, words_changed: bool, **signal: Any) -> None:
    if words_changed and settings.AUTO_WARM:
        # Not a `partial`: Django logs a failed callback by its name.
        transaction.on_commit(lambda: _queue_rewarm(language.code), robust=True)


def _queue_rewarm(code: str) -> None:
    language_state.mark_edited(code)
    submit([Job("rewarm", code)])


def look_after_warming(**signal: Any) -> None:
    """Runs each second in a serving process's watcher thread."""
    if settings.AUTO_WARM:
        for key in snapshot.banks():
            if time.monotonic() >= _upkeep_due.get(key, 0) and keep_key_warm(key):
                _upkeep_due[key] = time.monotonic() + UPKEEP_SECONDS
    if not settings.REDIS_URL:
        with suppress(Unavailable):
            supervisor.check()
