"""Which bank each row of a sheet is for."""

import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import cache

from django.utils.translation import gettext as _

from wordbank.keys import bank_key, named_length, split_key
from wordbank.models import Language
from wordbank.refusal import Refusal
from wordbank.sheets.faults import Faults
from wordbank.sheets.sheet import TRUTH_WORDS, Row, Sheet
from wordbank.spelling import LENGTHS, WORD_LENGTH, shown


def by_bank(sheet: Sheet, asked_key: str | None, faults: Faults) -> dict[str, list[Row]]:
    """The rows by key. One that names only its language, or none, is for the chosen length, else five."""
    banks = list(Language.objects.all())
    keys = {bank.code for bank in banks}
    languages = list({bank.language_code: bank for bank in banks}.values())
    codes = {
        name.lower(): each.language_code for each in languages for name in (each.name, each.language_code)
    }
    asked, length = _named(asked_key or "", sheet.length)
    if asked and asked not in codes.values():
        raise Refusal(_unknown_language(asked, languages))
    unstated = [row for row in sheet.rows if "language" not in row.texts]
    default = asked or (_evident_language(unstated, languages) if unstated else "")
    if unstated and bank_key(default, length) not in keys:
        raise Refusal(_no_bank(bank_key(default, length)))

    @cache
    def key_and_fault(stated: str) -> tuple[str, str]:
        name, own_length = _named(stated, length)
        if (code := codes.get(name.lower())) is None:
            return "", _unknown_language(stated, languages)
        key = bank_key(code, own_length)
        if (asked and code != asked) or length not in (None, own_length):
            cause = _("The row is for the language “%(stated)s”, not “%(asked)s”.")
            return "", cause % {"stated": key, "asked": bank_key(asked or code, length)}
        return key, "" if key in keys else _no_bank(key)

    grouped: dict[str, list[Row]] = {}
    for row in sheet.rows:
        key, fault = key_and_fault(row.texts.get("language", default))
        if fault:
            faults.add(f"{row.where}: {fault}")
        else:
            grouped.setdefault(key, []).append(row)
    return grouped


def length_advice(sheet: Sheet) -> list[str]:
    """For a file with no good row: which length to choose, if most of its words have another."""
    lengths = Counter(len(unicodedata.normalize("NFC", row.texts["word"])) for row in sheet.rows)
    usual = max(LENGTHS, key=lambda length: lengths[length])
    if usual == (sheet.length or WORD_LENGTH) or lengths[usual] * 2 <= len(sheet.rows):
        return []
    advice = _("These are words of %(length)d letters. Choose the bank of that length (--length %(length)d).")
    return [advice % {"length": usual}]


def _named(name: str, usual_length: int | None) -> tuple[str, int | None]:
    """The language and the length that a code, a name or a key stands for."""
    return split_key(name)[0], named_length(name) or usual_length


def _no_bank(key: str) -> str:
    code, length = split_key(key)
    cause = _("The language “%(code)s” has no bank of %(length)d letters. To add one, load a bank file.")
    return cause % {"code": code, "length": length}


def _unknown_language(code: str, languages: Iterable[Language]) -> str:
    known = ", ".join(language.language_code for language in languages)
    return _("There is no language “%(code)s”; choose from %(known)s.") % {
        "code": shown(code),
        "known": known,
    }


def _evident_language(rows: list[Row], languages: Iterable[Language]) -> str:
    """The only language whose alphabet has most of the file's letters."""
    words = (TRUTH_WORDS.get(row.texts["word"], [row.texts["word"]])[0] for row in rows)
    letters = "".join(filter(str.isalpha, "".join(words).lower()))
    fitting = [
        language.language_code
        for language in languages
        if sum(map(letters.count, language.alphabet)) * 2 > len(letters)
    ]
    if len(fitting) != 1:
        raise Refusal(_("The letters do not show which language the file is for. Choose the language."))
    return fitting[0]
