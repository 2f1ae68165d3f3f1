"""Why a request cannot be answered: a sentence for the player, and a stable code for programs."""

from collections.abc import Sequence
from typing import Annotated, TypedDict

from django.utils.translation import gettext as _

from wordbank.refusal import Refusal


class Fault(TypedDict):
    index: Annotated[int, "From 0."]
    error: str


class RequestRefusal(Refusal):
    status = 400

    def __init__(self, code: str, message: str, faults: Sequence[Fault] = ()) -> None:
        super().__init__(message)
        self.code = code
        self.faults = faults


class NotFound(RequestRefusal):
    status = 404


class NotInWordList(RequestRefusal):
    def __init__(self, word: str) -> None:
        super().__init__("not_in_word_list", _("“%(word)s” is not in the word list.") % {"word": word})
