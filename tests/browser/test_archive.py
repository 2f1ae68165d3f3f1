import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import latin_words
from tests.browser.player import MOVE, Player


def test_every_past_day_is_playable_and_shows_its_result_but_no_word(page, player, days):
    player.open().win(2)
    player.move_to("?date=2026-02-02").lose()
    player.move_to("?date=2026-02-03").guess(*player.misses(1))
    words = [player.word_of(game["wordId"]) for game in player.games()]

    page.goto("/archive")
    calendar = page.locator("#calendar")
    expect(calendar.get_by_role("link")).to_have_count(10)
    for name in ("10: Solved in 2 tries", "2: Not solved", "3: Unfinished", "4: Not played"):
        expect(calendar.get_by_role("link", name=f"February {name}")).to_be_visible()
    expect(page.locator("#month-summary")).to_have_text("Solved: 1 of 10")
    assert not set(words) & set(re.findall(r"\w+", calendar.inner_text().lower() + calendar.aria_snapshot()))
    expect(page.locator("#later")).to_be_disabled()

    page.click("#earlier")
    expect(calendar.get_by_role("link")).to_have_count(31)
    expect(page.locator("#earlier")).to_be_disabled()
    calendar.get_by_role("link").first.click()
    player.wait()
    assert player.games()[-1]["wordId"] == player.api("daily?date=2026-01-01")["wordId"]
    player.win()
    page.get_by_role("link", name="Pick another day").click()
    expect(calendar.get_by_role("link", name="January 1: Solved in 1 try")).to_be_visible()


@pytest.mark.parametrize(("code", "thursday"), [("en", "Thu"), ("ru", "чт")])
def test_days_stand_under_their_weekdays_in_any_time_zone(new_context, code, thursday):
    page = new_context(timezone_id="Pacific/Honolulu").new_page()
    page.goto(f"{Player(page, code).prefix}archive?month=2026-01")
    new_year = page.locator("a.day").first
    expect(new_year).to_have_text("1")
    assert new_year.bounding_box()["x"] == page.get_by_text(thursday, exact=True).bounding_box()["x"]


def test_a_day_without_a_puzzle_says_why_in_the_language_of_the_page(page, console):
    console.allow("status of 40[04]")
    player = Player(page, "ru").open()
    for day, why in [
        ("25.12.2026", "Дата в адресе пишется так: 20"),
        ("2999-01-01", "слова нет"),
        ("", "Дата"),
        ("2025-12-31", "слова нет"),
        ("soon", "Дата"),
    ]:
        page.evaluate(MOVE, f"?date={day}")
        expect(page.get_by_role("alert")).to_contain_text(why)
        expect(page.locator("#retry")).to_be_hidden()
        assert latin_words(page) == set()
    page.locator(".failure a").first.click()
    player.wait()
