import pytest
from django.db import DataError, IntegrityError, transaction

from tests.support.banks import ENGLISH_HINTS
from wordbank import snapshot
from wordbank.editing import WordEdit, edit_bank, revert
from wordbank.models import GuessableWord, Hint, Language, Revision, Target
from wordbank.refusal import Refusal
from wordbank.signals import bank_changed
from wordbank.transfer import export_bank

pytestmark = pytest.mark.usefixtures("small_banks")


def english():
    return snapshot.banks()["en"]


def hint_of(word):
    return Hint.objects.values_list("text", "status").get(target__word=word)


def test_new_targets_take_the_next_ids_and_old_ones_keep_theirs():
    edit_bank(
        "en",
        [WordEdit("crass", retired=True), WordEdit(" ZEBRA", target=True), WordEdit("candy", target=True)],
    )
    assert [target.word for target in english().targets] == [*ENGLISH_HINTS, "zebra", "candy"]
    assert [target.word_id for target in english().targets] == list(range(len(ENGLISH_HINTS) + 2))
    assert "zebra" in english().guessable
    assert not english().targets[0].active


def test_an_edit_is_all_or_nothing_and_names_every_bad_word():
    before = export_bank("en")
    edits = [
        WordEdit("zebra"),
        WordEdit("four", where="Line 2"),
        WordEdit("dread", hint="a dreadful fear", where="Line 3"),
        WordEdit("candy", hint="sweets", where="Line 4"),
        WordEdit("crane", hint="x" * 41, where="Line 5"),
        WordEdit("slate", hint="a\0b", where="Line 6"),
    ]
    with pytest.raises(Refusal) as refusal:
        edit_bank("en", edits)
    assert [reason[:6] for reason in refusal.value.reasons] == [f"Line {n}" for n in range(2, 7)]
    assert export_bank("en") == before


@pytest.mark.parametrize("flag", ["retired", "plural", "blocked", "removed"])
def test_a_language_is_never_left_without_a_target(flag):
    with pytest.raises(Refusal, match="without a target"):
        edit_bank("en", [WordEdit(word, **{flag: True}) for word in ENGLISH_HINTS])
    assert Target.objects.active().filter(language__code="en").count() == len(ENGLISH_HINTS)


def test_a_dry_run_reports_the_change_and_makes_none():
    before = export_bank("en")
    [change] = edit_bank("en", [WordEdit("crane", plural=True)], dry_run=True).changes
    assert (change.word, change.before, change.after) == ("crane", {"plural": False}, {"plural": True})
    assert export_bank("en") == before
    assert not Revision.objects.exists()


def test_only_a_changed_hint_becomes_approved():
    edit_bank("en", [WordEdit("dread", hint=" deep  fear "), WordEdit("crane", hint="tall bird")])
    assert hint_of("dread") == ("deep fear", "model")
    assert hint_of("crane") == ("tall bird", "approved")


def test_the_signal_tells_a_hint_from_a_change_of_words():
    heard = []

    def listen(words_changed, **signal):
        heard.append(words_changed)

    bank_changed.connect(listen)
    edit_bank("en", [WordEdit("crane", hint="tall bird")])
    edit_bank("en", [WordEdit("crane", hint="tall bird")])
    edit_bank("en", [WordEdit("zebra")])
    edit_bank("en", settings={"starters": ["slate"]})
    bank_changed.disconnect(listen)
    assert heard == [False, True, True]


def test_undo_restores_everything_but_retires_a_promotion():
    edits = [WordEdit("zebra"), WordEdit("candy", target=True), WordEdit("dread", hint="terror", plural=True)]
    revision = edit_bank("en", edits, settings={"timeZone": "Europe/Moscow"}).revision
    revert(revision)
    assert "zebra" not in english().guessable
    assert Target.objects.get(word="candy").retired
    assert hint_of("dread") == ("deep fear", "model")
    assert "dread" not in english().plurals
    assert english().time_zone.key == "America/New_York"
    with pytest.raises(Refusal, match="already been undone"):
        revert(revision)


def test_undo_leaves_a_later_edit_alone():
    revision = edit_bank("en", [WordEdit("dread", hint="terror"), WordEdit("zebra")]).revision
    edit_bank("en", [WordEdit("dread", hint="horror")])
    assert revert(revision).skipped == ["dread"]
    assert hint_of("dread") == ("horror", "approved")
    assert "zebra" not in english().guessable


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("timeZone", "Mars/Olympus"),
        ("timeZone", ["UTC"]),
        ("alphabet", "abc"),
        ("alphabet", 7),
        ("vowels", "я"),
        ("fold", {"a": "b"}),
        ("keyboard", "qwerty"),
        ("starters", ["cat"]),
        ("letterFrequencies", {"e": float("nan")}),
        ("name", ""),
        ("colour", "blue"),
    ],
)
def test_settings_that_would_break_the_game_are_refused(name, value):
    before = export_bank("en")
    with pytest.raises(Refusal):
        edit_bank("en", settings={name: value})
    assert export_bank("en") == before


def test_the_database_itself_holds_the_rules():
    language = Language.objects.get(code="en")
    breaches = [
        lambda: GuessableWord.objects.create(language=language, word="crane"),
        lambda: GuessableWord.objects.create(language=language, word="two"),
        lambda: GuessableWord.objects.create(language=language, word="alphabets"),
        lambda: Target.objects.filter(word="those").update(word_id=0),
        lambda: Hint.objects.update(status="guessed"),
        lambda: Language.objects.filter(code="ru").update(code="api"),
        lambda: Target.objects.filter(word="those").delete(),
    ]
    for breach in breaches:
        with pytest.raises((IntegrityError, DataError)), transaction.atomic():
            breach()
