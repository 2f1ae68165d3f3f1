import pytest
from playwright.sync_api import expect

from tests.browser.checks import PHONE, ZOOMED, assert_accessible, overflow
from tests.browser.player import Player

LONGEST_CLUE = "Something you might find at the very bottom of an old drawer, if you look for it"
WORD = {"en": "abbey", "ru": "книга"}


def choose(page, label):
    page.click("[data-opens=settings]")
    page.get_by_role("dialog").get_by_label(label).check()
    page.keyboard.press("Escape")


def crowd_the_board(player):
    """Everything that can be on screen at once: a clue, a hint and a refusal."""
    word = WORD[player.code]
    player.open(player.challenge(word, LONGEST_CLUE)).guess(*player.misses(5, word))
    player.type(word[0] * 5)
    expect(player.page.locator("#report-word")).to_be_visible()
    expect(player.page.locator("#hint")).to_be_visible()


def expect_the_game_to_fit(player):
    """From a crowded board to the verdict."""
    page = player.page
    assert overflow(page) == (0, 0)
    for part in ("#board", "#keyboard", "#hint", "#clue", "#message", ".languages"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.999)
    message, keyboard = (page.locator(part).bounding_box() for part in (".message-line", "#keyboard"))
    assert message["y"] + message["height"] <= keyboard["y"]
    assert player.rows.first.locator(".tile").first.bounding_box()["width"] >= 30
    player.erase()
    player.guess(WORD[player.code])
    expect(page.locator("#verdict")).to_be_in_viewport()
    assert overflow(page)[0] == 0


@pytest.mark.parametrize("code", ["en", "ru"])
def test_the_game_fits_a_phone_on_its_side(new_context, code):
    player = Player(new_context(**ZOOMED).new_page(), code)
    crowd_the_board(player)
    expect_the_game_to_fit(player)


@pytest.mark.parametrize(
    ("code", "screen", "contrast"),
    [("en", PHONE, "more"), ("en", {}, "no-preference"), ("ru", PHONE, "no-preference"), ("ru", {}, "more")],
    ids=["en-phone-high-contrast", "en-desktop", "ru-phone", "ru-desktop-high-contrast"],
)
def test_a_game_fits_and_axe_finds_nothing_in_it_its_dialogs_or_its_results(
    new_context, code, screen, contrast
):
    page = new_context(**screen, contrast=contrast).new_page()
    player = Player(page, code)
    crowd_the_board(player)
    assert_accessible(page)
    expect_the_game_to_fit(player)
    page.click("#open-review")
    expect(page.locator("#review .tiles").first).to_be_visible()
    assert_accessible(page)
    for dialog in ("rules", "settings", "statistics"):
        page.click(f"[data-opens={dialog}]")
        if dialog == "statistics":
            page.click(".transfer summary")
        assert_accessible(page)
        page.keyboard.press("Escape")


@pytest.mark.parametrize("code", ["en", "ru"])
def test_axe_finds_nothing_on_the_other_pages_and_none_scrolls_sideways(new_context, console, code):
    def check():
        assert_accessible(page)
        assert overflow(page)[0] == 0, page.url
        expect(page.get_by_role("heading", level=1)).to_have_count(1)

    console.allow("status of 404")
    page = new_context(**PHONE, permissions=["clipboard-write"]).new_page()
    player = Player(page, code)
    player.open("?date=2026-01-01").win()
    player.move_to("?date=2026-01-02").lose()
    check()
    page.locator("#share").evaluate("button => button.scrollIntoView({ block: 'end' })")
    page.tap("#share")
    expect(page.locator("#share-status:not(:empty)")).to_be_in_viewport(ratio=1)
    player.move_to("?date=2026-01-03").guess(*player.misses(1))
    page.goto(f"{player.prefix}archive?month=2026-01")
    expect(page.locator("a.day[data-state]")).to_have_count(3)
    check()
    page.goto(f"{player.prefix}challenge")
    page.fill("#word", WORD[code])
    page.keyboard.press("Enter")
    expect(page.locator("#challenge-link")).to_be_visible()
    check()
    page.goto(f"{player.prefix}credits")
    page.locator("main summary").first.click()
    check()
    page.goto(f"{player.prefix}challenge?c=altered")
    check()
    page.goto(f"{player.prefix}nowhere")
    page.click(".menu-button")
    check()


def test_the_theme_and_palette_are_in_place_before_the_page_is_drawn(page, player):
    player.open(player.challenge("abbey")).guess("abbey")
    tile = page.locator("#board .tile").first
    expect(tile).to_have_css("background-color", "rgb(27, 122, 91)")
    choose(page, "High contrast")
    expect(tile).to_have_css("background-color", "rgb(184, 67, 0)")
    choose(page, "Dark")
    page.add_init_script(
        """new MutationObserver(() => {
             if (document.body) window.firstLook ??= { ...document.documentElement.dataset };
           }).observe(document, { childList: true, subtree: true })"""
    )
    page.goto("/ru/credits")
    assert page.evaluate("firstLook") == {"theme": "dark", "contrast": "high", "motion": "reduced"}
    expect(page.locator("body")).to_have_css("background-color", "rgb(22, 24, 27)")


def test_motion_can_be_turned_off_by_the_system_or_the_player(new_context, player):
    def running(page):
        return page.evaluate("document.getAnimations().map(motion => motion.animationName)")

    assert running(player.open().page) == []
    page = Player(new_context(reduced_motion="no-preference").new_page()).open().page
    assert "blink" in running(page)
    choose(page, "Reduce motion")
    assert running(page) == []


def test_a_game_and_its_results_by_keyboard_alone_with_the_focus_in_sight(page, player):
    def tab_to(selector):
        for _ in range(30):
            page.keyboard.press("Tab")
            expect(page.locator(":focus .cursor, :focus:not(#board)")).to_have_css("outline-style", "solid")
            if page.locator(f"{selector}:focus").count():
                return
        pytest.fail(f"Tab never reached {selector}")

    player.open().reload()
    tab_to("[data-opens=settings]")
    page.keyboard.press("Enter")
    tab_to("#setting-hardMode")
    page.keyboard.press("Space")
    page.keyboard.press("Escape")
    expect(page.locator("[data-opens=settings]")).to_be_focused()
    tab_to("#board")
    player.win()
    tab_to("#play-again")
    page.keyboard.press("Enter")
    expect(page.locator("#game-title")).to_have_text("Practice")
    expect(page.locator("#board")).to_be_focused()
    expect(page.locator("#hard-mode")).to_be_checked()
