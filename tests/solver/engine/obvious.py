"""Slow, obvious versions of what the engine does, from the plain rules alone, and lists to try them on."""

import random
from collections import Counter, defaultdict
from functools import cache, lru_cache
from math import inf, log2

from solver.engine.lexicon import Lexicon
from solver.engine.rules import Row, feedback, fits, hard_mode_breach, is_win

FREQUENCIES = {"a": 0.082, "b": 0.015, "c": 0.028, "d": 0.043, "e": 0.127, "f": 0.015, "s": 0.063}


def lexicon_of(targets, others="", **language):
    return Lexicon(targets.split(), others.split(), **language)


def random_words(chance, count, letters):
    return sorted({"".join(chance.choices(letters, k=5)) for _ in range(count)})


def random_lexicon(seed, targets, others, letters="abcdefs"):
    """So few letters that most words repeat one."""
    chance = random.Random(seed)
    lists = random_words(chance, targets, letters), random_words(chance, others, letters)
    return Lexicon(*lists, vowels="ae", letter_frequencies=FREQUENCIES)


def trap_lexicon(seed):
    """A few families of words that differ in one place, like -atch, and a few probes that may help."""
    chance, letters = random.Random(seed), "abcdefghs"
    targets = set()
    for stem in random_words(chance, chance.randint(1, 3), letters[:4]):
        place = chance.randrange(5)
        for letter in chance.sample(letters, chance.randint(3, 7)):
            targets.add(stem[:place] + letter + stem[place + 1 :])
    targets = chance.sample(sorted(targets), min(len(targets), 12))
    return Lexicon(
        targets, random_words(chance, chance.randint(0, 14), letters), letter_frequencies=FREQUENCIES
    )


cached_feedback = lru_cache(1 << 16)(feedback)


def groups(guess, pool):
    found = defaultdict(list)
    for word in pool:
        found[cached_feedback(guess, word)].append(word)
    return found


def bits(guess, pool):
    return sum(
        len(group) / len(pool) * log2(len(pool) / len(group)) for group in groups(guess, pool).values()
    )


def expected_left(guess, pool):
    return sum(len(group) ** 2 for group in groups(guess, pool).values()) / len(pool)


def letter_score(word):
    factor = {5: 1, 4: 0.7, 3: 0.4}.get(len(set(word)), 0.1)
    return sum(FREQUENCIES.get(letter, 0) for letter in word) * factor


def positional(word, pool):
    return sum(other[place] == word[place] for other in pool for place in range(5))


def tie_break(word):
    return -round(letter_score(word), 9), word


def legal(lexicon, rows, hard):
    return [word for word in lexicon.guessable if not (hard and hard_mode_breach(word, rows))]


def pick(name, lexicon, rows, hard):
    """The guess of a strategy that looks one guess ahead."""
    pool = [word for word in lexicon.targets if fits(word, rows)]
    pool = pool or [word for word in lexicon.guessable if fits(word, rows)]
    holders = Counter(letter for word in pool for letter in set(word))
    untried = lexicon.vowels - {letter for row in rows for letter in row.guess}
    cost = {
        "entropy": lambda word: (-round(bits(word, pool), 9), word not in pool),
        "frequency": lambda word: -sum(holders[letter] for letter in set(word)),
        "vowel-first": lambda word: (
            -len(untried & set(word)),
            -sum(holders[letter] for letter in set(word)),
        ),
        "greedy": lambda word: round(expected_left(word, pool), 9),
        "positional": lambda word: -positional(word, pool),
    }[name]
    words = legal(lexicon, rows, hard) if name == "entropy" else pool
    return min(words, key=lambda word: (cost(word), tie_break(word)))


def totals(position, left):
    """Every legal guess's lowest total within `left` guesses, by trying everything; inf if it has none."""

    split = cache(groups)
    breaks = cache(lambda word, row: hard_mode_breach(word, [row]))

    @cache
    def best(pool, allowed, left):
        if not left:
            return inf
        if len(pool) == 1:
            return 1
        return min(total(guess, pool, allowed, left) for guess in allowed if len(split(guess, pool)) > 1)

    @cache
    def still_allowed(allowed, row):
        return allowed - {word for word in allowed if breaks(word, row)} if position.hard else allowed

    def total(guess, pool, allowed, left):
        return len(pool) + sum(
            best(tuple(group), still_allowed(allowed, Row(guess, colours)) if group[1:] else None, left - 1)
            for colours, group in split(guess, pool).items()
            if not is_win(colours)
        )

    allowed = frozenset(legal(position.lexicon, position.rows, position.hard))
    return {guess: total(guess, position.candidates, allowed, left) for guess in allowed}


def check_tree(games, targets, guessable, *, hard=False):
    """Replay each answer's guesses with the plain rule: they are legal, win, and follow from feedback."""
    assert sorted(games) == sorted(targets)
    guessable, next_guess = set(guessable), {}
    for answer, guesses in games.items():
        assert guesses.index(answer) == len(guesses) - 1
        rows = ()
        for guess in guesses:
            assert guess in guessable
            assert not (hard and hard_mode_breach(guess, rows))
            assert next_guess.setdefault(rows, guess) == guess
            rows += (Row(guess, feedback(guess, answer)),)


def check_evaluation(result, lexicon, *, hard=False):
    games = {answer: [step.guess for step in game] for answer, game in result.games.items()}
    check_tree(games, lexicon.targets, lexicon.guessable, hard=hard)
