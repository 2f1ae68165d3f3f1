"""What only a real server shows: framing, repeated headers and a proxy's headers."""

import json
import select
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import pytest

from game.web import lines
from tests.support.site import Site, wait_until


def send(site, method, path, headers=(), chunks=None):
    with closing(HTTPConnection("127.0.0.1", site.port, timeout=60)) as connection:
        connection.putrequest(method, path, skip_host=any(name == "Host" for name, _ in headers))
        for header in headers:
            connection.putheader(*header)
        if chunks:
            connection.putheader("Content-Type", "application/json")
            connection.putheader("Transfer-Encoding", "chunked")
        connection.endheaders(chunks, encode_chunked=True)
        reply = connection.getresponse()
        return reply.status, reply.headers, reply.read()


def test_a_chunked_body_is_read_and_bounded(site):
    body = send(site, "POST", "/api/guess", chunks=[b'{"wordId": 0, "guess"', b': "soare", "tryNo": 1}'])[2]
    assert json.loads(body)["status"] == "playing"
    assert send(site, "POST", "/api/guess", chunks=[b" " * 9000] * 2)[0] == 413


@pytest.mark.parametrize("parameter", ["charset=hex", "a*=bad'x'%ff"])
def test_an_odd_content_type_parameter_is_ignored(site, parameter):
    body = {"wordId": 0, "guess": "soare", "tryNo": 1}
    assert (
        site.request("/api/guess?a=%41", body, {"Content-Type": f"application/json; {parameter}"})[0] == 200
    )


def test_static_files_are_compressed_and_revalidated(site):
    status, headers, _ = send(site, "GET", "/static/css/base.css", [("Accept-Encoding", "gzip")])
    assert (status, headers["Content-Encoding"]) == (200, "gzip")
    assert send(site, "GET", "/static/css/base.css", [("If-None-Match", headers["ETag"])])[0] == 304


@pytest.fixture(scope="module")
def proxied(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("proxied"), HTTPS="on", NUM_PROXIES="1", RATE_LIMITS="on") as site:
        yield site


def test_behind_a_proxy_links_and_cookies_are_secure(proxied):
    secure = [("X-Forwarded-Proto", "https")]
    assert send(proxied, "GET", "/ru/")[1]["Location"].startswith("https://")
    _, headers, _ = send(proxied, "GET", "/admin/login/", secure)
    assert "Secure" in headers["Set-Cookie"]
    assert "Strict-Transport-Security" in headers
    challenge = send(proxied, "POST", "/api/challenges", secure, [b'{"word": "crane"}'])[2]
    assert json.loads(challenge)["url"].startswith("https://")


def test_a_forged_header_ahead_of_the_proxys_own_dodges_no_limit(proxied):
    def report(forged):
        headers = [
            ("X-Forwarded-Proto", "https"),
            ("X-Forwarded-For", forged),
            ("X-Forwarded-For", "192.0.2.1"),
        ]
        return send(proxied, "POST", "/api/word-reports", headers, [b'{"word": "crane"}'])[0]

    assert [report(f"198.51.100.{n}") for n in range(11)] == [204] * 10 + [429]


def through_proxy(address):
    return {"X-Forwarded-Proto": "https", "X-Forwarded-For": address, "Content-Type": "application/json"}


def flood(site, opened, count, path, body, headers):
    """Connections that have each sent a request, and read nothing yet."""
    connections = [HTTPConnection("127.0.0.1", site.port, timeout=60) for _ in range(count)]
    for connection in connections:
        opened.enter_context(closing(connection)).request("POST", path, body, headers)
    return connections


def answered(connections):
    return [connection for connection in connections if select.select([connection.sock], [], [], 0)[0]]


def assert_another_address_is_served(site):
    other = through_proxy("192.0.2.200:4711")
    assert site.request("/api/guess", {"wordId": 0, "guess": "soare", "tryNo": 1}, other)[0] == 200
    assert site.request("/api/solver", {"rows": [{"guess": "crane", "result": "ggxxx"}]}, other)[0] == 200
    assert site.request("/", headers=other)[0] == 200


def test_more_unfinished_bodies_than_threads_hold_up_nobody_else(proxied):
    count, held = lines.THREADS + 10, lines.bodies.per_address
    headers = through_proxy("192.0.2.10:4711") | {"Content-Length": "99"}
    with ExitStack() as opened:
        stuck = flood(proxied, opened, count, "/api/guess", b"{", headers)
        wait_until(lambda: len(answered(stuck)) == count - held, "the excess to be refused")
        assert_another_address_is_served(proxied)
        refusals = [connection.getresponse() for connection in answered(stuck)]
    assert {(reply.status, reply.headers["Retry-After"]) for reply in refusals} == {(429, "3")}


def test_a_flood_of_reviews_is_cut_short_and_another_address_gets_its_turn(proxied):
    game = json.dumps({"answer": "store", "guesses": ["crane", "store"]})
    with ExitStack() as opened:
        reviews = flood(proxied, opened, 110, "/api/review", game, through_proxy("192.0.2.11"))
        assert_another_address_is_served(proxied)
        statuses = [connection.getresponse().status for connection in reviews]
    assert {200, 429} <= set(statuses) <= {200, 429, 503}
