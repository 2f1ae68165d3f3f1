from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.browser.days import title_of


def expect_day(page, day):
    expect(page.locator("#game-title")).to_have_text(title_of(day))


def expect_daily_figures(player, *figures):
    player.page.click("[data-opens=statistics]")
    player.expect_figures(*figures, within="#statistics")
    player.page.keyboard.press("Escape")


def open_before_midnight(player, days):
    player.page.clock.install()
    days.turn_to("2026-02-10 23:55")
    player.open()


def pass_midnight(page, days):
    days.turn_to("2026-02-11 00:01")
    page.clock.fast_forward("06:00")


def test_a_game_across_midnight_belongs_to_the_old_day(page, player, days):
    open_before_midnight(player, days)
    target = player.target()
    player.guess(*player.misses(1))
    pass_midnight(page, days)
    expect(page.locator("#notices")).to_contain_text("A new word is out")
    player.reload()
    expect_day(page, "2026-02-10")
    player.guess(target)
    player.expect_figures(1, "100%", 1, 1)
    assert [(game["id"], game["kind"]) for game in player.games()] == [("daily:2026-02-10", "daily")]
    page.get_by_role("link", name="Today’s word is waiting").click()
    expect_day(page, "2026-02-11")
    player.win()
    player.expect_figures(2, "100%", 2, 2)


def test_an_untouched_board_and_then_the_countdown_give_way_to_the_new_day(page, player, days):
    open_before_midnight(player, days)
    expect_day(page, "2026-02-10")
    pass_midnight(page, days)
    expect_day(page, "2026-02-11")
    assert player.games()[-1]["wordId"] == player.api("daily?date=2026-02-11")["wordId"]

    player.win()
    days.turn_to("2026-02-11 23:55")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator("#countdown")).to_contain_text("00:0")
    days.turn_to("2026-02-12 00:01")
    page.clock.fast_forward("06:00")
    expect(page.locator("#daily-waits")).to_be_visible()
    expect(page.locator("#countdown")).to_be_hidden()


def test_a_game_left_yesterday_is_offered_but_one_left_for_days_cannot_mend_a_streak(page, player, days):
    target = player.open().target()
    player.guess(*player.misses(2))
    days.turn_to("2026-02-11 09:00")
    player.open()
    expect_day(page, "2026-02-11")
    page.get_by_role("link", name="Finish it").click()
    expect_day(page, "2026-02-10")
    expect(page.locator("#board [data-state]")).to_have_count(10)

    days.turn_to("2026-02-14 09:00")
    player.open("?date=2026-02-10").guess(target)
    expect_daily_figures(player, 0, "0%", 0, 0)


def test_a_device_clock_a_day_ahead_changes_nothing(page, player, days):
    page.clock.install(time=datetime(2026, 2, 10, 17, tzinfo=UTC) + timedelta(days=1))
    player.open().win()
    expect_day(page, "2026-02-10")
    expect(page.locator("#countdown")).to_contain_text("11:5")
    assert player.games()[-1]["finishedAt"].startswith("2026-02-10T17:0")


def test_a_streak_stands_through_the_next_day_and_no_longer(page, player, days):
    player.open().win()
    days.turn_to("2026-02-11 12:00")
    expect_daily_figures(player.open(), 1, "100%", 1, 1)
    days.turn_to("2026-02-12 12:00")
    page.goto("/credits")
    expect_daily_figures(player, 1, "100%", 0, 1)
