"""A language's own settings, under the names that the bank file gives them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import Any
from zoneinfo import available_timezones

from django.utils.translation import gettext as _

from wordbank.keys import is_main, split_key
from wordbank.models import FIELD_OF, MAX_ALPHABET, MAX_NAME, SHARED_SETTINGS, Language
from wordbank.refusal import Refusal
from wordbank.spelling import is_plain_text, shown

READ_BY_SOLVER = {"vowels", "starters", "letterFrequencies"}
USUAL_VOWELS = "aeiouáàâäãåæąéèêëęěíìîïıóòôöõøőúùûüůűаеёиіїоуыэюяєαεηιουω"


def settings_of(language: Language) -> dict[str, Any]:
    return {name: getattr(language, field) for name, field in FIELD_OF.items()}


def check_code(code: str) -> None:
    if not re.fullmatch("[a-z]{2,3}", code) or code == "api":
        raise Refusal(
            _("“%(code)s” cannot be a language code: use two or three small Latin letters, but not “api”.")
            % {"code": shown(code)}
        )


def new_language(key: str, given: Mapping[str, Any]) -> Language:
    """Unsaved. A new length of a known language begins with that language's settings."""
    language = Language(code=key)
    if known := language.other_lengths().first():
        share_settings(known, language)
        return language
    code, _length = split_key(key)
    check_code(code)
    if missing := [name for name in ("name", "alphabet", "keyboard") if name not in given]:
        raise Refusal(
            _("There is no language “%(code)s” yet. To add it, load a bank file that gives its %(names)s.")
            % {"code": code, "names": ", ".join(missing)}
        )
    return language


def share_settings(source: Language, other: Language) -> None:
    """Give another bank of the language its shared settings and curators' marks on them, unsaved."""
    apply_settings(other, {name: getattr(source, FIELD_OF[name]) for name in SHARED_SETTINGS})
    other.curated = sorted({*other.curated} | (SHARED_SETTINGS & {*source.curated}))


def apply_settings(language: Language, given: Mapping[str, Any]) -> None:
    """Set them on the instance, unsaved; refuse any that would break the game."""
    if unknown := sorted(given.keys() - FIELD_OF.keys()):
        raise Refusal(_("“%(name)s” is not a setting of a language.") % {"name": shown(unknown[0])})
    before, keys_before = language.alphabet, "".join(language.keyboard)
    for name, value in given.items():
        setattr(language, FIELD_OF[name], value)
    if lost := set(before) - set(str(language.alphabet)):
        _forget_letters(language, lost, given)
    for name, (is_valid, expected) in _rules(language).items():
        if not is_valid(getattr(language, FIELD_OF[name])):
            raise Refusal(_("The language’s %(name)s must be %(what)s.") % {"name": name, "what": expected})
    if word := _word_using(language, set(before) - set(language.alphabet)):
        raise Refusal(_("The alphabet must still spell “%(word)s”.") % {"word": word})
    if word := _word_using(language, set(keys_before) - set("".join(language.keyboard))):
        raise Refusal(_("The keyboard must still have the letters of “%(word)s”.") % {"word": word})


def derive_missing(language: Language, given: Mapping[str, Any], words: Iterable[str]) -> None:
    """Fill in what a new language's file left out."""
    if "vowels" not in given and not language.other_lengths().exists():
        language.vowels = "".join(letter for letter in language.alphabet if letter in USUAL_VOWELS)
    if not language.letter_frequencies:
        counts = Counter("".join(words))
        total = max(1, counts.total())
        language.letter_frequencies = {
            letter: round(counts[letter] / total, 4) for letter in language.alphabet
        }


def _forget_letters(language: Language, lost: set[str], given: Mapping[str, Any]) -> None:
    """Each bank has its own frequencies, and a curator who drops a letter sees only one bank's."""
    if "letterFrequencies" not in given:
        shares = language.letter_frequencies.items()
        language.letter_frequencies = {letter: share for letter, share in shares if letter not in lost}


def _word_using(language: Language, letters: set[str]) -> str | None:
    words = language.words.values_list("word", flat=True) if language.pk and letters else ()
    return next((word for word in words if not letters.isdisjoint(word)), None)


time_zones = cache(available_timezones)


def _rules(language: Language) -> dict[str, tuple[Callable[[Any], bool], str]]:
    """In order: the later rules rely on the alphabet and the fold being sound."""

    def letters(value: object) -> bool:
        return isinstance(value, str) and len(value) <= MAX_ALPHABET and set(value) <= set(language.alphabet)

    def fold(source: str, folded: object) -> bool:
        return _is_small_sign(source) and not letters(source) and letters(folded) and folded != ""

    def share(letter: str, value: object) -> bool:
        return letters(letter) and len(letter) == 1 and isinstance(value, int | float) and 0 <= value <= 1

    return {
        "name": (
            lambda name: isinstance(name, str) and 0 < len(name) <= MAX_NAME and is_plain_text(name),
            _("a short text"),
        ),
        "timeZone": (
            lambda zone: isinstance(zone, str) and zone in time_zones(),
            _("a zone such as Europe/Moscow"),
        ),
        "alphabet": (_is_alphabet, _("its small letters, each once")),
        "vowels": (letters, _("letters of the alphabet")),
        "fold": (
            lambda pairs: isinstance(pairs, dict) and all(fold(*pair) for pair in pairs.items()),
            _("a map from letters outside the alphabet to letters in it"),
        ),
        "keyboard": (
            lambda rows: isinstance(rows, list) and bool(rows) and all(map(letters, rows)),
            _("a list of rows of letters of the alphabet"),
        ),
        "starters": (
            lambda words: (
                isinstance(words, list) and all(letters(w) and language.spelling.spells(w) for w in words)
            ),
            _("a list of five-letter words in small letters")
            if is_main(language.code)
            else _("a list of words of the bank’s length, in small letters"),
        ),
        "letterFrequencies": (
            lambda shares: isinstance(shares, dict) and all(share(*pair) for pair in shares.items()),
            _("a map from letters of the alphabet to shares between 0 and 1"),
        ),
    }


def _is_alphabet(value: object) -> bool:
    return (
        isinstance(value, str)
        and 0 < len(value) == len(set(value)) <= MAX_ALPHABET
        and all(map(_is_small_letter, value))
    )


def _is_small_letter(text: str) -> bool:
    return text.isalpha() and _is_small_sign(text)


def _is_small_sign(text: str) -> bool:
    """A letter, or a mark that people type for one, such as an apostrophe."""
    is_sign = len(text) == 1 and unicodedata.category(text)[0] in "LPS"
    return is_sign and text == unicodedata.normalize("NFC", text).lower()
