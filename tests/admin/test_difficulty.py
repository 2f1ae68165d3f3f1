import io

from django.core.management import call_command

from solver import results
from solver.engine import lexicon
from solver.warming import local_queue
from tests.support.jobs import waiting, work
from wordbank.editing import WordEdit, edit_bank
from wordbank.models import Target
from wordbank.snapshot import banks

LIST = "solver/difficulty/"


def warm():
    call_command("warm_cache", stdout=io.StringIO(), stderr=io.StringIO())


def test_words_are_listed_hardest_first_with_their_replays(anna):
    edit_bank("en", [WordEdit("abbey", retired=True)])
    assert "in the cache: 0 of 11" in anna.open(LIST).words
    warm()
    page = anna.open(LIST, language="en")
    assert "in the cache: 11 of 11" in page.words
    table = results.difficulties(banks()["en"])
    listed = anna.listed(LIST, language="en")
    assert listed == sorted(table, key=lambda word: (-table[word], word))
    assert table[listed[0]] > table[listed[-1]]
    for replay in results.word_results(banks()["en"], listed[0]).replays[:4]:
        assert " ".join(step.guess for step in replay.steps) in page.words
    exported = anna.get(f"/admin/{LIST}export.json", {"language": "en"}).json()["words"]
    assert {row["word"]: row["difficulty"] for row in exported} == dict(table)


def test_a_words_replays_are_shown_even_on_a_cold_cache(anna):
    page = anna.open(f"{LIST}{Target.objects.get(word='watch').pk}/change/")
    assert [replay.steps[-1].guess for _, replay in page.context["replays"]] == ["watch"] * 4


def test_a_bank_too_large_for_the_solvers_is_explained(anna, monkeypatch):
    monkeypatch.setattr(lexicon, "MAX_WORDS", 5)
    edit_bank("en", [WordEdit("mochi")])
    assert "more words than the solvers can take" in anna.open(LIST).words
    for button in ("warm", "prove"):
        assert "is queued" not in anna.send(LIST, {button: "en"}).words
    assert waiting() == []


def test_a_curator_proves_the_best_opener_and_sees_how_far_it_is(anna):
    assert "best of a shortlist" in anna.open(LIST).words
    assert "The proof is queued, and runs" in anna.send(LIST, prove="en").words
    while not (examined := results.proof_progress(banks()["en"]).examined):
        assert local_queue.run_next()
    assert f"has examined: {examined} of 25." in anna.open(LIST).words
    work()
    page, best = anna.send(LIST, prove="en"), results.best_opener(banks()["en"])
    assert f"{best.word.upper()} is proven the best of all 25 openers" in page.words
    assert f"on average: {best.total / 12:.4f}" in page.words
    assert ("proven already" in page.words, waiting()) == (True, [])
