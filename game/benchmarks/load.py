"""A small HTTP load generator for a server on loopback, bounded in count and time."""

import asyncio
import json
import re
import sys
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple
from urllib.parse import quote

CONNECTIONS = 8
TIME_LIMIT_SECONDS = 900


class Call(NamedTuple):
    kind: str
    message: bytes


@dataclass
class Run:
    seconds: float = 0
    errors: int = 0
    latencies: dict[str, list[float]] = field(default_factory=dict)


def call(kind: str, path: str, body: dict[str, Any] | None = None) -> Call:
    content = b"" if body is None else json.dumps(body).encode()
    head = (
        f"{'GET' if body is None else 'POST'} {quote(path, safe='/?=&')} HTTP/1.1\r\nHost: 127.0.0.1\r\n"
        f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n\r\n"
    )
    return Call(kind, head.encode() + content)


async def exchange(reader: asyncio.StreamReader, writer: asyncio.StreamWriter, message: bytes) -> int:
    """Send a request, read its whole reply, and return the status."""
    writer.write(message)
    head = await reader.readuntil(b"\r\n\r\n")
    length = re.search(rb"content-length: (\d+)", head, re.IGNORECASE)
    await reader.readexactly(int(length[1]) if length else 0)
    return int(head.split()[1])


def send(port: int, calls: Sequence[Call]) -> Run:
    """Each connection sends the next call as soon as its last is answered."""
    run = Run()

    async def connection(queue: Iterator[Call]) -> None:
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        for kind, message in queue:
            sent = time.perf_counter()
            status = await exchange(reader, writer, message)
            run.latencies.setdefault(kind, []).append(time.perf_counter() - sent)
            run.errors += status != 200
        writer.close()

    async def all_connections() -> None:
        queue = iter(calls)
        async with asyncio.timeout(TIME_LIMIT_SECONDS):
            await asyncio.gather(*(connection(queue) for _ in range(CONNECTIONS)))

    started = time.perf_counter()
    asyncio.run(all_connections())
    run.seconds = time.perf_counter() - started
    return run


def answered(run: Run) -> Run:
    if run.errors:
        sys.exit(f"The server refused {run.errors} requests, so the timing would mean nothing.")
    return run
