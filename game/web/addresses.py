"""Who is asking, for rate limits and login lock-outs."""

from ipaddress import IPv6Address, IPv6Network, ip_address

from django.conf import settings
from django.http import HttpRequest

# One subscriber holds a whole network of this size.
IPV6_PREFIX = 64


def client_address(request: HttpRequest) -> str | None:
    """The peer's address or, behind `NUM_PROXIES` proxies, the one that the outermost of them saw."""
    peer: str | None = request.META.get("REMOTE_ADDR")
    # Each proxy appends what it saw; anything further left is the client's own word.
    forwarded = request.META.get("HTTP_X_FORWARDED_FOR", "").split(",")
    trusted = 0 < settings.NUM_PROXIES <= len(forwarded)
    try:
        address = ip_address(forwarded[-settings.NUM_PROXIES].strip() if trusted else peer or "")
    except ValueError:
        return peer
    if isinstance(address, IPv6Address):
        return str(
            address.ipv4_mapped or IPv6Network((int(address), IPV6_PREFIX), strict=False).network_address
        )
    return str(address)
