"""The embedded cache: a SQLite file of its own that every local process shares, and may throw away."""

import logging
import os
import sqlite3
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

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

logger = logging.getLogger(__name__)


class SqliteBackend:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._local = threading.local()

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
        """This thread's connection, committed after the block. Any fault inside becomes `Unavailable`."""
        try:
            with self._connection() as database:
                yield database
        except (sqlite3.Error, OSError) as fault:
            if _is_damage(fault):
                with suppress(OSError):
                    self._discard()
            raise Unavailable(f"Cannot use the cache in {self._path}: {fault}") from fault

    def _connection(self) -> sqlite3.Connection:
        local = self._local
        seconds = seconds_to_wait()
        # A connection survives neither a fork nor the removal of its file.
        if getattr(local, "opened_for", None) != (os.getpid(), self._inode(), seconds):
            try:
                self._open(seconds)
            except sqlite3.Error as fault:
                if not _is_damage(fault):
                    raise
                self._discard()
                self._open(seconds)
        database: sqlite3.Connection = local.database
        return database

    def _open(self, seconds: float) -> None:
        local = self._local
        if getattr(local, "opened_for", None):
            local.database.close()
        local.opened_for = None
        with self._alone(seconds):
            if not self._path.exists():
                self._remove_files()
            local.database = sqlite3.connect(self._path, timeout=seconds, isolation_level="IMMEDIATE")
            local.inode = self._inode()
            local.database.executescript(SCHEMA)
        local.opened_for = (os.getpid(), local.inode, seconds)

    def _discard(self) -> None:
        """Remove the damaged file, unless another process has already replaced it."""
        with self._alone(BRIEF_SECONDS):
            self._local.opened_for = None
            damaged = self._inode() == self._local.inode
            self._local.database.close()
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


def _is_damage(fault: Exception) -> bool:
    return getattr(fault, "sqlite_errorcode", 0) & 0xFF in DAMAGE
