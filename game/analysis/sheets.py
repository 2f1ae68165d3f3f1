"""An opener's cheat sheet as a reply."""

from collections.abc import Callable
from typing import Annotated, NotRequired, TypedDict

from django.utils.translation import gettext_lazy as _

from game.analysis.openers import require_opener
from game.feedback import Colours, as_colours
from solver.engine.sheet import Sheet
from solver.results.sheets import SheetChoice
from solver.warming.on_request import Delay, ask_for_sheet
from wordbank.snapshot import Bank

DELAYS = {
    "working": _("The sheet is being worked out. That usually takes a few seconds."),
    "no_worker": _("The sheet is waiting, because the site’s background work seems to have stopped."),
    "no_cache": _("Sheets cannot be made just now, because the site’s cache is down. Try again later."),
    "failed": _("Something went wrong on our side with this sheet. Try again later."),
}


class SheetLine(TypedDict):
    feedback: Colours
    count: Annotated[int, "How many answers give the opener this feedback."]
    guess: Annotated[str, "The word to play next."]


class SheetReply(TypedDict):
    word: str
    pending: Annotated[bool, "The sheet is not ready. Ask again in a second or two."]
    reason: NotRequired[Annotated[Delay, "While it is pending: why."]]
    message: NotRequired[Annotated[str, "The reason as a sentence."]]
    mean: NotRequired[Annotated[float, "Guesses over all answers, if the rest is played as well."]]
    failed: NotRequired[Annotated[int, "The answers that then take more than six."]]
    rows: NotRequired[Annotated[list[SheetLine], "Every feedback but the win, by tile: x, then y, then g."]]


def describe_sheet(bank: Bank, choice: SheetChoice, *, before_queueing: Callable[[], None]) -> SheetReply:
    require_opener(bank, choice.opener)
    found = ask_for_sheet(bank, choice, before_queueing=before_queueing)
    if not isinstance(found, Sheet):
        return {"word": choice.opener, "pending": True, "reason": found, "message": str(DELAYS[found])}
    return {
        "word": choice.opener,
        "pending": False,
        "mean": found.mean,
        "failed": found.failed,
        "rows": [
            {"feedback": as_colours(feedback), "count": count, "guess": guess}
            for feedback, count, guess in found.rows
        ],
    }
