"""What is particular to the shipped Russian bank."""

import re
from pathlib import Path

import pytest

from wordbank.bankfile import parse_bank_file

FIXTURE = Path(__file__).resolve().parents[2] / "fixtures" / "word-bank-ru.json"


@pytest.fixture(scope="module")
def bank():
    return parse_bank_file(FIXTURE.read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def hints(bank):
    return {target.word: target.hint for target in bank.targets if not target.retired}


def test_there_are_enough_guessable_words(bank):
    assert len(set(bank.guessable)) >= 4500


def test_yo_is_folded_and_short_i_is_kept(hints):
    assert {"актер", "ковер", "чайка", "музей"} <= set(hints)


def test_nouns_that_look_like_names_or_other_forms_are_targets(hints):
    assert {"банка", "мороз", "турка", "роман", "белка", "бугор"} <= set(hints)


@pytest.mark.parametrize("word", ["волга", "рыжий", "погиб", "книгу", "вдруг", "бздых", "гнохн"])
def test_only_common_nouns_in_the_nominative_are_guessable(bank, word):
    assert word not in bank.guessable


@pytest.mark.parametrize("word", ["генри", "ляпис", "фигня", "годик", "немец"])
def test_an_unfair_answer_is_still_a_guess(bank, hints, word):
    assert word in bank.guessable
    assert word not in hints


def test_plural_only_nouns_are_guessable_and_flagged(bank):
    assert {"сутки", "дрова", "щипцы", "шорты", "мюсли"} <= set(bank.plurals) & set(bank.guessable)


def test_nominative_plurals_are_guessable_and_flagged(bank):
    assert {"стихи", "носки", "тапки", "книги", "озера", "вайбы"} <= set(bank.plurals) & set(bank.guessable)


def test_a_plural_form_that_is_also_a_singular_noun_is_not_flagged(bank):
    assert {"тесла", "ханты", "ралли"} <= set(bank.guessable) - set(bank.plurals)


def test_slurs_are_guessable_and_blocked_in_either_number(bank):
    assert {"кацап", "хохол", "хохлы"} <= set(bank.blocked) & set(bank.guessable)


def test_no_hint_mixes_latin_letters_into_a_russian_word(hints):
    mixed = re.compile("[a-z][а-яё]|[а-яё][a-z]", re.IGNORECASE)
    assert [hint for hint in hints.values() if mixed.search(hint)] == []
