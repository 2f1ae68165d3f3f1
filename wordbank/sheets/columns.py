"""The headings of a table and its cells of flags and weights, in English and Russian."""

import re
import unicodedata
from collections.abc import Sequence

from django.utils.translation import get_language

from wordbank.weights import DECIMALS, NO_WEIGHT, is_weight

FLAG_COLUMNS = ("target", "plural", "blocked", "retired", "removed", "everyday")
STAMP = "export_stamp"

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
    "weight": ("вес",),
    "everyday": ("общеизвестное", "общеизвестно"),
    STAMP: ("метка выгрузки",),
}
_OTHER_ENGLISH_HEADINGS = {
    "word": ("words", "new word"),
    "hint": ("hints", "clue"),
    "replaces": ("replace", "old word"),
    "plural": ("plurals", "is plural"),
}
# What published tables call their words, best first. These count only where no column is `word`.
_STAND_INS = (
    *("wordform", "словоформа", "lemma", "lemmas", "лемма", "леммы", "headword", "lexeme", "лексема"),
    *("term", "термин", "token", "answer", "ответ", "solution"),
)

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


def columns_named(headings: Sequence[object]) -> list[str | None]:
    """The column under each heading, or None for one that is not read."""
    names = [_letters(heading) if isinstance(heading, str) else "" for heading in headings]
    columns = [_COLUMNS.get(name) for name in names]
    if "word" not in columns and (stand_in := next((name for name in _STAND_INS if name in names), None)):
        columns[names.index(stand_in)] = "word"
    return columns


def is_stand_in(heading: str) -> bool:
    return _letters(heading) in _STAND_INS


def heading_of(column: str) -> str:
    """In the curator's language, where the reader knows that too."""
    return RUSSIAN_HEADINGS.get(column, (column,))[0] if get_language() == "ru" else column


def flag_text(flag: bool) -> str:
    return (("нет", "да") if get_language() == "ru" else ("no", "yes"))[flag]


def flag_from(text: str) -> bool | None:
    """None for a text that is neither a yes nor a no."""
    return _FLAGS.get(re.sub(r"[.,]0+$", "", text.lower()))


def weight_from(text: str) -> float | None:
    """From 0.25, 0,25, 25% or “default”; None for anything that is not a weight."""
    if _letters(text) in ("default", "поумолчанию"):
        return NO_WEIGHT
    number = re.fullmatch(r"(\d*[.,]?\d+(?:[eE][-+]?\d+)?)\s*(%?)", text)
    if not number:
        return None
    weight = round(float(number[1].replace(",", ".")) / (100 if number[2] else 1), DECIMALS)
    return weight if is_weight(weight) else None
