"""Processor time, which other programs on the machine disturb less than they do the clock."""

import statistics
import sys
import time
from collections.abc import Callable
from resource import struct_rusage


def cpu_seconds(work: Callable[[], object], runs: int = 1) -> float:
    """The median over `runs` calls."""
    times = []
    for _ in range(runs):
        started = time.process_time()
        work()
        times.append(time.process_time() - started)
    return statistics.median(times)


def duration(seconds: float) -> str:
    return f"{seconds:.3g} s" if seconds >= 1 else f"{seconds * 1000:.3g} ms"


def peak_mebibytes(usage: struct_rusage) -> float:
    return usage.ru_maxrss / (1 << 20 if sys.platform == "darwin" else 1 << 10)
