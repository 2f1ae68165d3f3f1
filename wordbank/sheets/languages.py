"""Which bank each row of a sheet is for."""

from collections.abc import Iterable
from itertools import pairwise

from django.utils.translation import gettext as _

from wordbank.models import Language
from wordbank.refusal import Refusal
from wordbank.sheets.faults import Faults
from wordbank.sheets.sheet import TRUTH_WORDS, Row
from wordbank.spelling import shown

# A smaller bank says too little about which letters may follow which.
TELLING_BANK = 1000


def by_language(rows: list[Row], asked: str | None, faults: Faults) -> dict[str, list[Row]]:
    languages = list(Language.objects.all())
    codes = {name.lower(): language.code for language in languages for name in (language.name, language.code)}
    if asked and asked not in codes.values():
        raise Refusal(_unknown_language(asked, languages))
    unstated = [row for row in rows if "language" not in row.texts]
    default = asked or (_evident_language(unstated, languages) if unstated else "")
    grouped: dict[str, list[Row]] = {}
    for row in rows:
        stated = row.texts.get("language", default)
        code = codes.get(stated.lower())
        if code is None:
            faults.add(f"{row.where}: {_unknown_language(stated, languages)}")
        elif asked and code != asked:
            cause = _("The row is for the language “%(stated)s”, not “%(asked)s”.")
            faults.add(f"{row.where}: {cause % {'stated': code, 'asked': asked}}")
        else:
            grouped.setdefault(code, []).append(row)
    return grouped


def _unknown_language(code: str, languages: Iterable[Language]) -> str:
    known = ", ".join(language.code for language in languages)
    return _("There is no language “%(code)s”; choose from %(known)s.") % {
        "code": shown(code),
        "known": known,
    }


def _evident_language(rows: list[Row], languages: Iterable[Language]) -> str:
    """The only language whose alphabet has most of the file's letters."""
    words = (TRUTH_WORDS.get(row.texts["word"], [row.texts["word"]])[0] for row in rows)
    letters = "".join(filter(str.isalpha, "".join(words).lower()))
    fitting = [
        language.code
        for language in languages
        if sum(map(letters.count, language.alphabet)) * 2 > len(letters)
    ]
    if len(fitting) != 1:
        raise Refusal(_("The letters do not show which language the file is for. Choose the language."))
    return fitting[0]


def check_not_gibberish(language: Language, words: Iterable[str], encoding: str) -> None:
    """In the wrong code page, capitals can still be five letters of the alphabet: КНИГА becomes “ймхцю”."""
    known = list(language.words.values_list("word", flat=True))
    pairs = {pair for word in known for pair in pairwise(f" {word} ")}
    words = [word for word in words if not word.isascii()]
    odd = [word for word in words if not pairs.issuperset(pairwise(f" {word} "))]
    if len(known) >= TELLING_BANK and len(odd) * 3 > max(len(words), 2):
        raise Refusal(
            _(
                "Read as %(name)s, the file has words such as “%(word)s”, which are unlike any in the bank. "
                "Choose its encoding (--encoding)."
            )
            % {"name": encoding, "word": odd[0]}
        )
