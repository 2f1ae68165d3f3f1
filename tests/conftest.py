import os

import pytest
from hypothesis import settings as hypothesis_settings

from game import schedule
from game.api.throttling import forget_requests
from tests.support import banks
from tests.support.site import Site
from wordbank import snapshot
from wordbank.first_run import load_shipped_banks
from wordbank.transfer import merge_shipped_bank

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def fresh_process_state():
    snapshot.forget()
    schedule.forget_days()
    forget_requests()


@pytest.fixture
def cold_cache(settings, tmp_path):
    settings.DATA_DIR = tmp_path


@pytest.fixture
def small_banks(transactional_db, cold_cache):
    """Real commits, because snapshots and background work follow `on_commit`."""
    merge_shipped_bank(banks.english())
    merge_shipped_bank(banks.russian())
    return snapshot.banks()


@pytest.fixture
def shipped_banks(transactional_db, cold_cache):
    load_shipped_banks(lambda message: None)
    return snapshot.banks()


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """A running server with the shipped banks and a cold cache. Shared, so tests must not edit its banks."""
    with Site(tmp_path_factory.mktemp("site")) as running:
        yield running


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        uses_fixture = {"db", "transactional_db"} & set(getattr(item, "fixturenames", ()))
        if uses_fixture or item.get_closest_marker("django_db"):
            item.add_marker("database")


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("FORBID_SKIPS") and reporter.stats.get("skipped"):
        reporter.write_line("\nFORBID_SKIPS is set, and some tests were skipped.", red=True)
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
