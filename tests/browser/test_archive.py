import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player


def test_every_past_day_is_playable_and_shows_its_result_but_no_word(page, player, days):
    player.open().win(2)
    player.open("?date=2026-02-02").lose()
    player.open("?date=2026-02-03").guess(*player.misses(1))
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


@pytest.mark.parametrize("day", ["2999-01-01", "2025-12-31", "soon", ""])
def test_a_day_without_a_puzzle_says_so(page, player, console, day):
    console.allow("status of 40[04]")
    player.open()
    page.goto(f"/?date={day}")
    expect(page.get_by_role("alert")).to_contain_text(re.compile("no puzzle|date", re.I))
    expect(page.locator("#retry")).to_be_hidden()
    page.get_by_role("link", name="Play today’s word").click()
    player.wait()
