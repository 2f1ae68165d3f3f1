"""Making a set of words, and playing it."""

from playwright.sync_api import expect

from tests.browser.checks import CLIPBOARD, PHONE, assert_accessible, overflow
from tests.browser.player import Player


def test_a_pasted_list_becomes_one_link_that_is_played_in_order(new_context, console, site):
    console.allow("status of 400")
    page = new_context(**PHONE, **CLIPBOARD).new_page()
    page.goto("/challenge")
    page.check("#many")
    typed = "1. Pluto - once a planet\n2. x-ray\n\n3. atmospheric: of <b>air</b>\n4. sun"
    page.fill("#list", typed)
    page.fill("#list-title", "Space")
    page.get_by_role("button", name="Make the link").tap()
    expect(page.get_by_role("alert")).to_contain_text("Line 2, x-ray:")
    expect(page.locator("#list")).to_have_value(typed)
    page.tap("#without-bad")
    expect(page.locator("#made-words b")).to_have_text(["PLUTO", "ATMOSPHERIC", "SUN"])
    assert_accessible(page)
    link = page.input_value("#challenge-link")
    path = link.removeprefix(f"{site.url}/")

    friend = Player(page).open(f"{path}&word=3")
    expect(page.locator("#clue")).to_have_text("once a planet")
    friend.guess("crane", "pluto")
    expect(page.locator("#open-review")).to_be_visible()
    page.tap("#set-next")
    expect(page.locator("#free-guesses")).to_be_visible()
    friend.guess("abcdefghijk")
    friend.open(path).expect_row(0, "abcdefghijk")
    expect(page.locator("#clue")).to_have_text("of <b>air</b>")
    assert overflow(page) == (0, 0)
    friend.guess("atmospheric")
    expect(page.locator("#no-review")).to_be_visible()
    expect(page.locator("#open-review")).to_be_hidden()
    assert_accessible(page)
    page.tap("#set-next")
    expect(page.locator("#game-title")).to_have_text("3 / 3")
    friend.guess(*["zzz"] * 6)
    lines = "1. ✅ 2/6\n2. ✅ 2/6\n3. ❌ X/6"
    assert friend.share("#share-set") == f"Fivefold: Space\nSolved: 2 of 3\n\n{lines}\n\n{link}"
    assert friend.games() == []

    friend.open(f"{path}&word=1&review")
    expect(page.locator("#review .tiles").first).to_be_visible()
