"""The headings and the yes-or-no cells of a table, in English and Russian."""

import re
import unicodedata

from django.utils.translation import get_language

FLAG_COLUMNS = ("target", "plural", "blocked", "retired", "removed")

# Exports use the first Russian heading of each column.
RUSSIAN_HEADINGS = {
    "word": ("слово", "слова", "новое слово"),
    "hint": ("подсказка", "подсказки"),
    "replaces": ("заменяет", "вместо", "замена", "взамен", "старое слово"),
    "language": ("язык",),
    "target": ("загадываемое", "загадывать", "загаданное"),
    "plural": ("множественное", "множественное число", "мн. число", "мн. ч.", "мн"),
    "blocked": ("заблокировано", "заблокирован", "заблокированное", "блокировка", "запрещено"),
    "retired": ("снято", "снят", "снята", "снято с игры", "выведено", "выведено из игры", "в архиве"),
    "removed": ("удалено", "удалён"),
}
_OTHER_ENGLISH_HEADINGS = {
    "word": ("words", "new word"),
    "hint": ("hints", "clue"),
    "replaces": ("replace", "old word"),
    "plural": ("plurals", "is plural"),
}

_YES = ("yes", "y", "true", "1", "x", "+", "✓", "✔", "да", "д", "истина", "х")
_NO = ("no", "n", "false", "0", "-", "–", "—", "нет", "н", "ложь")
_FLAGS = dict.fromkeys(_YES, True) | dict.fromkeys(_NO, False)


def _letters(heading: str) -> str:
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFC", heading).lower().replace("ё", "е"))


_COLUMNS = {
    _letters(heading): column
    for column, russian in RUSSIAN_HEADINGS.items()
    for heading in (column, *russian, *_OTHER_ENGLISH_HEADINGS.get(column, ()))
}


def column_named(heading: str) -> str | None:
    return _COLUMNS.get(_letters(heading))


def heading_of(column: str) -> str:
    """In the curator's language, where the reader knows that too."""
    return RUSSIAN_HEADINGS.get(column, (column,))[0] if get_language() == "ru" else column


def flag_text(flag: bool) -> str:
    return (("нет", "да") if get_language() == "ru" else ("no", "yes"))[flag]


def flag_from(text: str) -> bool | None:
    """None for a text that is neither a yes nor a no."""
    return _FLAGS.get(re.sub(r"[.,]0+$", "", text.lower()))
