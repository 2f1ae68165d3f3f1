from playwright.sync_api import expect

from tests.browser.checks import PHONE
from tests.browser.network import guesses_sent, hold
from tests.browser.player import Player


def test_letters_go_in_any_order(page, player):
    player.open()
    tiles = player.rows.first.locator(".tile")
    tiles.nth(4).click()
    player.type("e")
    expect(tiles.first).to_have_attribute("aria-current", "true")
    page.click("[data-action=right]")
    page.keyboard.press("ArrowRight")
    expect(page.locator("#announcer")).to_have_text("3: empty")
    player.type("a")
    player.expect_row(0, "__a_e")
    page.click("[data-action=backspace]")
    player.expect_row(0, "____e")
    page.click("[data-action=left]")
    player.type("ran")
    page.keyboard.press("Enter")
    expect(player.message).to_have_text("Fill in every letter.")
    page.keyboard.press("Home")
    player.type("cranes")
    player.expect_row(0, "crane")
    tiles.nth(1).click()
    page.keyboard.press("Delete")
    player.expect_row(0, "c_ane")


def test_shortcuts_are_the_browsers_and_the_on_screen_keyboard_is_one_tab_stop(page, player):
    player.open()
    taken = page.evaluate(
        """() => [{key: "r", ctrlKey: true}, {key: "l", metaKey: true}, {key: "ArrowLeft", altKey: true},
                  {key: "F5"}, {key: "Tab"}, {key: "b"}].filter((keys) => !document.body.dispatchEvent(
            new KeyboardEvent("keydown", {...keys, bubbles: true, cancelable: true}))).map(({key}) => key)"""
    )
    assert taken == ["b"]
    player.expect_row(0, "b____")

    page.focus("#board")
    for key in ("Tab", "ArrowRight", "Enter", "ArrowDown", "Space"):
        page.keyboard.press(key)
    player.expect_row(0, "bws__")
    expect(player.key("s")).to_be_focused()
    expect(player.key("s")).to_have_css("outline-style", "solid")
    page.keyboard.press("Shift+Tab")
    expect(page.locator("#board")).to_be_focused()


def test_the_real_enter_submits_after_clicked_keys_and_after_a_dialog(page, player):
    player.open(player.challenge("abbey"))
    sent = guesses_sent(page)
    for letter in "crane":
        player.key(letter).click()
    page.keyboard.press("Enter")
    expect(page.locator("#board [data-state]")).to_have_count(5)
    player.expect_row(1, "_____")
    assert sent == ["crane"]

    page.click("[data-opens=rules]")
    page.get_by_role("button", name="Got it").click()
    player.guess("moist")
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_a_late_or_failed_word_check_leaves_enter_enabled(page, player, console):
    console.allow("ERR_FAILED|status of 400")
    player.open()
    held = hold(page, "**/api/validate/cranq*")
    player.type("cranq")
    expect(player.enter).to_be_enabled()
    page.keyboard.press("Backspace")
    with page.expect_response("**/api/validate/crane*"):
        player.type("e")
    with page.expect_event("requestfinished", lambda request: "cranq" in request.url):
        held[0].continue_()
    expect(player.enter).to_be_enabled()
    expect(player.message).to_be_empty()

    player.erase()
    page.route("**/api/validate/*", lambda route: route.abort())
    with page.expect_event("requestfailed"):
        player.type("qqqqq")
    expect(player.enter).to_be_enabled()
    player.enter.click()
    expect(player.message).to_have_text("Not in the word list.")
    expect(player.enter).to_be_disabled()


def test_a_phone_takes_two_quick_taps_a_whole_game_with_motion_and_its_share_sheet(new_context):
    page = new_context(**PHONE, reduced_motion="no-preference").new_page()
    page.add_init_script("navigator.share = async ({ text }) => { document.body.dataset.shared = text }")
    player = Player(page, "ru").open()
    box = player.key("е").bounding_box()
    for _ in range(2):
        page.touchscreen.tap(box["x"] + 10, box["y"] + 10)
    player.expect_row(0, "ее___")
    expect(player.key("е")).to_have_css("touch-action", "manipulation")
    assert page.evaluate("visualViewport.scale") == 1
    player.erase()

    for row, word in enumerate((*player.misses(1), player.target())):
        for letter in word:
            player.key(letter).tap()
        player.enter.tap()
        expect(player.rows.nth(row).locator("[data-state]")).to_have_count(5)
    expect(page.locator("#verdict")).to_have_text("Отгадано за 2 попытки")
    expect(page.locator("#share")).to_be_in_viewport()
    page.tap("#share")
    assert "🟩🟩🟩🟩🟩" in page.locator("body[data-shared]").get_attribute("data-shared")
