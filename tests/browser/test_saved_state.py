import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player

KEY = "wordle-state-en"
SAMPLE = (Path(__file__).parent / "samples" / "state-v1.json").read_text()


def store(page, text):
    page.goto("/credits")
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, text])


def storage(page):
    return page.evaluate("({ ...localStorage })")


def test_a_log_saved_by_version_1_still_loads(page, player, days):
    store(page, SAMPLE)
    player.open()
    player.expect_row(0, "crane")
    page.click("[data-opens=statistics]")
    player.expect_figures(2, "100%", 2, 2, within="#statistics")
    page.get_by_role("radio", name="Practice").check()
    player.expect_figures(3, "67%", 1, 1, within="#statistics")
    assert list(storage(page)) == [KEY]


def test_a_practice_word_survives_a_reload_before_the_first_guess(player):
    before = player.open("?practice").games()
    player.reload()
    assert player.games() == before
    player.guess(player.word_of(before[-1]["wordId"]))
    expect(player.results).to_be_visible()


def test_practice_and_the_daily_game_are_both_kept(page, player):
    daily = player.open().misses(1)[0]
    player.guess(daily)
    page.click("#to-practice")
    expect(page.locator("#game-title")).to_have_text("Practice")
    practice = player.misses(3)[2]
    player.guess(practice)
    page.click("#to-daily")
    player.expect_row(0, daily)
    page.go_back()
    player.expect_row(0, practice)
    player.open().expect_row(0, daily)
    player.guess(player.word_of(player.api("daily")["wordId"]))
    page.click("#resume-practice")
    player.expect_row(0, practice)


def test_a_second_tab_follows_the_game_and_counts_it_once(context, player):
    player.open()
    second = Player(context.new_page()).open()
    miss = player.misses(1)[0]
    player.guess(miss)
    second.expect_row(0, miss)
    second.guess(second.target())
    player.expect_figures(1, "100%", 1, 1)
    player.reload()
    player.expect_figures(1, "100%", 1, 1)


def test_two_tabs_keep_each_others_games(context, player):
    first_word = player.open("?practice=new").target()
    second = Player(context.new_page()).open("?practice=new")
    second.win()
    player.guess(first_word)
    for tab in (player, second):
        tab.expect_figures(2, "100%", 2, 2)


def test_a_game_dropped_by_a_simultaneous_write_is_put_back(context, player):
    player.open().win()
    other = context.new_page()
    store(other, json.dumps({"version": 1, "games": []}))
    other.click("[data-opens=statistics]")
    Player(other).expect_figures(1, "100%", 1, 1, within="#statistics")


def test_languages_keep_separate_logs(page, player):
    player.open().win()
    russian = Player(page, "ru").open()
    russian.expect_row(0, "_____")
    assert sorted(storage(page)) == [KEY, "wordle-state-ru"]


@pytest.mark.parametrize("text", ["{oops", "null", '{"version": 1, "games": [null, {"id": 5}]}'])
def test_unreadable_data_is_set_aside(page, player, text):
    store(page, text)
    player.open().win()
    expect(page.locator("#notices")).to_contain_text("set aside")
    assert storage(page)[f"{KEY}-unreadable-1"] == text
    store(page, "[")
    player.open()
    assert [storage(page)[f"{KEY}-unreadable-{copy}"] for copy in (1, 2)] == [text, "["]


def test_one_damaged_game_does_not_take_the_rest_with_it(page, player, days):
    state = json.loads(SAMPLE)
    state["games"][0]["feedback"] = ["ggg"]
    store(page, json.dumps(state))
    assert [game["id"] for game in player.open().games()] == [game["id"] for game in state["games"][1:]]


def test_a_newer_versions_log_is_not_touched(page, player):
    store(page, newer := '{"version": 2, "log": []}')
    player.open().guess(player.word_of(player.api("daily")["wordId"]))
    expect(page.locator("#notices")).to_contain_text("not saving")
    assert storage(page) == {KEY: newer}


def test_full_storage_plays_and_overwrites_nothing(page, player):
    store(page, "{oops" * 100)
    page.evaluate(
        """() => { for (let size = 2 ** 22, n = 0; size >= 1; ) {
             try { localStorage.setItem(n++, "x".repeat(size)) } catch { size /= 2 } } }"""
    )
    player.open().guess(player.word_of(player.api("daily")["wordId"]))
    player.expect_figures(1, "100%", 1, 1)
    expect(page.locator("#notices")).to_contain_text("not saving")
    assert page.evaluate("key => localStorage[key]", KEY) == "{oops" * 100


def test_forbidden_storage_plays(page, player):
    page.add_init_script(
        """Object.defineProperty(window, "localStorage", {
             get() { throw new DOMException("Forbidden", "SecurityError") } })"""
    )
    player.open()
    page.check("#hard-mode")
    player.guess(player.word_of(player.api("daily")["wordId"]))
    page.click("#play-again")
    expect(page.locator("#game-title")).to_have_text("Practice")
    page.click("#to-daily")
    player.expect_figures(1, "100%", 1, 1)


def test_old_games_give_up_their_replays_and_fetch_them_again(page, player):
    player.open("?practice").win()
    game = player.games()[-1]
    copies = [game | {"id": f"copy{n}", "updatedAt": f"2026-01-01T00:00:{n:02}.000Z"} for n in range(40)]
    store(page, json.dumps({"version": 1, "games": copies}))
    games = player.open().games()
    assert len(games) == 41
    assert ["replays" in game for game in games[:40]] == [False] * 11 + [True] * 29
    player.open("?practice=copy0")
    expect(page.locator("[data-solver=entropy]")).to_be_visible()
