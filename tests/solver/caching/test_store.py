"""What both backends promise, and how the embedded file survives damage."""

import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Barrier, Lock

import psutil
import pytest

from solver.cache import Cache, Unavailable, patiently, shared_cache
from solver.cache.sqlite_backend import SqliteBackend
from solver.cache.store import NAMESPACE
from tests.support.site import wait_until


@pytest.fixture(params=["embedded", "redis"])
def cache(request, settings):
    if request.param == "redis":
        settings.REDIS_URL = request.getfixturevalue("redis_server").url
    with patiently():
        yield shared_cache()


def test_values_are_stored_as_json_and_none_is_culled(cache):
    values = {f"слово:{number}": ["ёж", number, {"hard": True}] for number in range(5000)}
    cache.write(values)
    assert cache.read_many([*values, "absent"]) == [*values.values(), None]
    assert json.loads(cache.backend.get([f"{NAMESPACE}слово:1"])[0])[1] == values["слово:1"]


@pytest.mark.parametrize(
    "garbage", [b"", b"\xff", b"null", b"[1]", b'["0123456789abcdef",[1]]', b"[" * 10**5]
)
def test_garbage_is_a_miss_and_holds_no_claim(cache, garbage):
    cache.backend.set({NAMESPACE + "key": garbage}, 600)
    assert cache.read("key") is None
    assert [cache.claim("key", 600), cache.claim("key", 600)] == [True, False]


def test_a_value_is_good_only_under_its_own_key(cache):
    cache.write({"one": 1})
    cache.backend.set({NAMESPACE + "two": cache.backend.get([NAMESPACE + "one"])[0]}, 600)
    assert cache.read_many(["one", "two"]) == [1, None]


def test_values_and_claims_expire(cache):
    cache.write({"old:a": 1, "new:a": 2})
    cache.expire("old:", 0.05)
    assert cache.claim("claim", 0.05)
    wait_until(lambda: cache.read("old:a") is None and cache.claim("claim", 600), "expiry")
    assert cache.read("new:a") == 2


def test_one_of_many_racers_gets_a_claim(cache):
    start = Barrier(16)

    def race(number):
        start.wait()
        with patiently():
            return cache.claim(f"round:{number // 16}", 600)

    with ThreadPoolExecutor(16) as pool:
        assert sum(pool.map(race, range(160))) == 10


def overwrite(path):
    path.write_bytes(b"not a database" * 1000)


def truncate(path):
    path.write_bytes(path.read_bytes()[:5000])


def scramble_pages(path):
    content = path.read_bytes()
    path.write_bytes(content[:4096] + b"\xa5" * (len(content) - 4096))


def change_the_table(path):
    with closing(sqlite3.connect(path)) as database:
        database.executescript("DROP TABLE entries; CREATE TABLE entries (other)")


@pytest.mark.parametrize(
    "damage", [overwrite, truncate, scramble_pages, change_the_table, lambda p: p.unlink()]
)
def test_a_damaged_file_is_replaced_for_every_process(tmp_path, damage):
    path = tmp_path / "cache.sqlite3"
    old = Cache(SqliteBackend(path))
    old.write({str(number): "x" * 100 for number in range(1000)})
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    damage(path)

    new = Cache(SqliteBackend(path))
    assert new.read("7") is None
    new.write({"fresh": 1})
    assert (old.read("fresh"), old.is_reachable()) == (1, True)


def test_an_unusable_file_reads_as_empty_but_stops_background_work(tmp_path):
    (tmp_path / "cache.sqlite3").mkdir()
    cache = shared_cache()
    cache.write({"key": 1})
    assert (cache.read("key"), cache.is_reachable()) == (None, False)
    with patiently(), pytest.raises(Unavailable, match=r"cache\.sqlite3"):
        cache.read("key")


def test_threads_that_take_turns_share_one_connection(tmp_path):
    path, threads = tmp_path / "cache.sqlite3", 40
    cache, turn, all_have_read = Cache(SqliteBackend(path)), Lock(), Barrier(threads)
    cache.write({"key": 1})

    def read(_):
        with turn:
            value = cache.read("key")
        all_have_read.wait(30)
        return value

    with ThreadPoolExecutor(threads) as pool:
        assert list(pool.map(read, range(threads))) == [1] * threads
        assert [file.path for file in psutil.Process().open_files()].count(str(path)) == 1


def test_a_shared_connection_waits_as_long_as_its_present_user_may(tmp_path):
    backend = SqliteBackend(tmp_path / "cache.sqlite3")

    def wait():
        with backend.connected() as database:
            return database.execute("PRAGMA busy_timeout").fetchone()[0]

    brief = wait()
    with patiently():
        patient = wait()
    assert (brief, patient, wait()) == (250, 20_000, 250)
