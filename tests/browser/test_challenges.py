import pytest
from playwright.sync_api import expect

from tests.browser.checks import PHONE, latin_words
from tests.browser.player import Player

MARKUP = '<img src=x onerror="alert(1)"> & <b>%(bold)s</b>'


def make(page, word):
    page.fill("#word", word)
    page.keyboard.press("Enter")


def test_the_maker_takes_any_layout_explains_itself_in_russian_and_keeps_its_link(new_context, console):
    console.allow("status of 40[03]|status of 413")
    page = new_context(**PHONE, permissions=["clipboard-read", "clipboard-write"]).new_page()
    page.goto("/ru/challenge")
    for typed, why in [
        ("Ёж", "«еж» должно быть от 3 до 11 букв"),
        ("     ", "Сначала введите слово."),
        ("книгa", "латинская буква «a»"),
        ("кни́га", "которого нет в алфавите"),
        ("я" * 9000, "Не удалось это прочитать"),
    ]:
        make(page, typed)
        expect(page.get_by_role("alert")).to_contain_text(why)
        expect(page.locator("#challenge-ready")).to_be_hidden()
        assert latin_words(page) == set()

    page.fill("#word", "")
    page.keyboard.type("rybuf")
    expect(page.locator("#word")).to_have_value("книга")
    page.fill("#clue-field", "Это КНИГА!")
    expect(page.locator("#clue-warning:visible")).to_have_text("В намёке есть само слово.")
    page.fill("#clue-field", "Её\x07читают")
    expect(page.locator("#clue-warning")).to_be_hidden()
    page.keyboard.press("Enter")
    page.tap("#send-challenge")
    expect(page.locator("#challenge-status")).to_have_text("Скопировано.")
    expect(page.locator("#challenge-status")).to_be_in_viewport(ratio=1)
    expect(page.locator("#challenge-no-hint")).to_be_hidden()

    link = page.evaluate("navigator.clipboard.readText()")
    page.tap("#try-challenge")
    expect(page.locator("#clue")).to_have_text("Её читают")
    page.go_back()
    expect(page.locator("#challenge-link:visible")).to_have_value(link)
    expect(page.locator("#word")).to_have_value("книга")


def test_a_word_without_a_hint_is_said_to_have_none(page, player):
    page.goto("/challenge")
    make(page, " Bokso ")
    expect(page.locator("[data-if=unlisted]")).to_be_visible()
    make(page, "books")
    expect(page.locator("#challenge-no-hint")).to_be_visible()
    player.open(page.input_value("#challenge-link").rpartition("/")[2])
    misses = player.misses(5, "books")
    player.guess(*misses[:4])
    expect(page.locator("#no-hint")).to_be_hidden()
    player.guess(misses[4])
    expect(page.locator("#no-hint")).to_be_visible()
    expect(page.locator("#announcer")).to_contain_text("There is no hint for this word.")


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
    with friend.page.expect_request("**/api/review") as review:
        friend.page.click("#open-review")
    assert review.value.post_data_json["pool"] == "weighted"
    expect(friend.page.locator("#review .tiles").first).to_be_visible()
    expect(friend.page.locator("#replays-own-count")).to_be_visible()
    friend.page.click("#play-again")
    expect(friend.page.locator("[data-stage=playing]")).to_be_visible()
    assert [game["kind"] for game in friend.games()] == ["challenge", "practice"]
