"""The web server behind `serve`."""

import gc
import multiprocessing
import os
import threading
from importlib import import_module
from typing import Any

from django.conf import settings
from django.utils.module_loading import import_string
from granian.constants import Interfaces
from granian.log import LogLevels
from granian.server import Server

# Started as needed. So many, because a request that waits for its turn at the solver holds one.
THREADS = 64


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
    # Nothing loaded so far will become garbage, and scanning it again would pause every request.
    gc.freeze()
    return loaded


def _exit_with_parent() -> None:
    """After `kill -9`, an orphaned worker would hold the port against the next start."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
