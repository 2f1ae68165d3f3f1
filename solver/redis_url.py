"""`REDIS_URL`, read once for the cache and for Celery. By themselves the two understand different URLs."""

import re
import ssl
from dataclasses import dataclass
from inspect import signature
from typing import Any
from urllib.parse import quote, urlsplit

from django.core.exceptions import ImproperlyConfigured
from redis.connection import SSLConnection, parse_url

ADDRESS = {"host": "localhost", "port": 6379, "db": 0, "username": "", "password": ""}
FOR_BOTH = {
    "client_name",
    "health_check_interval",
    "retry_on_timeout",
    "socket_connect_timeout",
    "socket_keepalive",
    "socket_timeout",
}
FOR_THE_CACHE = {"max_connections", "protocol"}
# The cache and the queue both keep bytes, whatever another application that shares the URL wants.
IGNORED = {"connection_class", "decode_responses", "encoding"}
FOR_TLS = {name for name in signature(SSLConnection).parameters if name.startswith("ssl_")}
VERIFICATION = {"none": ssl.CERT_NONE, "optional": ssl.CERT_OPTIONAL, "required": ssl.CERT_REQUIRED}


@dataclass(frozen=True, repr=False)
class RedisUrl:
    plain: str  # with no options
    tls: dict[str, Any]
    options: dict[str, Any]
    cache_options: dict[str, Any]


def read_redis_url(url: str) -> RedisUrl:
    """Or `ImproperlyConfigured`, whose message never repeats the URL: it may hold a password."""
    given = _parsed(url)
    scheme = urlsplit(url).scheme
    tls_names = FOR_TLS if scheme == "rediss" else set()
    if unknown := given.keys() - ADDRESS.keys() - FOR_BOTH - FOR_THE_CACHE - IGNORED - tls_names:
        name = min(unknown)
        reason = "needs rediss://" if name in FOR_TLS else "is not one that Fivefold knows"
        raise ImproperlyConfigured(f"The option {name} of REDIS_URL {reason}.")
    for name, value in given.items():
        if name.startswith("socket_") and name.endswith("_timeout") and not 0 < value < 1e9:
            raise ImproperlyConfigured(f"The option {name} of REDIS_URL must be a number of seconds above 0.")

    def only(names: set[str]) -> dict[str, Any]:
        return {name: value for name, value in given.items() if name in names}

    tls = _tls(only(FOR_TLS)) if tls_names else {}
    return RedisUrl(_plain(scheme, **ADDRESS | only({*ADDRESS})), tls, only(FOR_BOTH), only(FOR_THE_CACHE))


def _parsed(url: str) -> dict[str, Any]:
    try:
        parts = urlsplit(url)
        # A / ? or # in a password ends the address early.
        is_whole = re.fullmatch(r"/?\d*/?", parts.path) and not re.search("(^|&)[^=]*@", parts.query)
        if parts.scheme in ("redis", "rediss") and parts.port != 0 and is_whole and not parts.fragment:
            return dict(parse_url(parts.scheme + url[len(parts.scheme) :]))  # type: ignore[no-untyped-call]
    except ValueError as fault:
        if option := re.match(r"Invalid value for .(\w+)", str(fault)):
            raise ImproperlyConfigured(f"The option {option[1]} of REDIS_URL has a wrong value.") from None
    raise ImproperlyConfigured(
        "REDIS_URL is not a usable URL; it should look like redis://:password@host:6379/0, "
        "with any / ? or # in the password percent-encoded."
    )


def _plain(scheme: str, *, host: Any, port: Any, db: Any, username: Any, password: Any) -> str:
    account = f"{quote(username, safe='')}:{quote(password, safe='')}@" if username or password else ""
    return f"{scheme}://{account}{f'[{host}]' if ':' in host else host}:{port}/{db}"


def _tls(given: dict[str, Any]) -> dict[str, Any]:
    """The certificate and its host name are verified unless the URL says otherwise, in either spelling."""
    verification = VERIFICATION.get(given.get("ssl_cert_reqs", "required").lower().removeprefix("cert_"))
    if verification is None:
        raise ImproperlyConfigured(
            "The option ssl_cert_reqs of REDIS_URL must be required, optional or none."
        )
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    try:
        if "ssl_ca_certs" in given:
            context.load_verify_locations(given["ssl_ca_certs"])
        if "ssl_certfile" in given:
            password = given.get("ssl_password", "")
            context.load_cert_chain(given["ssl_certfile"], given.get("ssl_keyfile"), password)
    except OSError as fault:
        raise ImproperlyConfigured(
            f"A certificate or key that REDIS_URL names is unusable: {fault}"
        ) from None
    checks_name = verification != ssl.CERT_NONE and given.get("ssl_check_hostname", True)
    return given | {"ssl_cert_reqs": verification, "ssl_check_hostname": checks_name}
