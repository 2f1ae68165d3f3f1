"""A request's wait for a bank that this process does not hold yet."""

from contextlib import suppress

from django.db import Error
from django.utils.translation import gettext as _

from game.refusals import RequestRefusal
from game.web import lines
from game.web.turns import Busy
from wordbank.arrivals import offered_keys, wait_for_bank
from wordbank.snapshot import Bank, banks


class StillLoading(Busy):
    def __init__(self) -> None:
        RequestRefusal.__init__(
            self, "unavailable", _("These words are still being loaded. Try again in a moment.")
        )


def offered_bank(key: str) -> Bank | None:
    """None if the site has no such bank, and none is on its way."""
    if bank := banks().held.get(key):
        return bank
    if key not in offered_keys():
        return None
    with lines.curation, suppress(Error):
        if wait_for_bank(key):
            return banks()[key]
    raise StillLoading
