"""The embedded cache: a SQLite file of its own that every local process shares, and may throw away."""

import logging
import os
import sqlite3
import time
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock

from solver.cache.backend import BRIEF_SECONDS, Unavailable, seconds_to_wait

SCHEMA = """
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = NORMAL;
    PRAGMA cache_size = -500;
    CREATE TABLE IF NOT EXISTS entries (key TEXT PRIMARY KEY, expires REAL NOT NULL, value BLOB NOT NULL);
    CREATE TABLE IF NOT EXISTS jobs (job TEXT PRIMARY KEY, priority INTEGER NOT NULL, due REAL NOT NULL);
"""
# A plain error from these fixed statements means that the tables are not ours.
DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
# Each holds memory and open files, so a web process cannot keep one for each of its threads.
IDLE_CONNECTIONS = 8

logger = logging.getLogger(__name__)


class _Connection(NamedTuple):
    database: sqlite3.Connection
    pid: int
    inode: int | None


class SqliteBackend:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._idle: deque[_Connection] = deque()

    def get(self, keys: Sequence[str]) -> Sequence[object]:
        query, now = "SELECT value FROM entries WHERE key = ? AND expires > ?", time.time()
        with self.connected() as database:
            rows = [database.execute(query, (key, now)).fetchone() for key in keys]
        return [row and row[0] for row in rows]

    def set(self, values: Mapping[str, bytes], seconds: float) -> None:
        rows = [(key, time.time() + seconds, value) for key, value in values.items()]
        with self.connected() as database:
            database.executemany("REPLACE INTO entries VALUES (?, ?, ?)", rows)

    def add(self, key: str, value: bytes, seconds: float) -> bool:
        statement = """
            INSERT INTO entries VALUES (:key, :now + :seconds, :value) ON CONFLICT (key)
            DO UPDATE SET expires = excluded.expires, value = excluded.value WHERE expires <= :now
        """
        facts = {"key": key, "value": value, "now": time.time(), "seconds": seconds}
        with self.connected() as database:
            return database.execute(statement, facts).rowcount == 1

    def delete(self, keys: Sequence[str]) -> None:
        with self.connected() as database:
            database.executemany("DELETE FROM entries WHERE key = ?", [(key,) for key in keys])

    def expire(self, prefix: str, seconds: float) -> None:
        """Also the moment at which expired rows are removed: every warm-up comes through here."""
        now = time.time()
        with self.connected() as database:
            database.execute("DELETE FROM entries WHERE expires <= ?", (now,))
            database.execute("UPDATE entries SET expires = ? WHERE key GLOB ?", (now + seconds, f"{prefix}*"))

    def ping(self) -> None:
        self.get([""])

    @contextmanager
    def connected(self) -> Iterator[sqlite3.Connection]:
        """A connection for this block alone, committed after it. Any fault inside becomes `Unavailable`."""
        try:
            seconds = seconds_to_wait()
            connection = self._take_idle() or self._open(seconds)
            try:
                connection.database.execute(f"PRAGMA busy_timeout = {1000 * seconds:.0f}")
                with connection.database as database:
                    yield database
            except BaseException as fault:
                self._drop(connection, fault)
                raise
            if len(self._idle) < IDLE_CONNECTIONS:
                self._idle.append(connection)
            else:
                connection.database.close()
        except (sqlite3.Error, OSError) as fault:
            raise Unavailable(f"Cannot use the cache in {self._path}: {fault}") from fault

    def _take_idle(self) -> _Connection | None:
        with suppress(IndexError):
            while True:
                connection = self._idle.pop()
                # A connection survives neither a fork nor the removal of its file.
                if (connection.pid, connection.inode) == (os.getpid(), self._inode()):
                    return connection
                connection.database.close()
        return None

    def _open(self, seconds: float) -> _Connection:
        try:
            return self._connect(seconds)
        except sqlite3.Error as fault:
            if not _is_damage(fault):
                raise
            return self._connect(seconds)

    def _connect(self, seconds: float) -> _Connection:
        with self._alone(seconds):
            if not self._path.exists():
                self._remove_files()
            database = sqlite3.connect(
                self._path, timeout=seconds, isolation_level="IMMEDIATE", check_same_thread=False
            )
            connection = _Connection(database, os.getpid(), self._inode())
            try:
                database.executescript(SCHEMA)
            except sqlite3.Error as fault:
                if _is_damage(fault):
                    self._discard(connection)
                database.close()
                raise
        return connection

    def _drop(self, connection: _Connection, fault: BaseException) -> None:
        if _is_damage(fault):
            with suppress(OSError), self._alone(BRIEF_SECONDS):
                self._discard(connection)
        connection.database.close()

    def _discard(self, connection: _Connection) -> None:
        """Remove the damaged file, unless another process has already replaced it. Needs the lock."""
        damaged = self._inode() == connection.inode
        connection.database.close()
        if damaged:
            logger.warning("The cache in %s is damaged, so it starts again empty.", self._path)
            self._remove_files()

    def _remove_files(self) -> None:
        for suffix in ("", "-wal", "-shm"):
            Path(f"{self._path}{suffix}").unlink(missing_ok=True)

    def _inode(self) -> int | None:
        try:
            return self._path.stat().st_ino
        except FileNotFoundError:
            return None

    def _alone(self, seconds: float) -> FileLock:
        return FileLock(self._path.with_suffix(".lock"), timeout=seconds, poll_interval=0.005)


def _is_damage(fault: BaseException) -> bool:
    return getattr(fault, "sqlite_errorcode", 0) & 0xFF in DAMAGE
