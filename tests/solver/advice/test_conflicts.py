from collections import Counter
from itertools import combinations, product
from random import Random

import pytest

from solver.engine.conflicts import KINDS, find_conflict
from solver.engine.known import known_from
from solver.engine.lexicon import Lexicon
from solver.engine.patterns import FEEDBACKS
from solver.engine.rules import Row, feedback, fits
from tests.solver.advice.slow_way import any_letters


def spellings(alphabet):
    return ["".join(letters) for letters in product(alphabet, repeat=5)]


def fewest_rows(rows, words):
    """Every smallest set of rows that none of the words fits."""
    fitting = [{word for word in words if fits(word, [row])} for row in rows]
    for size in range(1, len(rows) + 1):
        sets = combinations(range(len(rows)), size)
        if found := [chosen for chosen in sets if not set.intersection(*(fitting[row] for row in chosen))]:
            return found
    return []


@pytest.mark.parametrize("alphabet", ["abc", "abcd"])
def test_the_kind_and_the_fewest_rows_are_those_of_trying_every_spelling(alphabet):
    rng, every, seen = Random(1), spellings(alphabet), Counter()
    lexicon = Lexicon(rng.sample(every, 20), ())
    for _ in range(150):
        answers = [rng.choice(every)] * 4 + [rng.choice(every)]
        guesses = [
            any_letters(rng, rng.sample(alphabet, rng.randint(1, 3))) for _ in range(rng.randint(1, 6))
        ]
        rows = [
            Row(guess, rng.choice(FEEDBACKS) if rng.random() < 0.05 else feedback(guess, rng.choice(answers)))
            for guess in guesses
        ]
        if not (unlisted := fewest_rows(rows, lexicon.guessable)):
            continue
        unspellable = fewest_rows(rows, every)
        kind, culprits = find_conflict(lexicon, rows, alphabet)
        assert culprits in (unspellable or unlisted), rows
        assert kind == (KINDS[len(culprits) > 1] if unspellable else "unknown_word"), rows
        seen[kind] += 1
    assert min(seen[kind] for kind in KINDS) >= 5


@pytest.mark.parametrize("guess", ["abcde", "aabbc", "abaca", "aaaab"])
def test_a_colouring_is_impossible_exactly_when_no_letters_give_it(guess):
    possible = {feedback(guess, word) for word in spellings("abcdef")}
    lexicon = Lexicon(["zzzzz"], ())
    for colours in FEEDBACKS[1:]:
        kind = find_conflict(lexicon, [Row(guess, colours)], "abcdefz").kind
        assert kind == ("unknown_word" if colours in possible else "impossible_colouring"), colours


def test_twelve_rows_can_all_be_needed():
    alphabet = "abcdefghijkl"
    rows = [Row(letter * 5, "xxxxx") for letter in alphabet]
    lexicon = Lexicon([letter * 5 for letter in alphabet], ())
    assert find_conflict(lexicon, rows, alphabet) == ("contradiction", tuple(range(12)))
    assert find_conflict(lexicon, rows, alphabet + "m") == ("unknown_word", tuple(range(12)))


def test_what_is_known_picks_out_exactly_the_words_that_fit():
    rng, every = Random(2), spellings("abcd")
    for _ in range(60):
        answer, *guesses = rng.sample(every, rng.randint(2, 4))
        rows = [Row(guess, feedback(guess, answer)) for guess in guesses]
        known = known_from(rows)
        for word in every:
            agrees = (
                all(green in (None, letter) for green, letter in zip(known.correct, word, strict=True))
                and all(word[place] != letter for letter, places in known.present.items() for place in places)
                and not set(word) & set(known.absent)
                and all(word.count(letter) >= count for letter, count in known.min_counts.items())
                and all(word.count(letter) == count for letter, count in known.exact_counts.items())
            )
            assert agrees == fits(word, rows), (word, rows)
