"""A Redis and Celery workers that are started here on loopback, to time jobs on one worker and on two."""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

from django.conf import settings

from game.benchmarks.serving import free_port
from solver.cache import patiently, shared_cache
from solver.warming.jobs import Job
from solver.warming.queueing import submit

POLL_SECONDS = 0.1
GIVE_UP_SECONDS = 900


@contextmanager
def on_redis() -> Iterator[None]:
    """Inside the block, this process and those that it starts have their cache and queue in a new Redis."""
    if not shutil.which("redis-server"):
        sys.exit("This section needs redis-server on the PATH.")
    port = free_port()
    settings.REDIS_URL = os.environ["REDIS_URL"] = f"redis://127.0.0.1:{port}/0"
    with _running("redis-server", "--bind", "127.0.0.1", "--port", str(port), "--save", ""), patiently():
        _await(shared_cache().is_reachable)
        yield


def one_worker_then_two(jobs: Sequence[Job], keys: Sequence[str]) -> list[float]:
    """The seconds from queueing the jobs until they have filled the keys, which are emptied each time."""
    cache, seconds = shared_cache(), []
    with ExitStack() as workers:
        for name in ("one", "two"):
            workers.enter_context(_worker(name))
            cache.delete(keys)
            started = time.perf_counter()
            submit(jobs)
            _await(lambda: None not in cache.read_many(keys))
            seconds.append(time.perf_counter() - started)
    return seconds


@contextmanager
def _worker(name: str) -> Iterator[None]:
    log = Path(f"worker-{name}.log")
    options = ["--concurrency", "1", "--hostname", name, "--loglevel", "info", "--logfile", str(log)]
    with _running(sys.executable, "-m", "celery", "-A", "config", "worker", *options):
        _await(lambda: log.exists() and " ready." in log.read_text())
        yield


@contextmanager
def _running(*command: str) -> Iterator[None]:
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            yield
        finally:
            process.terminate()


def _await(condition: Callable[[], bool]) -> None:
    deadline = time.monotonic() + GIVE_UP_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            sys.exit("Redis or a Celery worker did not start, or did not finish its work.")
        time.sleep(POLL_SECONDS)
