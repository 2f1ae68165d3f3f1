"""The embedded worker: a low-priority process that runs jobs until none is left or its server has gone."""

import logging
import os
import signal
import sys
import threading
import time
from contextlib import suppress

from filelock import FileLock, Timeout

NICENESS = 10
POLL_SECONDS = 0.2
IDLE_SECONDS = 10

logger = logging.getLogger("solver.warming.embedded_worker")


def main(lock_path: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    threading.Thread(target=_end_with_server, daemon=True).start()
    with suppress(Timeout), FileLock(lock_path, timeout=1):
        _work()


def _end_with_server() -> None:
    """Only the server holds the other end of standard input, so that closes however the server dies."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(0)


def _work() -> None:
    import django

    django.setup()

    from django.db import Error

    from solver.cache import Unavailable, patiently
    from solver.warming import local_queue

    busy_at = time.monotonic()
    try:
        with patiently():
            while time.monotonic() < busy_at + IDLE_SECONDS:
                if local_queue.run_next():
                    busy_at = time.monotonic()
                else:
                    time.sleep(POLL_SECONDS)
    except (Unavailable, Error) as fault:
        logger.warning("The warm-up is interrupted, and will be taken up again: %s", fault)


if __name__ == "__main__":
    main(sys.argv[1])
