"""Where a script's words come from: a shipped bank, or its own lists."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from solver.engine.lexicon import Lexicon
from solver.engine.rules import LENGTHS, WORD_LENGTH
from solver.library.inputs import Reader, require_choice
from solver.library.words import Words
from wordbank.weights import all_weights

# A wheel carries the banks inside the `config` package; a checkout has them beside it.
_ROOT = Path(__file__).resolve().parents[2]
BANKS_DIR = _ROOT / "config" / "fixtures" if (_ROOT / "config" / "fixtures").is_dir() else _ROOT / "fixtures"


def load(code: str, length: int = WORD_LENGTH) -> Words:
    """A language's bank as it is shipped, without what a site's curators may have changed."""
    paths = {}
    for path in sorted(BANKS_DIR.glob("word-bank-*.json")):
        language, _dash, letters = path.stem.removeprefix("word-bank-").partition("-")
        paths[language, int(letters or WORD_LENGTH)] = path
    require_choice("shipped language", code, dict.fromkeys(language for language, _ in paths))
    if length not in (lengths := sorted(shipped for language, shipped in paths if language == code)):
        choices = ", ".join(map(str, lengths))
        raise ValueError(f"No bank of length {length!r} is shipped for {code!r}; choose from {choices}.")
    return _read_bank(paths[code, length])


def from_words(
    answers: Iterable[str],
    guesses: Iterable[str] | None = None,
    *,
    weights: Mapping[str, float] | None = None,
    everyday: Iterable[str] = (),
) -> Words:
    """Lists in any alphabet, of one length from 4 to 8. The answers may always be guessed, and are everyday.

    `weights` are for the `weighted` pool, from just over 0 to 1. Without one, an answer has 1 and any other
    word 0.05.
    """
    reader, weights = Reader(), {} if weights is None else weights
    if not (targets := reader.words(answers, "answers")):
        raise ValueError("`answers` has no words.")
    [(length, _count)] = Counter(map(len, targets)).most_common(1)
    if length not in LENGTHS:
        raise ValueError(
            f"In `answers`: words must have {min(LENGTHS)} to {max(LENGTHS)} letters, not {length}."
        )
    reader = Reader(length=length)
    if not isinstance(weights, Mapping):
        raise ValueError("`weights` must map words to numbers.")
    for word, weight in weights.items():
        if not isinstance(weight, int | float) or not 0 < weight <= 1:
            raise ValueError(f"The weight of {word!r} must be a number over 0 and at most 1, not {weight!r}.")
    lexicon = Lexicon(
        reader.words(targets, "answers"),
        reader.words(() if guesses is None else guesses, "guesses"),
        weights=dict(zip(reader.words(weights, "weights"), weights.values(), strict=True)),
        everyday=reader.words(everyday, "everyday"),
    )
    return Words(lexicon, reader)


@cache
def _read_bank(path: Path) -> Words:
    """As plain JSON, since the site's reader needs Django for its messages. A test holds the two equal."""
    bank = json.loads(path.read_text(encoding="utf-8"))
    language, plurals = bank["language"], set(bank["plurals"])
    playable = set(bank["guessable"]).difference(bank["blocked"], bank["removed"])
    listed = {target["word"] for target in bank["targets"] if not target.get("retired")}
    targets = listed & playable - plurals
    lexicon = Lexicon(
        targets,
        playable,
        vowels=language["vowels"],
        starters=language["starters"],
        letter_frequencies=language["letterFrequencies"],
        weights=all_weights(playable, bank.get("weights", {}), targets, plurals),
        everyday=set(bank.get("everyday", ())) - plurals,
    )
    return Words(lexicon, Reader(language["alphabet"], language["fold"], lexicon.length))
