"""Sets of words, and games of other lengths."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.checks import PHONE, assert_accessible, overflow
from tests.browser.player import Player

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}


def shared(page, button):
    page.tap(button)
    expect(page.locator("#share-status")).to_have_text("Copied.")
    return page.evaluate("navigator.clipboard.readText()")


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
    assert shared(page, "#share-set") == f"Fivefold: Space\nSolved: 2 of 3\n\n{lines}\n\n{link}"
    assert friend.games() == []

    friend.open(f"{path}&word=1&review")
    expect(page.locator("#review .tiles").first).to_be_visible()


def test_another_length_has_its_own_games_and_shares_its_practice_word(new_context, console, site):
    console.allow("status of 404")
    page = new_context(**PHONE, **CLIPBOARD).new_page()
    five = Player(page).open()
    before = five.games()
    page.get_by_role("button", name="Word length").tap()
    page.get_by_role("link", name="7 letters").tap()
    page.tap("#to-practice")
    page.wait_for_url("**/7/?practice=*")
    assert overflow(page) == (0, 0)
    word_id = json.loads(page.evaluate("localStorage['fivefold-games-en-7']"))["games"][-1]["wordId"]
    ending = site.api("/7/api/guess", {"wordId": word_id, "guess": "picture", "tryNo": 6})
    five.guess(ending["word"])
    expect(page.locator("#meaning")).to_have_text(ending["meaning"])
    expect(page.locator("#wiktionary")).to_have_attribute(
        "href", f"https://en.wiktionary.org/w/index.php?search={ending['word']}"
    )
    link = f"{site.url}/7/?practice&word={word_id}"
    assert shared(page, "#share") == f"Fivefold Practice (7 letters) 1/6\n\n{'🟩' * 7}\n\n{link}"
    assert five.games() == before

    page.tap("[data-opens=statistics]")
    page.tap("#transfer summary")
    with page.expect_download() as export:
        page.tap("#export-file")
    assert len(json.loads(Path(export.value.path()).read_text())["games"]["en-7"]) == 1

    friend = Player(new_context().new_page())
    friend.page.goto("/7/?practice&word=999999")
    expect(friend.page.locator("#failure-message")).to_have_text("There is no word with that id.")
    friend.open(link.removeprefix(f"{site.url}/")).guess(ending["word"])
    expect(friend.results).to_be_visible()
