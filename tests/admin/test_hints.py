from tests.admin.conftest import hidden_fields
from wordbank.admin.hints import HintAdmin
from wordbank.editing import WordEdit, edit_bank
from wordbank.models import Hint, Revision
from wordbank.snapshot import banks

LIST = "wordbank/hint/"


def hint(word):
    return Hint.objects.get(target__word=word)


def page_of(word):
    return f"{LIST}{hint(word).pk}/change/"


def list_form(response, **typed):
    """The list's form as shown, with these words' hints retyped."""
    shown = hidden_fields(response)
    fields = {
        name.removeprefix("initial-"): text for name, text in shown.items() if name.startswith("initial-")
    }
    return (
        shown | fields | {f"hint-{hint(word).pk}-text": text for word, text in typed.items()} | {"_save": ""}
    )


def plant_giveaway(word):
    edit_bank("en", [WordEdit(word, hint=f"a big {word}", hint_status="model")], shipped=True)


def test_edits_in_the_list_are_one_change_and_approve_only_what_was_edited(anna):
    anna.send(LIST, list_form(anna.open(LIST), crane="wading bird", slate=""))
    assert (banks()["en"].hints["crane"], banks()["en"].hints["slate"]) == ("wading bird", "")
    assert [hint(word).status for word in ("crane", "slate", "match")] == ["approved", "", "model"]
    assert (Revision.objects.get().author, Revision.objects.get().changes.count()) == ("anna", 2)


def test_a_giveaway_is_refused_with_the_reason_and_no_typing_is_lost(anna):
    page = anna.send(LIST, list_form(anna.open(LIST), crane="Big CRANES", slate="grey rock"))
    assert "CRANE was not saved. The hint for “crane” gives it away" in page.words
    assert 'value="Big CRANES"' in page.text
    assert (hint("crane").text, hint("slate").text) == ("lifting machine", "grey rock")
    assert "gives it away" in anna.send(page_of("книга"), text="Книжка").words


def test_a_stale_list_leaves_a_colleagues_edits_alone(anna, boris):
    stale = anna.open(LIST)
    boris.send(LIST, list_form(boris.open(LIST), crane="wading bird", slate="grey rock"))
    page = anna.send(LIST, list_form(stale, slate="writing board", match="contest"))
    assert "Someone has just changed this to “grey rock”" in page.words
    assert [hint(word).text for word in ("crane", "slate", "match")] == [
        "wading bird",
        "grey rock",
        "contest",
    ]
    anna.send(LIST, list_form(page, slate="writing board"))
    assert hint("slate").text == "writing board"


def test_a_stale_page_approves_nothing_unseen(anna):
    stale = hidden_fields(anna.open(page_of("crane")))
    edit_bank("en", [WordEdit("crane", hint="wading bird", hint_status="model")], shipped=True)
    assert "Someone has just changed" in anna.send(page_of("crane"), stale, text="lifting machine").words
    assert (hint("crane").text, hint("crane").status) == ("wading bird", "model")


def test_bulk_approval_passes_over_missing_and_giveaway_hints(anna):
    plant_giveaway("crane")
    edit_bank("en", [WordEdit("slate", hint="")])
    page = anna.act(LIST, "approve", Hint.objects.all())
    assert "gives the word away: crane, slate." in page.words
    assert anna.listed(LIST, review="unreviewed") == ["crane"]
    assert "gives it away" in anna.send(page_of("crane"), text="a big crane").words


def test_save_and_next_steps_through_one_languages_unreviewed_hints(anna):
    edit_bank("ru", [WordEdit("норка", hint_status="approved"), WordEdit("поток", retired=True)])
    page, seen = anna.open(page_of("книга")), []
    while "entry" in page.context:
        seen.append(word := page.context["entry"].word)
        page = anna.send(page_of(word), text=hint(word).text, _next="")
    assert seen == ["книга", "озеро", "чайка", "актер"]
    assert "That was the last one." in page.words
    assert anna.listed(LIST, language="ru", review="unreviewed") == ["поток"]


def test_save_and_next_follows_the_list_that_it_began_in(anna):
    edit_bank("en", [WordEdit("abbey", hint=""), WordEdit("watch", hint="")])
    page = anna.send(page_of("abbey") + "?_changelist_filters=review%3Dmissing", text="cloister", _next="")
    assert page.context["entry"].word == "watch"
    assert "Left to write: 1" in page.words


def test_search_ignores_letter_case_and_yo(anna):
    for path in (LIST, "wordbank/target/", "wordbank/guessableword/", "solver/difficulty/"):
        assert anna.listed(path, q="АКТЁР") == ["актер"]
        assert anna.listed(path, q="Водоем") == anna.listed(path, q=" водоЁм ") == ["озеро"]
        assert anna.listed(path, q="MACHINE lift") == ["crane"]
        assert anna.listed(path, q="%") == anna.listed(path, q="_ " * 2000) == []


def test_each_count_on_the_front_page_is_the_length_of_the_list_it_opens(anna):
    plant_giveaway("crane")
    edits = [WordEdit("slate", hint=""), WordEdit("match", plural=True), WordEdit("batch", blocked=True)]
    edit_bank("en", [*edits, WordEdit("catch", hint="", plural=True, retired=True)])
    anna.post("/ru/api/word-reports", {"word": "кринж"}, "application/json")
    front = anna.open("")
    assert [[count for count, _ in line["cells"]] for line in front.context["work"]] == [
        [1, 0],
        [1, 0],
        [8, 6],
        [2, 0],
        [0, 1],
    ]
    for line in front.context["work"] + front.context["sizes"]:
        for count, url in line["cells"]:
            assert anna.get(url).context["cl"].result_count == count, url


def test_emptying_the_last_page_of_a_filtered_list_keeps_the_filter(anna, monkeypatch):
    monkeypatch.setattr(HintAdmin, "list_per_page", 2)
    page = anna.act(f"{LIST}?language=ru&review=unreviewed&p=3", "approve", [hint("поток"), hint("чайка")])
    assert [row.target.word for row in page.context["cl"].result_list] == ["норка", "озеро"]


def test_a_likely_give_away_is_saved_with_a_warning_and_can_be_found_again(anna):
    page = anna.send(LIST, list_form(anna.open(LIST), input="what you put in"))
    assert "The hint for “input” may give it away: “put” looks related." in page.words
    assert hint("input").text == "what you put in"
    assert anna.listed(LIST, review="doubtful") == ["input"]
    assert "Approved May give the word away" in anna.open(page_of("input")).words
