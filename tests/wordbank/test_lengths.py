"""A language has a bank for each length."""

from wordbank import snapshot
from wordbank.editing import WordEdit, edit_bank


def test_a_bank_of_another_length_is_edited_by_its_key(six_letters):
    edit_bank("en-6", [WordEdit("ROCKET")])
    bank = snapshot.banks()["en-6"]
    assert (bank.code, bank.language, bank.length, bank.name) == ("en-6", "en", 6, "English")
    assert "rocket" in bank.guessable - snapshot.banks()["en"].guessable
