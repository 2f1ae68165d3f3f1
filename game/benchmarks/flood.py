"""One address floods a server that is started here on loopback, while another plays."""

import asyncio
import multiprocessing
import os
import random
import statistics
import sys
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import cycle
from multiprocessing.connection import Connection

from game.benchmarks.figures import Figure
from game.benchmarks.load import Call, call, exchange
from game.benchmarks.server import guess_call, review_call, solver_call
from game.benchmarks.serving import Server, serving
from wordbank.snapshot import banks

FLOODER, PLAYER = "192.0.2.1", "192.0.2.2"
CONNECTIONS = 110
SECONDS = 10
# Within the player's own rate limits.
GUESS_PAUSE_SECONDS = 0.01
SOLVER_PAUSE_SECONDS = 1
# The flood ignores Retry-After, and tries again after this long.
FLOOD_PAUSE_SECONDS = 1
REPLY_SECONDS = 20


def figures() -> Iterator[Figure]:
    os.environ |= {"RATE_LIMITS": "on", "NUM_PROXIES": "1"}
    memory, unanswered, asked = 0.0, 0, 0
    for name, calls in _floods().items():
        # A new server for each, so that every flood meets a cold one.
        with serving() as server:
            quiet, _ = asyncio.run(_play(server, "192.0.2.3"))
            with _flooded(server, calls) as replies:
                beside, advice = asyncio.run(_play(server, PLAYER))
            memory = max(memory, server.peak_memory())
        asked += len(advice)
        unanswered += sum(status != 200 for status in advice)
        got = ", ".join(f"{count} × {status}" for status, count in sorted(replies.items()))
        detail = f"{1000 * beside:.1f} against {1000 * quiet:.1f} ms; the flood got {got or 'no reply'}"
        title = f"99th percentile of guesses beside {name}"
        yield Figure(title, beside / quiet, "times", at_most=10, detail=detail)
    yield Figure("The player's solver requests refused", unanswered, "", at_most=0, detail=f"of {asked}")
    yield Figure("Peak memory", memory, "MiB", at_most=250)


def _floods() -> dict[str, list[Call]]:
    bank, rng = banks()["en"], random.Random(1)
    return {
        "reviews": [review_call(bank, rng) for _ in range(CONNECTIONS)],
        "last guesses": [guess_call(bank, rng, try_no=6) for _ in range(10 * CONNECTIONS)],
        "/api/schema": [call("schema", "/api/schema")],
        "/how-it-works": [call("lessons", "/how-it-works")],
        "/healthz": [call("health", "/healthz")],
        "unfinished bodies": [Call("unfinished", guess_call(bank, rng).message[:-1])],
    }


async def _play(server: Server, address: str) -> tuple[float, list[int]]:
    """The 99th percentile of one player's guesses, and the statuses of their solver requests."""
    bank, rng = banks()["en"], random.Random(2)
    until = time.monotonic() + SECONDS

    async def repeat(calls: Iterator[Call], pause: float) -> list[tuple[int, float]]:
        reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
        results = []
        while time.monotonic() < until:
            message, sent = _from(address, next(calls)), time.perf_counter()
            status = await asyncio.wait_for(exchange(reader, writer, message), REPLY_SECONDS)
            results.append((status, time.perf_counter() - sent))
            await asyncio.sleep(pause)
        writer.close()
        return results

    boards = repeat(iter(lambda: solver_call(bank, rng), None), SOLVER_PAUSE_SECONDS)
    guesses, advice = await asyncio.gather(
        repeat(iter(lambda: guess_call(bank, rng), None), GUESS_PAUSE_SECONDS), boards
    )
    if any(status != 200 for status, _ in guesses):
        sys.exit("The server refused a guess, so the timing would mean nothing.")
    slow = statistics.quantiles([seconds for _, seconds in guesses], n=100, method="inclusive")[-1]
    return slow, [status for status, _ in advice]


@contextmanager
def _flooded(server: Server, calls: Sequence[Call]) -> Iterator[Counter[int]]:
    """From another process, which cannot delay the player's clock. The count is filled in afterwards."""
    replies: Counter[int] = Counter()
    context = multiprocessing.get_context("fork")
    ours, theirs = context.Pipe()
    flooder = context.Process(target=lambda: asyncio.run(_flood(server.port, calls, theirs)), daemon=True)
    flooder.start()
    theirs.close()
    yield replies
    replies.update(ours.recv())
    flooder.join()


async def _flood(port: int, calls: Sequence[Call], report: Connection) -> None:
    replies: Counter[int] = Counter()
    messages = cycle(_from(FLOODER, each) for each in calls)

    async def connection() -> None:
        while True:
            reader, writer = await asyncio.open_connection("127.0.0.1", port)
            try:
                status = await exchange(reader, writer, next(messages))
                replies[status] += 1
            finally:
                writer.close()
            await asyncio.sleep(FLOOD_PAUSE_SECONDS)

    with suppress(TimeoutError):
        await asyncio.wait_for(asyncio.gather(*(connection() for _ in range(CONNECTIONS))), SECONDS)
    report.send(replies)


def _from(address: str, request: Call) -> bytes:
    return request.message.replace(b"\r\n", f"\r\nX-Forwarded-For: {address}\r\n".encode(), 1)
