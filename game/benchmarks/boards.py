"""Seeded requests for the solver and the review, from ordinary to as costly as we know how to make them."""

from random import Random
from typing import Any

from game.analysis.pools import ADVICE_POOLS, REVIEW_POOLS
from game.benchmarks.harness import Client
from solver.engine.conflicts import MAX_ROWS
from solver.engine.rules import MAX_GUESSES, WORD_LENGTH, feedback
from solver.results import store_for
from solver.results.lexicons import lexicon_for
from wordbank.snapshot import Bank

Body = dict[str, Any]

RARE_LETTERS = 7


def client_with_openers(bank: Bank) -> Client:
    """A client of a site that has cached its best openers, and none of the results that advice could use."""
    for hard in (False, True):
        store_for(bank).fill_optimal(hard)
    return Client(bank)


def row_of(guess: str, answer: str) -> Body:
    return {"guess": guess, "result": feedback(guess, answer)}


def ordinary_board(bank: Bank, rng: Random) -> Body:
    answer, *guesses = rng.sample(lexicon_for(bank).targets, rng.randint(1, 5))
    return _board([row_of(guess, answer) for guess in guesses], rng)


def awkward_board(bank: Bank, rng: Random) -> Body:
    """Rows that use up guesses and tell little; now and then, twelve that describe different words."""
    words = lexicon_for(bank).guessable
    if rng.random() < 0.05:
        return _board([row_of(_weak_guess(bank, rng), rng.choice(words)) for _ in range(MAX_ROWS)], rng)
    answer = rng.choice(words)
    rows = [row_of(_weak_guess(bank, rng), answer) for _ in range(rng.randint(1, 3))]
    return _board(rows + rows[:1] * rng.choice([0, 0, 0, 1, 2, 3, MAX_ROWS - 3]), rng)


def ordinary_game(bank: Bank, rng: Random) -> Body:
    """It opens with a starter, or with any target of five different letters."""
    lexicon = lexicon_for(bank)
    openers = rng.choice(
        [lexicon.starters, [word for word in lexicon.targets if len(set(word)) == WORD_LENGTH]]
    )
    return _game([rng.choice(openers), *rng.sample(lexicon.targets, rng.randint(1, MAX_GUESSES - 1))], rng)


def awkward_game(bank: Bank, rng: Random) -> Body:
    """Five different guesses that leave nearly every word, or one that may leave no target and then four."""
    lexicon = lexicon_for(bank)
    guesses = [letter * WORD_LENGTH for letter in rng.sample(_rare_letters(bank), MAX_GUESSES - 1)]
    if rng.random() < 0.5:
        guesses[rng.choice([0, -1])] = _weak_guess(bank, rng)
    return _game([*guesses, rng.choice(rng.choice([lexicon.targets, lexicon.guessable]))], rng)


def _board(rows: list[Body], rng: Random) -> Body:
    board = {"rows": rows, "pool": rng.choice(ADVICE_POOLS), "hardMode": rng.random() < 0.5}
    idea = {"consider": rng.choice(rows)["guess"][::-1]} if rows and rng.random() < 0.2 else {}
    return board | {"everyday": rng.random() < 0.5} | idea


def _game(guesses: list[str], rng: Random) -> Body:
    answer = guesses[-1]
    game = {"answer": answer, "guesses": guesses[: guesses.index(answer) + 1]}
    return game | {"hardMode": rng.random() < 0.5, "pool": rng.choice(REVIEW_POOLS)}


def _weak_guess(bank: Bank, rng: Random) -> str:
    """A word with up to all of its letters replaced by one rare letter."""
    rare, kept = rng.choice(_rare_letters(bank)), rng.sample(range(WORD_LENGTH), rng.randint(0, WORD_LENGTH))
    word = rng.choice(lexicon_for(bank).guessable)
    return "".join(letter if place in kept else rare for place, letter in enumerate(word))


def _rare_letters(bank: Bank) -> list[str]:
    by_frequency = sorted(bank.spelling.alphabet, key=lambda letter: bank.letter_frequencies.get(letter, 0))
    return by_frequency[:RARE_LETTERS]
