"""The explanation's examples come from the page's bank, and show what their captions say."""

import re
from math import log2

import pytest

from game.pages.lessons import lessons_for
from solver.engine.lexicon import Lexicon
from solver.engine.rules import feedback
from solver.engine.strategies import STRATEGIES
from solver.results.lexicons import lexicon_for
from wordbank.bankfile import BankFile, TargetEntry
from wordbank.editing import WordEdit, edit_bank
from wordbank.transfer import merge_bank_file

TILE = re.compile(r'<span class="tile" data-state="(\w+)">(\w)</span>')
MARKS = {"correct": "g", "elsewhere": "y", "absent": "x"}


def main_of(client, path):
    reply = client.get(path)
    assert reply.status_code == 200
    return re.search("<main.*</main>", reply.text, re.DOTALL)[0]


def rows_in(html):
    rows = [TILE.findall(row) for row in html.split('class="tiles"')[1:]]
    return [
        ("".join(tile[1] for tile in row).casefold(), "".join(MARKS[tile[0]] for tile in row)) for row in rows
    ]


def test_each_shipped_language_has_every_example_in_its_own_words(client, shipped_snapshots):
    for code, path in (("en", "/how-it-works"), ("ru", "/ru/how-it-works")):
        bank = shipped_snapshots[code]
        lessons, html = lessons_for(lexicon_for(bank)), main_of(client, path)
        rows = rows_in(html)
        assert {word for word, _ in rows} <= bank.playable
        assert "style=" not in html
        assert html.count("<h3>") == len(STRATEGIES)
        for game in lessons.games.values():
            assert {(step.guess, feedback(step.guess, lessons.answer)) for step in game.steps} <= set(rows)

        shown = {}
        for case, repeat in lessons.repeats.items():
            colours = feedback(repeat.guess, repeat.answer)
            assert (repeat.guess, colours) in rows
            copies = [
                mark for letter, mark in zip(repeat.guess, colours, strict=True) if letter == repeat.letter
            ]
            shown[case] = ("".join(copies), repeat.answer.count(repeat.letter))
        assert shown == {"first": ("yx", 1), "green": ("xg", 1), "both": ("yy", 2)}

        trap = lessons.trap
        assert trap.member.guess in trap.words
        assert trap.probe.guess not in trap.words
        assert trap.probe.expected_guesses < trap.member.expected_guesses
        assert [len(group) for group in trap.member.groups] == [1, len(trap.words) - 1]
        assert 0 < trap.member.bits < trap.probe.bits <= log2(len(trap.words))


@pytest.mark.parametrize("words", [["λογοσ"], ["λογοσ", "σπιτι", "νυχτα", "πορτα"]])
def test_a_third_language_gets_english_text_and_its_own_words(client, small_banks, words):
    language = {"code": "el", "name": "Ελληνικά", "alphabet": "αγιλνοπρστυχ", "keyboard": ["αγιλνοπρστυχ"]}
    merge_bank_file(BankFile(language=language, targets=list(map(TargetEntry, words)), guessable=words))
    html = main_of(client, "/el/how-it-works")
    assert "Crossing words out" in html
    assert set() < {word for word, _ in rows_in(html)} <= set(words)


def test_a_blocked_word_leaves_the_examples(client, small_banks):
    word = rows_in(main_of(client, "/how-it-works"))[0][0]
    edit_bank("en", [WordEdit(word, blocked=True)])
    assert word not in {shown for shown, _ in rows_in(main_of(client, "/how-it-works"))}


def test_a_bank_too_large_for_the_engine_still_has_the_text(client, small_banks, monkeypatch):
    monkeypatch.setattr("solver.engine.lexicon.MAX_WORDS", 3)
    html = main_of(client, "/how-it-works")
    assert html.count("<h3>") == len(STRATEGIES)
    assert rows_in(html) == []


def test_a_bank_without_targets_has_no_examples():
    assert lessons_for(Lexicon([], ["crane"])) is None


def test_a_strategy_added_as_the_manual_says_is_explained_too(client, small_banks, monkeypatch):
    def alphabetical(position):
        """The first candidate in the dictionary."""
        return min(position.candidates)

    monkeypatch.setitem(STRATEGIES, "alphabetical", alphabetical)
    monkeypatch.setattr("solver.results.lexicons._latest", {})
    html = client.get("/how-it-works").text
    assert "<h3>Alphabetical</h3>" in html
    assert "The first candidate in the dictionary." in html
