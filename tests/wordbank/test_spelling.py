"""How a word is shown, apart from how it is compared."""

import json

import pytest

from tests.support.sheets import import_file
from wordbank import snapshot
from wordbank.spelling import Spelling

ENGLISH = Spelling("abcdefghijklmnopqrstuvwxyz")
TURKISH = Spelling("abcçdefgğhıijklmnoöprsştuüvyz")
GERMAN = Spelling("aäbcdefghijklmnoöpqrsßtuüvwxyz")
HEBREW = Spelling("אבגדהוזחטיכלמנסעפצקרשת", dict(zip("ךםןףץ", "כמנפצ", strict=True)))
GREEK = Spelling("αβγδεζηθικλμνξοπρστυφχψω", {"ς": "σ"})
RUSSIAN = Spelling("абвгдежзийклмнопрстуфхцчшщъыьэюя", {"ё": "е"})
UKRAINIAN = Spelling("абвгґдеєжзиіїйклмнопрстуфхцчшщьюяʼ", {"'": "ʼ", "’": "ʼ"})


@pytest.mark.parametrize(
    ("spelling", "word", "displayed"),
    [
        (ENGLISH, "limit", "LIMIT"),
        (TURKISH, "ışıma", "IŞIMA"),
        (TURKISH, "iklim", "İKLİM"),
        (GERMAN, "größe", "GRÖßE"),
        (HEBREW, "מלכימ", "מלכים"),
        (GREEK, "λογοσ", "ΛΟΓΟΣ"),
        (RUSSIAN, "озеро", "ОЗЕРО"),
        (UKRAINIAN, "сімʼя", "СІМʼЯ"),
    ],
)
def test_a_word_is_displayed_in_its_own_way_and_read_back(spelling, word, displayed):
    assert spelling.display(word) == displayed
    assert spelling.normalise(displayed) == word


def test_what_a_page_needs_is_data():
    assert (HEBREW.direction, RUSSIAN.direction) == ("rtl", "ltr")
    assert (HEBREW.final_forms["מ"], RUSSIAN.final_forms) == ("ם", {})
    assert (TURKISH.capital_forms["i"], GERMAN.capital_forms["ß"]) == ("İ", "ß")


def add_language(code, spelling, target):
    letters = spelling.alphabet
    language = {"code": code, "name": code, "alphabet": letters, "keyboard": [letters], "fold": spelling.fold}
    import_file(json.dumps({"language": language, "targets": [target], "guessable": []}), name="bank.json")


def test_turkish_capitals_are_imported_with_their_dots(small_banks):
    add_language("tr", TURKISH, "balık")
    import_file("BALIK\nİKLİM\nI\u0307PLI\u0307K\n", "tr", name="capitals.txt")
    assert snapshot.banks()["tr"].guessable == {"balık", "iklim", "iplik"}


def test_apostrophes_can_be_folded(small_banks):
    add_language("uk", UKRAINIAN, "сім'я")
    import_file("сім’я\nсімʼя\nп'ять\n", "uk", name="words.txt")
    assert snapshot.banks()["uk"].guessable == {"сімʼя", "пʼять"}
