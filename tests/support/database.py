"""The test database: the small banks are loaded once, and each test's own changes are rolled back."""

import pytest
from django.apps import apps
from django.core.management.color import no_style
from django.db import connection, transaction

from game.models import DailyPuzzle
from tests.support import banks
from wordbank import snapshot
from wordbank.first_run import load_shipped_banks
from wordbank.models import Language
from wordbank.transfer import merge_shipped_bank


@pytest.fixture
def commit_hooks(monkeypatch):
    """Runs `on_commit` callbacks where the code under test would have committed."""
    leave = transaction.Atomic.__exit__

    def leave_and_call_back(block, *exception):
        leave(block, *exception)
        if all(outer._from_testcase for outer in connection.atomic_blocks) and not block._from_testcase:
            while connection.run_on_commit:
                _savepoints, callback, _robust = connection.run_on_commit.pop(0)
                callback()

    monkeypatch.setattr(transaction.Atomic, "__exit__", leave_and_call_back)


@pytest.fixture
def committed_banks(django_db_setup, django_db_blocker):
    """Loaded again after a test with `transactional_db`, which empties every table."""
    with django_db_blocker.unblock():
        if not Language.objects.exists():
            merge_shipped_bank(banks.english())
            merge_shipped_bank(banks.russian())
            # Days are drawn on demand, by whatever clock a test has set.
            DailyPuzzle.objects.all().delete()


@pytest.fixture
def small_banks(committed_banks, db, commit_hooks, cold_cache):
    return snapshot.refresh()


@pytest.fixture
def no_banks(db, commit_hooks, cold_cache):
    _empty_the_banks()


@pytest.fixture
def shipped_banks(no_banks):
    load_shipped_banks(lambda message: None)
    return snapshot.banks()


@pytest.fixture(scope="session")
def shipped_in_memory(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock(), transaction.atomic():
        _empty_the_banks()
        load_shipped_banks(lambda message: None)
        loaded = snapshot.refresh()
        transaction.set_rollback(True)
    return loaded


@pytest.fixture
def shipped_snapshots(shipped_in_memory, db, cold_cache, monkeypatch):
    """The shipped banks in memory alone, loaded once: for tests that read only snapshots."""
    monkeypatch.setattr(snapshot, "_banks", shipped_in_memory)
    return shipped_in_memory


def _empty_the_banks():
    models = [model for app in ("game", "wordbank") for model in apps.get_app_config(app).get_models()]
    tables = {model._meta.db_table for model in models}
    connection.ops.execute_sql_flush(connection.ops.sql_flush(no_style(), list(tables)))
    snapshot.forget()
