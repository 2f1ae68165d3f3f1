"""Why a request cannot be answered: a sentence for the player, and a stable code for programs."""

from django.utils.translation import gettext as _


class Problem(Exception):
    status = 400

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


class NotFound(Problem):
    status = 404


class NotInWordList(Problem):
    def __init__(self, word: str) -> None:
        super().__init__("not_in_word_list", _("“%(word)s” is not in the word list.") % {"word": word})
