"""Lines, with real threads. Each test holds the turn itself, so that it decides when the line moves."""

import threading
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from contextlib import ExitStack, nullcontext
from datetime import timedelta

import pytest
from django.contrib.auth.models import User
from django.http import HttpResponse
from django.test import RequestFactory

from game.web import lines, pace
from game.web.addresses import client_address
from game.web.admission import Admission
from game.web.turns import Busy, Line
from tests.support.api import assert_error, post
from tests.support.site import wait_until


class Crowd:
    def __init__(self, pool, **limits):
        self.line = Line(**{"at_once": 1, "per_address": 9, "in_all": 9, "patience_seconds": 60} | limits)
        self.pool = pool
        self.served = []

    def visit(self, address):
        pace.visit.set(pace.Visit(address))
        try:
            with self.line:
                self.served.append(address)
        except Busy as refusal:
            return refusal.status
        return 200

    def send(self, address):
        return self.pool.submit(self.visit, address)

    def line_up(self, addresses):
        visits = []
        for address in addresses:
            before = len(self.line)
            visits.append(self.send(address))
            wait_until(lambda before=before: len(self.line) > before, "a place in the line")
        return visits


@pytest.fixture
def pool(settings):
    settings.RATE_LIMITS = True
    with ThreadPoolExecutor(10) as threads:
        yield threads


def test_addresses_take_turns(pool):
    crowd = Crowd(pool)
    with crowd.line:
        visits = crowd.line_up("aaabbc")
    assert {visit.result() for visit in visits} == {200}
    assert "".join(crowd.served) == "abcaba"
    assert len(crowd.line) == 0


def test_an_address_past_its_share_is_refused_at_once_unless_limits_are_off(pool, settings):
    crowd = Crowd(pool, per_address=2)
    with crowd.line:
        visits = crowd.line_up("aab")
        assert crowd.send("a").result() == 429
        settings.RATE_LIMITS = False
        visits += crowd.line_up("a")
    assert {visit.result() for visit in visits} == {200}


def test_a_full_line_makes_room_for_a_newcomer_at_the_cost_of_the_greediest(pool):
    crowd = Crowd(pool, in_all=4)
    with crowd.line:
        *kept, last = crowd.line_up("aaa")
        assert crowd.send("a").result() == 503
        kept.append(crowd.send("b"))
        assert last.result() == 503
        assert crowd.send("b").result() == 503
    assert [visit.result() for visit in kept] == [200] * 3


def test_work_that_waited_too_long_is_never_done(pool):
    crowd = Crowd(pool, patience_seconds=0.01)
    with crowd.line:
        assert crowd.send("a").result() == 503
    assert crowd.send("b").result() == 200
    assert crowd.served == ["b"]


def test_an_addresss_only_request_may_wait_longer(pool):
    crowd = Crowd(pool, patience_seconds=0.01, lone_patience_seconds=60)
    with crowd.line:
        [first] = crowd.line_up("a")
        assert crowd.send("a").result() == 503
    assert first.result() == 200


def test_an_address_runs_one_request_at_a_time_apart_from_those_in_a_line(pool, monkeypatch):
    monkeypatch.setattr(pace, "MOST_AT_ONCE", 3)
    monkeypatch.setattr(pace, "PATIENCE_SECONDS", 60)
    line, started, finish = Crowd(pool).line, [], threading.Event()

    def view(request):
        with line if request.path == "/api/slow" else nullcontext():
            started.append(request.path)
            finish.wait(60)
        return HttpResponse()

    def send(path, address="192.0.2.1"):
        return pool.submit(
            pace.one_at_a_time(Admission(view)), RequestFactory().get(path, REMOTE_ADDR=address)
        )

    replies = []
    for path, address in [
        ("/api/slow", "192.0.2.1"),
        ("/api/first", "192.0.2.1"),
        ("/api/other", "192.0.2.2"),
    ]:
        replies.append(send(path, address))
        wait_until(lambda path=path: path in started, path)
    [refused], [waiting] = wait([send("/api/next"), send("/api/next")], return_when=FIRST_COMPLETED)
    assert "/api/next" not in started
    finish.set()
    assert (refused.result().status_code, refused.result()["Retry-After"]) == (429, "3")
    assert {reply.result().status_code for reply in (*replies, waiting)} == {200}


def bounded_lines():
    return [line for line in vars(lines).values() if isinstance(line, Line) and line is not lines.bodies]


def test_full_lines_and_one_addresss_unfinished_bodies_leave_threads():
    left = lines.THREADS - sum(line.in_all for line in bounded_lines())
    assert left >= lines.THREADS / 4 > lines.bodies.per_address
    assert pace.MOST_AT_ONCE <= lines.THREADS / 2


def test_with_every_line_stuck_games_go_on_and_the_rest_is_told_when_to_retry(
    small_banks, client, monkeypatch
):
    client.get("/api/daily")
    monkeypatch.setattr("game.api.description._rendered", {})
    monkeypatch.setattr("game.pages.lessons._prepared", {})
    with ExitStack() as held:
        for line in bounded_lines():
            monkeypatch.setattr(line, "patience_seconds", 0)
            monkeypatch.setattr(line, "lone_patience_seconds", 0)
            for _ in range(line.at_once):
                held.enter_context(line)
        for guess in ("slate", "crass"):
            assert post(client, "/api/guess", wordId=0, guess=guess, tryNo=1).status_code == 200
        for path in ("/api/daily", "/healthz", "/static/css/base.css"):
            assert client.get(path).status_code == 200
        calls = [
            post(client, "/api/solver", rows=[]),
            post(client, "/api/review", answer="crane", guesses=["crane"]),
            *map(client.get, ["/api/openers", "/api/openers/crane", "/api/schema"]),
        ]
        pages = [*map(client.get, ["/", "/how-it-works", "/admin/"]), client.post("/admin/login/")]
    for reply in calls:
        assert_error(reply, 503, "unavailable")
    assert {(reply.status_code, reply["Retry-After"]) for reply in calls + pages} == {(503, "3")}
    assert [page.get("Refresh") for page in pages] == ["3", "3", "3", None]


def test_what_everyone_shares_is_computed_once(small_banks, client, monkeypatch):
    paths = ["/api/schema", "/api/schema?format=json", "/api/schema?lang=ru", "/how-it-works"]
    first = [client.get(path).content for path in paths]
    monkeypatch.setattr(lines.heavy_work, "in_all", 0)
    assert [client.get(path).content for path in paths] == first
    assert client.get("/api/schema?lang=nonsense").content == first[0]


@pytest.mark.parametrize(
    ("forwarded", "address"),
    [
        ("192.0.2.1:4711", "192.0.2.1"),
        ("198.51.100.1, 192.0.2.1:4711", "192.0.2.1"),
        ("[2001:db8::1]:4711", "2001:db8::"),
        ("[2001:db8::1]", "2001:db8::"),
        ("2001:db8::1:4711", "2001:db8::"),
        ("[::ffff:192.0.2.1]:4711", "192.0.2.1"),
        ("unknown:4711", "127.0.0.1"),
    ],
)
def test_a_proxy_may_write_the_port_too(settings, forwarded, address):
    settings.NUM_PROXIES = 1
    assert client_address(RequestFactory().get("/", HTTP_X_FORWARDED_FOR=forwarded)) == address


def test_tries_during_a_lockout_do_not_prolong_it(small_banks, client, time_machine):
    User.objects.create_user("anna", password="right", is_staff=True)

    def log_in(password):
        return client.post("/admin/login/", {"username": "anna", "password": password}).status_code

    time_machine.move_to("2026-03-01", tick=False)
    assert [log_in("wrong") for _ in range(5)][-1] == 429
    for password in ("wrong", "right"):
        time_machine.shift(timedelta(minutes=7))
        assert log_in(password) == 429
    time_machine.shift(timedelta(minutes=2))
    assert log_in("right") == 302
