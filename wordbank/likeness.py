"""Whether two words probably share a root. A match only warns, so these rules are bolder than `roots`."""

import re
from functools import lru_cache

from wordbank.roots import (
    SHARED_BEGINNING,
    SHORTEST_ROOT,
    english_bases,
    english_roots,
    language_of,
    russian_roots,
    russian_stem,
)

_ENGLISH_PREFIXES = ("a", "be", "de", "em", "en", "im", "in", "on", "re", "to", "up")
_ENGLISH_SUFFIXES = ("age", "al", "ee", "et", "ic", "ie", "ist", "ive", "or", "th", "ure")
_RUSSIAN_PREFIXES = ("в", "вз", "вы", "до", "за", "из", "на", "о", "об", "от", "по", "про", "с", "у")
_RUSSIAN_SUFFIXES = ("ак", "як", "ач", "ар", "яр", "ун", "ух", "яг", "иц", "ыш", "ьб", "б", "ц", "ость")
_RUSSIAN_VERB_ENDING = re.compile("(?:[аеиуыя](?:ть|ет|ют)|[еиуюая]т)(?:ся)?$")


def look_related(word: str, other: str, alphabet: str) -> bool:
    """Both words are normalised; the alphabet picks the rules."""
    language = language_of(alphabet)
    # The stemmer is slow, and most pairs have nothing in common.
    if language is None or not (word[:2] in other or other[:SHORTEST_ROOT] in word):
        return False
    if word[:SHARED_BEGINNING] == other[:SHARED_BEGINNING]:
        return True
    roots, other_roots = _likely_roots(word, language), _likely_roots(other, language)
    return bool(roots & other_roots or _unprefixed(word, language) & other_roots) or any(
        _is_part(root, other, language) for root in roots
    )


@lru_cache(maxsize=50_000)
def _likely_roots(word: str, language: str) -> frozenset[str]:
    import snowballstemmer  # slow to import, and most processes never need it

    # A stemmer keeps state while it works, so threads cannot share one.
    roots = {snowballstemmer.stemmer(language).stemWord(word)}
    if language == "english":
        roots |= english_roots(word)
        for suffix in filter(word.endswith, _ENGLISH_SUFFIXES):
            stem = word.removesuffix(suffix)
            roots |= {stem, stem + "e"} if suffix == "th" else english_bases(stem, "ed")
    else:
        stem = russian_stem(word)
        roots |= russian_roots(word) | {_RUSSIAN_VERB_ENDING.sub("", word)}
        roots |= {stem.removesuffix(suffix) for suffix in _RUSSIAN_SUFFIXES}
    return frozenset(root for root in roots if len(root) >= SHORTEST_ROOT)


def _unprefixed(word: str, language: str) -> set[str]:
    prefixes = _ENGLISH_PREFIXES if language == "english" else _RUSSIAN_PREFIXES
    return {word.removeprefix(prefix) for prefix in prefixes}


def _is_part(root: str, compound: str, language: str) -> bool:
    """As sun is of sunshine, рыб of рыболов and школ of дошкольник."""
    if len(root) > SHORTEST_ROOT:
        return root in compound
    return re.match(root + ("[^aeiouy].{3}" if language == "english" else "[ое].{3}"), compound) is not None
