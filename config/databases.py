"""`DATABASE_URL` as Django's settings. No message repeats the URL, because it may hold a password."""

import re
from ast import literal_eval
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, unquote_plus

from django.core.exceptions import ImproperlyConfigured

# Options of a URL that are Django's own, not the driver's.
DJANGO_OPTIONS = (
    "ATOMIC_REQUESTS",
    "AUTOCOMMIT",
    "CONN_HEALTH_CHECKS",
    "CONN_MAX_AGE",
    "DISABLE_SERVER_SIDE_CURSORS",
)
# WAL alone still reports "database is locked" when a reading transaction starts to write.
SQLITE_OPTIONS = {"transaction_mode": "IMMEDIATE", "timeout": 60, "init_command": "PRAGMA journal_mode=WAL"}
POSTGRES_OPTIONS = {"connect_timeout": 3, "tcp_user_timeout": 10_000}
POSTGRES_PARTS = {"NAME": "dbname", "USER": "user", "PASSWORD": "password", "HOST": "host", "PORT": "port"}

POSTGRES_EXAMPLE = "postgres://user:password@host/name, with any / ? or % in the password percent-encoded"
SQLITE_EXAMPLE = "sqlite:///relative/site.db or sqlite:////absolute/site.db"


def database(url: str, folder: Path) -> dict[str, Any]:
    if not url:
        return _sqlite(folder / "fivefold.sqlite3", {})
    scheme, _, rest = url.partition("://")
    address, _, query = rest.partition("?")
    options = dict(parse_qsl(query))
    own = {
        name.upper(): _literal(name, options.pop(name))
        for name in [*options]
        if name.upper() in DJANGO_OPTIONS
    }
    match scheme.lower():
        case "sqlite":
            return _sqlite(_sqlite_file(address), options) | own
        case "postgres" | "postgresql":
            return _postgres(address, options) | own
    raise _unusable("postgres://user:password@host/name")


def _sqlite_file(address: str) -> str:
    host, _, path = address.partition("/")
    # In sqlite://data/site.db it is anyone's guess whether `data` is a folder.
    if path and host not in ("", ".", "localhost"):
        raise _unusable(SQLITE_EXAMPLE)
    name = unquote_plus(path or host)
    if name in ("", ":memory:"):
        raise ImproperlyConfigured(f"DATABASE_URL must name a file, as in {SQLITE_EXAMPLE}.")
    return name


def _sqlite(name: Path | str, given: dict[str, str]) -> dict[str, Any]:
    if given.keys() - SQLITE_OPTIONS.keys():
        raise ImproperlyConfigured(f"DATABASE_URL for SQLite takes only {', '.join(SQLITE_OPTIONS)}.")
    options = SQLITE_OPTIONS | given
    options["timeout"] = _literal("timeout", str(options["timeout"])) or 0
    return {"ENGINE": "django.db.backends.sqlite3", "NAME": name, "OPTIONS": options}


def _postgres(address: str, given: dict[str, str]) -> dict[str, Any]:
    try:
        from psycopg import ProgrammingError
        from psycopg.conninfo import conninfo_to_dict
    except ImportError:
        message = "DATABASE_URL needs psycopg: install Fivefold with its `postgres` extra."
        raise ImproperlyConfigured(message) from None
    account, at, place = address.rpartition("@")
    # libpq is stricter than most tools about an @ or a stray % in a password.
    account = re.sub(r"@|%(?![0-9A-Fa-f]{2})", lambda sign: f"%{ord(sign[0]):X}", account)
    # A / or ? in a password would end it early, and leave the rest where an error message shows it.
    if "/" in account or any("@" in name for name in given):
        raise _unusable(POSTGRES_EXAMPLE)
    try:
        parts: dict[str, Any] = conninfo_to_dict(f"postgresql://{account}{at}{place}")
    except (ProgrammingError, UnicodeError):
        raise _unusable(POSTGRES_EXAMPLE) from None
    # postgres:////run/postgresql/name gives a socket folder.
    if parts.get("dbname", "").startswith("/"):
        parts["host"], parts["dbname"] = parts["dbname"].rsplit("/", 1)
    options = POSTGRES_OPTIONS | parts | given
    config = {setting: options.pop(name, "") for setting, name in POSTGRES_PARTS.items()}
    if not re.fullmatch(r"[0-9,]*", str(config["PORT"])):
        raise _unusable(POSTGRES_EXAMPLE)
    if not config["NAME"] and "service" not in options:
        raise ImproperlyConfigured("DATABASE_URL must end with the name of the database.")
    return config | {
        "ENGINE": "django.db.backends.postgresql",
        # Behind pgbouncer, the next statement may reach a session that has never seen the cursor.
        "DISABLE_SERVER_SIDE_CURSORS": True,
        "OPTIONS": {name: int(value) if str(value).isdecimal() else value for name, value in options.items()},
    }


def _literal(name: str, text: str) -> float | None:
    try:
        value = literal_eval(text.capitalize())
    except (ValueError, SyntaxError):
        value = text
    if not isinstance(value, int | float | None):
        raise ImproperlyConfigured(f"The option {name} of DATABASE_URL must be a number, true or false.")
    return value


def _unusable(example: str) -> ImproperlyConfigured:
    return ImproperlyConfigured(f"DATABASE_URL is not a usable URL; it should look like {example}.")
