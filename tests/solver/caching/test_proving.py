"""The proof of the best opener as background work, on a bank whose shortlist misses the best."""

import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from solver import results
from solver.engine.proof import best_of
from solver.results import proof
from solver.warming import local_queue
from solver.warming.on_request import start_proof
from solver.warming.running import run
from solver.warming.steps import missing_steps
from solver.warming.triggers import keep_warm, prewarm
from tests.support.banks import english
from tests.support.jobs import waiting, work
from wordbank import snapshot
from wordbank.bankfile import BankFile, TargetEntry
from wordbank.editing import WordEdit, edit_bank
from wordbank.transfer import merge_shipped_bank

# SLATE tells the others apart, so as an opener it takes 7 guesses in all.
TARGETS = ["slate", "stone", "those", "watch"]
# These tell them apart too and sort first, so they fill the shortlist. They cannot win at once, and take 8.
DECOYS = "basin beast bench blush brand brash choir chomp clash coast crown endow feast giant"


@pytest.fixture
def bank(small_banks):
    language = english().language | {"code": "xx", "name": "Decoys", "starters": []}
    language["letterFrequencies"] = dict.fromkeys(language["alphabet"], 0.03)
    guessable = [*TARGETS, *DECOYS.split(), "fuzzy"]
    merge_shipped_bank(BankFile([*map(TargetEntry, TARGETS)], guessable, language))
    return snapshot.refresh()["xx"]


@pytest.fixture
def batches_searched(monkeypatch):
    searched = []

    def recording(lexicon, batch, leader):
        searched.append(batch)
        return best_of(lexicon, batch, leader)

    monkeypatch.setattr(proof, "best_of", recording)
    return searched


def warm_cache(*options):
    call_command("warm_cache", "--language", "xx", *options, stdout=(output := StringIO()), stderr=StringIO())
    return output.getvalue()


def optimal_games(bank, hard=False):
    return [results.word_results(bank, word, hard=hard).replays[-1].steps for word in TARGETS]


def test_the_proven_opener_takes_over_the_replays_the_ranking_and_the_sheet(bank, client, settings):
    warm_cache("--openers")
    shortlisted, hard_games = results.best_opener(bank), optimal_games(bank, hard=True)
    assert (shortlisted, shortlisted.proven) == (("basin", 8, 0), False)
    assert client.get("/xx/api/openers?by=guesses").json()["proven"] is False

    report = json.loads(warm_cache("--prove", "--json"))
    assert report == {"xx": {"targets": 4, "cached": 4, "proven": {"opener": "slate", "total": 7}}}
    assert (results.best_opener(bank), results.best_opener(bank).proven) == (("slate", 7, 0), True)
    assert "slate, total 7" in warm_cache("--status")
    ranking = client.get("/xx/api/openers?by=guesses&top=100").json()
    assert (ranking["proven"], ranking["pending"], ranking["ranked"]) == (True, False, len(bank.guessable))
    assert (ranking["openers"][0]["word"], ranking["openers"][0]["score"]) == ("slate", 7 / 4)
    assert client.get("/xx/api/openers/slate/sheet").json()["mean"] == 7 / 4
    assert not results.best_opener(bank, hard=True).proven
    best = client.post("/xx/api/solver", {"rows": []}, content_type="application/json").json()["best"]
    assert (best["word"], best["expectedGuesses"], best["proven"]) == ("slate", 7 / 4, True)

    warm_cache("--force")
    games = optimal_games(bank)
    assert ({game[0].guess for game in games}, sum(map(len, games))) == ({"slate"}, 7)
    assert optimal_games(bank, hard=True) == hard_games
    settings.AUTO_WARM = True
    prewarm(bank, "fuzzy")
    work()
    assert results.word_results(bank, "fuzzy").replays[-1].steps[0].guess == "slate"


def test_no_warm_up_starts_a_proof_or_takes_one_up(bank):
    keep_warm(bank)
    work()
    assert results.proof_progress(bank).examined == 0
    run(missing_steps(bank, ranking=False, proof=True)[0])
    examined = results.proof_progress(bank).examined
    keep_warm(bank)
    work()
    assert 0 < results.proof_progress(bank).examined == examined < len(bank.guessable)
    assert f"{examined} of {len(bank.guessable)}" in warm_cache("--status").splitlines()[-2]


def test_every_replay_goes_before_the_proof_though_it_is_asked_for_later(bank, small_banks):
    start_proof(bank)
    keep_warm(small_banks["ru"])
    while not results.proof_progress(bank).examined:
        assert local_queue.run_next()
    assert set(waiting()) <= {"batch", "rank"}
    assert all(results.best_opener(each, hard=True) for each in (bank, small_banks["ru"]))
    work()
    assert results.best_opener(bank).proven


def test_batches_that_finish_together_lose_no_leader(bank, monkeypatch):
    """Each starts while the one before is searching, so none sees another's result."""
    jobs = [job for job in missing_steps(bank, ranking=False, proof=True) if job.kind == "batch"][::-1]
    following = []

    def overlapping(lexicon, batch, leader):
        if jobs:
            following.extend(run(jobs.pop()))
        return best_of(lexicon, batch, leader)

    monkeypatch.setattr(proof, "best_of", overlapping)
    following.extend(run(jobs.pop()))
    [last] = following
    run(last)
    assert results.best_opener(bank) == ("slate", 7, 0)


def test_after_ctrl_c_it_goes_on_and_only_force_starts_again(bank, batches_searched, monkeypatch):
    recording, batches = proof.best_of, results.store_for(bank).batches

    def interrupted(*arguments):
        if batches_searched:
            monkeypatch.setattr(proof, "best_of", recording)
            raise KeyboardInterrupt
        return recording(*arguments)

    monkeypatch.setattr(proof, "best_of", interrupted)
    with pytest.raises(KeyboardInterrupt):
        warm_cache("--prove")
    assert results.proof_progress(bank) == (len(batches[0]), len(bank.guessable), None)
    warm_cache("--prove")
    warm_cache("--prove")
    assert batches_searched == batches
    warm_cache("--prove", "--force")
    assert batches_searched == batches * 2


def test_an_edit_ends_the_proof_and_starts_no_other(bank, batches_searched, monkeypatch):
    recording = proof.best_of

    def editing(*arguments):
        edit_bank("xx", [WordEdit("slate", retired=True)])
        return recording(*arguments)

    monkeypatch.setattr(proof, "best_of", editing)
    with pytest.raises(CommandError, match="The words of xx were edited, which ended the proof"):
        warm_cache("--prove")
    edited = snapshot.banks()["xx"]
    assert (len(batches_searched), results.proof_progress(edited).examined) == (1, 0)
    assert not results.best_opener(edited).proven
