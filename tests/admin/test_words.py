import io

import openpyxl
import pytest

from tests.admin.conftest import hidden_fields
from tests.support.sheets import import_file, saved
from wordbank.editing import WordEdit, edit_bank
from wordbank.models import GuessableWord, Language, Revision, Target
from wordbank.refusal import Refusal
from wordbank.sheets.reader import read_file
from wordbank.snapshot import banks
from wordbank.transfer import export_bank, merge_bank_file

WORDS, TARGETS = "wordbank/guessableword/", "wordbank/target/"


def words(*spellings):
    return GuessableWord.objects.filter(word__in=spellings)


def targets(*spellings):
    return Target.objects.filter(word__in=spellings)


def in_play(code="en"):
    return {target.word for target in banks()[code].active}


def test_words_are_added_as_typed_and_all_or_nothing(anna):
    page = anna.send(WORDS + "add/", language="ru", word="Ёжики, кот\nлaтте", plural="on")
    assert "3 letters" in page.words
    assert "LATIN SMALL LETTER A" in page.words
    assert "ежики" not in banks()["ru"].guessable
    anna.send(WORDS + "add/", language="ru", word="Ёжики, зайцы", plural="on")
    assert {"ежики", "зайцы"} <= banks()["ru"].guessable & banks()["ru"].plurals


@pytest.mark.parametrize(
    ("path", "action", "opposite"),
    [
        (TARGETS, "retire", "restore"),
        (TARGETS, "flag_plural", "unflag_plural"),
        (WORDS, "block", "unblock"),
        (WORDS, "remove", "put_back"),
    ],
)
def test_a_bulk_action_takes_words_out_of_play_and_its_opposite_returns_them(anna, path, action, opposite):
    before = {code: bank.targets for code, bank in banks().items()}
    rows = (targets if path == TARGETS else words)("crane", "книга")
    anna.act(path, action, rows)
    assert not {"crane", "книга"} & (in_play() | in_play("ru"))
    anna.act(path, opposite, rows)
    assert {code: bank.targets for code, bank in banks().items()} == before


def test_no_action_leaves_a_language_without_targets(anna):
    page = anna.act(TARGETS, "retire", [*targets("crane"), *Target.objects.filter(language__code="ru")])
    assert "Nothing was changed. Русский would be left without a target" in page.words
    assert "crane" in in_play()


def test_promotion_gives_the_next_id_and_undoing_it_retires_the_target(anna):
    next_id = len(banks()["en"].targets)
    anna.act(WORDS, "promote_words", words("candy"))
    assert banks()["en"].targets[next_id] == (next_id, "candy", "", True)
    anna.undo()
    assert banks()["en"].targets[next_id] == (next_id, "candy", "", False)
    anna.send(TARGETS + "add/", language="en", word=" Candy", hint="sweets")
    assert banks()["en"].targets[next_id:] == ((next_id, "candy", "sweets", True),)


def test_a_word_that_could_never_be_drawn_is_not_promoted(anna):
    assert "flagged as a plural" in anna.act(WORDS, "promote_words", words("geese", "candy")).words
    assert (
        "is blocked"
        in anna.send(f"{WORDS}{words('bitch').get().pk}/change/", blocked="on", _promote="").words
    )
    assert not Revision.objects.exists()


def test_replacing_retires_the_old_word_and_gives_the_new_one_a_new_id(anna):
    edit_bank("en", [WordEdit("cakes", target=True)])
    old = targets("cakes").get()
    page = f"{TARGETS}{old.pk}/replace/"
    assert "a target already" in anna.send(page, word="crane").words
    assert "gives it away" in anna.send(page, word="scone", hint="scones").words
    assert not targets("cakes").get().retired
    anna.send(page, word="Scone", hint="teatime bun")
    assert targets("cakes").get().retired
    assert banks()["en"].targets[-1] == (old.word_id + 1, "scone", "teatime bun", True)


def test_the_sheet_for_replacing_needs_only_the_new_words(anna):
    rows = {"action": "replacement_sheet", "index": 0, "_selected_action": [targets("crane").get().pk]}
    book = openpyxl.load_workbook(io.BytesIO(anna.post(f"/admin/{TARGETS}", rows).content))
    book.active["B2"] = "mochi"
    import_file(saved(book))
    assert in_play() & {"crane", "mochi"} == {"mochi"}


def test_a_stale_word_page_changes_only_what_was_touched(anna, boris):
    page = f"{TARGETS}{targets('crane').get().pk}/change/"
    stale = hidden_fields(anna.open(page))
    boris.send(page, stale, hint="wading bird", blocked="on")
    anna.send(page, stale, hint="lifting machine", plural="on")
    bank = banks()["en"]
    assert (bank.hints["crane"], "crane" in bank.blocked, "crane" in bank.plurals) == (
        "wading bird",
        True,
        True,
    )


def test_a_words_page_shows_who_changed_it_even_once_the_account_is_gone(anna, boris):
    boris.act(TARGETS, "retire", targets("crane"))
    boris.user.delete()
    page = anna.open(f"{TARGETS}{targets('crane').get().pk}/history/")
    assert f"{Revision.objects.get().made_at:%Y-%m-%d %H:%M} UTC boris Retired from play Undo…" in page.words


def test_an_undo_keeps_what_was_changed_again_and_says_so(anna):
    first = edit_bank("en", [WordEdit("crane", hint="bird"), WordEdit("slate", hint="rock")]).revision
    edit_bank("en", [WordEdit("slate", hint="board")])
    assert "left as it is now: slate" in anna.undo(first).words
    assert (banks()["en"].hints["crane"], banks()["en"].hints["slate"]) == ("lifting machine", "board")
    assert "already been undone" in anna.undo(first).words


def test_an_undo_with_nothing_left_to_do_leaves_no_trace(anna):
    first = edit_bank("en", [WordEdit("crane", hint="bird")]).revision
    edit_bank("en", [WordEdit("crane", hint="hoist")])
    assert "nothing left to undo" in anna.undo(first).words
    assert Revision.objects.count() == 2


def test_history_is_searched_by_word_and_by_curator(anna):
    anna.act(TARGETS, "retire", targets("актер"))
    edit_bank("en", [WordEdit("mochi")])
    for term in ("АКТЁР", "anna"):
        assert [row.author for row in anna.open("wordbank/revision/", q=term).context["cl"].result_list] == [
            "anna"
        ]


def test_a_languages_settings_are_edited_with_a_history(anna):
    page = f"wordbank/language/{Language.objects.get(code='ru').pk}/change/"
    fields = {"name": "Русский", "time_zone": "Europe/Moscow"}
    assert "five-letter words" in anna.send(page, fields, starters="кот").words
    anna.send(page, fields, starters="Актёр, норка")
    assert (banks()["ru"].time_zone.key, banks()["ru"].starters) == ("Europe/Moscow", ("актер", "норка"))
    assert "America/New_York → Europe/Moscow" in anna.open(page).words
    anna.undo()
    assert banks()["ru"].time_zone.key == "America/New_York"


def test_an_export_holds_the_whole_filtered_list(anna):
    export = anna.get(f"/admin/{WORDS}export.txt", {"language": "en", "state": "plural", "o": "-1", "p": "1"})
    assert export.text.split() == ["geese", "cakes"]
    assert (
        anna.get("/admin/wordbank/hint/export.json", {"q": "водоем"}).json()["words"][0]["hint"] == "водоём"
    )
    bank = anna.get(f"/admin/wordbank/language/{Language.objects.get(code='en').pk}/bank.json").json()
    assert bank["guessable"] == export_bank("en").guessable


def test_the_history_is_exported_a_row_for_each_word_and_never_imports_as_edits(anna):
    words = ["crane", "slate", "match", "batch"]
    edit_bank("en", [WordEdit(word, retired=True) for word in words], user=anna.user)
    edit_bank("ru", [WordEdit("норка", retired=True)])
    address = "/admin/wordbank/revision/export"
    rows = anna.get(f"{address}.json", {"language": "en"}).json()["words"]
    assert [(row["who"], row["subject"], row["what"]) for row in rows] == [
        ("anna", word, "retired from play") for word in words
    ]
    assert anna.get(f"{address}.txt").status_code == 404
    for name, cause in {"csv": "no header", "xlsx": "no header", "json": "no words"}.items():
        with pytest.raises(Refusal, match=cause):
            read_file(f"history.{name}", anna.get(f"{address}.{name}").content)


def test_weights_are_shown_sorted_and_filtered_with_their_defaults(anna):
    edit_bank("en", [WordEdit("candy", weight=0.5, everyday=True), WordEdit("cecum", weight=0.0001)])
    assert "CANDYEnglishGuess only0.5Everyday" in anna.open(WORDS, q="candy").words
    assert "GEESEEnglishPlural0.002 default" in anna.open(WORDS, q="geese").words
    assert anna.listed(WORDS, language="en", o="4.1")[:3] == ["cecum", "cakes", "geese"]
    assert anna.listed(WORDS, language="en", likelihood="low") == ["cakes", "cecum", "geese"]
    everyday = set(anna.listed(WORDS, language="en", known="yes"))
    assert everyday == banks()["en"].everyday == set(anna.listed(WORDS, language="en", likelihood="high"))
    assert set(anna.listed(WORDS, language="en", known="no")) == banks()["en"].guessable - everyday


def test_a_weight_is_set_on_the_words_page_reset_in_bulk_and_undone(anna):
    page = f"{WORDS}{words('candy').get().pk}/change/"
    for bad in ("0", "2", "lots", "0.00001", "nan"):
        assert "Type a number from 0.0001 to 1" in anna.send(page, weight=bad).words
    assert "marked as everyday; weight: default → 0.25" in anna.send(page, weight="0,25", everyday="on").words
    anna.act(WORDS, "reset_weight", words("candy"))
    anna.act(WORDS, "unmark_everyday", words("candy"))
    assert (banks()["en"].weights["candy"], "candy" in banks()["en"].everyday) == (0.05, False)
    anna.undo(Revision.objects.order_by("pk")[1])
    assert banks()["en"].weights["candy"] == 0.25


def test_a_new_starter_must_be_playable_but_a_starters_word_can_leave(anna):
    page = f"wordbank/language/{Language.objects.get(code='en').pk}/change/"
    fields = {"name": "English", "time_zone": "America/New_York"}
    refused = anna.send(page, fields, starters="crane qwxyz bitch").words
    assert "“qwxyz” cannot be a starter" in refused
    assert "“bitch” cannot be a starter" in refused
    assert "pass over the starter “slate”" in anna.act(WORDS, "remove", words("slate")).words
    anna.send(page, fields, starters="slate candy")
    assert banks()["en"].starters == ("slate", "candy")
    dump = export_bank("en")
    anna.send(page, fields, starters="crane")
    merge_bank_file(dump)
    assert banks()["en"].starters == ("slate", "candy")
