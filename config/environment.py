"""Reads and checks what the settings take from outside: each fault becomes one clear line."""

import os
import re
import secrets
import tempfile
from io import StringIO
from pathlib import Path

import platformdirs
from django.core.exceptions import ImproperlyConfigured
from dotenv.parser import parse_stream
from filelock import FileLock

from solver.engine.rules import LENGTHS, WORD_LENGTH

ON = ("1", "on", "true", "yes")
OFF = ("0", "off", "false", "no")

DOUBLE_QUOTED = re.compile(r'''^[\w ]+= *"(?:\\.|[^"\\\n])*"''', re.MULTILINE)


def read_dotenv() -> None:
    """The environment wins over the file, and a `$` is only a character."""
    path = Path.cwd() / ".env"
    if not path.is_file():
        return
    try:
        content = path.read_text(encoding="utf-8-sig")
    except UnicodeError:
        raise ImproperlyConfigured(f"{path} must be saved as UTF-8.") from None
    except OSError as fault:
        raise ImproperlyConfigured(f"cannot read {path} ({fault.strerror}).") from fault
    values = {}
    for name, value, source, is_unreadable in parse_stream(StringIO(_unescape_signs(content))):
        if is_unreadable or (name and value is None) or (name and "\0" in source.string):
            line = source.line + source.string.removesuffix(source.string.lstrip()).count("\n")
            raise ImproperlyConfigured(f"line {line} of {path} is not NAME=value; check its quotes.")
        if name and value is not None:
            values[name] = value
    os.environ.update(values | dict(os.environ))


def _unescape_signs(content: str) -> str:
    """In double quotes a backslash may guard `$` or `#`. Were it kept, a secret key would become another."""
    return DOUBLE_QUOTED.sub(lambda line: re.sub(r"\\([$#])|(\\.)", r"\1\2", line[0]), content)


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


def lengths(name: str) -> frozenset[int]:
    written = text(name).replace(",", " ").split() or list(map(str, LENGTHS))
    if not set(written) <= set(map(str, LENGTHS)):
        raise ImproperlyConfigured(
            f"{name} must list lengths from {min(LENGTHS)} to {max(LENGTHS)}, not {text(name)!r}."
        )
    return frozenset({WORD_LENGTH, *map(int, written)})


def host_names(name: str) -> list[str]:
    """Django compares bare names, so it would never match https://example.org:8443/ or *.example.org."""
    written = text(name).replace(",", " ").split()
    return [re.sub(r"^\w+://|^\*(?=\.)|(:\d+)?/?$", "", host) for host in written]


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

    def kept() -> str:
        return path.read_text().strip() if path.exists() else ""

    try:
        if not kept():
            with FileLock(folder / "secret-key.lock"):
                if not kept():
                    draft = path.with_suffix(".partial")
                    draft.touch(mode=0o600)
                    draft.write_text(secrets.token_urlsafe(50))
                    draft.replace(path)
        return kept()
    except OSError as fault:
        raise ImproperlyConfigured(
            f"cannot keep the secret key in {path} ({fault.strerror}); see FIVEFOLD_DATA_DIR."
        ) from fault


def redis_url() -> str:
    if url := text("REDIS_URL"):
        # Imported here so that an embedded site does not pay for the client's memory.
        from solver.redis_url import read_redis_url

        read_redis_url(url)
    return url
