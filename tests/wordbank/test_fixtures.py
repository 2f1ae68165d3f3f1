"""The shipped banks."""

import json
from functools import cache
from itertools import pairwise
from pathlib import Path

import pytest
from django.core.management import call_command

from tests.support.reference import reference_words
from wordbank.bankfile import parse_bank_file, render_bank_file
from wordbank.building.decisions import read_decisions
from wordbank.building.grades import read_grade_decisions
from wordbank.fairness import breaches, doubts
from wordbank.keys import bank_key, split_key
from wordbank.spelling import Spelling

CHECKOUT = Path(__file__).resolve().parents[2]
FIXTURES = CHECKOUT / "fixtures"

OTHER_LENGTHS = [bank_key(code, length) for code in ("en", "ru") for length in (4, 6, 7)]
each_bank = pytest.mark.parametrize("code", ["en", "ru", *OTHER_LENGTHS])


def text_of(code):
    return (FIXTURES / f"word-bank-{code}.json").read_text(encoding="utf-8")


@cache
def shipped(code):
    return parse_bank_file(text_of(code))


def spelling_of(code):
    language = shipped(code).language
    return Spelling(language["alphabet"], language["fold"], shipped(code).length)


def in_play(code):
    return [target for target in shipped(code).targets if not target.retired]


@pytest.mark.parametrize(
    ("code", "least"), [("en", 2000), ("ru", 1200), *((code, 400) for code in OTHER_LENGTHS)]
)
def test_there_are_enough_targets(code, least):
    assert len({target.word for target in in_play(code)}) >= least


@pytest.mark.parametrize("code", OTHER_LENGTHS)
def test_another_length_shares_its_languages_settings(code):
    language, length = split_key(code)
    bank = shipped(code)
    assert bank.length == length
    assert bank.language | {"starters": []} == shipped(language).language | {"starters": []}
    assert [credit["name"] for credit in bank.credits] == [
        credit["name"] for credit in shipped(language).credits
    ]
    assert set(bank.language["starters"]) <= {*bank.everyday, *(target.word for target in in_play(code))}


@each_bank
def test_the_file_breaks_no_rule(code):
    assert breaches(shipped(code)) == []


@each_bank
def test_no_hint_draws_a_warning(code):
    assert doubts(shipped(code)) == []


def test_the_loaded_banks_pass_the_check(shipped_banks, capsys):
    call_command("check_wordbank", "--json")
    counts = {code: report["targets"] for code, report in json.loads(capsys.readouterr().out).items()}
    assert counts == {code: len(in_play(code)) for code in {"en", "ru", *shipped_banks}}


@each_bank
def test_the_file_is_laid_out_as_the_builder_writes_it(code):
    assert render_bank_file(shipped(code)) == text_of(code)


@each_bank
def test_no_two_targets_share_a_hint(code):
    hints = [target.hint.casefold() for target in in_play(code)]
    assert len(set(hints)) == len(hints)


@each_bank
def test_ids_do_not_follow_the_alphabet(code):
    rises = [first.word < second.word for first, second in pairwise(shipped(code).targets)]
    assert 0.4 < sum(rises) / len(rises) < 0.6


@each_bank
def test_the_file_agrees_with_the_decision_files(code):
    bank = shipped(code)
    decisions = read_decisions(FIXTURES / "curation" / code, spelling_of(code))
    guessable = set(bank.guessable)
    for words, must_have, must_lack in [
        (guessable, decisions.guessable.add, decisions.guessable.drop),
        ({target.word for target in in_play(code)}, decisions.targets.add, decisions.targets.drop),
        (set(bank.plurals), decisions.plurals.add & guessable, decisions.plurals.drop),
        (set(bank.blocked), decisions.blocked.add & guessable, decisions.blocked.drop),
    ]:
        assert must_have - words == set()
        assert must_lack & words == set()


@each_bank
def test_the_file_agrees_with_the_graded_words(code):
    bank = shipped(code)
    graded = read_grade_decisions(FIXTURES / "curation" / code / "weights", spelling_of(code))
    assert {word: bank.weights.get(word) for word in graded.grades} == {
        word: grade.weight for word, grade in graded.grades.items()
    }
    assert set(bank.everyday).isdisjoint([*graded.crude, *bank.blocked])


@each_bank
def test_every_word_but_the_targets_in_play_has_a_weight(code):
    bank = shipped(code)
    assert set(bank.weights) == set(bank.guessable) - {target.word for target in in_play(code)}


@pytest.mark.parametrize(
    ("code", "likeliest_first"),
    [
        ("en", "taken butte tired jumps buteo"),
        ("en", "women kinky mixed asked zinky"),
        ("en", "drawn gonna cakes aalii"),
        ("ru", "пацан шорты пивко стихи камча"),
        ("en-4", "fled vlog iced cats"),
        ("en-6", "always matcha asking walked apples"),
        ("en-7", "species chatbot walking climbed rabbits"),
        ("ru-4", "очки вайб дома абыз"),
        ("ru-6", "деньги ачивка столик яблоки абджад"),
        ("ru-7", "ножницы лайфхак собачка корабли ааленец"),
    ],
)
def test_weights_follow_what_people_set(code, likeliest_first):
    weights = [shipped(code).weights[word] for word in likeliest_first.split()]
    assert weights == sorted(set(weights), reverse=True)


@pytest.mark.parametrize(
    ("code", "known", "unknown_or_crude"),
    [
        (
            "en",
            "taken women drawn cakes asked gouda",
            "hwyls souct slipt tarse salet james texas peter penis",
        ),
        ("ru", "стихи брюки пацан самса", "камча генри эрика абцуг дебил"),
        ("en-4", "news went cats", "john mike anus porn"),
        ("en-6", "always bought apples", "martin canada faeces orgasm"),
        ("en-7", "brought species rabbits", "michael hackney bastard vaginal"),
        ("ru-4", "очки часы дети", "рига вика сука негр"),
        ("ru-6", "деньги ворота яблоки", "максим бостон дерьмо кретин"),
        ("ru-7", "ножницы шахматы корабли", "марсель шевроле ублюдок задница"),
    ],
)
def test_everyday_words_are_known_and_decent(code, known, unknown_or_crude):
    bank = shipped(code)
    assert set(known.split()) <= set(bank.everyday)
    assert set(unknown_or_crude.split()) <= set(bank.guessable) - set(bank.everyday)


@pytest.mark.parametrize(
    ("code", "words"), [("en", "kinky horny chink bible jesus semen"), ("ru", "коран аллах чурка гнида")]
)
def test_an_innocent_or_religious_word_is_neither_blocked_nor_a_target(code, words):
    bank = shipped(code)
    merely_guessable = set(bank.guessable) - set(bank.blocked) - {target.word for target in bank.targets}
    assert set(words.split()) <= merely_guessable


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("en-4", "fuck shit kike wops"),
        ("en-6", "fucked shitty niggas darkie"),
        ("en-7", "fucking dipshit faggots wetback"),
        ("ru-4", "ебля жиды"),
        ("ru-6", "пиздец мудаки кацапы"),
        ("ru-7", "долбоеб пиздюки чучмеки"),
    ],
)
def test_slurs_and_obscenities_are_blocked_with_their_forms(code, words):
    assert set(words.split()) <= set(shipped(code).blocked)


@each_bank
def test_the_language_is_fully_described(code):
    bank = shipped(code)
    frequencies = bank.language["letterFrequencies"]
    assert set(frequencies) == set(bank.language["alphabet"]) == set("".join(bank.language["keyboard"]))
    assert sum(frequencies.values()) == pytest.approx(1, abs=0.02)
    assert set(bank.language["starters"]) <= set(bank.guessable) - set(bank.blocked)


@pytest.mark.parametrize(
    ("code", "source", "required"),
    [
        ("en", "SCOWL", ["Kevin Atkinson", "Princeton University", "J Ross Beresford", "Geoff Kuenning"]),
        ("en", "word-list", ["Sindre Sorhus", "Permission is hereby granted"]),
        ("en", "LemmInflect", ["Brad Jascob", "Permission is hereby granted"]),
        ("en", "wordfreq", ["Robyn Speer", "SUBTLEX", "OpenSubtitles"]),
        ("en", "naughty-words", ["Shutterstock", "licenses/by/4.0"]),
        ("ru", "OpenCorpora", ["licenses/by-sa/"]),
        ("ru", "Wiktionary", ["licenses/by-sa/"]),
        ("ru", "hunspell-ru", ["Lebedev"]),
        ("ru", "wordfreq", ["Robyn Speer"]),
    ],
)
def test_each_source_is_credited_with_its_notice(code, source, required):
    [notice] = [credit["notice"] for credit in shipped(code).credits if source in credit["name"]]
    assert [words for words in required if words not in notice] == []


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("en", "covid mochi tarse emoji padel vacay unsee"),
        ("ru", "спрей латте хумус флаер ачива"),
        ("en-4", "wifi yeet"),
        ("en-6", "matcha sudoku"),
        ("en-7", "captcha esports"),
        ("ru-4", "вайб хайп"),
        ("ru-6", "эмодзи кешбэк"),
        ("ru-7", "вебинар фриланс"),
    ],
)
def test_modern_words_are_accepted(code, words):
    assert set(words.split()) <= set(shipped(code).guessable)


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("en", "geese women cacti jeans tacos"),
        ("ru", "брюки"),
        ("en-4", "mice feet cats"),
        ("en-6", "alumni gunmen"),
        ("en-7", "firemen stimuli"),
        ("ru-4", "дети очки"),
        ("ru-6", "деньги"),
        ("ru-7", "ножницы"),
    ],
)
def test_plurals_of_every_kind_are_flagged(code, words):
    assert set(words.split()) <= set(shipped(code).plurals)


@pytest.mark.parametrize(
    ("code", "name", "least"),
    [("en", "classic-answers", 1), ("en", "classic-guesses", 0.97), ("ru", "russian-nouns", 0.9)],
)
@pytest.mark.reference
def test_real_words_are_accepted(code, name, least):
    listed = set(reference_words(name))
    share = len(listed.intersection(shipped(code).guessable)) / len(listed)
    assert share >= least
