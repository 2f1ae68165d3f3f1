"""Small banks for tests that need a database but not the shipped words."""

from wordbank.bankfile import BankFile, TargetEntry

ENGLISH_HINTS = {
    "crass": "rude and insensitive",
    "those": "the ones over there",
    "dread": "deep fear",
    "cynic": "doubter of motives",
    "abbey": "home of monks",
    "input": "data going in",
    "crane": "lifting machine",
    "slate": "roofing stone",
    "match": "fire starter",
    "batch": "one lot of baking",
    "catch": "grab in flight",
    "watch": "clock on a wrist",
}
RUSSIAN_HINTS = {
    "поток": "быстрое течение",
    "книга": "том для чтения",
    "озеро": "водоём",
    "актер": "играет на сцене",
    "чайка": "морская птица",
    "норка": "пушной зверёк",
}


def english():
    others = "sassy geese added cecum candy speed limit unfit false cakes bitch climb hatch patch"
    return BankFile(
        language={
            "code": "en",
            "name": "English",
            "alphabet": "abcdefghijklmnopqrstuvwxyz",
            "vowels": "aeiou",
            "keyboard": ["qwertyuiop", "asdfghjkl", "zxcvbnm"],
            "starters": ["crane", "slate"],
        },
        targets=[TargetEntry(word, hint, "model") for word, hint in ENGLISH_HINTS.items()],
        guessable=[*ENGLISH_HINTS, *others.split()],
        plurals=["geese", "cakes"],
        blocked=["bitch"],
    )


def russian():
    return BankFile(
        language={
            "code": "ru",
            "name": "Русский",
            "alphabet": "абвгдежзийклмнопрстуфхцчшщъыьэюя",
            "vowels": "аеиоуыэюя",
            "fold": {"ё": "е"},
            "keyboard": ["йцукенгшщзхъ", "фывапролджэ", "ячсмитьбю"],
            "starters": ["норка"],
        },
        targets=[TargetEntry(word, hint, "model") for word, hint in RUSSIAN_HINTS.items()],
        guessable=[*RUSSIAN_HINTS, "топот", "брюки", "ляпис", "коран"],
        plurals=["брюки"],
        blocked=["коран"],
    )
