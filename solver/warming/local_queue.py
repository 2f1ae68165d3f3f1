"""Jobs in a table of the embedded cache's file, for the one worker of a data folder."""

import logging
import sqlite3
import time
from collections.abc import Sequence
from contextlib import AbstractContextManager

from django.db import Error

from solver.cache import Unavailable, shared_cache
from solver.cache.sqlite_backend import SqliteBackend
from solver.warming.jobs import Job, parse_job
from solver.warming.running import run

# A job stays in the table while it runs, and is taken again this much later if it does not finish.
RETRY_SECONDS = 15

logger = logging.getLogger(__name__)


def submit(jobs: Sequence[Job]) -> None:
    with _database() as database:
        database.executemany(
            "INSERT INTO jobs VALUES (?, ?, ?) ON CONFLICT (job) DO UPDATE SET due = excluded.due",
            [(job.text, job.priority, time.time() + job.delay_seconds) for job in jobs],
        )


def has_jobs() -> bool:
    with _database() as database:
        return database.execute("SELECT 1 FROM jobs LIMIT 1").fetchone() is not None


def run_next() -> bool:
    """Run the most urgent job that is due, and say whether there was one."""
    query = "SELECT rowid, job FROM jobs WHERE due <= ? ORDER BY priority, rowid LIMIT 1"
    with _database() as database:
        if (row := database.execute(query, (time.time(),)).fetchone()) is None:
            return False
        (rowid, text), retry_at = row, time.time() + RETRY_SECONDS
        database.execute("UPDATE jobs SET due = ? WHERE rowid = ?", (retry_at, rowid))
    try:
        following = run(job) if (job := parse_job(text)) else []
    except (Unavailable, Error):
        raise
    except Exception:
        logger.exception("The job %s failed", text)
        following = []
    submit(following)
    with _database() as database:
        # A job that was submitted again meanwhile has a new time, and stays.
        database.execute("DELETE FROM jobs WHERE rowid = ? AND due = ?", (rowid, retry_at))
    return True


def _database() -> AbstractContextManager[sqlite3.Connection]:
    backend = shared_cache().backend
    assert isinstance(backend, SqliteBackend)
    return backend.connected()
