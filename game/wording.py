"""A word's length as sentences name it."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

_N_LETTER = {
    3: gettext_lazy("three-letter"),
    4: gettext_lazy("four-letter"),
    5: gettext_lazy("five-letter"),
    6: gettext_lazy("six-letter"),
    7: gettext_lazy("seven-letter"),
    8: gettext_lazy("eight-letter"),
    9: gettext_lazy("nine-letter"),
    10: gettext_lazy("ten-letter"),
    11: gettext_lazy("eleven-letter"),
}


def n_letter(length: int) -> str:
    return str(_N_LETTER[length])


def a_word_of(length: int) -> str:
    letters = n_letter(length)
    phrase = _("an %(n_letter)s word") if letters.startswith("e") else _("a %(n_letter)s word")
    return phrase % {"n_letter": letters}
