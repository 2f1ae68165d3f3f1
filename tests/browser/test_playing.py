import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import latin_words
from tests.browser.player import Player


@pytest.mark.quick
def test_a_first_visit_shows_the_rules_once_and_a_win_is_a_tap_from_its_review(page, each_player):
    page.goto(each_player.prefix)
    rules = page.get_by_role("dialog")
    expect(rules).to_contain_text(
        {"en": "six tries", "ru": "существительные в именительном падеже"}[each_player.code]
    )
    states = rules.locator(".tiles .tile").evaluate_all("tiles => tiles.map(tile => tile.dataset.state)")
    assert states[:3] == ["correct", "elsewhere", "absent"], "the legend describes these three tiles"
    page.keyboard.type("a")
    page.keyboard.press("Escape")
    expect(rules).to_be_hidden()
    each_player.expect_row(0, "_____")
    each_player.reload()
    expect(rules).to_be_hidden()

    each_player.win(3)
    verdict = {"en": "Solved in 3 tries", "ru": "Отгадано за 3 попытки"}[each_player.code]
    expect(page.locator("#verdict")).to_have_text(verdict)
    expect(page.locator("#verdict")).to_be_focused()
    each_player.expect_figures(1, {"en": "100%", "ru": "100 %"}[each_player.code], 1, 1)
    expect(page.locator("#countdown")).to_have_text(re.compile(r"\d\d:\d\d:\d\d"))
    expect(page.locator("#keyboard")).to_be_hidden()
    assert page.context.cookies() == []

    with page.expect_response("**/api/review") as review:
        page.click("#open-review")
    assert "pool" not in review.value.request.post_data_json
    turns = review.value.json()["turns"]
    assert [turn["guess"] for turn in turns] == each_player.games()[-1]["guesses"]
    for turn in turns:
        expect(page.locator("#review")).to_contain_text(turn["guess"], ignore_case=True)
    expect(page.locator("#review-title")).to_be_in_viewport()
    expect(page.locator("[data-solver=player] .words-left")).to_have_count(2)


def test_losing_keeps_the_hint_the_word_and_the_replays_through_reloads(page, each_player):
    target = each_player.open().target()
    misses = each_player.misses(6)
    each_player.guess(*misses[:4])
    expect(page.locator("#hint")).to_be_hidden()
    each_player.guess(misses[4])
    expect(page.locator("#hint-text")).not_to_be_empty()
    expect(page.locator("#no-hint")).to_be_hidden()
    hint = page.locator("#hint-text").inner_text()
    each_player.reload()
    expect(page.locator("#hint-text")).to_have_text(hint)
    assert "word" not in each_player.games()[-1]

    each_player.guess(misses[5])
    expect(page.locator("#answer")).to_have_text(target.upper())
    page.route("**/api/guess", lambda route: route.fulfill(json={}))
    each_player.reload()
    expect(page.locator("#answer")).to_have_text(target.upper())
    expect(page.locator("#meaning")).to_contain_text(hint)
    expect(page.locator("[data-solver=entropy]")).to_be_visible()
    if each_player.code == "ru":
        page.click("[data-opens=statistics]")
        expect(page.locator("#statistics .figures")).to_be_visible()
        assert latin_words(page) == set()


def expect_an_unknown_word_to_be_reportable(player, junk, why, thanks):
    page, played = player.page, player.games()[-1]["guesses"]
    player.type(junk)
    expect(player.message).to_contain_text(why)
    expect(player.enter).to_be_disabled()
    page.keyboard.press("Enter")
    with page.expect_response("**/api/word-reports") as report:
        page.click("#report-word")
    assert (report.value.status, report.value.request.post_data_json) == (204, {"word": junk})
    expect(player.message).to_contain_text(thanks)
    expect(page.locator("#report-word")).to_be_hidden()
    page.keyboard.press("Backspace")
    expect(player.enter).to_be_enabled()
    expect(player.message).to_be_empty()
    assert player.games()[-1]["guesses"] == played


def test_tiles_and_keys_tell_their_state_in_words_and_by_shape(page, player):
    player.open(player.challenge("abbey")).guess("speed")
    names = ["S, absent", "P, absent", "E, absent", "E, correct", "D, absent"]
    for tile, name in zip(player.rows.first.get_by_role("img").all(), names, strict=True):
        expect(tile).to_have_accessible_name(name)
    expect(page.locator("#announcer")).to_have_text(f"Row 1: {'; '.join(names)}.")
    player.guess("eerie")
    expect(player.key("e")).to_have_attribute("data-state", "correct")
    expect(player.key("e")).to_have_accessible_name("E, correct")
    expect(player.key("i")).to_have_accessible_name("I, absent")
    expect(player.key("z")).to_have_accessible_name("Z")

    player.guess("bulky")
    for part in ("#board", "#keyboard"):
        shapes = page.locator(f"{part} [data-state]").evaluate_all(
            "parts => parts.map(part => [part.dataset.state, getComputedStyle(part).borderRadius])"
        )
        assert len(dict(shapes)) == len(set(dict(shapes).values())) == 3
    expect_an_unknown_word_to_be_reportable(player, "qqqqq", "Not in the word list", "Thank you")


def test_tiles_keys_and_refusals_speak_the_language_of_the_page(page):
    player = Player(page, "ru")
    player.open(player.challenge("поток")).guess("топот")
    states = player.rows.first.locator(".tile").evaluate_all("tiles => tiles.map(tile => tile.dataset.state)")
    assert states == ["elsewhere", "correct", "elsewhere", "correct", "absent"]
    expect(player.rows.first.locator(".tile").nth(1)).to_have_accessible_name("О, на месте")
    expect(player.key("о")).to_have_accessible_name("О, на месте")
    expect(player.key("т")).to_have_accessible_name("Т, в другом месте")

    page.keyboard.type("rybuf")
    player.expect_row(1, "книга")
    player.erase()
    expect_an_unknown_word_to_be_reportable(player, "книгу", "именительном падеже; «ё»", "Спасибо")


def test_hard_mode_is_chosen_before_the_first_guess_and_enforced(page, player, console):
    console.allow("status of 400")
    player.open(player.challenge("cynic"))
    page.check("#hard-mode")
    player.guess("cecum")
    expect(page.locator("#hard-mode")).to_be_disabled()
    page.click("[data-opens=settings]")
    page.uncheck("#setting-hardMode")
    page.keyboard.press("Escape")
    player.reload()
    expect(page.locator("#hard-mode")).to_be_checked()
    player.submit("candy")
    expect(player.message).to_contain_text("C at least 2 times")
    player.expect_row(1, "candy")
    player.erase()
    player.guess("cynic")
    expect(page.locator("#replays-not-hard")).to_be_visible()
    with page.expect_request("**/api/review") as review:
        page.click("#open-review")
    assert review.value.post_data_json["hardMode"] is True


def test_a_game_begun_in_normal_mode_stays_in_it(page, player):
    player.open(player.challenge("cynic")).guess("cecum")
    page.click("[data-opens=settings]")
    page.check("#setting-hardMode")
    page.keyboard.press("Escape")
    player.guess("candy")
    expect(page.locator("#hard-mode")).not_to_be_checked()
    player.guess("cynic")
    expect(page.locator("#replays")).to_be_visible()
    expect(page.locator("#replays-not-hard")).to_be_hidden()
    player.open()
    expect(page.locator("#hard-mode")).to_be_checked()
