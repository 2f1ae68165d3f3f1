"""Lists inside the sentences that curators read."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

MOST_NAMED = 20


def first_few(texts: Iterable[str], separator: str = " ") -> str:
    listed = list(texts)
    rest = len(listed) - MOST_NAMED
    more = [_("(and %(count)d more)") % {"count": rest}] if rest > 0 else []
    return " ".join([separator.join(listed[:MOST_NAMED]), *more])
