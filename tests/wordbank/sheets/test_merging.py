import unicodedata
from itertools import product

import pytest

from tests.support.sheets import import_file, workbook
from wordbank.editing import WordEdit, edit_bank, revert
from wordbank.refusal import Refusal
from wordbank.sheets.loading import load
from wordbank.sheets.reader import read_file
from wordbank.snapshot import banks
from wordbank.transfer import export_bank

pytestmark = pytest.mark.usefixtures("small_banks")

BAD_WEIGHTS = ("0", "1,5", "410", "120%", "-0.5", "0.00001", "nan", "1e999", "high")


def in_play(code="en"):
    return {target.word for target in banks()[code].active}


def test_one_sheet_replaces_fifty_plurals_and_is_undone_as_one():
    stems = ["".join(letters) for letters in product("bcdfg", "aeiou", "mn")]
    edit_bank("en", [WordEdit(f"{stem}zs", target=True, plural=True) for stem in stems])
    before = banks()["en"]
    rows = [[f"{stem}zo", f"hint {number}", f"{stem}zs"] for number, stem in enumerate(stems)]
    sheet = workbook(["word", "hint", "replaces"], *rows)

    revision = import_file(sheet)["en"].revision

    added = banks()["en"].targets[len(before.targets) :]
    assert [[target.word, target.hint] for target in added] == [row[:2] for row in rows]
    assert banks()["en"].targets[: len(before.targets)] == before.targets
    assert {target.word for target in export_bank("en").targets if target.retired} == {row[2] for row in rows}
    assert import_file(sheet)["en"].changes == []
    revert(revision)
    assert banks()["en"].active == before.active
    assert len(banks()["en"].targets) == len(before.targets) + 50


def test_every_bad_row_is_named_in_order_and_nothing_changes():
    before = export_bank("ru")
    lines = [
        ("слово;подсказка;заменяет;множественное", None),
        ("ветер;дует", None),
        ("кнuга;том", "“u” (LATIN SMALL LETTER U)"),
        ("озеро;Большое ОЗЕРО", "gives it away"),
        ("гроза;;;может быть", "yes, no or blank"),
        ("кот", "3 letters"),
        ("туман;;топот", "“топот” is not a target"),
        ("брюки;;поток", "flagged as a plural"),
        ("чайка;;поток", "a target already"),
        ("ВЕТЕР;веет", "listed twice, and the rows differ under “hint” (Line 2)"),
        ("дождь;" + "о" * 41, "the limit is 40"),
    ]
    with pytest.raises(Refusal) as refusal:
        import_file("\n".join(line for line, _ in lines))
    expected = [(number, cause) for number, (_, cause) in enumerate(lines, start=1) if cause]
    for reason, (number, cause) in zip(refusal.value.reasons, expected, strict=True):
        assert reason.startswith(f"Line {number}: ")
        assert cause in reason
    assert export_bank("ru") == before


def test_capitals_duplicates_and_decomposed_letters_are_one_word():
    decomposed = unicodedata.normalize("NFD", "йогин")
    changes = import_file(f"word,hint,blocked\nЙОГИН,аскет\n{decomposed},,да\nйогин,аскет\nАктёр,лицедей")[
        "ru"
    ].changes
    assert [change.word for change in changes] == ["йогин", "актер"]
    assert (banks()["ru"].hints["йогин"], "йогин" in banks()["ru"].blocked) == ("аскет", True)


@pytest.mark.parametrize(
    "content",
    [workbook(["word", "hint"], [False, "untrue"]), "word,hint\nFALSE,untrue", "word;hint\nЛОЖЬ;untrue"],
    ids=["xlsx", "English Excel", "Russian Excel"],
)
@pytest.mark.parametrize("code", ["en", None])
def test_the_word_false_survives_being_made_a_truth_value(content, code):
    import_file(content, code)
    assert banks()["en"].hints["false"] == "untrue"


def test_so_does_a_hint():
    import_file(workbook(["word", "hint"], ["обман", False]))
    assert banks()["ru"].hints["обман"] == "ложь"


def test_a_list_holds_guesses_unless_it_is_said_to_hold_targets():
    import_file("mochi\ncandy\n", name="list.txt")
    assert "mochi" in banks()["en"].guessable
    assert not {"mochi", "candy"} & in_play()
    import_file("mochi\ncandy\n", "en", "targets", "list.txt")
    assert {"mochi", "candy"} <= in_play()
    with pytest.raises(Refusal, match="Line 2: “limit” is not a target"):
        import_file("word,hint\nlimit,edge", "en", "guesses")


def test_a_blank_cell_changes_nothing_and_no_clears_a_flag():
    changes = import_file("word,hint,plural,blocked,retired\ncrane,,,,\ngeese,,,,\ncakes,,no,,no")[
        "en"
    ].changes
    assert [(change.word, change.after) for change in changes] == [("cakes", {"plural": False})]


def test_listing_a_removed_word_brings_it_back():
    edit_bank("en", [WordEdit("candy", removed=True)])
    import_file("candy")
    assert "candy" in banks()["en"].guessable


def test_an_import_cannot_leave_a_language_without_targets():
    with pytest.raises(Refusal, match="without a target"):
        import_file("word,retired\n" + "".join(f"{word},yes\n" for word in in_play()))


def test_a_file_of_two_languages_is_still_all_or_nothing():
    with pytest.raises(Refusal, match=r"Line 3: .*3 letters"):
        import_file("word,language\nmochi,en\nкот,Русский")
    assert "mochi" not in banks()["en"].guessable


@pytest.mark.parametrize(
    ("content", "code", "cause"),
    [
        ("mochi\nветер", None, "Choose the language"),
        ("mochi", "xx", "no language “xx”"),
        ("word,language\nmochi,xx", None, "Line 2: There is no language"),
        ("word,language\nmochi,en", "ru", "Line 2: The row is for the language “en”"),
        ("word,hint\ncrane,#NAME?", None, "Line 2: .*the error #NAME"),
        ("word,hint\ncrane,caf\ufffd", None, "Line 2: .*letters were lost"),
        ("word,target\ncrane,no", None, "Line 2: .*put yes under “retired”"),
        ("word,replaces\ncrane,CRANE", None, "cannot replace itself"),
        (
            "word,hint,replaces\nmo\0hi,a,cr\0ne\nlatte,a\0b" + "\ncandy" * 99,
            "en",
            "(?s)Line 2: .*Line 3: .*control",
        ),
        *((f"word;weight\ncandy;{cell}", None, "Line 2: .*is not a weight") for cell in BAD_WEIGHTS),
    ],
)
def test_a_refusal_names_its_cause(content, code, cause):
    with pytest.raises(Refusal, match=cause):
        import_file(content, code)


@pytest.mark.parametrize(
    "content",
    [
        "word,hint,plural\nmochi,rice sweet\ncandy,sugar treat\nbooks,,yes",
        '{"targets": ["mochi", "candy"], "guessable": ["books"], "plurals": ["books"]}',
    ],
    ids=["table", "bank file"],
)
def test_a_file_imports_the_same_again_after_an_undo_but_respects_a_curators_own_choice(content):
    revision = import_file(content, "en")["en"].revision
    imported = banks()["en"]
    revert(revision)
    import_file(content, "en")
    assert (banks()["en"].targets, banks()["en"].guessable) == (imported.targets, imported.guessable)
    edit_bank("en", [WordEdit("mochi", retired=True)])
    assert import_file(content, "en")["en"].changes == []


def test_weights_are_read_as_people_write_them_and_a_frequency_is_not_one():
    import_file("word;вес;everyday;frequency\ncandy;0,25;да\nspeed;40 %\nlimit;.5\nunfit;2E-3\nclimb;;;0.9")
    weights = {"candy": 0.25, "speed": 0.4, "limit": 0.5, "unfit": 0.002}
    assert (export_bank("en").weights, export_bank("en").everyday) == (weights, ["candy"])
    import_file("word,weight,everyday\ncandy,Default,no")
    assert ("candy" in export_bank("en").weights, export_bank("en").everyday) == (False, [])


def skipping(content, name="words.csv"):
    return load(name, read_file(name, content.encode(), skip_bad=True), "en", None, skip_bad=True)["en"]


def test_skipping_loads_the_good_rows_whatever_is_wrong_with_the_others():
    outcome = skipping(
        "word,hint,replaces,plural\ncat\nhorses\nmochi\nlatte,A latte,crane\nquixo,,,maybe\ncafé!"
    )
    assert [change.word for change in outcome.changes] == ["mochi"]
    assert outcome.warnings[:2] == [
        "Bad rows skipped: 5.",
        "Rows with a word of the wrong length: 2. "
        "Line 2: “cat” has 3 letters, not five. Line 3: “horses” has 6 letters, not five.",
    ]
    assert all(f"Line {line}: " in " ".join(outcome.warnings) for line in (5, 6, 7))


def test_skipping_is_refused_when_no_row_is_good():
    with pytest.raises(Refusal, match="No row can be loaded"):
        skipping("книга\ncat")


def test_a_bank_file_can_skip_its_bad_entries():
    outcome = skipping('{"targets": ["cat", "mochi"], "guessable": ["latte", "horses"]}', "en.json")
    assert [change.word for change in outcome.changes] == ["mochi", "latte"]
    assert outcome.warnings[0] == "Bad rows skipped: 2."


def test_a_skipped_word_takes_its_weight_with_it():
    bank = '{"targets": [], "guessable": ["mochi", "cat"], "weights": {"cat": 0.3, "mochi": 0.7}}'
    [change] = skipping(bank, "en.json").changes
    assert (change.word, change.after["weight"]) == ("mochi", 0.7)


def test_a_whole_dictionary_is_refused_in_a_few_lines():
    with pytest.raises(Refusal) as refusal:
        import_file("mochi\n" + "cat\nelephant\n" * 1500 + "don't\n" * 7)
    length, alphabet = refusal.value.reasons
    assert length.startswith("Rows with a word of the wrong length: 3,000. Line 2: “cat” has 3 letters")
    assert alphabet.startswith("Rows with a character that is not in the alphabet: 7. Line 3002: ")
    assert len(length) < 200


def test_a_dictionarys_names_are_pointed_out():
    [warning] = import_file("5\nAaron/M\nMochi\nmochi/S\nlatte\ncrane", name="en.dic")["en"].warnings
    assert warning.endswith("may be names: aaron.")


def test_a_script_with_two_lists_gives_guesses_but_not_targets():
    script = "const answers = ['mochi'], others = ['latte']"
    with pytest.raises(Refusal, match="several lists"):
        import_file(script, "en", "targets", "words.js")
    assert len(import_file(script, "en", name="words.js")["en"].changes) == 2


def test_capitals_taken_for_another_code_page_name_it_and_load_once_the_encoding_is_chosen():
    content = "КНИГА\nПОТОК\nНОРКА\nТОПОТ\nКОРАН\n".encode("cp1251")
    [note] = read_file("a.txt", content).notes
    assert "KOI8-R" in note
    assert load("a.txt", read_file("a.txt", content, "cp1251"), "ru", None)["ru"].changes == []
