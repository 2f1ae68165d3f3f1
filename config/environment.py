"""Reads and checks what the settings take from outside: each fault becomes one clear line."""

import os
import secrets
import tempfile
import warnings
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ
import platformdirs
from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock

ON = ("1", "on", "true", "yes")
OFF = ("0", "off", "false", "no")


def read_dotenv() -> None:
    dotenv = Path.cwd() / ".env"
    if dotenv.is_file():
        try:
            environ.Env.read_env(dotenv, encoding="utf-8-sig")
        except UnicodeError as fault:
            raise ImproperlyConfigured(f"{dotenv} must be saved as UTF-8.") from fault


def text(name: str) -> str:
    return os.environ.get(name, "").strip()


def switch(name: str, *, default: bool) -> bool:
    value = text(name).lower()
    if value and value not in ON + OFF:
        raise ImproperlyConfigured(f"{name} must be on or off, not {value!r}.")
    return value in ON if value else default


def count(name: str) -> int:
    value = text(name) or "0"
    if not value.isdecimal():
        raise ImproperlyConfigured(f"{name} must be a whole number, not {value!r}.")
    return int(value)


def names(name: str) -> list[str]:
    return text(name).replace(",", " ").split()


def data_dir() -> Path:
    folder = Path(text("FIVEFOLD_DATA_DIR") or platformdirs.user_data_dir("fivefold")).expanduser().absolute()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as fault:
        raise ImproperlyConfigured(
            f"cannot write to the data folder {folder} ({fault.strerror}); set FIVEFOLD_DATA_DIR to another."
        ) from fault
    return folder


def generated_secret_key(folder: Path) -> str:
    """The key kept in the data folder; processes that start together get the same one."""
    path = folder / "secret-key"
    if not path.exists():
        with FileLock(folder / "secret-key.lock"):
            if not path.exists():
                handle, draft = tempfile.mkstemp(dir=folder)
                with os.fdopen(handle, "w") as file:
                    file.write(secrets.token_urlsafe(50))
                Path(draft).replace(path)
    return path.read_text().strip()


def database(folder: Path) -> dict[str, Any]:
    url = text("DATABASE_URL")
    config: dict[str, Any] = {"ENGINE": "django.db.backends.sqlite3", "NAME": folder / "fivefold.sqlite3"}
    if url:
        _check_url("DATABASE_URL", ("postgres", "postgresql", "sqlite"), "postgres://user:password@host/name")
        with warnings.catch_warnings(action="ignore"):
            config = environ.Env.db_url_config(url)
    if config["ENGINE"].endswith("sqlite3"):
        # WAL alone still reports "database is locked" when a reading transaction starts to write.
        defaults = {"transaction_mode": "IMMEDIATE", "timeout": 60, "init_command": "PRAGMA journal_mode=WAL"}
    elif not find_spec("psycopg"):
        raise ImproperlyConfigured("DATABASE_URL needs psycopg: install Fivefold with its `postgres` extra.")
    elif not config["NAME"]:
        raise ImproperlyConfigured("DATABASE_URL must end with the name of the database.")
    else:
        defaults = {"connect_timeout": 3, "tcp_user_timeout": 10_000}
    return config | {"OPTIONS": defaults | config.get("OPTIONS", {})}


def redis_url() -> str:
    if text("REDIS_URL"):
        _check_url("REDIS_URL", ("redis", "rediss"), "redis://host:6379/0")
    return text("REDIS_URL")


def _check_url(name: str, schemes: tuple[str, ...], example: str) -> None:
    try:
        parts = urlsplit(text(name))
        usable = parts.scheme in schemes and parts.port != 0 and "://" in text(name)
    except ValueError:
        usable = False
    if not usable:
        # The value itself may hold a password, so it is not repeated.
        raise ImproperlyConfigured(f"{name} is not a usable URL; it should look like {example}.")
