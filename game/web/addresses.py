"""Who is asking, for rate limits and login lock-outs."""

import re
from ipaddress import IPv6Address, IPv6Network, ip_address

from django.conf import settings
from django.http import HttpRequest

# One subscriber holds a whole network of this size.
IPV6_PREFIX = 64
# Some proxies write 192.0.2.1:4711 or [2001:db8::1]:4711.
WITH_PORT = re.compile(r"\[(.+)\](?::\d+)?|([^:]+):\d+")


def client_address(request: HttpRequest) -> str | None:
    """The peer's address or, behind `NUM_PROXIES` proxies, the one that the outermost of them saw."""
    peer: str | None = request.META.get("REMOTE_ADDR")
    # Each proxy appends what it saw; anything further left is the client's own word.
    forwarded = request.META.get("HTTP_X_FORWARDED_FOR", "").split(",")
    trusted = 0 < settings.NUM_PROXIES <= len(forwarded)
    written = forwarded[-settings.NUM_PROXIES].strip() if trusted else peer or ""
    if match := WITH_PORT.fullmatch(written):
        written = match[1] or match[2]
    try:
        address = ip_address(written)
    except ValueError:
        return peer
    if isinstance(address, IPv6Address):
        return str(
            address.ipv4_mapped or IPv6Network((int(address), IPV6_PREFIX), strict=False).network_address
        )
    return str(address)
