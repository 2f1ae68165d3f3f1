"""The English bank's sources: SCOWL and word-list for guesses, wordfreq and LemmInflect to judge them."""

import unicodedata
from pathlib import Path
from string import ascii_lowercase

from wordbank.building import sources
from wordbank.building.grades import Grade
from wordbank.building.sources import Credit, SourceWords

SCOWL_LISTS = Path("/usr/share/dict/scowl")
SCOWL_COPYRIGHT = Path("/usr/share/doc/scowl/copyright")
WORD_LIST_VERSION = "4.1.0"

# A SCOWL level is the size of dictionary that holds a word: 10 is tiny, 80 suits word games, 95 is junk.
LAST_GUESSABLE_LEVEL = 80
# The bigger the dictionary that a word needs, the more often it must be used: (level, least Zipf frequency).
TARGET_THRESHOLDS = ((35, 2.0), (50, 2.5))
# Targets take American spelling, so that a player never has to guess between two.
TARGET_DIALECTS = ("english", "american")
# A word takes the first grade that it reaches: (level, least Zipf frequency, grade). Frequency alone would
# favour names, so past the small dictionaries it counts for nothing.
GRADE_THRESHOLDS = (
    (35, 3.0, Grade.LIKELY),
    (50, 2.5, Grade.KNOWN),
    (60, 0.0, Grade.HALF_KNOWN),
    (70, 0.0, Grade.RARE),
)
S_FORM_THRESHOLDS = ((50, 0.0, Grade.INFLECTED),)
ED_FORM_THRESHOLDS = ((50, 0.0, Grade.PAST),)
ING_OR_EST_FORM_THRESHOLDS = ((50, 2.0, Grade.UNLIKELY), (70, 0.0, Grade.RARE))

STARTERS = {
    4: ["tale", "lane", "rate", "sale"],
    5: ["crane", "slate", "arise", "stare"],
    6: ["carpet", "nectar", "retain", "castle"],
    7: ["certain", "section", "scarlet", "central"],
}
LANGUAGE = {
    "code": "en",
    "name": "English",
    "timeZone": "America/New_York",
    "alphabet": ascii_lowercase,
    "vowels": "aeiou",
    "fold": {},
    "keyboard": ["qwertyuiop", "asdfghjkl", "zxcvbnm"],
    "starters": [],
    "letterFrequencies": {
        "e": 0.127, "t": 0.091, "a": 0.082, "o": 0.075, "i": 0.070, "n": 0.067, "s": 0.063,
        "h": 0.061, "r": 0.060, "d": 0.043, "l": 0.040, "c": 0.028, "u": 0.028, "m": 0.024,
        "w": 0.024, "f": 0.022, "g": 0.020, "y": 0.020, "p": 0.019, "b": 0.015, "v": 0.010,
        "k": 0.008, "j": 0.002, "x": 0.002, "q": 0.001, "z": 0.001,
    },
}  # fmt: skip


def read_sources(length: int) -> SourceWords:
    scowl_credit = _scowl_credit()
    listing, word_list_licence = sources.npm_files("word-list", WORD_LIST_VERSION, "words.txt", "license")
    dictionary = {*_scowl_words(length, LAST_GUESSABLE_LEVEL), *listing.split()}
    guessable = {word for word in dictionary if len(word) == length}
    return SourceWords(
        language=LANGUAGE | {"starters": STARTERS[length]},
        length=length,
        credits=[
            scowl_credit,
            _word_list_credit(word_list_licence),
            sources.wordfreq_credit(),
            _lemminflect_credit(),
            sources.naughty_words_credit(length),
        ],
        guessable=guessable,
        targets={word for word in _common_words(length) if not _is_inflected(word, dictionary)},
        plurals={word for word in guessable if _is_plural(word, dictionary)},
        blocked=sources.naughty_words("en"),
        grades=_grades(dictionary, length),
    )


def _scowl_words(length: int, last_level: int, dialects: tuple[str, ...] = ("*",)) -> set[str]:
    """The lower-case words of up to `length` letters, without their accents."""
    paths = [path for dialect in dialects for path in SCOWL_LISTS.glob(f"{dialect}-words.*")]
    texts = [sources.debian_file("scowl", path) for path in paths if int(path.suffix[1:]) <= last_level]
    unaccented = unicodedata.normalize("NFD", "\n".join(texts)).encode("ascii", "ignore").decode()
    return {word for word in unaccented.split() if len(word) <= length and word.isalpha() and word.islower()}


def _common_words(length: int) -> set[str]:
    zipf_frequency = sources.python_module("wordfreq").zipf_frequency
    return {
        word
        for level, least in TARGET_THRESHOLDS
        for word in _scowl_words(length, level, TARGET_DIALECTS)
        if len(word) == length and zipf_frequency(word, "en") >= least
    }


def _grades(dictionary: set[str], length: int) -> dict[str, Grade]:
    zipf_frequency = sources.python_module("wordfreq").zipf_frequency
    thresholds = (*GRADE_THRESHOLDS, *S_FORM_THRESHOLDS, *ED_FORM_THRESHOLDS, *ING_OR_EST_FORM_THRESHOLDS)
    levels = {level for level, _, _ in thresholds}
    words_up_to = {level: _scowl_words(length, level) for level in levels}

    def graded(word: str) -> Grade:
        reached = (
            grade
            for level, least, grade in _thresholds(word, dictionary)
            if word in words_up_to[level] and zipf_frequency(word, "en") >= least
        )
        return next(reached, Grade.OBSCURE)

    return {word: graded(word) for word in dictionary if len(word) == length}


def _thresholds(word: str, dictionary: set[str]) -> tuple[tuple[int, float, Grade], ...]:
    """Puzzles avoid forms in -s, -ed, -ing and -est, but set irregular ones as readily as any word."""
    if _stems_before_s(word) & dictionary:
        return S_FORM_THRESHOLDS
    if word.endswith("ed") and _is_inflected(word, dictionary):
        return ED_FORM_THRESHOLDS
    if word.endswith(("ing", "est")) and any(set(forms) - {word} for forms in _lemmas(word).values()):
        return ING_OR_EST_FORM_THRESHOLDS
    return GRADE_THRESHOLDS


def _lemmas(word: str) -> dict[str, tuple[str, ...]]:
    """Part of speech → the dictionary forms that the word may belong to; empty for an unknown word."""
    return dict(sources.python_module("lemminflect").getAllLemmas(word))


def _is_inflected(word: str, dictionary: set[str]) -> bool:
    if lemmas := _lemmas(word):
        return not any(word in forms for forms in lemmas.values())
    return word.endswith("ed") or bool(_stems_before_s(word) & dictionary)


def _is_plural(word: str, dictionary: set[str]) -> bool:
    """A noun's plural by the lexicon, or else a word plus -s, unless that word is known and is no noun."""
    if nouns := _lemmas(word).get("NOUN"):
        return any(noun != word for noun in nouns)
    stems = _stems_before_s(word) & dictionary
    return any("NOUN" in lemmas or not lemmas for lemmas in map(_lemmas, stems))


def _stems_before_s(word: str) -> set[str]:
    if not word.endswith("s") or word.endswith("ss"):
        return set()
    stems = {word[:-1]}
    if word.endswith("ies"):
        stems.add(word[:-3] + "y")
    if word.endswith(("ses", "xes", "zes", "ches", "shes", "oes")):
        stems.add(word[:-2])
    return stems


def _scowl_credit() -> Credit:
    return sources.credit(
        "SCOWL (Spell Checker Oriented Word Lists)",
        sources.debian_version("scowl"),
        "SCOWL's own permissive notices",
        sources.debian_file("scowl", SCOWL_COPYRIGHT),
    )


def _word_list_credit(licence: str) -> Credit:
    origin = "Its English words come from https://github.com/atebits/Words."
    return sources.credit("word-list", WORD_LIST_VERSION, "MIT", f"{origin}\n\n{licence}")


def _lemminflect_credit() -> Credit:
    sources.python_module("lemminflect")
    use = (
        "Used to tell plurals and other inflected forms. Its dictionary derives from the SPECIALIST Lexicon "
        "of the US National Institutes of Health."
    )
    notice = f"{use}\n\n{sources.python_licence('lemminflect')}"
    return sources.credit("LemmInflect", sources.python_version("lemminflect"), "MIT", notice)
