"""A small bank of another length, beside the five-letter ones of `small_banks`."""

import pytest

from game.models import DailyPuzzle
from tests.support import banks
from wordbank import snapshot
from wordbank.bankfile import BankFile, TargetEntry
from wordbank.transfer import merge_shipped_bank

SIX_LETTER_HINTS = {
    "planet": "it circles a star",
    "garden": "where flowers grow",
    "silver": "second-place metal",
    "bridge": "way over a river",
    "letter": "it comes by post",
    "better": "more good",
    "butter": "spread for bread",
    "orange": "citrus fruit",
}


def english_six():
    others = "bitter batter latter stream strain plenty nebula fridge tables wanker"
    return BankFile(
        length=6,
        language=banks.english().language | {"starters": ["planet", "strain"]},
        targets=[TargetEntry(word, hint, "model") for word, hint in SIX_LETTER_HINTS.items()],
        guessable=[*SIX_LETTER_HINTS, *others.split()],
        plurals=["tables"],
        blocked=["wanker"],
    )


@pytest.fixture
def six_letters(small_banks):
    """The bank `en-6`."""
    merge_shipped_bank(english_six())
    DailyPuzzle.objects.all().delete()
    return snapshot.refresh()["en-6"]
