"""Settings as operators write them: each works, or is refused in one line that holds no password."""

import os
import ssl
from unittest.mock import patch

import pytest
from django.core.exceptions import ImproperlyConfigured
from kombu import Connection
from redis.connection import parse_url

from config import environment
from config.databases import database
from solver.redis_url import read_redis_url


@pytest.fixture
def read_dotenv(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def read(content):
        (tmp_path / ".env").write_text(content)
        with patch.dict(os.environ, {"FROM_OUTSIDE": "wins"}, clear=True):
            environment.read_dotenv()
            return dict(os.environ)

    return read


def refusal(read, *arguments):
    with pytest.raises(ImproperlyConfigured) as raised:
        read(*arguments)
    [line] = str(raised.value).splitlines()
    assert "hunter" not in line
    return line


@pytest.mark.parametrize(
    ("line", "value"),
    [
        ("KEY = postgres://user:secret@host/name", "postgres://user:secret@host/name"),
        ("  export KEY=on  # behind nginx", "on"),
        ("KEY='a # b' # why", "a # b"),
        ("KEY= # none yet", ""),
        ("\ufeffKEY=on\r\n", "on"),
        ("KEY=old\nKEY=new", "new"),
        # The release read these so too.
        ("KEY=#a$b#c${FROM_OUTSIDE}$(d)'e\\$", "#a$b#c${FROM_OUTSIDE}$(d)'e\\$"),
        ("KEY=$FROM_OUTSIDE", "$FROM_OUTSIDE"),
        ('KEY="a #${FROM_OUTSIDE}"', "a #${FROM_OUTSIDE}"),
        (r'KEY="a\$b\#c\\$d"', r"a$b#c\$d"),
        (r"KEY='a\$b'", r"a\$b"),
    ],
)
def test_a_line_of_the_env_file(read_dotenv, line, value):
    assert read_dotenv(f"{line}\n# a comment\nFROM_OUTSIDE=loses\n") == {"KEY": value, "FROM_OUTSIDE": "wins"}


@pytest.mark.parametrize(
    "line",
    ["DATABASE_URL: postgres://u:hunter2@h/n", "postgres://u:hunter2@h/n", 'SECRET_KEY="hunter2', "A=\0"],
)
def test_an_unreadable_line_is_named_by_its_number(read_dotenv, line):
    assert "line 3 " in refusal(read_dotenv, f"DEBUG=off\n\n{line}\n")


def test_a_host_may_be_written_as_in_a_browser(monkeypatch):
    monkeypatch.setenv("HOSTS", "https://a.example/, b.example:8000 *.c.example,[::1]:80,[::1],*")
    assert environment.host_names("HOSTS") == ["a.example", "b.example", ".c.example", "[::1]", "[::1]", "*"]


def test_an_empty_key_file_is_filled_and_then_kept(tmp_path):
    (tmp_path / "secret-key").touch()
    key = environment.generated_secret_key(tmp_path)
    assert len(key) > 50
    assert environment.generated_secret_key(tmp_path) == key
    assert (tmp_path / "secret-key").stat().st_mode & 0o077 == 0


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("sqlite://site.db", {"NAME": "site.db"}),
        ("sqlite://./site.db", {"NAME": "site.db"}),
        ("sqlite:///data/site.db?timeout=2.5", {"NAME": "data/site.db", "timeout": 2.5}),
        ("sqlite:////srv/my%20site.db", {"NAME": "/srv/my site.db", "transaction_mode": "IMMEDIATE"}),
        (
            "postgres://u:p%2F@s+%#@h:5433/n",
            {"USER": "u", "PASSWORD": "p/@s+%#", "HOST": "h", "PORT": "5433"},
        ),
        ("postgresql://u@%2Frun%2FPg/n", {"HOST": "/run/Pg", "NAME": "n"}),
        ("postgres://u@/n?host=/run/pg&port=5433", {"HOST": "/run/pg", "PORT": "5433"}),
        ("postgres:////run/pg/n", {"HOST": "/run/pg", "NAME": "n"}),
        ("postgres://u:p@a,[::1]:5433/n", {"HOST": "a,::1", "PORT": ",5433"}),
        ("postgres://?service=words", {"NAME": "", "service": "words"}),
        (
            "postgres://h/n?sslmode=require&connect_timeout=9&conn_max_age=60&conn_health_checks=true",
            {"sslmode": "require", "connect_timeout": 9, "CONN_MAX_AGE": 60, "CONN_HEALTH_CHECKS": True},
        ),
        ("postgres://h/n", {"DISABLE_SERVER_SIDE_CURSORS": True}),
    ],
)
def test_a_database_url(tmp_path, url, expected):
    config = database(url, tmp_path)
    assert {name: (config | config["OPTIONS"])[name] for name in expected} == expected


@pytest.mark.parametrize(
    "url",
    [
        "nonsense",
        "mysql://127.0.0.1/words",
        "sqlite://",
        "sqlite://:memory:",
        "sqlite://data/site.db",
        "sqlite:///site.db?mode=memory",
        "sqlite:///site.db?timeout=long",
        "postgres://user:hunter2@127.0.0.1",
        "postgres://user:hunter2@127.0.0.1:port/words",
        "postgres://user:hunter2@[::1/words",
        "postgres://user:12/hunter2@127.0.0.1/words",
        "postgres://user:hunter?2@127.0.0.1/words",
        "postgres://user:hunter2@127.0.0.1/words?conn_max_age=long",
    ],
)
def test_a_wrong_database_url(tmp_path, url):
    assert "DATABASE_URL" in refusal(database, url, tmp_path)


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("redis://h?db=1&socket_timeout=5", ("h", 6379, 1, None, None)),
        ("REDIS://u:a;b%2Fc@d@[::1]:7/2", ("::1", 7, 2, "u", "a;b/c@d")),
        ("rediss://h/?password=a@b&ssl_cert_reqs=CERT_REQUIRED", ("h", 6379, 0, None, "a@b")),
    ],
)
def test_the_cache_and_celery_get_the_same_redis(url, expected):
    plain = read_redis_url(url).plain
    cache, broker = parse_url(plain), Connection(plain)
    assert tuple(map(cache.get, ("host", "port", "db", "username", "password"))) == expected
    assert (
        broker.hostname,
        broker.port,
        int(broker.virtual_host),
        broker.userid,
        broker.password,
    ) == expected


@pytest.mark.parametrize(
    ("query", "verification", "checks_name"),
    [
        ("", ssl.CERT_REQUIRED, True),
        ("ssl_cert_reqs=CERT_REQUIRED", ssl.CERT_REQUIRED, True),
        ("ssl_cert_reqs=required&ssl_check_hostname=false", ssl.CERT_REQUIRED, False),
        ("ssl_cert_reqs=CERT_NONE", ssl.CERT_NONE, False),
        ("ssl_cert_reqs=none", ssl.CERT_NONE, False),
    ],
)
def test_a_certificate_is_verified_unless_the_url_says_otherwise(query, verification, checks_name):
    tls = read_redis_url(f"rediss://h?{query}").tls
    assert tls == {"ssl_cert_reqs": verification, "ssl_check_hostname": checks_name}


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("127.0.0.1:6379", "look like"),
        ("redis://:hunter2@h:port", "look like"),
        ("redis://:hunter2@h/first", "look like"),
        ("redis://:12/hunter2@h", "percent-encoded"),
        ("redis://:12?hunter2@h", "percent-encoded"),
        ("redis://:12#hunter2@h", "percent-encoded"),
        ("redis://:hunter2@h?db=first", "option db"),
        ("redis://:hunter2@h?socket_timeout=0", "socket_timeout"),
        ("redis://:hunter2@h?soket_timeout=5", "soket_timeout"),
        ("redis://:hunter2@h?ssl_cert_reqs=none", "rediss://"),
        ("rediss://:hunter2@h?ssl_cert_reqs=maybe", "ssl_cert_reqs"),
        ("rediss://:hunter2@h?ssl_ca_certs=missing.pem", "certificate"),
    ],
)
def test_a_wrong_redis_url(url, cause):
    line = refusal(read_redis_url, url)
    assert "REDIS_URL" in line
    assert cause in line
