"""Warming through a real Redis and real Celery workers."""

import json
import re
import subprocess
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from solver.engine.proof import opener_batches, prove_opener
from solver.warming.celery_app import QUEUE, UNACKED_KEYS, app
from tests.solver.caching import sites
from tests.solver.caching.sites import (
    TARGETS,
    finish,
    games_in,
    right_games,
    target_words,
    unfinished_in,
    unfinished_kinds,
)
from tests.support.services import CELERY, Beat, Worker
from tests.support.site import wait_until

pytestmark = pytest.mark.slow

DYING = {"DJANGO_SETTINGS_MODULE": "tests.solver.caching.dying_settings", "AUTO_WARM": "off"}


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


def wait_for_the_last_job(redis_server):
    """A job gives up its claim a moment before it queues those that follow, so workers must be idle too."""

    def is_idle():
        with redis_server.client.pipeline() as at_once:
            return not any(at_once.keys("*:queued:*").exists(UNACKED_KEYS["unacked_key"]).execute())

    wait_until(is_idle, "the last job")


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
        assert writes.of(":batch:") == {}
        forced = site.run("warm_cache", "--force", "--prove", "--wait")
        assert list(writes.of(":difficulties").values()) == [2]
        assert unfinished_in(forced.stdout) == set()
        best = prove_opener(sites.lexicon())
        assert f"{best.word}, total {best.total}" in forced.stdout
    assert all(redis_server.client.ttl(key) > 0 for key in redis_server.client.scan_iter("fivefold:*"))


def test_a_killed_workers_warm_up_and_proof_end_on_the_next_call_with_nothing_done_twice(
    quiet_site, redis_server
):
    site, writes = quiet_site, Writes(redis_server)
    batches = len(opener_batches(sites.lexicon()))
    assert "no Celery worker answers" in site.run("warm_cache", "--openers", "--prove").stderr
    with Worker(site) as doomed:
        wait_until(lambda: doomed.log.read_text().count("succeeded") >= 5, "the first steps")
    assert "ranking" in unfinished_kinds(site)
    with Worker(sites.short_site(site.folder, REDIS_URL=redis_server.url, **DYING)) as doomed:
        doomed.process.wait(120)
    assert len(writes.of(":batch:")) == 2
    with Worker(site):
        assert unfinished_in(site.run("warm_cache", "--openers", "--prove", "--wait").stdout) == set()
    assert (len(writes.of(":batch:")), len(writes.of(":best-opener:proven"))) == (batches, 1)
    for kind in (":replays:", ":total:", ":optimal:", ":openers:", ":batch:"):
        assert set(writes.of(kind).values()) == {1}


def test_a_proof_that_was_queued_first_runs_after_every_other_job(quiet_site, redis_server):
    jobs = [("batch", "en"), ("rank", "en"), ("optimal", "en-6"), ("replays", "en-6"), ("table", "en")]
    # With another fingerprint, each drops out as soon as it is taken.
    queue = f"submit([Job(kind, key, 'other') for kind, key in {jobs}])"
    imports = "from solver.warming.jobs import Job; from solver.warming.queueing import submit"
    quiet_site.run("warm_cache", "--status")
    quiet_site.run("shell", "-c", f"{imports}; {queue}")
    redis_server.client.config_set("notify-keyspace-events", "Eg")
    with redis_server.client.pubsub(ignore_subscribe_messages=True) as deletions:
        deletions.subscribe("__keyevent@0__:del")
        deletions.get_message(timeout=30)
        with Worker(quiet_site):
            wait_for_the_last_job(redis_server)
        keys = " ".join(event["data"].decode() for event in iter(deletions.get_message, None))
    assert re.findall(r'queued:\[1,"(\w+)","([\w-]+)"', keys) == jobs[::-1]


def test_200_requests_for_one_cold_word_queue_one_job(site, redis_server):
    def word_jobs_after(ask):
        list(pool.map(lambda _: ask(), range(200)))
        messages = [json.loads(message) for message in redis_server.client.lrange(QUEUE, 0, -1)]
        return sum('"word"' in message["headers"]["argsrepr"] for message in messages)

    site.serve_options = ("--workers", "2")
    with site, ThreadPoolExecutor(200) as pool:
        assert word_jobs_after(lambda: site.api("/api/daily")) == 1
        another_word = (site.api("/api/daily")["wordId"] + 1) % TARGETS
        assert word_jobs_after(lambda: finish(site, another_word)) == 2


def test_a_site_warms_at_first_start_once_after_a_burst_of_edits_and_after_harm_to_redis(site, redis_server):
    writes, retired, client = Writes(redis_server), target_words()[-8:], redis_server.client

    def trash():
        for key in [QUEUE, UNACKED_KEYS["unacked_key"], *client.scan_iter()]:
            client.set(key, b"\x80garbage")

    with site, Worker(site):
        wait_until(lambda: sites.is_ranked(site), "the first warm-up")
        wait_for_the_last_job(redis_server)
        assert unfinished_kinds(site) == set()
        assert wait_until(
            lambda: site.api("/api/openers/" + target_words()[0] + "/sheet").get("rows"), "a sheet"
        )

        sites.retire(site, retired)
        wait_until(lambda: not sites.is_ranked(site), "the edit to reach the server")
        wait_for_the_last_job(redis_server)
        assert unfinished_kinds(site) == {"ranking"}
        assert games_in(finish(site, 0)) == right_games(target_words()[0], sites.lexicon(without=retired))
        assert sites.has_optimal(site, 0)
        assert not sites.is_ranked(site)
        assert list(writes.of(":difficulties").values()) == [1, 1]

        for harm in (client.flushall, trash):
            wait_for_the_last_job(redis_server)
            harm()
            assert not sites.has_optimal(site, 1)
            wait_until(lambda: sites.has_optimal(site, 1), "the cache to refill")


def test_beat_records_and_warms_the_coming_day_and_the_bank(quiet_site, redis_server):
    site = quiet_site
    with Worker(site) as worker, Beat(site):
        wait_until(lambda: "succeeded" in worker.log.read_text(), "beat's task")
        wait_for_the_last_job(redis_server)
    assert unfinished_kinds(site) == set()
    script = "from game.models import DailyPuzzle; print(DailyPuzzle.objects.filter(sealed=False).count())"
    assert site.run("shell", "--no-imports", "-c", script).stdout.split() == ["1"]
    assert list((site.folder / "data").glob("beat-schedule*"))
    assert not list(site.folder.glob("*schedule*"))


@pytest.mark.parametrize("button", ["warm", "prove"])
def test_with_no_worker_the_admin_does_not_say_that_work_has_started(
    small_banks, admin_client, settings, monkeypatch, redis_server, button
):
    def press():
        page = admin_client.post("/admin/solver/difficulty/", {button: "en"}, follow=True)
        [message] = page.context["messages"]
        return f"{message.level_tag}: {message.message}"

    settings.REDIS_URL = redis_server.url
    monkeypatch.setattr(app.conf, "broker_url", redis_server.url)
    assert re.match("warning: .* is queued, but no background worker answers, so it has not started", press())
    assert redis_server.client.llen(QUEUE) == 1
    redis_server.stop()
    assert re.match("error: .* could not be queued", press())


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
