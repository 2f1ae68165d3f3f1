"""The shipped banks of other lengths than five, which a serving process loads once the site is up."""

import logging
import threading
import time
from contextlib import closing

from django.db import Error, connection

from wordbank import snapshot
from wordbank.first_run import load_shipped_banks, wanted_keys
from wordbank.keys import is_main, split_key
from wordbank.refusal import Refusal

# The first visitors have the processor to themselves for so long, unless one asks for such a bank.
HEAD_START_SECONDS = 3.0
# Between two banks, so that whoever waits to write gets a turn.
PAUSE_SECONDS = 0.3
RETRY_SECONDS = 5.0
PATIENCE_SECONDS = 15.0
_POLL_SECONDS = 0.05

logger = logging.getLogger(__name__)

_asked_for: set[str] = set()
_hurry = threading.Event()
_failed: set[str] = set()


def offered_keys() -> list[str]:
    """Every bank that is loaded, or is on its way."""
    return sorted({*snapshot.banks(), *_expected()})


def wait_for_bank(key: str) -> bool:
    """Whether the bank is loaded. One that is on its way is loaded next, and waited for a while."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while key not in snapshot.banks() and key in _expected() and time.monotonic() < deadline:
        _asked_for.add(key)
        _hurry.set()
        time.sleep(_POLL_SECONDS)
    return key in snapshot.banks()


def load_other_banks() -> None:
    """For a thread of its own: merge each that is new or has changed, unless another process is first."""
    _hurry.wait(HEAD_START_SECONDS)
    waiting = [key for key in wanted_keys() if not is_main(key)]
    while waiting:
        key = min(waiting, key=lambda key: key not in _asked_for)
        waiting.remove(key)
        if _load(key):
            time.sleep(PAUSE_SECONDS)
        else:
            waiting.append(key)
            time.sleep(RETRY_SECONDS)


def _expected() -> list[str]:
    """A site that lacks a language's five-letter bank is not set up yet, or is being restored from dumps."""
    loaded = snapshot.banks()
    return [key for key in wanted_keys() if split_key(key)[0] in loaded and key not in _failed]


def _load(key: str) -> bool:
    """False if it must be tried again."""
    try:
        with closing(connection):
            if key not in _expected():
                return False
            load_shipped_banks(_log, [key])
    except Error as fault:
        logger.warning("Cannot load the shipped bank %s yet: %s", key, fault)
        return False
    except (Refusal, OSError, UnicodeError) as fault:
        logger.error("The shipped bank %s was not loaded. %s", key, str(fault).partition("\n")[0])
        _failed.add(key)
    return True


def _log(message: str) -> None:
    logger.log(logging.WARNING if message.startswith("Warning") else logging.INFO, message)
