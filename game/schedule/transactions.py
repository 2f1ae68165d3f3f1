"""Two things that Django's transactions lack: a last check before the commit, and a lock without a wait."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial

from django.db import connection, transaction
from django.db.backends.base.base import BaseDatabaseWrapper

from wordbank.models import Language


@dataclass(frozen=True)
class _Check:
    """Rides among the `on_commit` callbacks, so that Django drops it with a block that is rolled back."""

    run: Callable[[], None]

    def __call__(self) -> None:
        """After the commit there is nothing left to do."""


def before_commit(check: Callable[[], None]) -> None:
    """Inside a transaction: run `check` as the outermost block ends. If it raises, nothing is committed."""
    database = transaction.get_connection()
    database.on_commit(_Check(check))
    database.commit = partial(_check_and_commit, database)


def _check_and_commit(database: BaseDatabaseWrapper) -> None:
    try:
        for _savepoints, callback, *_ in database.run_on_commit:
            if isinstance(callback, _Check):
                callback.run()
    except BaseException:
        database.rollback()
        raise
    type(database).commit(database)


@contextmanager
def language_locked_at_once(code: str) -> Iterator[Language]:
    """A transaction with the language locked, or an `OperationalError` if someone else is writing."""
    with _sqlite_impatient(), transaction.atomic():
        yield Language.objects.select_for_update(nowait=True).get(code=code)


@contextmanager
def _sqlite_impatient() -> Iterator[None]:
    """SQLite ignores `nowait`: it takes its one lock as the transaction begins."""
    if connection.vendor != "sqlite":
        yield
        return
    with connection.cursor() as cursor:
        [milliseconds] = cursor.execute("PRAGMA busy_timeout").fetchone()
        cursor.execute("PRAGMA busy_timeout = 0")
        try:
            yield
        finally:
            cursor.execute(f"PRAGMA busy_timeout = {milliseconds}")
