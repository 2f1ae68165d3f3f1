import json
import os
import pty
import signal
import subprocess
from contextlib import suppress
from io import StringIO
from itertools import islice, product

import pytest
from django.core.management import CommandError, call_command

from solver.benchmarks.classic import INSTALL_DODDLE, classic_lists
from tests.solver.engine import obvious
from tests.support.banks import english
from tests.support.site import Site
from wordbank.bankfile import BankFile, TargetEntry
from wordbank.transfer import merge_shipped_bank

ATCH = ["batch", "catch", "hatch", "latch", "match", "natch", "patch", "watch"]


def run(*arguments):
    call_command(*map(str, arguments), stdout=(output := StringIO()), stderr=StringIO())
    return output.getvalue()


def run_json(*arguments):
    return json.loads(run(*arguments, "--json"))


@pytest.fixture
def lists(tmp_path):
    def lists(answers, guesses=()):
        for name, words in {"answers": answers, "guesses": guesses}.items():
            (tmp_path / name).write_text("\n".join(words), encoding="utf-8")
        return "--answers", tmp_path / "answers", "--guesses", tmp_path / "guesses"

    return lists


@pytest.mark.usefixtures("small_banks")
class TestEvaluate:
    def test_it_plays_on_past_six(self, lists):
        result = run_json("evaluate", *lists(ATCH), "--strategy", "greedy", "--opener", " WATCH")
        assert result.pop("seconds") >= 0
        assert result == {
            "opener": "watch",
            "answers": 8,
            "total": 36,
            "mean": 4.5,
            "distribution": dict.fromkeys("12345678", 1),
            "failed": 2,
            "proven": False,
        }

    @pytest.mark.parametrize(("options", "failed"), [([], 0), (["--hard"], 2)])
    def test_the_tree_file_replays_to_the_total(self, lists, tmp_path, options, failed):
        options = [*options, "--opener", "watch", "--exact", "--tree", tmp_path / "tree"]
        result = run_json("evaluate", *lists(ATCH, ["blimp"]), "--strategy", "optimal", *options)
        games = [line.split(",") for line in (tmp_path / "tree").read_text().splitlines()]
        obvious.check_tree({game[-1]: game for game in games}, ATCH, [*ATCH, "blimp"], hard=bool(failed))
        assert (result["total"], result["failed"], result["proven"]) == (sum(map(len, games)), failed, True)

    def test_a_bank_gives_its_active_targets_and_never_a_blocked_word(self):
        result = run_json("evaluate", "--language", "ru", "--strategy", "greedy")
        assert (result["opener"], result["answers"]) == ("норка", 6)
        with pytest.raises(CommandError, match="“коран” is not among the words that may be played"):
            run("evaluate", "--language", "ru", "--strategy", "greedy", "--opener", "коран")

    def test_files_may_use_an_alphabet_that_the_language_lacks(self, lists):
        result = run_json("evaluate", *lists(["ΛΌΓΟΣ", "νόμος", "τόπος"]), "--strategy", "entropy")
        assert (result["answers"], result["failed"]) == (3, 0)

    def test_the_table_has_a_histogram_in_proportion(self, lists):
        output = run("evaluate", *lists(["crane", "slate", "fuzzy"]), "--strategy", "greedy")
        assert "1.6667" in output
        assert [line.count("█") for line in output.splitlines() if "█" in line] == [20, 40]

    @pytest.mark.parametrize(
        ("options", "message"),
        [
            (["--exact"], "only with --strategy optimal"),
            (["--opener", ""], "not among the words"),
            (["--language", "xx"], "no language “xx”"),
            (["--tree", "answers"], "would overwrite the word list"),
            (["--tree", "missing/tree"], "a folder that exists"),
            (["--tree", "."], "name a file"),
            (["--answers", "guesses"], "guesses has no words"),
            (["--guesses", "missing"], "Cannot read missing"),
        ],
    )
    def test_bad_input_is_named(self, lists, tmp_path, monkeypatch, options, message):
        monkeypatch.chdir(tmp_path)
        with pytest.raises(CommandError, match=message):
            run("evaluate", *lists(ATCH), "--strategy", "entropy", *options)
        assert (tmp_path / "answers").read_text().split() == ATCH

    def test_one_file_is_not_enough(self, lists):
        with pytest.raises(CommandError, match="both --answers and --guesses"):
            run("evaluate", *lists(ATCH)[:2], "--strategy", "entropy")

    def test_lists_past_the_limit_are_refused(self, lists):
        words = ["".join(word) for word in islice(product("abcdefghij", repeat=5), 40_000)]
        with pytest.raises(CommandError, match="1,600,000,000 pairs: the limit is 1,000,000,000"):
            run("evaluate", *lists(words), "--strategy", "entropy")


@pytest.mark.usefixtures("small_banks")
class TestOpeners:
    @pytest.mark.parametrize(
        ("options", "word", "score"),
        [
            (["--by", "bits"], "blimp", 2),
            (["--by", "bits", "--worst"], "fuzzy", 0),
            (["--by", "remaining"], "blimp", 2.5),
            (["--by", "remaining", "--worst"], "fuzzy", 8),
            (["--by", "positional"], "batch", 33),
            (["--by", "positional", "--final-s", 99], "fuzes", 99),
            (["--by", "guesses"], "blimp", 2.75),
            (["--by", "guesses", "--hard"], "blimp", 2.75),
            (["--by", "guesses", "--worst"], "fuzzy", 3.75),
            (["--by", "guesses", "--worst", "--hard"], "fuzzy", 3.75),
        ],
    )
    def test_each_ranking(self, lists, options, word, score):
        ranking = run_json("openers", *lists(ATCH, ["blimp", "fuzes", "fuzzy"]), "--top", 1, *options)
        assert ranking == [{"word": word, "score": pytest.approx(score)}]

    def test_hard_mode_changes_the_mean_and_the_table_shows_the_losses(self, lists):
        options = "openers", *lists(ATCH, ["blimp"]), "--by", "guesses"
        normal, hard = (run(*options, *mode).split("watch")[1].split()[:2] for mode in ([], ["--hard"]))
        assert (normal, hard) == (["3.1250", "0"], ["4.5000", "2"])

    def test_ten_openers_by_default(self):
        assert len(run_json("openers")) == 10

    @pytest.mark.parametrize(
        ("options", "message"),
        [(["--top", "0"], "whole number from 1"), (["--final-s", "5"], "only with --by positional")],
    )
    def test_bad_input_is_named(self, options, message):
        with pytest.raises(CommandError, match=message):
            run("openers", *options)


def test_the_shipped_banks_have_no_unsolvable_target(shipped_banks):
    expected = {code: {"targets": len(bank.active), "unsolvable": []} for code, bank in shipped_banks.items()}
    assert run_json("validate_targets") == expected
    ranking = run_json("openers", "--by", "letters", "--top", 1)
    assert ranking[0]["score"] > 0.4  # the bank's letter frequencies reach the engine


def test_a_target_that_every_solver_loses_fails_validation(small_banks):
    words = [letter + "atch" for letter in "bdfglmnp"]
    language = english().language | {"code": "xx", "name": "Traps", "starters": []}
    merge_shipped_bank(BankFile(language=language, targets=list(map(TargetEntry, words)), guessable=words))
    with pytest.raises(CommandError, match=r"six guesses: natch \(xx\), patch \(xx\)"):
        call_command("validate_targets", "--json", stdout=(output := StringIO()))
    report = json.loads(output.getvalue())
    assert report["xx"] == {"targets": 8, "unsolvable": ["natch", "patch"]}
    assert report["en"] == {"targets": 12, "unsolvable": []}
    assert "Unsolvable" in run("validate_targets", "--language", "ru")


@pytest.mark.slow
def test_a_terminal_shows_progress_and_ctrl_c_stops_cleanly(tmp_path, lists):
    site, tree = Site(tmp_path / "site", TERM="xterm"), tmp_path / "tree"
    tree.write_text("an earlier tree")
    options = *lists(*classic_lists() or pytest.skip(INSTALL_DODDLE)), "--exact", "--json", "--tree", tree
    screen, terminal = pty.openpty()
    with subprocess.Popen(
        [*site.program, "evaluate", "--strategy", "optimal", *options],
        env=site.environment,
        stdout=subprocess.PIPE,
        stderr=terminal,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background shell job ignores it
    ) as process:
        os.close(terminal)
        shown = b""
        try:
            while shown.count(b"Playing optimal") < 3:
                shown += os.read(screen, 4096)
            process.send_signal(signal.SIGINT)
            with suppress(OSError):  # how Linux reports that the terminal has closed
                while text := os.read(screen, 4096):
                    shown += text
            assert (process.wait(60), process.stdout.read()) == (130, b"")
        finally:
            process.kill()
            os.close(screen)
    assert shown.rstrip().endswith(b"Interrupted.")
    assert b"Traceback" not in shown
    assert tree.read_text() == "an earlier tree"
