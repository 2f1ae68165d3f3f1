"""One web process, started on loopback for a benchmark to measure."""

import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import psutil

MIB = 2**20


class Server(NamedTuple):
    port: int
    process: psutil.Process

    def memory(self) -> float:
        """Resident MiB of the web worker, which is by far the largest child."""
        return float(max(child.memory_info().rss for child in self.process.children()) / MIB)

    def peak_memory(self) -> float:
        """The most that `memory` has ever been, as Linux records it."""
        statuses = (Path(f"/proc/{child.pid}/status").read_text() for child in self.process.children())
        return max(int(status.partition("VmHWM:")[2].split()[0]) for status in statuses) / 1024

    def cpu_seconds(self) -> float:
        return sum(sum(child.cpu_times()[:2]) for child in self.process.children())


@contextmanager
def serving() -> Iterator[Server]:
    port = free_port()
    start = f"run_server('game.benchmarks.echo:application', '127.0.0.1', {port}, workers=1)"
    with subprocess.Popen(
        [sys.executable, "-c", f"from game.web.server import run_server; {start}"]
    ) as process:
        try:
            _await_port(port)
            yield Server(port, psutil.Process(process.pid))
        finally:
            process.terminate()


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


def _await_port(port: int) -> None:
    for _ in range(600):
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.1)
    sys.exit("The benchmark's server did not start.")
