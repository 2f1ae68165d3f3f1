"""Keeps a serving process's snapshots current from a thread, so that requests need not ask the database."""

import logging
import os
import threading
import time

from django.db import Error, connection

from wordbank import snapshot
from wordbank.arrivals import load_other_banks
from wordbank.signals import banks_watched

INTERVAL_SECONDS = 1.0

logger = logging.getLogger(__name__)

# Set once the banks and what follows from them are in memory, or the database has failed to give them.
has_looked = threading.Event()


def start_watching() -> None:
    _start_thread()
    # A server that loads the application before it forks would lose the thread.
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(after_in_child=_restart_after_fork)


def _restart_after_fork() -> None:
    snapshot.forget()
    _start_thread()


def _start_thread() -> None:
    threading.Thread(target=_watch, name="bank-watcher", daemon=True).start()
    threading.Thread(target=load_other_banks, name="bank-loader", daemon=True).start()


def _watch() -> None:
    reachable = True
    while True:
        try:
            banks = snapshot.refresh()
            if has_looked.is_set():
                banks.read_another()
            banks_watched.send(sender=None)
            reachable = True
        except Error as fault:
            if reachable:
                logger.warning("Cannot read the database, so the banks in memory stay: %s", fault)
            reachable = False
            connection.close()
        except Exception:
            logger.exception("Refreshing the banks failed")
        has_looked.set()
        time.sleep(INTERVAL_SECONDS)
