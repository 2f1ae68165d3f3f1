"""The web server behind `serve`."""

import multiprocessing

from granian.constants import Interfaces
from granian.log import LogLevels
from granian.server import Server

THREADS = 4


def run_server(application: str, address: str, port: int, workers: int) -> None:
    # Fresh interpreters inherit no connection, lock or memory from the set-up that ran before.
    multiprocessing.set_start_method("spawn", force=True)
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
    ).serve()
