"""Starts the embedded worker from a serving process, whenever jobs are waiting."""

import os
import subprocess
import sys
from pathlib import Path

from django.conf import settings
from filelock import FileLock, Timeout

from solver.cache import shared_cache
from solver.warming import embedded_worker, local_queue

# Time for a new worker to take its lock, during which no other web process starts one.
STARTING_SECONDS = 3


class Supervisor:
    def __init__(self) -> None:
        # With AUTO_WARM off, a worker is started only for a warm-up that this process was asked for.
        self.asked = False
        self._process: subprocess.Popen[bytes] | None = None

    def check(self) -> None:
        if self._process and self._process.poll() is None:
            return
        if self._process:
            self._process.communicate()
            self._process = None
        asked, self.asked = self.asked, False
        if (settings.AUTO_WARM or asked) and local_queue.has_jobs():
            self.asked |= asked
            if _no_worker_runs() and shared_cache().claim("starting-worker", STARTING_SECONDS):
                self._process = _start_worker()


def _lock_path() -> Path:
    path: Path = settings.DATA_DIR / "worker.lock"
    return path


def _no_worker_runs() -> bool:
    try:
        with FileLock(_lock_path(), blocking=False):
            return True
    except Timeout:
        return False


def _start_worker() -> subprocess.Popen[bytes]:
    code_dir = str(Path(embedded_worker.__file__).parents[2])
    search_path = os.pathsep.join(filter(None, [os.environ.get("PYTHONPATH"), code_dir]))
    return subprocess.Popen(
        [sys.executable, "-P", "-m", embedded_worker.__name__, str(_lock_path())],
        stdin=subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": search_path},
    )


supervisor = Supervisor()
