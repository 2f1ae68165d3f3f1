"""The web server behind `serve`."""

import atexit
import gc
import multiprocessing
import os
import sys
import threading
from importlib import import_module
from typing import Any

from django.conf import settings
from django.utils.module_loading import import_string
from granian.constants import HTTPModes, Interfaces
from granian.http import HTTP1Settings
from granian.log import LogLevels
from granian.server import Server

from game.web.lines import THREADS

# A connection that is idle, or has not finished its headers, is closed after this long.
HEADER_SECONDS = 10
MAX_HEADER_BYTES = 64 * 1024
# How long a search keeps the interpreter from a guess, each time that the guess needs it. Python's is 5 ms.
SWITCH_SECONDS = 0.001
FIRST_LOOK_SECONDS = 10


def run_server(application: str, address: str, port: int, workers: int) -> None:
    # Fresh interpreters inherit no connection, lock or memory from the set-up that ran before.
    multiprocessing.set_start_method("spawn", force=True)
    # glibc would give each thread a heap of its own, and every one would grow to fit the largest search.
    os.environ.setdefault("MALLOC_ARENA_MAX", "1")
    Server(
        application,
        address=address,
        port=port,
        interface=Interfaces.WSGI,
        workers=workers,
        blocking_threads=THREADS,
        # With HTTP/2 on offer, a client that sends nothing at all would never be timed out.
        http=HTTPModes.http1,
        http1_settings=HTTP1Settings(
            header_read_timeout=HEADER_SECONDS * 1000, max_buffer_size=MAX_HEADER_BYTES
        ),
        websockets=False,
        log_level=LogLevels.error,
        respawn_failed_workers=True,
        workers_kill_timeout=5,
    ).serve(target_loader=_load_in_worker)


def _load_in_worker(application: str) -> Any:
    threading.Thread(target=_exit_with_parent, name="parent-watcher", daemon=True).start()
    loaded = import_string(application.replace(":", "."))
    # Import the views now rather than in the first player's request.
    import_module(settings.ROOT_URLCONF)
    from wordbank.watcher import has_looked  # needs the apps loaded

    # Or else the first requests would all wait for the banks and their days.
    has_looked.wait(FIRST_LOOK_SECONDS)
    # Nothing loaded so far will become garbage, and scanning it again would pause every request.
    gc.freeze()
    # Granian aborts if Python shuts down under a request that is still at work, for a client that has left.
    atexit.register(os._exit, 0)
    sys.setswitchinterval(SWITCH_SECONDS)
    return loaded


def _exit_with_parent() -> None:
    """After `kill -9`, an orphaned worker would hold the port against the next start."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
