"""Jobs and their results, with this process standing in for the embedded worker."""

import pytest
from django.core.management import call_command
from django.db import transaction

from solver import results
from solver.cache import shared_cache
from solver.engine.openers import best_opener, opener_shortlist, opener_total, rank_totals
from solver.engine.replays import SOLVERS, difficulty, replay
from solver.engine.scores import SCORES, rank_openers
from solver.results.lexicons import lexicon_for
from solver.warming import language_state, local_queue
from solver.warming.jobs import QUIET_SECONDS, Job
from solver.warming.running import run
from solver.warming.steps import all_steps
from solver.warming.triggers import keep_warm, prewarm, start_warm_up
from tests.solver.caching import sites
from tests.support.jobs import waiting, work
from wordbank import snapshot
from wordbank.editing import WordEdit, edit_bank


@pytest.fixture
def bank(small_banks, settings):
    settings.AUTO_WARM = True
    return small_banks["en"]


def edit(word, **changes):
    edit_bank("en", [WordEdit(word, **changes)])
    return snapshot.banks()["en"]


def unfinished(bank):
    return {kind for kind, count in results.coverage(bank).items() if count.cached < count.total}


def test_a_warm_up_caches_what_the_engine_would_say(bank):
    lexicon = lexicon_for(bank)
    assert unfinished(bank) == results.coverage(bank).keys()
    assert (results.difficulties(bank), results.best_opener(bank, hard=False)) == (None, None)
    assert results.openers_by_guesses(bank) == ([], True)
    assert start_warm_up(bank, openers=True)
    work()

    assert unfinished(bank) == set()
    totals = [opener_total(lexicon, word) for word in opener_shortlist(lexicon, 100)]
    assert results.openers_by_guesses(bank) == (rank_totals(lexicon, totals), False)
    for hard in (False, True):
        best = best_opener(lexicon, hard=hard)
        assert results.best_opener(bank, hard=hard) == best
        for word in lexicon.targets:
            games = [replay(lexicon, solver, word) for solver in SOLVERS]
            games.append(replay(lexicon, "optimal", word, opener=best.word, hard=hard))
            assert results.word_results(bank, word, hard=hard).replays == games
            assert results.difficulties(bank)[word] == difficulty(games)


@pytest.mark.parametrize("warm", [False, True])
def test_opener_tables_are_the_engines_rankings_cold_or_warm(bank, warm):
    lexicon = lexicon_for(bank)
    if warm:
        call_command("warm_cache", language="en")
    for by in SCORES:
        for pool, words in (("answers", lexicon.targets), ("all", lexicon.guessable)):
            table, ranking = results.opener_table(bank, by, pool), rank_openers(lexicon, by, words)
            assert (table.best(100), table.worst(3)) == (ranking, ranking[:-4:-1])
            assert (table.rank(ranking[4].word), table.score(ranking[4].word)) == (5, ranking[4].score)


def test_replays_go_first_and_the_ranking_last(small_banks):
    for bank in small_banks.values():
        start_warm_up(bank, openers=True)
    for _ in range(4):
        local_queue.run_next()
    assert all(results.difficulties(bank) for bank in small_banks.values())
    while "table" in waiting():
        local_queue.run_next()
    assert set(waiting()) == {"rank"}


def test_a_burst_of_edits_is_one_rewarm_after_the_last(bank, clock):
    for word in ("crass", "those", "dread"):
        bank = edit(word, retired=True)
        clock.shift(QUIET_SECONDS - 1)
        assert (local_queue.run_next(), waiting()) == (False, ["rewarm"])
    clock.shift(2)
    work()
    assert unfinished(bank) == {"ranking"}


def test_a_hint_or_an_edit_that_is_rolled_back_changes_nothing(bank):
    call_command("warm_cache", "--openers")
    with transaction.atomic():
        edit("crass", retired=True)
        transaction.set_rollback(True)
    assert unfinished(edit("crass", hint="lacking tact")) == set()
    assert waiting() == []


def test_after_an_edit_nothing_stale_is_served_and_old_jobs_drop_out(bank):
    call_command("warm_cache", "--openers")
    old_jobs, before = all_steps(bank, ranking=True), results.word_results(bank, "batch")
    edited = edit(results.entropy_opener(bank), blocked=True)
    assert [run(job) for job in old_jobs] == [[]] * len(old_jobs)
    assert unfinished(edited) == results.coverage(edited).keys()
    assert (results.difficulties(edited), results.best_opener(edited, hard=True)) == (None, None)
    assert results.openers_by_guesses(edited) == ([], True)
    word = edited.active[0].word
    after = results.word_results(edited, word)
    assert after.replays == [replay(lexicon_for(edited), solver, word) for solver in SOLVERS]
    assert after.replays[0].steps[0].guess != before.replays[0].steps[0].guess


def test_the_ranking_runs_at_first_start_but_not_at_a_start_after_an_edit(bank):
    keep_warm(bank)
    work()
    assert unfinished(bank) == set()
    edited = edit("crass", retired=True)
    keep_warm(edited)
    work()
    assert unfinished(edited) == {"ranking"}


def test_the_results_of_earlier_words_expire_soon_after_a_rewarm(bank, clock):
    call_command("warm_cache")
    earlier, edited = results.store_for(bank), edit("crass", retired=True)
    call_command("warm_cache")
    assert earlier.count([earlier.difficulties_key]) == 1
    clock.shift(language_state.RETIRED_SECONDS + 1)
    assert earlier.count([earlier.difficulties_key]) == 0
    assert unfinished(edited) == {"ranking"}


def test_a_word_that_is_no_target_gets_its_optimal_replay_from_its_own_job(bank):
    call_command("warm_cache")
    for word in ("crass", "candy", "bitch"):
        prewarm(bank, word)
    assert waiting() == ["word"]
    work()
    assert results.word_results(bank, "candy", hard=True).replays[-1].solver == "optimal"


def test_a_job_that_fails_or_cannot_be_read_does_not_hold_up_the_rest(bank, caplog):
    local_queue.submit(
        [Job("word", "en", lexicon_for(bank).fingerprint), Job("bank", "xx"), Job("bank", "en")]
    )
    with shared_cache().backend.connected() as database:
        database.executemany("INSERT INTO jobs VALUES (?, 0, 0)", [("junk",), ('[2,"bank","en","",[]]',)])
    work()
    assert (waiting(), unfinished(bank)) == ([], {"ranking"})
    assert "failed" in caplog.text


@pytest.mark.slow
def test_an_embedded_site_never_loads_the_redis_client(tmp_path):
    script = (
        "import sys, config.urls; from django.core.management import call_command\n"
        "call_command('warm_cache'); print(sorted({'redis', 'kombu', 'celery'} & sys.modules.keys()))"
    )
    site = sites.short_site(tmp_path / "site")
    assert site.run("shell", "--no-imports", "-c", script).stdout.endswith("[]\n")
