"""Warming without Redis: `warm_cache` by itself, and the worker beside the server."""

import json
import os
import signal
import sqlite3
from contextlib import closing, suppress

import psutil
import pytest

from tests.solver.caching import sites
from tests.solver.caching.sites import TARGETS, finish, games_in, right_games, target_words, unfinished_kinds
from tests.support.site import Site, wait_until

pytestmark = pytest.mark.slow


@pytest.fixture
def site(tmp_path):
    return sites.short_site(tmp_path / "site")


def workers(site):
    found = []
    for process in psutil.Process(site.server.pid).children(recursive=True):
        with suppress(psutil.Error):
            found += [process] if "solver.warming.embedded_worker" in process.cmdline() else []
    return found


def has_ended(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


def waiting_jobs(site):
    with closing(sqlite3.connect(site.folder / "data" / "cache.sqlite3")) as database:
        return database.execute("SELECT count(*) FROM jobs").fetchone()[0]


def test_what_warm_cache_computed_is_there_for_a_running_server(site):
    site.serve_options = ("--no-warm",)
    with site:
        cold = finish(site, 3)
        assert (cold["harderThan"], len(cold["replays"])) == (None, 4)
        status = json.loads(site.run("warm_cache", "--status", "--json").stdout)
        assert status == {"en": {"targets": TARGETS, "cached": 1}}
        assert (waiting_jobs(site), workers(site)) == (0, [])

        report = site.run("warm_cache").stdout
        warm = finish(site, 3)
        assert warm["replays"][:4] == cold["replays"]
        assert warm["difficulty"] == cold["difficulty"]
        assert warm["replays"][4]["solver"] == "optimal"
        assert warm["harderThan"] is not None
        assert sites.unfinished_in(report) == {"ranking"}


def test_a_server_warms_itself_in_one_low_priority_process_that_it_replaces_and_follows_edits(site):
    site.serve_options, retired, seen = ("--workers", "2"), target_words()[-3:], {}

    def ranked():
        seen.update({worker.pid: worker.nice() for worker in workers(site)})
        return sites.is_ranked(site)

    with site:
        [killed] = wait_until(lambda: workers(site), "the worker")
        killed.kill()
        wait_until(lambda: has_ended(killed), "the worker to end")
        wait_until(ranked, "the first warm-up")
        assert sites.has_optimal(site, 0)
        [niceness] = seen.values()
        assert niceness > psutil.Process().nice()
        sites.retire(site, retired)
        wait_until(lambda: not waiting_jobs(site), "the re-warm")
        assert unfinished_kinds(site) == {"ranking"}
        assert games_in(finish(site, 0)) == right_games(target_words()[0], sites.lexicon(without=retired))
        wait_until(lambda: sites.has_optimal(site, TARGETS - 1), "a retired word's optimal replay")
    assert "Traceback" not in site.log.read_text()


def test_the_worker_ends_with_a_killed_server_though_work_is_left(tmp_path):
    with Site(tmp_path, AUTO_WARM="on") as site:
        [worker] = wait_until(lambda: workers(site), "the worker")
        os.kill(site.server.pid, signal.SIGKILL)
        wait_until(lambda: has_ended(worker), "the worker to end")
        assert waiting_jobs(site)


@pytest.mark.parametrize(
    ("options", "cause"), [(("--language", "xx"), "no language “xx”"), (("--status", "--force"), "--force")]
)
def test_bad_options_get_one_line(site, options, cause):
    refused = site.run("warm_cache", *options, check=False)
    assert refused.returncode
    assert cause in refused.stderr.splitlines()[-1]
