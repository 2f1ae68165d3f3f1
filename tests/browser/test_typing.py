import pytest
from playwright.sync_api import expect

from tests.browser.checks import PHONE
from tests.browser.player import Player


def press(page, keys):
    """Keys as a system layout sends them: what is printed on each, and where it is."""
    session = page.context.new_cdp_session(page)
    for key, code in keys:
        session.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": key, "code": code})


def guesses_sent(page):
    sent = []
    page.on(
        "request", lambda request: request.url.endswith("/api/guess") and sent.append(request.post_data_json)
    )
    return sent


def hold(page, pattern):
    """Requests that wait until the test lets them go."""
    held = []
    page.route(pattern, lambda route: held.append(route))
    return held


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
    expect(player.message).to_have_text("Fill in all five letters.")
    page.keyboard.press("Home")
    player.type("cranes")
    player.expect_row(0, "crane")
    tiles.nth(1).click()
    page.keyboard.press("Delete")
    player.expect_row(0, "c_ane")


@pytest.mark.parametrize(("keys", "word"), [("rybuf", "книга"), ("[,;'.", "хбжэю"), ("`]RYB", "еъкни")])
def test_russian_on_a_us_layout(page, keys, word):
    player = Player(page, "ru").open()
    page.keyboard.type(keys)
    player.expect_row(0, word)


def test_yo_is_ye(page):
    player = Player(page, "ru").open()
    player.type("Актёр")
    player.expect_row(0, "актер")


def test_english_on_a_russian_layout(page, player):
    player.open()
    press(page, zip("скхфту", ["KeyC", "KeyR", "BracketLeft", "KeyA", "KeyN", "KeyE"], strict=True))
    player.expect_row(0, "crane")


def test_english_on_azerty_follows_the_printed_letters(page, player):
    player.open()
    press(page, [("a", "KeyQ"), (",", "KeyM"), ("m", "Semicolon"), ("z", "KeyW")])
    player.expect_row(0, "amz__")


def test_browser_shortcuts_are_left_alone(page, player):
    player.open()
    taken = page.evaluate(
        """() => [{key: "r", ctrlKey: true}, {key: "l", metaKey: true}, {key: "ArrowLeft", altKey: true},
                  {key: "F5"}, {key: "Tab"}, {key: "b"}].filter((keys) => !document.body.dispatchEvent(
            new KeyboardEvent("keydown", {...keys, bubbles: true, cancelable: true}))).map(({key}) => key)"""
    )
    assert taken == ["b"]
    player.expect_row(0, "b____")


def test_clicked_keys_then_the_real_enter(page, player):
    player.open(player.challenge("abbey"))
    sent = guesses_sent(page)
    for letter in "crane":
        player.key(letter).click()
    page.keyboard.press("Enter")
    expect(page.locator("#board [data-state]")).to_have_count(5)
    player.expect_row(1, "_____")
    assert len(sent) == 1


def test_enter_submits_after_a_dialog_has_returned_the_focus_to_its_button(page, player):
    player.open()
    page.click("[data-opens=rules]")
    page.get_by_role("button", name="Got it").click()
    player.guess("crane")
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_a_failed_word_check_leaves_enter_enabled(page, player, console):
    console.allow("ERR_FAILED|status of 400")
    player.open()
    page.route("**/api/validate/*", lambda route: route.abort())
    with page.expect_event("requestfailed"):
        player.type("qqqqq")
    expect(player.enter).to_be_enabled()
    player.enter.click()
    expect(player.message).to_have_text("Not in the word list.")
    expect(player.enter).to_be_disabled()


def test_a_late_word_check_is_ignored(page, player):
    player.open(player.challenge("abbey"))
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


def test_enter_twice_before_any_reply_submits_once_and_later_typing_is_kept(page, player):
    player.open(player.challenge("abbey"))
    sent = guesses_sent(page)
    hold(page, "**/api/validate/*")
    held = hold(page, "**/api/guess")
    with page.expect_request("**/api/guess"):
        player.submit("crane")
    page.keyboard.press("Enter")
    player.type("mo")
    player.expect_row(0, "crane")
    held[0].continue_()
    player.expect_row(1, "mo___")
    assert [body["guess"] for body in sent] == ["crane"]


def test_two_quick_taps_are_two_presses_and_no_zoom(new_context):
    page = new_context(**PHONE).new_page()
    player = Player(page).open()
    box = player.key("e").bounding_box()
    for _ in range(2):
        page.touchscreen.tap(box["x"] + 10, box["y"] + 10)
    player.expect_row(0, "ee___")
    expect(player.key("e")).to_have_css("touch-action", "manipulation")
    assert page.evaluate("visualViewport.scale") == 1


def test_the_on_screen_keyboard_is_one_tab_stop_with_arrows_inside(page, player):
    player.open()
    page.focus("#board")
    for key in ("Tab", "ArrowRight", "Enter", "ArrowDown", "Space"):
        page.keyboard.press(key)
    player.expect_row(0, "ws___")
    expect(player.key("s")).to_be_focused()
    expect(player.key("s")).to_have_css("outline-style", "solid")
    page.keyboard.press("Shift+Tab")
    expect(page.locator("#board")).to_be_focused()
