"""Whether two words surely share a root.

A match refuses a curator's hint, so these rules would rather miss a root than invent one. A stemmer cannot
do that job: it keeps baker apart from bake and книга from книжный, yet joins suite to suit. See `likeness`.
"""

import re
from string import ascii_lowercase

SHORTEST_ROOT = 3
# In a language without rules of its own, words that begin with this many letters alike count as related.
SHARED_BEGINNING = 4

_ENGLISH_SUFFIXES = (
    "s", "es", "ed", "en", "er", "ers", "est", "ing", "ings", "y", "ies", "ied", "ier", "iest", "ily",
    "iness", "ly", "ness", "ful", "less", "ish", "ment", "able",
)  # fmt: skip
# Un- is nearly always a prefix; re- opens too many plain words (relay, resin) to count except before these.
_ENGLISH_PREFIX = re.compile("^(?:un(?!der|it|if|ion|til|cle)|re(?=fit|mix|new|pay|run|set|try|use))")
# Everyday words that only seem to be a shorter word plus a suffix: carry has nothing to do with car.
_ENGLISH_WHOLE_WORDS = {
    "adder", "alien", "alley", "apply", "bandy", "batty", "belly", "booty", "buddy", "bully", "canny",
    "caper", "carry", "corner", "coven", "cover", "cower", "curry", "doily", "early", "every", "fairy",
    "filly", "forty", "gravy", "happen", "haven", "heaven", "honest", "honey", "inner", "jetty", "kitty",
    "laden", "lever", "linen", "liver", "manner", "marry", "musty", "offer", "paddy", "parry", "party",
    "patty", "penny", "pepper", "petty", "poppy", "potty", "putty", "ready", "seven", "sever", "story",
    "study", "tabby", "tally", "taper", "testy", "tower", "under", "wager", "weary", "witness",
    "bunny", "deter", "irony", "muggy", "phony", "suitable", "tuber",
}  # fmt: skip
# What may stand before a suffix that starts with a vowel: not the br of bring, nor the che of cheer.
_ENGLISH_STEM = re.compile("(?=.*[aeiouy])(?:.{2,}|[aeiou])[^e]")
_SHORT_SYLLABLE = re.compile("[^aeiou]*[aeiou][^aeiouwxy]")

_RUSSIAN_ALPHABET = "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"
_RUSSIAN_ENDING = re.compile(
    "(?:[аяыи]ми|[ое]го|[ое]му|[аеиоуыюя][ейюя]|ии|[аяыи]х|[аеиоыя]м|[ое]в|[аеийоуыьюя])$"
)
_RUSSIAN_SUFFIXES = (
    "к", "ик", "ок", "ек", "ец", "очк", "ечк", "ушк", "ищ", "н", "ьн", "ник", "ниц", "ов", "ев", "ск", "ист",
    "ян", "ин", "щик", "чик", "ьник", "ьниц",
)  # fmt: skip
# Each spells the root of two unrelated families: месть and место, пасть and паста, пар and парик.
_RUSSIAN_HOMONYMS = {
    "бабк", "вен", "весел", "весл", "виск", "граф", "груд", "древ", "жест", "залог", "казн", "карт", "корм",
    "крас", "кров", "круп", "ливр", "лют", "мед", "мест", "олив", "пар", "парт", "паст", "плат", "плот",
    "покр", "порох", "посл", "прав", "пушк", "рол", "свар", "слив", "спор", "стал", "сто", "стоп", "тест",
    "угол", "улик", "улиц", "фонд",
}  # fmt: skip
_RUSSIAN_SOFTENED = {"ж": "г", "ч": "кц", "ш": "х"}


def language_of(alphabet: str) -> str | None:
    """The language whose rules suit the alphabet, if there is one."""
    if set(alphabet) <= set(ascii_lowercase):
        return "english"
    return "russian" if set(alphabet) <= set(_RUSSIAN_ALPHABET) else None


def share_root(word: str, other: str, alphabet: str) -> bool:
    """Both words are normalised; the alphabet picks the rules."""
    language = language_of(alphabet)
    if language == "english":
        return bool(english_roots(word) & english_roots(other))
    if language == "russian":
        return _share_russian_root(word, other)
    return len(other) >= SHARED_BEGINNING and word[:SHARED_BEGINNING] == other[:SHARED_BEGINNING]


def english_roots(word: str) -> set[str]:
    roots = {word, _ENGLISH_PREFIX.sub("", word)}
    if word not in _ENGLISH_WHOLE_WORDS:
        for suffix in filter(word.endswith, _ENGLISH_SUFFIXES):
            roots |= english_bases(word.removesuffix(suffix), suffix)
    return {root for root in roots if len(root) >= SHORTEST_ROOT}


def english_bases(stem: str, suffix: str) -> set[str]:
    """Undo what a suffix does to spelling: bak(ing) is bake, sunn(y) is sun, happ(ily) is happy."""
    if suffix[0] not in "aeiy":
        return {stem}
    if suffix.startswith(("ie", "ily", "iness")):
        return {stem + "y", *english_bases(stem, "y")}
    if not _ENGLISH_STEM.fullmatch(stem):
        return set()
    bases = {stem + "e"}
    if not _SHORT_SYLLABLE.fullmatch(stem):
        bases.add(stem)
    if stem[-1] == stem[-2]:
        bases.add(stem[:-1])
    return bases


def _share_russian_root(word: str, other: str) -> bool:
    """Three letters in common are chance half the time (чайка, чай), except before -ик (домик, дом)."""
    shared = russian_roots(word) & russian_roots(other)
    if not shared.isdisjoint(_RUSSIAN_HOMONYMS):
        return False
    stems = russian_stem(word), russian_stem(other)
    diminutive = stems[0] in {other + "ик", stems[1] + "ик"}
    declined = stems[0] == stems[1] and word[:-1] == other[: len(word) - 1]
    # A root ends in a consonant: кабак and кабан share none.
    return diminutive or declined or any(re.fullmatch(".{3,}[^аеиоуыьэюя]", root) for root in shared)


def russian_stem(word: str) -> str:
    return _RUSSIAN_ENDING.sub("", word)


def russian_roots(word: str) -> set[str]:
    stem = russian_stem(word)
    # The к of ложка is still there in ложечка, as ч.
    roots = {word, stem, word.rstrip("аеийоыья"), re.sub("[ео]чк$", "к", stem)}
    for suffix in filter(stem.endswith, _RUSSIAN_SUFFIXES):
        root = stem.removesuffix(suffix)
        roots |= {root, *(root[:-1] + hard for hard in _RUSSIAN_SOFTENED.get(root[-1:], ""))}
    # The vowel that drops out when a noun declines: ветер, ветра.
    return roots | {re.sub("[ео](?=[клнрц]$)", "", word)}
