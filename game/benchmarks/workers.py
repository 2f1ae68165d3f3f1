"""The ranking of openers on one Celery worker and on two, with a Redis that is started here on loopback."""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from django.conf import settings

from game.benchmarks.figures import Figure
from game.benchmarks.serving import free_port
from solver import results
from solver.cache import patiently, shared_cache
from solver.warming.jobs import Job
from solver.warming.queueing import submit
from wordbank.snapshot import Bank, banks

POLL_SECONDS = 0.1
GIVE_UP_SECONDS = 900


def figures() -> Iterator[Figure]:
    if not shutil.which("redis-server"):
        sys.exit("This section needs redis-server on the PATH.")
    port = free_port()
    settings.REDIS_URL = os.environ["REDIS_URL"] = f"redis://127.0.0.1:{port}/0"
    bank = banks()["en"]
    with ExitStack() as processes, patiently():
        processes.enter_context(
            _running("redis-server", "--bind", "127.0.0.1", "--port", str(port), "--save", "")
        )
        _await(shared_cache().is_reachable)
        openers, seconds = results.store_for(bank).fill_shortlists().ranked, []
        for name in ("one", "two"):
            processes.enter_context(_worker(name))
            seconds.append(_rank(bank, openers))
    yield Figure(
        "Ranking the openers: two workers over one",
        seconds[0] / seconds[1],
        "times",
        detail=f"{len(openers)} openers: {seconds[0]:.1f} s, then {seconds[1]:.1f} s; {os.cpu_count()} cores",
    )


def _rank(bank: Bank, openers: list[str]) -> float:
    store = results.store_for(bank)
    keys = [store.total_key(opener, hard=False) for opener in openers]
    store.cache.delete(keys)
    started = time.perf_counter()
    submit([Job("rank", bank.code, store.lexicon.fingerprint, (opener, False)) for opener in openers])
    _await(lambda: store.count(keys) == len(keys))
    return time.perf_counter() - started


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
