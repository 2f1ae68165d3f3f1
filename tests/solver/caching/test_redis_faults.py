"""A running site whose Redis fails."""

import pickle

import pytest
import redis

from solver.cache import shared_cache
from solver.warming import local_queue
from solver.warming.triggers import start_warm_up
from tests.solver.caching import sites
from tests.solver.caching.sites import finish, games_in, right_games, target_words
from tests.support.api import post
from tests.support.services import RedisServer
from tests.support.site import wait_until
from wordbank.editing import WordEdit, edit_bank

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with RedisServer(tmp_path_factory.mktemp("redis")) as running:
        yield running


@pytest.fixture(scope="module")
def site(tmp_path_factory, server):
    url = f"{server.url}?db=0&socket_timeout=5&decode_responses=true"
    with sites.short_site(tmp_path_factory.mktemp("site"), REDIS_URL=url) as running:
        yield running


def health(site):
    return site.api("/healthz")


def advice(site):
    rows = [{"guess": "crane", "result": "xxyxx"}]
    return site.api("/api/solver", {"rows": rows}), site.api("/api/solver", {"rows": []})["suggestedGuess"]


def assert_plays_rightly(site, word_id):
    assert site.api("/api/daily")["wordId"] != site.api("/api/play-again", {"level": "hard"})["wordId"]
    assert games_in(finish(site, word_id)) == right_games(target_words()[word_id], sites.lexicon())
    assert len(site.api("/api/openers?by=remaining")["openers"]) == 10
    assert site.api("/api/openers?by=guesses")["pending"]


@pytest.mark.parametrize(("harm", "mend", "word_id"), [("stop", "start", 10), ("freeze", "thaw", 20)])
def test_an_unreachable_redis_costs_only_time_and_is_picked_up_again(site, server, harm, mend, word_id):
    wait_until(lambda: health(site)["status"] == "ok", "a healthy site")
    before = advice(site)
    getattr(server, harm)()
    try:
        assert_plays_rightly(site, word_id)
        assert advice(site) == before
        assert health(site) == {"status": "degraded", "database": "ok", "cache": "unreachable"}
        refused = site.run("warm_cache", check=False)
        assert refused.returncode
        assert "Cannot use Redis" in refused.stderr
        assert "Traceback" not in refused.stderr
    finally:
        getattr(server, mend)()
    wait_until(lambda: health(site)["status"] == "ok", "recovery")
    word = target_words()[word_id + 1]
    wait_until(lambda: finish(site, word_id + 1) and server.client.keys(f"*:replays:{word}"), "a write")


def another_words_value(client, key):
    return client.set(key, client.get(client.keys(f"*:replays:{target_words()[31]}")[0]))


@pytest.mark.parametrize(
    "spoil",
    [
        lambda client, key: client.flushall(),
        lambda client, key: client.set(key, b"\xff\x00junk"),
        lambda client, key: client.set(key, '{"difficulty": 1}'),
        lambda client, key: client.set(key, pickle.dumps([1, 2])),
        lambda client, key: client.set(key, client.get(key).replace(b",0]", b",7]")),
        lambda client, key: client.delete(key) and client.rpush(key, "a list"),
        another_words_value,
    ],
)
def test_a_lost_or_spoilt_result_is_computed_again_and_repaired(site, server, spoil):
    def stored_key():
        finish(site, 31)
        finish(site, 30)
        return server.client.keys(f"*:replays:{target_words()[30]}")

    [key] = wait_until(stored_key, "the result to be stored")
    right = server.client.get(key)
    spoil(server.client, key)
    assert_plays_rightly(site, 30)
    wait_until(lambda: stored_key() and server.client.get(key) == right, "the repair")


def test_a_redis_that_refuses_writes_is_still_read(settings, redis_server):
    settings.REDIS_URL = redis_server.url
    cache = shared_cache()
    cache.write({"kept": 1})
    redis_server.client.config_set("maxmemory", 1)
    cache.write({"refused": 2})
    assert cache.read_many(["kept", "refused"]) == [1, None]


def test_a_frozen_redis_is_waited_for_once_and_briefly(settings, small_banks, redis_server, monkeypatch):
    """Counts the waits and reads their limits, so that a busy machine cannot fail it."""
    settings.REDIS_URL = f"{redis_server.url}?socket_timeout=30"
    monkeypatch.setattr("solver.cache.redis_backend.COOL_DOWN_SECONDS", 600)
    limits, connect = [], redis.Connection._connect

    def recording_connect(connection):
        limits.append(max(connection.socket_timeout, connection.socket_connect_timeout))
        return connect(connection)

    monkeypatch.setattr(redis.Connection, "_connect", recording_connect)
    redis_server.freeze()
    assert not start_warm_up(small_banks["en"], openers=True)
    assert shared_cache().read("anything") is None
    assert limits == [0.25]


def test_no_fault_in_queueing_reaches_a_player_or_a_curator(
    settings, small_banks, client, monkeypatch, caplog
):
    settings.AUTO_WARM = True
    monkeypatch.setattr(local_queue, "submit", lambda jobs: int("an unforeseen fault"))
    assert post(client, "/api/guess", wordId=0, guess="crass", tryNo=1).json()["status"] == "won"
    assert edit_bank("en", [WordEdit("candy", target=True)]).revision
    assert caplog.messages == ["Queueing background work failed"] * 2


def test_asking_for_a_worker_ends_when_redis_is_frozen(site, server):
    script = "from solver.warming.celery_queue import a_worker_answers; print(a_worker_answers(0.1))"
    server.freeze()
    try:
        assert site.run("shell", "--no-imports", "-c", script).stdout == "False\n"
    finally:
        server.thaw()
