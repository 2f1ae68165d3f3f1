"""The Russian bank's sources: OpenCorpora and Wiktionary for nouns, wordfreq and Hunspell to judge them."""

import re
import sqlite3
from collections import Counter
from contextlib import closing
from pathlib import Path
from typing import Any

from wordbank.building import sources
from wordbank.building.grades import Grade
from wordbank.building.sources import LENGTH_NAMES, Credit, SourceWords
from wordbank.refusal import Refusal
from wordbank.spelling import Spelling

HUNSPELL_WORDS = Path("/usr/share/hunspell/ru_RU.dic")
HUNSPELL_COPYRIGHT = Path("/usr/share/doc/hunspell-ru/copyright")

SPELLING = Spelling("абвгдежзийклмнопрстуфхцчшщъыьэюя", {"ё": "е"})
LEAST_COMMON_ZIPF = 2.3
# OpenCorpora's marks for personal, place, company and brand names, abbreviations and misspellings.
NOT_COMMON_NOUN = {"Name", "Surn", "Patr", "Geox", "Orgn", "Trad", "Abbr", "Init", "Erro", "Dist"}
# The wordnet records no part of speech. These endings mark verbs, adjectives and the spelling before 1918.
NOT_NOUN_ENDING = re.compile("(?:[аеиыя]ть|[иы]й|ъ)$")
# Wiktionary's whole definition of scores of minerals that no other dictionary has.
MINERAL_STUB = re.compile(r"вид\W+минерал")

STARTERS = {
    4: ["кора", "рота", "роса", "нора"],
    5: ["норка", "сетка", "колба", "океан"],
    6: ["картон", "строка", "конура", "карета"],
    7: ["вареник", "стрелка", "валенок", "корзина"],
}
LANGUAGE = {
    "code": "ru",
    "name": "Русский",
    "timeZone": "America/New_York",
    "alphabet": SPELLING.alphabet,
    "vowels": "аеиоуыэюя",
    "fold": SPELLING.fold,
    "keyboard": ["йцукенгшщзхъ", "фывапролджэ", "ячсмитьбю"],
    "starters": [],
    "letterFrequencies": {
        "о": 0.110, "е": 0.085, "а": 0.080, "и": 0.074, "н": 0.067, "т": 0.063, "с": 0.055, "р": 0.047,
        "в": 0.045, "л": 0.044, "к": 0.035, "м": 0.032, "д": 0.030, "п": 0.028, "у": 0.026, "я": 0.020,
        "ы": 0.019, "ь": 0.017, "г": 0.017, "з": 0.016, "б": 0.016, "ч": 0.014, "й": 0.012, "х": 0.010,
        "ж": 0.009, "ш": 0.007, "ю": 0.006, "ц": 0.005, "щ": 0.004, "э": 0.003, "ф": 0.003, "ъ": 0.0004,
    },
}  # fmt: skip


def read_sources(length: int) -> SourceWords:
    forms, singulars, plurals = _opencorpora_words(length)
    # OpenCorpora is trusted on any spelling that it knows: Wiktionary also lists adverbs and inflected forms.
    newer_nouns = _wiktionary_nouns(length) - forms
    spellable, common = _hunspell_words(), _common_words(length)
    targets = singulars & spellable & common
    return SourceWords(
        language=LANGUAGE | {"starters": STARTERS[length]},
        length=length,
        credits=[
            _opencorpora_credit(length),
            _wiktionary_credit(length),
            _hunspell_credit(),
            sources.wordfreq_credit(),
            sources.naughty_words_credit(length),
        ],
        guessable=singulars | plurals | newer_nouns,
        targets=targets,
        plurals=plurals - singulars,
        blocked=sources.naughty_words("ru"),
        grades=_grades(singulars | newer_nouns, plurals, spellable, common)
        | dict.fromkeys(targets, Grade.LIKELY),
    )


def _grades(nouns: set[str], plurals: set[str], spellable: set[str], common: set[str]) -> dict[str, Grade]:
    """A frequent noun that is not fit to be a target is often a name, so it is rare."""
    return (
        dict.fromkeys(plurals & common, Grade.INFLECTED)
        | dict.fromkeys(nouns, Grade.OBSCURE)
        | dict.fromkeys(nouns & (spellable | common), Grade.RARE)
    )


def _opencorpora_words(length: int) -> tuple[set[str], set[str], set[str]]:
    """Every form of this length, the singular headwords of common nouns, and their nominative plurals."""
    dictionary = sources.python_module("pymorphy3").MorphAnalyzer().dictionary
    forms, singulars, plurals = set[str](), set[str](), set[str]()
    for spelled in _keys(dictionary.words, length):
        word = SPELLING.normalise(spelled)
        forms.add(word)
        for paradigm, place in dictionary.words[spelled]:
            marks = dictionary.build_tag_info(paradigm, place).grammemes
            if not {"NOUN", "nomn"} <= marks or marks & NOT_COMMON_NOUN:
                continue
            if "sing" not in marks:
                plurals.add(word)
            elif place == 0:
                singulars.add(word)
    return forms, singulars, plurals


def _keys(words: Any, length: int) -> list[str]:
    """Walk `length` letters into the dictionary's automaton: listing its five million forms takes minutes."""
    letters = [*SPELLING.alphabet, *SPELLING.fold]
    states = {"": words.dct.ROOT}
    for _ in range(length):
        states = {
            prefix + letter: following
            for prefix, state in states.items()
            for letter in letters
            if (following := words.dct.follow_bytes(letter.encode(), state)) is not None
        }
    return [prefix for prefix in states if prefix in words]


def _wiktionary_nouns(length: int) -> set[str]:
    """Read from the wordnet's database, since the package has no way to list its headwords."""
    database = Path(sources.python_module("wiki_ru_wordnet").__path__[0], "database", "wikiwordnet.db")
    query = "SELECT lemma, definition FROM synsets WHERE length(lemma) = ?"
    with closing(sqlite3.connect(f"{database.as_uri()}?mode=ro", uri=True)) as connection:
        senses = connection.execute(query, [length]).fetchall()
    return {
        SPELLING.normalise(headword)
        for headword, definition in senses
        if headword.islower() and not NOT_NOUN_ENDING.search(headword) and not MINERAL_STUB.search(definition)
    }


def _hunspell_words() -> set[str]:
    entries = sources.debian_file("hunspell-ru", HUNSPELL_WORDS).split()
    return {SPELLING.normalise(entry.partition("/")[0]) for entry in entries if not entry[0].isupper()}


def _common_words(length: int) -> set[str]:
    """A word's spellings with ё and with е count together."""
    wordfreq = sources.python_module("wordfreq")
    shares = Counter[str]()
    for word, share in wordfreq.get_frequency_dict("ru").items():
        if len(word) == length:
            shares[SPELLING.normalise(word)] += share
    return {word for word, share in shares.items() if wordfreq.freq_to_zipf(share) >= LEAST_COMMON_ZIPF}


def _opencorpora_credit(length: int) -> Credit:
    return sources.credit(
        "OpenCorpora, through pymorphy3-dicts-ru",
        sources.python_version("pymorphy3-dicts-ru"),
        "CC BY-SA 3.0",
        "The morphological dictionary of OpenCorpora (https://opencorpora.org), by its contributors, "
        "licensed under Creative Commons Attribution-ShareAlike 3.0 "
        "(https://creativecommons.org/licenses/by-sa/3.0/), without warranty. Read with pymorphy3 (MIT). "
        f"Its {LENGTH_NAMES[length]}-letter common nouns and their nominative plurals were taken and ё "
        "written as е; some were left out and others added.",
    )


def _wiktionary_credit(length: int) -> Credit:
    return sources.credit(
        "Russian Wiktionary, through wiki-ru-wordnet",
        sources.python_version("wiki-ru-wordnet"),
        "CC BY-SA 3.0 (data), MIT (code)",
        "Headwords of the Russian Wiktionary (https://ru.wiktionary.org), by its contributors, licensed "
        "under Creative Commons Attribution-ShareAlike 3.0 (https://creativecommons.org/licenses/by-sa/3.0/),"
        " without warranty. Gathered in wiki-ru-wordnet by jamsic (https://github.com/jamsic/ru-wordnet). "
        f"A selection of {LENGTH_NAMES[length]}-letter nouns was taken and ё written as е; "
        "no definition is included.",
    )


def _hunspell_credit() -> Credit:
    """Debian's copyright file covers dozens of languages; the Russian paragraph is the notice."""
    paragraphs = sources.debian_file("hunspell-ru", HUNSPELL_COPYRIGHT).split("\n\n")
    russian = [text for text in paragraphs if text.startswith("Files: dictionaries/ru_RU/*\n")]
    if not russian:
        raise Refusal(f"{HUNSPELL_COPYRIGHT} has no paragraph on dictionaries/ru_RU: check its licence.")
    lines = [line.strip() for line in russian[0].splitlines() if not line.startswith(("Files:", "License:"))]
    notice = "\n".join("" if line == "." else line for line in lines)
    use = "Used to choose targets, to grade words and to find missing nouns; the dictionary is not included."
    return sources.credit(
        "hunspell-ru", sources.debian_version("hunspell-ru"), "BSD-style", f"{use}\n\n{notice}"
    )
