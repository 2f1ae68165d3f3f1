import pytest
from playwright.sync_api import expect

from tests.browser.player import Player

MARKUP = '<img src=x onerror="alert(1)"> & <b>%(bold)s</b>'


@pytest.mark.parametrize(("code", "typed", "word"), [("en", " Cats ", "cats"), ("ru", "Ёжи", "ежи")])
def test_a_word_that_will_not_do_is_explained(page, console, code, typed, word):
    console.allow("status of 400")
    page.goto(f"{Player(page, code).prefix}challenge")
    page.fill("#word", typed)
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text(word)
    expect(page.locator("#challenge-ready")).to_be_hidden()


@pytest.mark.parametrize(("code", "typed", "word"), [("en", "Books", "books"), ("ru", "Актёр", "актер")])
def test_a_friend_plays_the_link_with_replays_and_a_review(page, new_context, code, typed, word):
    page.goto(f"{Player(page, code).prefix}challenge")
    page.fill("#word", typed)
    page.fill("#clue-field", MARKUP)
    page.keyboard.press("Enter")
    expect(page.locator("#challenge-link")).to_be_visible()
    link = page.input_value("#challenge-link")
    page.fill("#clue-field", "another")
    expect(page.locator("#challenge-link")).to_be_hidden()

    friend = Player(new_context().new_page(), code)
    friend.open("challenge?c=" + link.removeprefix(f"{page.url}?c="))
    assert friend.page.url == link
    assert word not in link + friend.page.content()
    expect(friend.page.locator("#clue")).to_have_text(MARKUP)
    friend.guess(*friend.misses(1, word))
    friend.reload()
    friend.guess(word)
    expect(friend.page.locator("[data-solver=entropy]")).to_be_visible()
    friend.page.click("#open-review")
    expect(friend.page.locator("#review .tiles").first).to_be_visible()
    friend.page.click("#play-again")
    expect(friend.page.locator("[data-stage=playing]")).to_be_visible()
    assert [game["kind"] for game in friend.games()] == ["challenge", "practice"]


def test_an_altered_link_gets_a_clear_message(page, player, console):
    console.allow("status of 404")
    path = player.challenge("abbey")
    for altered in (path[:-4], path + "x", "challenge?c=", f"ru/{path}"):
        assert page.goto(f"/{altered}").status == 404
        assert page.get_by_role("heading", level=1).inner_text() in (
            "This link does not work",
            "Эта ссылка не работает",
        )
    page.goto(f"/{path[:-4]}")
    expect(page.locator("main")).to_contain_text("has been altered")
