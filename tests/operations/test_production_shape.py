"""Two web servers and two Celery workers, each with a data folder of its own, on PostgreSQL and Redis.

The URLs are those of a grown site: TLS and options for Redis, a socket folder or two hosts for PostgreSQL.
"""

import json
import re
from contextlib import ExitStack
from datetime import date, timedelta
from itertools import cycle
from urllib.parse import quote

import pytest
import requests
from celery import Celery

from tests.support.postgres import Postgres
from tests.support.services import Worker
from tests.support.site import Site, wait_until
from tests.support.tls_redis import TlsRedisServer

PASSWORD = "a curator's password"


@pytest.fixture(scope="module")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture(scope="module")
def redis(tmp_path_factory):
    with TlsRedisServer(tmp_path_factory.mktemp("redis")) as server:
        yield server


@pytest.fixture(scope="module")
def servers(postgres, redis, tmp_path_factory):
    databases = [
        f"postgres://fivefold@{quote(str(postgres.folder), safe='')}:{postgres.port}/postgres",
        f"postgres://fivefold@%2Fno-such-folder:1,127.0.0.1:{postgres.port}/postgres",
    ]
    options = f"db=0&socket_timeout=15&ssl_cert_reqs=CERT_REQUIRED&ssl_ca_certs={redis.certificate}"
    with ExitStack() as running:
        shared = {
            "REDIS_URL": f"{redis.tls_url}?{options}",
            "SECRET_KEY": "shared by every server of the site",
            "DJANGO_SUPERUSER_PASSWORD": PASSWORD,
        }
        pair = [Site(tmp_path_factory.mktemp("web"), DATABASE_URL=url, **shared) for url in databases]
        for server in pair:
            server.start()
            running.callback(server.stop)
        for server in pair:
            server.wait()
        yield pair


def every_day(server):
    today = server.api("/ru/api/daily")["number"]
    days = (date(2026, 1, 1) + timedelta(days=number) for number in range(today + 1))
    return [server.api(f"/ru/api/daily?date={day}")["wordId"] for day in days]


def submit(session, url, **fields):
    token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', session.get(url).text)[1]
    reply = session.post(url, fields | {"csrfmiddlewaretoken": token}, allow_redirects=False)
    assert reply.status_code == 302, reply.text


def test_started_together_they_set_up_once_and_agree_on_every_day(servers):
    logs = "".join(server.log.read_text() for server in servers)
    assert (logs.count("Migrating"), logs.count("Loading word-bank-ru")) == (1, 1)
    assert every_day(servers[0]) == every_day(servers[1])


def test_a_game_alternates_between_the_servers(servers):
    token = servers[0].api("/api/challenges", {"word": "crass"})["challenge"]
    history, colours = [], []
    for server, guess in zip(cycle(reversed(servers)), ["sassy", "brass", "crass"]):
        body = {"challenge": token, "guess": guess, "tryNo": len(history) + 1}
        reply = server.api("/api/guess", body | {"hardMode": True, "history": history})
        history.append(guess)
        colours.append("".join(reply["feedback"]))
    assert colours == ["yyxgx", "xgggg", "ggggg"]


def test_an_admin_edit_on_one_server_reaches_both(servers):
    servers[0].run("createsuperuser", "--no-input", "--username", "curator", "--email", "curator@example.org")
    with requests.Session() as session:
        submit(session, f"{servers[0].url}/admin/login/", username="curator", password=PASSWORD)
        submit(session, f"{servers[1].url}/admin/wordbank/guessableword/add/", language="en", word="zzzzz")
    for server in servers:
        wait_until(lambda server=server: server.api("/api/validate/zzzzz")["valid"], "the edit to arrive")


def test_what_two_workers_warm_is_there_for_both_servers(servers, redis):
    with Celery("another application", broker=redis.url, set_as_current=False) as neighbour:
        neighbour.send_task("send_invoices")
    with Worker(servers[0]) as first, Worker(servers[1]) as second:
        status = json.loads(servers[0].run("warm_cache", "--language", "ru", "--wait", "--json").stdout)["ru"]
        assert all("succeeded" in worker.log.read_text() for worker in (first, second))
    assert redis.client.llen("celery") == 1
    assert status["cached"] == status["targets"]
    endings = [server.api("/ru/api/guess", {"wordId": 0, "guess": "книга", "tryNo": 6}) for server in servers]
    assert endings[0] == endings[1]
    assert endings[0]["harderThan"] is not None
    assert endings[0]["replays"][-1]["solver"] == "optimal"


def test_neither_the_cache_nor_celery_trusts_an_unknown_certificate(redis, tmp_path):
    script = """
from kombu.exceptions import OperationalError
from solver.cache import shared_cache
from solver.warming.celery_app import app
print(shared_cache().is_reachable())
try:
    app.connection_for_read().ensure_connection(max_retries=0)
except OperationalError as fault:
    print(fault)
"""
    done = Site(tmp_path, REDIS_URL=redis.tls_url).run("shell", "--no-imports", "-c", script)
    is_reachable, celerys_fault = done.stdout.splitlines()
    assert is_reachable == "False"
    assert "CERTIFICATE_VERIFY_FAILED" in celerys_fault


def test_a_backup_restores_the_banks_and_every_day(servers, postgres, tmp_path):
    postgres.run("pg_dump", "--format=custom", "--file=backup", postgres.url())
    postgres.run("psql", "--command=CREATE DATABASE restored", postgres.url())
    postgres.run("pg_restore", "--no-owner", f"--dbname={postgres.url('restored')}", "backup")
    with Site(tmp_path, DATABASE_URL=postgres.url("restored")) as restored:
        assert every_day(restored) == every_day(servers[0])
    dumps = [site.run("dump_wordbank", "--language", "en").stdout for site in (restored, servers[0])]
    assert dumps[0] == dumps[1]
