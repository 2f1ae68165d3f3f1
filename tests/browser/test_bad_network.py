"""A stall, an outage or a busy server spends no row, and whatever failed can be asked for again."""

import pytest
from playwright.sync_api import expect

from tests.browser.network import drop, guesses_sent, hold, refuse_as_busy
from tests.browser.player import MOVE


@pytest.fixture(autouse=True)
def failures_are_expected(console):
    console.allow("Failed to load resource")


def test_keys_pressed_during_a_stall_keep_their_letters_and_play_nothing(page, player):
    def stall(word):
        with page.expect_request("**/api/guess"):
            player.submit(word)
        expect(player.message).to_have_text("Your guess is on its way…")

    def release(rows):
        held.pop().continue_()
        expect(page.locator("#board [data-state]")).to_have_count(rows * 5)
        expect(page.locator("#board[aria-busy]")).to_have_count(0)

    player.open(player.challenge("abbey"))
    sent = guesses_sent(page)
    held = hold(page, "**/api/guess")

    stall("crane")
    player.submit("crane")
    release(rows=1)
    player.expect_row(1, "_____")
    expect(player.message).to_be_empty()

    stall("moist")
    page.keyboard.press("Enter")
    player.type("bu")
    player.expect_row(1, "moist")
    player.expect_row(2, "bu___")
    release(rows=2)
    player.expect_row(2, "bu___")

    stall("lky")
    player.submit("fight")
    release(rows=3)
    player.expect_row(3, "fight")

    page.keyboard.press("Home")
    stall("l")
    player.submit("wound")
    held.pop().abort()
    expect(player.message).to_contain_text("try again")
    player.expect_row(3, "light")
    assert sent == ["crane", "moist", "bulky", "light"]
    assert player.games()[-1]["guesses"] == sent[:3]


def test_a_failed_guess_is_not_rewritten_by_keys_for_the_next_row(page, player):
    player.open(player.challenge("abbey"))
    held = hold(page, "**/api/guess")
    with page.expect_request("**/api/guess"):
        player.submit("crane")
    for key in ("m", "o", "x", "Backspace", "i", "Home", "z"):
        page.keyboard.press(key)
    player.expect_row(1, "zoi__")
    held.pop().abort()
    expect(player.message).to_contain_text("Could not reach the server")
    player.expect_row(0, "crane")
    player.expect_row(1, "_____")


def test_nothing_typed_for_one_game_reaches_the_next(page, player):
    player.open()
    sent = guesses_sent(page)
    hold(page, "**/api/guess")
    with page.expect_request("**/api/guess"):
        player.submit("crane")
    player.type("mo")
    drop(page, "**/api/play-again")
    page.click("#to-practice")
    expect(page.get_by_role("alert")).to_contain_text("Could not reach the server")
    player.submit("bulky")

    held = hold(page, "**/api/play-again")
    with page.expect_request("**/api/play-again"):
        page.click("#retry")
    player.submit("fight")
    player.expect_row(0, "fight")
    held[0].continue_()
    expect(page.locator("#game-title")).to_have_text("Practice")
    player.expect_row(0, "fight")
    expect(page.locator("#board[aria-busy]")).to_have_count(0)
    assert (sent, [game["guesses"] for game in player.games()]) == (["crane"], [[], []])


def test_an_outage_at_any_point_of_a_game_costs_nothing(page, player):
    player.open()
    page.route("**/api/daily", lambda route: route.fulfill(status=502, body="<h1>Bad gateway</h1>"), times=1)
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("Could not reach the server")
    page.click("#retry")
    player.wait()

    page.route("**/static/**", lambda route: route.abort())
    word = player.misses(1)[0]
    page.context.set_offline(True)
    player.submit(word)
    expect(player.message).to_contain_text("try again")
    player.expect_row(0, word)
    assert player.games()[-1]["guesses"] == []
    page.context.set_offline(False)
    page.keyboard.press("Enter")
    expect(page.locator("#board [data-state]")).to_have_count(5)
    player.win()
    page.unroute("**/static/**")

    drop(page, "**/api/review")
    page.click("#open-review")
    expect(page.locator("#review")).to_contain_text("try again")
    page.locator("#review").get_by_role("button", name="Try again").click()
    expect(page.locator("#review .tiles").first).to_be_visible()


def test_a_script_that_stays_failed_is_loaded_by_a_reload_that_loses_nothing(page, player):
    """Some browsers never ask again for a module that failed. Two failures running stand for that."""
    player.forbid_storage()
    player.open(player.challenge("abbey")).guess("abbey")
    for opener, part, dependency, shown in [
        ("[data-opens=statistics]", "#statistics", "log/transfer.js", ".figures"),
        ("#open-review", "#review", "analysis/parts.js", ".tiles"),
    ]:
        drop(page, f"**/{dependency}", times=2)
        page.click(opener)
        with page.expect_event("load"):
            page.locator(part).get_by_role("button", name="Try again").click()
        expect(page.locator(f"{part} {shown}").first).to_be_visible()
        player.expect_figures(1, "100%", 1, 1)
        page.keyboard.press("Escape")


def test_a_page_whose_script_or_day_did_not_load_offers_to_try_again(page):
    drop(page, "**/log/games.js")
    page.goto("/archive")
    expect(page.get_by_role("alert")).to_contain_text("did not load")
    drop(page, "**/api/daily")
    page.get_by_role("link", name="Try again").click()
    expect(page.get_by_role("alert")).to_contain_text("Could not reach the server")
    page.get_by_role("button", name="Try again").click()
    expect(page.locator("a.day").first).to_be_visible()
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_busy_server_is_waited_for_where_the_player_can_see(page, player):
    def wait_out(part):
        expect(page.locator(part)).to_have_text("The server is busy. Trying again in 50 seconds…")
        page.clock.fast_forward("00:51")

    page.clock.install()
    player.open()
    refuse_as_busy(page, "**/api/play-again", 50)
    page.evaluate(MOVE, "?practice")
    wait_out("#message")
    player.wait()
    refuse_as_busy(page, "**/api/guess", 50)
    player.submit(player.target())
    wait_out("#message")
    refuse_as_busy(page, "**/api/review", 50)
    page.click("#open-review")
    wait_out("#review-body")
    expect(page.locator("#review .tiles").first).to_be_visible()
