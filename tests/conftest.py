import os

import pytest
from hypothesis import settings as hypothesis_settings

from game import schedule
from game.api.throttling import forget_requests
from tests.support.site import Site
from wordbank import snapshot

pytest_plugins = ["tests.support.database", "tests.support.lengths"]

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("seeded")

# The tests that start other processes.
SLOW_FOLDERS = {"browser", "operations", "released"}
SLOW_FIXTURES = {"browser", "redis_server", "site"}


@pytest.fixture(autouse=True)
def fresh_process_state(settings):
    # The real hasher is slow on purpose.
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
    snapshot.forget()
    schedule.forget_days()
    forget_requests()


@pytest.fixture
def cold_cache(settings, tmp_path):
    settings.DATA_DIR = tmp_path


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """A running server with the shipped banks and a cold cache. Shared, so tests must not edit its banks."""
    with Site(tmp_path_factory.mktemp("site")) as running:
        yield running


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        fixtures = set(getattr(item, "fixturenames", ()))
        if fixtures & {"db", "transactional_db"} or item.get_closest_marker("django_db"):
            item.add_marker("database")
        starts_processes = item.path.parent.name in SLOW_FOLDERS or fixtures & SLOW_FIXTURES
        if starts_processes and not item.get_closest_marker("quick"):
            item.add_marker("slow")


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("FORBID_SKIPS") and not hasattr(session.config, "workerinput"):
        skipped = [
            report for report in reporter.stats.get("skipped", ()) if "reference" not in report.keywords
        ]
        if skipped:
            reporter.write_line("\nFORBID_SKIPS is set, and some tests were skipped.", red=True)
            session.exitstatus = pytest.ExitCode.TESTS_FAILED
