"""What only a real server shows: framing, repeated headers and a proxy's headers."""

import json
from contextlib import closing
from http.client import HTTPConnection

import pytest

from tests.support.site import Site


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
