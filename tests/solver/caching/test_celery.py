"""Warming through a real Redis and real Celery workers."""

import json
import subprocess
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.solver.caching import sites
from tests.solver.caching.sites import TARGETS, finish, games_in, right_games, target_words, unfinished_kinds
from tests.support.services import CELERY, Beat, Worker
from tests.support.site import wait_until

pytestmark = pytest.mark.slow


class Writes:
    """How often each result has been written, as Redis itself reports."""

    def __init__(self, server):
        server.client.config_set("notify-keyspace-events", "E$")
        self._events = server.client.pubsub()
        self._events.subscribe("__keyevent@0__:set")
        assert self._events.get_message(timeout=30)["type"] == "subscribe"
        self._counts = Counter()

    def of(self, part):
        self._events.ping()
        while (event := self._events.get_message(timeout=30))["type"] == "message":
            self._counts[event["data"].decode()] += 1
        return {key: count for key, count in self._counts.items() if part in key and "queued:" not in key}


@pytest.fixture
def site(tmp_path, redis_server):
    return sites.short_site(tmp_path / "site", REDIS_URL=redis_server.url)


@pytest.fixture
def quiet_site(tmp_path, redis_server):
    """It queues nothing by itself."""
    return sites.short_site(tmp_path / "site", REDIS_URL=redis_server.url, AUTO_WARM="off")


def test_warm_cache_says_what_it_queued_and_two_workers_share_it(quiet_site, redis_server):
    site, writes = quiet_site, Writes(redis_server)
    with Worker(site) as first, Worker(site) as second:
        done = site.run("warm_cache", "--openers", "--wait", "--json")
        assert json.loads(done.stdout) == {"en": {"targets": TARGETS, "cached": TARGETS}}
        assert "Queued for en: replays and difficulty (1)" in done.stderr
        assert "steps done" in done.stderr
        assert "Warning" not in done.stderr
        assert unfinished_kinds(site) == set()
        assert all("succeeded" in worker.log.read_text() for worker in (first, second))
        assert len(writes.of(":total:normal:")) >= 100
        assert list(writes.of(":difficulties").values()) == [1]

        assert "cached already" in site.run("warm_cache", "--openers").stderr
        site.run("warm_cache", "--force", "--wait")
        assert list(writes.of(":difficulties").values()) == [2]
        assert unfinished_kinds(site) == set()
    assert all(redis_server.client.ttl(key) > 0 for key in redis_server.client.scan_iter("fivefold:*"))


def test_a_killed_workers_warm_up_ends_on_the_next_call_with_nothing_done_twice(quiet_site, redis_server):
    site, writes = quiet_site, Writes(redis_server)
    assert "no Celery worker answers" in site.run("warm_cache", "--openers").stderr
    with Worker(site) as doomed:
        wait_until(lambda: doomed.log.read_text().count("succeeded") >= 5, "the first steps")
    assert "ranking" in unfinished_kinds(site)
    with Worker(site):
        site.run("warm_cache", "--openers", "--wait")
    assert unfinished_kinds(site) == set()
    for kind in (":replays:", ":total:", ":optimal:", ":openers:"):
        assert set(writes.of(kind).values()) == {1}


@pytest.mark.parametrize("ask", [lambda site: site.api("/api/daily"), lambda site: finish(site, 7)])
def test_200_requests_for_one_cold_word_queue_one_job(site, redis_server, ask):
    site.serve_options = ("--workers", "2")
    with site, ThreadPoolExecutor(200) as pool:
        list(pool.map(lambda _: ask(site), range(200)))
    messages = [json.loads(message) for message in redis_server.client.lrange("celery", 0, -1)]
    assert sum('"word"' in message["headers"]["argsrepr"] for message in messages) == 1


def test_a_site_warms_at_first_start_and_once_after_a_burst_of_edits(site, redis_server):
    writes, retired = Writes(redis_server), target_words()[-8:]
    with site, Worker(site):
        wait_until(lambda: sites.is_ranked(site) and not unfinished_kinds(site), "the first warm-up")
        sites.retire(site, retired)
        wait_until(lambda: not sites.is_ranked(site), "the edit to reach the server")
        wait_until(lambda: unfinished_kinds(site) == {"ranking"}, "the re-warm")
        wait_until(lambda: not any(redis_server.client.scan_iter("*:queued:*")), "the last job")
        assert games_in(finish(site, 0)) == right_games(target_words()[0], sites.lexicon(without=retired))
        assert sites.has_optimal(site, 0)
        assert not sites.is_ranked(site)
    assert list(writes.of(":difficulties").values()) == [1, 1]


def test_a_site_refills_a_flushed_or_trashed_redis_without_a_restart(site, redis_server):
    client = redis_server.client

    def trash():
        for key in ["celery", "unacked", *client.scan_iter()]:
            client.set(key, b"\x80garbage")

    with site, Worker(site):
        wait_until(lambda: sites.has_optimal(site, 0), "the first warm-up")
        for harm in (client.flushall, trash):
            wait_until(lambda: not any(client.scan_iter("*:queued:*")), "the last job")
            harm()
            assert not sites.has_optimal(site, 1)
            wait_until(lambda: sites.has_optimal(site, 1), "the cache to refill")


def test_beat_records_and_warms_the_coming_day_and_the_bank(quiet_site):
    site = quiet_site
    with Worker(site) as worker, Beat(site):
        wait_until(lambda: "succeeded" in worker.log.read_text(), "beat's task")
        wait_until(lambda: not unfinished_kinds(site), "the warm-up")
    script = "from game.models import DailyPuzzle; print(DailyPuzzle.objects.filter(sealed=False).count())"
    assert site.run("shell", "--no-imports", "-c", script).stdout.split() == ["1"]
    assert list((site.folder / "data").glob("beat-schedule*"))
    assert not list(site.folder.glob("*schedule*"))


@pytest.mark.parametrize("command", ["worker", "beat"])
def test_celery_without_a_redis_url_says_so(tmp_path, command):
    site = sites.short_site(tmp_path)
    done = subprocess.run(
        [*CELERY, "-A", "config", command],
        env=site.environment,
        cwd=tmp_path,
        capture_output=True,
        timeout=120,
    )
    assert done.returncode
    assert b"Celery needs REDIS_URL" in done.stderr
