import json

import pytest

from game.api import throttling
from tests.support.api import assert_error, post

pytestmark = pytest.mark.usefixtures("small_banks")

GOOD = {"wordId": 0, "guess": "crane", "tryNo": 1}
POST_ROUTES = ["guess", "play-again", "solver", "review", "challenges", "word-reports"]


@pytest.mark.parametrize("route", POST_ROUTES)
def test_unreadable_bodies_get_the_json_error(client, route):
    bodies = [
        b"{",
        b"[" * 8000,
        b'{"a":' * 3000,
        b'{"a": NaN}',
        b'{"a": ' + b"9" * 5000 + b"}",
        b"\xff\xfe",
        b"[]",
        b"null",
    ]
    for body in bodies:
        assert_error(client.post(f"/api/{route}", body, content_type="application/json"), 400, "invalid_json")
    assert_error(post(client, f"/api/{route}", padding="x" * 17_000), 413, "too_large")
    assert_error(client.post(f"/api/{route}", GOOD), 415, "unsupported_media_type")
    assert_error(client.get(f"/api/{route}"), 405, "method_not_allowed")


@pytest.mark.parametrize(
    "fault",
    [
        {"wordId": "0"},
        {"wordId": True},
        {"wordId": None},
        {"wordId": 0.5},
        {"tryNo": 0},
        {"tryNo": 7},
        {"tryNo": 1e308},
        {"guess": 12345},
        {"guess": ["crane"]},
        {"hardMode": "yes"},
        {"history": "crane"},
        {"history": ["crane", 5]},
    ],
)
def test_a_bad_field_is_named(client, fault):
    response = client.post("/api/guess", json.dumps(GOOD | fault), content_type="application/json")
    assert assert_error(response, 400, "invalid_request").startswith(next(iter(fault)))


@pytest.mark.parametrize(
    ("word", "cause"), [("cra\0e", "U+0000"), ("cra\ud800e", "U+D800"), ("cat", "3 letters")]
)
def test_a_misspelt_word_is_explained(client, word, cause):
    assert cause in assert_error(post(client, "/api/guess", **GOOD | {"guess": word}), 400, "invalid_word")


@pytest.mark.parametrize(("route", "field"), [("play-again", "level"), ("solver", "pool")])
def test_a_refusal_can_quote_a_lone_surrogate(client, route, field):
    response = post(client, f"/api/{route}", rows=[], **{field: "\ud800"})
    assert assert_error(response, 400, "invalid_request").startswith(field)


def test_the_schema_comes_as_json_when_asked(client):
    assert json.loads(client.get("/api/schema?format=json").content)["info"]["title"] == "Fivefold API"
    assert_error(client.get("/api/schema?format=xml"), 404, "not_found")


def test_a_game_is_named_exactly_once(client):
    assert_error(post(client, "/api/guess", guess="crane", tryNo=1), 400, "invalid_request")
    assert_error(post(client, "/api/guess", **GOOD, challenge="abc"), 400, "invalid_request")


@pytest.mark.parametrize(
    "path", ["/api", "/api/", "/api/daily/", "/ru/api/nope", "/zz/api/daily", "/ru/api/schema"]
)
def test_unknown_routes_are_json_too(client, path):
    assert_error(client.get(path), 404, "not_found")
    assert_error(client.post(path), 404, "not_found")


def test_odd_headers_do_not_change_the_answer(client):
    response = client.post(
        "/api/guess?format=xml",
        json.dumps(GOOD),
        "application/json; charset=utf-8",
        headers={"Accept": "text/html"},
    )
    assert response.json()["status"] == "playing"


def test_an_unknown_host_is_told_the_cause(client):
    assert "ALLOWED_HOSTS" in assert_error(
        client.get("/api/daily", HTTP_HOST="other.example"), 400, "bad_request"
    )
    assert "ALLOWED_HOSTS" in client.get("/", HTTP_HOST="other.example").content.decode()


class TestRateLimits:
    @pytest.fixture(autouse=True)
    def limits_on(self, settings):
        settings.RATE_LIMITS = True

    def report(self, client, **meta):
        return client.post("/api/word-reports", {"word": "crane"}, content_type="application/json", **meta)

    @pytest.mark.parametrize(("path", "limit"), [("/api/validate/crane", 1200), ("/api/openers", 120)])
    def test_each_scope_has_its_own_limit(self, client, path, limit, monkeypatch):
        monkeypatch.setattr(throttling, "monotonic", lambda: 0.0)
        assert {client.get(path).status_code for _ in range(limit)} == {200}
        assert_error(client.get("/ru" + path), 429, "rate_limited")
        assert self.report(client).status_code == 204

    def test_the_limit_lifts_when_retry_after_says(self, client, monkeypatch):
        clock = [0.0]
        monkeypatch.setattr(throttling, "monotonic", lambda: clock[0])
        assert {self.report(client).status_code for _ in range(10)} == {204}
        clock[0] = 20
        assert self.report(client)["Retry-After"] == "40"
        assert self.report(client, REMOTE_ADDR="127.0.0.2").status_code == 204
        clock[0] = 60
        assert self.report(client).status_code == 204

    @pytest.mark.parametrize(
        ("proxies", "appended"), [(0, ""), (1, ", 192.0.2.1"), (2, ", 192.0.2.1, 192.0.2.2")]
    )
    def test_a_forged_forwarded_for_dodges_nothing(self, client, settings, proxies, appended):
        settings.NUM_PROXIES = proxies
        statuses = [
            self.report(client, HTTP_X_FORWARDED_FOR=f"198.51.100.{n}{appended}").status_code
            for n in range(11)
        ]
        assert statuses == [204] * 10 + [429]

    def test_behind_a_proxy_each_client_counts_apart_and_an_ipv6_network_as_one(self, client, settings):
        settings.NUM_PROXIES = 1
        assert {self.report(client, HTTP_X_FORWARDED_FOR=f"192.0.2.{n}").status_code for n in range(20)} == {
            204
        }
        statuses = [self.report(client, HTTP_X_FORWARDED_FOR=f"2001:db8::{n}").status_code for n in range(11)]
        assert statuses == [204] * 10 + [429]
