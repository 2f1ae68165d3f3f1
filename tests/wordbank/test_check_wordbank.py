import json

import pytest
from django.core.management import CommandError, call_command

from wordbank.editing import WordEdit, edit_bank
from wordbank.models import Hint

pytestmark = pytest.mark.usefixtures("small_banks")


def test_clean_banks_pass_with_their_counts(capsys):
    call_command("check_wordbank")
    assert sorted(capsys.readouterr().out.splitlines()) == [
        "en: targets 12, guessable 26, plurals 2, blocked 1, breaches 0",
        "ru: targets 6, guessable 10, plurals 1, blocked 1, breaches 0",
    ]


def test_breaches_are_listed_and_fail_the_command(capsys):
    edit_bank("en", [WordEdit("those", plural=True)])
    Hint.objects.filter(target__word="crane").update(text="cranes lift")
    with pytest.raises(CommandError, match="Found 2 breaches"):
        call_command("check_wordbank")
    printed = capsys.readouterr().out
    assert "en: The target “those” is a plural." in printed
    assert "en: The hint for “crane” gives it away" in printed


def test_json_is_one_value_even_on_failure(capsys):
    edit_bank("ru", [WordEdit("норка", blocked=True)])
    with pytest.raises(CommandError, match=r"Found 1 breach\."):
        call_command("check_wordbank", "--language", "ru", "--json")
    [(code, report)] = json.loads(capsys.readouterr().out).items()
    assert (code, report["targets"]) == ("ru", 5)
    assert [(breach["word"], breach["rule"]) for breach in report["breaches"]] == [("норка", "blocked")]


def test_coverage_counts_distinct_five_letter_words(tmp_path, capsys):
    word_list = tmp_path / "list.txt"
    word_list.write_text("\ufeffАктёр\r\nактер\n\nтопот\nшляпа\nдом\ncrane\n", encoding="utf-8")
    call_command("check_wordbank", "--language", "ru", "--coverage", word_list)
    assert "ru: listed 3, accepted 2 (66.6%), targets 1 (33.3%)" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("content", "reason"), [(None, "Cannot read"), (b"%PDF", "not a text file"), (b"cat\n", "No line of")]
)
def test_an_unusable_list_is_refused(tmp_path, content, reason):
    word_list = tmp_path / "list.txt"
    if content:
        word_list.write_bytes(content)
    with pytest.raises(CommandError, match=reason):
        call_command("check_wordbank", "--language", "en", "--coverage", word_list)


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [(["--coverage", "list.txt"], "needs --language"), (["--language", "xx"], "“xx”")],
)
def test_bad_options_are_refused(arguments, reason):
    with pytest.raises(CommandError, match=reason):
        call_command("check_wordbank", *arguments)


def test_coverage_reads_what_an_import_reads(tmp_path, capsys):
    (word_list := tmp_path / "ru.dic").write_bytes("3\nАКТЁР/K\nШЛЯПА/I\nДОМ\n".encode("cp1251"))
    call_command("check_wordbank", "--language", "ru", "--coverage", word_list, "--encoding", "cp1251")
    printed = capsys.readouterr()
    assert "ru: listed 2, accepted 1 (50.0%)" in printed.out
    assert "read as Windows-1251" in printed.err


def test_a_likely_give_away_is_a_warning_and_no_failure(capsys):
    edit_bank("en", [WordEdit("sunny", target=True, hint="Full of sunshine")])
    call_command("check_wordbank")
    assert "en: warning: The hint for “sunny” may give it away" in capsys.readouterr().out
