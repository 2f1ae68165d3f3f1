"""One curator edits an export while another works on the site."""

import csv
import io
import json

import openpyxl
import pytest

from tests.support.sheets import import_file, workbook
from wordbank.editing import WordEdit, edit_bank, revert
from wordbank.models import GuessableWord
from wordbank.refusal import Refusal
from wordbank.sheets.loading import held_back, load
from wordbank.sheets.reader import read_file
from wordbank.sheets.writer import FORMATS, word_records, write_csv
from wordbank.snapshot import banks

pytestmark = pytest.mark.usefixtures("small_banks")


def exported(extension="csv", **filters):
    """Each row by its word, as a spreadsheet would hold it."""
    content = FORMATS[extension].write(
        word_records(GuessableWord.objects.filter(language__code="en", **filters))
    )
    if extension == "json":
        rows = json.loads(content)["words"]
    elif extension == "csv":
        rows = csv.DictReader(io.StringIO(content.decode("utf-8-sig")))
    else:
        header, *lines = openpyxl.load_workbook(io.BytesIO(content)).active.values
        rows = (dict(zip(header, line, strict=True)) for line in lines)
    return {row["word"]: row for row in rows}


def as_saved(rows, extension="csv"):
    rows = list(rows.values())
    if extension == "json":
        return json.dumps(rows).encode()
    table = [list(rows[0]), *(list(row.values()) for row in rows)]
    if extension == "xlsx":
        return workbook(*table)
    output = io.StringIO()
    csv.writer(output).writerows(table)
    return output.getvalue().encode()


def changed(outcome):
    return {change.word: change.after.keys() - {"hint_status"} for change in outcome.changes}


@pytest.mark.parametrize("extension", ["csv", "xlsx", "json"])
def test_only_the_edited_cells_apply_and_a_conflict_is_set_apart(extension):
    rows = exported(extension)
    colleague = [WordEdit("crane", hint="wading bird"), WordEdit("abbey", blocked=True)]
    colleague += [WordEdit("slate", hint="grey rock"), WordEdit("candy", target=True, hint="sweets")]
    edit_bank("en", [*colleague, WordEdit("speed", removed=True), WordEdit("match", hint="contest")])
    rows["dread"]["hint"], rows["abbey"]["hint"], rows["match"]["hint"] = "terror", "cloister", "contest"
    rows["slate"].update(hint="writing board", weight="0.5")
    del rows["watch"]
    content = as_saved(dict(sorted(rows.items(), reverse=True)), extension)

    outcome = import_file(content)["en"]

    assert changed(outcome) == {"dread": {"hint"}, "abbey": {"hint"}, "slate": {"weight"}}
    [conflict] = outcome.conflicts
    assert (conflict.word, held_back(conflict)) == ("slate", "hint: “writing board”")
    assert "“grey rock”" in str(conflict)
    assert outcome.warnings == [
        "Later changes were kept in the cells that you did not edit: speed, crane, candy, abbey."
    ]
    overwritten = load("again", read_file("again", content), None, None, overwrite={"slate"})["en"]
    assert (changed(overwritten), overwritten.conflicts) == ({"slate": {"hint"}}, [])


def test_stamps_count_even_if_a_sort_has_left_them_in_other_rows():
    rows = exported(word__in=["crane", "slate"])
    crane, slate = rows["crane"], rows["slate"]
    crane["export_stamp"], slate["export_stamp"] = slate["export_stamp"], crane["export_stamp"]
    slate["hint"] = "rock"
    edit_bank("en", [WordEdit("crane", hint="bird")])
    assert changed(import_file(as_saved(rows))["en"]) == {"slate": {"hint"}}


def test_a_row_copied_for_another_word_applies_whole():
    rows = exported(word="crane")
    rows["candy"] = rows["crane"] | {"word": "candy"}
    assert changed(import_file(as_saved(rows))["en"]) == {"candy": {"target", "hint"}}


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda stamp: stamp[:-2], "has been altered"),
        (lambda stamp: stamp[:12] + "ffff" + stamp[16:], "has been altered"),
        (lambda stamp: "v2" + stamp[2:], "newer Fivefold"),
    ],
)
def test_a_stamp_that_cannot_be_read_is_named(spoil, cause):
    rows = exported(word="crane")
    rows["crane"]["export_stamp"] = spoil(rows["crane"]["export_stamp"])
    with pytest.raises(Refusal, match=f"Line 2: .*{cause}"):
        import_file(as_saved(rows))


def test_an_emptied_cell_is_said_to_change_nothing():
    rows = exported(word="geese")
    rows["geese"]["plural"] = ""
    outcome = import_file(as_saved(rows))["en"]
    assert (outcome.changes, outcome.warnings[0][:31]) == ([], "An emptied cell changes nothing")


def test_a_target_is_not_retired_for_a_word_that_a_colleague_has_since_removed():
    rows = exported(word="candy")
    rows["candy"]["replaces"] = "crane"
    edit_bank("en", [WordEdit("candy", removed=True)])
    outcome = import_file(as_saved(rows))["en"]
    assert (outcome.changes, [conflict.word for conflict in outcome.conflicts]) == ([], ["candy"])


def test_an_export_of_only_some_columns_is_stamped_too():
    content = write_csv([{"word": "geese", "difficulty": 3.5, "hint": "", "language": "en"}])
    edited = content.replace(b"difficulty", b"plural").replace(b"3.5", b"no")
    assert changed(import_file(edited)["en"]) == {"geese": {"plural"}}


@pytest.mark.parametrize("stamped", [True, False])
def test_all_targets_promotes_an_exported_list_of_guesses_and_names_what_it_cannot(stamped):
    rows = exported(word__in=["candy", "speed", "geese"])
    if not stamped:
        rows = {word: row | {"export_stamp": ""} for word, row in rows.items()}
    outcome = import_file(as_saved(rows), role="targets")["en"]
    assert changed(outcome) == {"candy": {"target"}, "speed": {"target"}}
    assert outcome.warnings == ["Not in play, being plural, blocked, retired or removed: geese."]
    assert import_file(as_saved(rows), role="targets")["en"].changes == []
    revert(outcome.revision)
    import_file(as_saved(rows), role="targets")
    assert {"candy", "speed"} <= {target.word for target in banks()["en"].active}
