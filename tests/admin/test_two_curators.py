"""A write applies to what its author saw; otherwise it is kept for them, and the conflict is named."""

from datetime import timedelta

import pytest
from django.utils import timezone

from game.models import DailyPuzzle, WordReport
from game.play.reports import report_word
from game.schedule.pins import pin
from tests.admin.conftest import hidden_fields
from tests.admin.test_hints import LIST as HINTS
from tests.admin.test_hints import hint, list_form
from tests.admin.test_reports import LIST as REPORTS
from tests.admin.test_words import TARGETS, WORDS, in_play, targets, words
from wordbank.admin.targets import TargetAdmin
from wordbank.curation import promote
from wordbank.editing import WordEdit, edit_bank
from wordbank.models import Language, Revision
from wordbank.refusal import Refusal
from wordbank.snapshot import banks

TO_REVIEW = f"{HINTS}?language=ru&review=unreviewed"


def as_shown(page, **typed):
    """A form's fields as the page shows them, with these retyped."""
    shown = {field.html_name: field.value() for field in page.context["form"]}
    return hidden_fields(page) | {name: value for name, value in (shown | typed).items() if value}


def act_on(curator, page, path, action, rows):
    keys = [row.pk for row in rows]
    return curator.send(path, hidden_fields(page), action=action, index=0, _selected_action=keys)


def pin_next_month(word):
    return pin("en", timezone.now().date() + timedelta(30), word)


def test_rows_that_a_colleague_took_off_the_list_stay_with_their_text(anna, boris):
    everything = list(banks()["ru"].hints)
    stale = anna.open(TO_REVIEW)
    boris.send(TO_REVIEW, list_form(boris.open(TO_REVIEW), **dict.fromkeys(everything, "от Бориса")))
    page = anna.send(TO_REVIEW, list_form(stale, книга="от Анны", озеро="от Анны", чайка="от Бориса"))
    assert [row.target.word for row in page.context["cl"].result_list] == ["книга", "озеро"]
    assert page.text.count('value="от Анны"') == 2
    assert "КНИГА was changed in the meantime (the hint is now “от Бориса”)" in page.words
    assert 'name="_save"' in page.text
    assert hint("книга").text == "от Бориса"
    anna.send(TO_REVIEW, list_form(page, книга="от Анны"))
    assert (hint("книга").text, hint("озеро").text) == ("от Анны", "от Бориса")


def test_bulk_approval_approves_only_the_text_that_was_shown(anna):
    stale = anna.open(HINTS)
    edit_bank("en", [WordEdit("crane", hint="wading bird", hint_status="model")], shipped=True)
    page = act_on(anna, stale, HINTS, "approve", [hint("crane"), hint("slate")])
    assert "CRANE was changed in the meantime" in page.words
    assert (hint("crane").status, hint("slate").status) == ("model", "approved")


def test_a_bulk_action_names_a_row_that_has_since_become_a_target(anna):
    guesses = f"{WORDS}?state=guess-only"
    stale = anna.open(guesses)
    promote("en", [WordEdit("candy")])
    page = act_on(anna, stale, guesses, "remove", words("candy", "cecum"))
    assert "CANDY was changed in the meantime (made a target)" in page.words
    assert {"candy", "cecum"} & banks()["en"].guessable == {"candy"}


def test_a_bulk_action_reaches_a_ticked_row_that_left_the_list_for_another_reason(anna):
    listed = f"{TARGETS}?review=unreviewed"
    stale = anna.open(listed)
    edit_bank("en", [WordEdit("crane", hint="wading bird")])
    act_on(anna, stale, listed, "retire", targets("crane"))
    assert "crane" not in in_play()


@pytest.mark.parametrize("seen", ["[", "[]", '{"1": 1}', '{"1": {}}'])
def test_a_garbled_record_of_what_was_seen_changes_nothing(anna, seen):
    fields = {"action": "retire", "index": 0, "_selected_action": targets("crane").get().pk, "seen": seen}
    assert anna.post(f"/admin/{TARGETS}", fields).status_code == 400
    assert "crane" in in_play()


def test_a_word_page_from_before_a_promotion_keeps_the_new_hint_and_asks_again(anna):
    path = f"{WORDS}{words('candy').get().pk}/change/"
    stale = anna.open(path)
    promote("en", [WordEdit("candy", hint="sweets")])
    page = anna.send(path, as_shown(stale, plural="on"))
    assert "Save again to apply your change" in page.words
    assert "candy" in in_play()
    anna.send(path, as_shown(page))
    assert ("candy" in banks()["en"].plurals, hint("candy").text) == (True, "sweets")


def test_a_word_page_saves_what_is_not_contested_and_keeps_the_rest(anna):
    path = f"{TARGETS}{targets('crane').get().pk}/change/"
    stale = anna.open(path)
    edit_bank("en", [WordEdit("crane", hint="wading bird")])
    page = anna.send(path, as_shown(stale, hint="hoist", weight="0,5"))
    assert "Someone has just changed this to “wading bird”" in page.words
    assert (hint("crane").text, banks()["en"].weights["crane"]) == ("wading bird", 0.5)
    anna.send(path, as_shown(page))
    assert (hint("crane").text, banks()["en"].weights["crane"]) == ("hoist", 0.5)


def test_no_success_is_told_when_the_commit_is_refused(anna, monkeypatch):
    def save_then_refuse(*arguments):
        save(*arguments)
        raise Refusal("A day began meanwhile.")

    save = TargetAdmin.row_page
    monkeypatch.setattr(
        TargetAdmin, "row_page", lambda *args: (save_then_refuse if args[1].POST else save)(*args)
    )
    page = anna.send(f"{TARGETS}{targets('crane').get().pk}/change/", hint="hoist", draft_token="7")
    assert "Nothing was changed. A day began meanwhile." in page.words
    assert "hint changed" not in page.words
    assert 'data-answered=""' in page.text
    assert hint("crane").text == "lifting machine"


def test_a_stale_language_page_names_the_setting_that_changed(anna):
    path = f"wordbank/language/{Language.objects.get(code='en').pk}/change/"
    stale = anna.open(path)
    edit_bank("en", settings={"timeZone": "Europe/London"})
    page = anna.send(path, as_shown(stale, time_zone="Asia/Tokyo"))
    assert "Someone has just changed this to “Europe/London”" in page.words
    assert banks()["en"].time_zone.key == "Europe/London"
    anna.send(path, as_shown(page))
    assert banks()["en"].time_zone.key == "Asia/Tokyo"


def test_a_second_replacement_of_one_word_is_asked_about(anna, boris):
    path = f"{TARGETS}{targets('crane').get().pk}/replace/"
    for _click in range(2):
        assert "retired already" not in boris.send(path, word="scone", hint="teatime bun").words
    page = anna.send(path, word="mochi", hint="rice cake")
    assert "CRANE is retired already" in page.words
    assert "mochi" not in in_play()
    anna.send(path, as_shown(page))
    assert "mochi" in in_play()


def test_adding_a_target_asks_before_it_overwrites_a_hint(anna):
    page = anna.send(f"{TARGETS}add/", language="en", word="crane", hint="hoist")
    assert "CRANE already has the hint “lifting machine”" in page.words
    assert not Revision.objects.exists()
    anna.send(f"{TARGETS}add/", as_shown(page))
    assert hint("crane").text == "hoist"


@pytest.fixture
def reports(small_banks):
    for word in ("latte", "mochi", "scone"):
        report_word(banks()["en"], word)
    return list(WordReport.objects.order_by("word"))


def test_reports_that_a_colleague_settled_are_named(anna, boris, reports):
    stale = anna.open(REPORTS)
    boris.act(REPORTS, "accept", reports[:1])
    boris.act(REPORTS, "dismiss", reports[1:2])
    page = act_on(anna, stale, REPORTS, "accept_blocked", reports)
    assert "LATTE was accepted in the meantime" in page.words
    assert f"/admin/{WORDS}{words('latte').get().pk}/change/" in page.text
    assert "MOCHI was dismissed in the meantime" in page.words
    assert banks()["en"].blocked == {"bitch", "scone"}
    assert "left as they are: 3." in anna.act(REPORTS, "dismiss", reports).words


def test_undoing_an_accepted_report_leaves_a_word_that_became_a_target(anna, reports):
    anna.act(REPORTS, "accept", reports[:2])
    accepted = Revision.objects.get()
    promote("en", [WordEdit("latte")])
    pin_next_month("latte")
    page = anna.undo(accepted)
    assert "partly undone" in page.words
    assert "left as it is now: latte" in page.words
    assert DailyPuzzle.objects.get(pinned=True).target.word == "latte"
    assert {"latte", "mochi"} & banks()["en"].guessable == {"latte"}
    assert set(WordReport.objects.values_list("word", flat=True)) == {"mochi", "scone"}


def test_undoing_a_promotion_waits_on_a_pin_made_since(anna):
    promotion = promote("en", [WordEdit("candy")]).revision
    pinning = pin_next_month("candy")
    assert "left as it is now: candy" in anna.undo(promotion).words
    assert "candy" in in_play()
    anna.undo(pinning)
    anna.undo(promotion)
    assert "candy" not in in_play()


def test_undoing_an_approval_leaves_a_later_hint_approved(anna):
    anna.act(HINTS, "approve", [hint("crane"), hint("slate")])
    approval = Revision.objects.get()
    edit_bank("en", [WordEdit("crane", hint="wading bird")])
    assert "left as it is now: crane" in anna.undo(approval).words
    assert (hint("crane").status, hint("slate").status) == ("approved", "model")
