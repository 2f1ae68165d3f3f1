import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.player import Player
from tests.support.site import wait_until

KEY = "wordle-state-en"
SAMPLE = (Path(__file__).parent / "samples" / "state-v1.json").read_text()


def store(page, text):
    Player(page).leave().store(text)


def storage(page):
    return page.evaluate("({ ...localStorage })")


def shape(game):
    """The released scripts carry `meaning` along without reading it."""
    return game["kind"], frozenset(game) - {"meaning"}


def test_a_log_saved_by_version_1_loads_and_stays_readable_to_that_version(page, player, days):
    store(page, SAMPLE)
    player.open()
    player.expect_row(0, "crane")
    page.click("[data-opens=statistics]")
    player.expect_figures(2, "100%", 2, 2, within="#statistics")
    page.get_by_role("radio", name="Practice").check()
    player.expect_figures(3, "67%", 1, 1, within="#statistics")
    assert list(storage(page)) == [KEY]

    page.keyboard.press("Escape")
    player.win()
    player.move_to("?practice").win()
    released, written = json.loads(SAMPLE), json.loads(storage(page)[KEY])
    assert written | {"games": []} == released | {"games": []}
    assert set(map(shape, written["games"])) <= set(map(shape, released["games"]))


def test_practice_the_daily_game_and_each_language_are_kept_apart(page, player):
    daily = player.open().misses(1)[0]
    player.guess(daily)
    page.click("#to-practice")
    expect(page.locator("#game-title")).to_have_text("Practice")
    before = player.games()
    player.reload()
    assert player.games() == before, "a practice word survives a reload before the first guess"
    practice = player.misses(3, player.word_of(before[-1]["wordId"]))[2]
    player.guess(practice)
    page.click("#to-daily")
    player.expect_row(0, daily)
    page.go_back()
    player.expect_row(0, practice)
    player.open().expect_row(0, daily)
    player.guess(player.word_of(player.api("daily")["wordId"]))
    page.click("#resume-practice")
    player.expect_row(0, practice)
    player.guess(player.word_of(before[-1]["wordId"]))
    expect(player.results).to_be_visible()

    Player(page, "ru").open().expect_row(0, "_____")
    assert sorted(storage(page)) == [KEY, "wordle-state-ru"]


def test_two_tabs_follow_one_game_and_keep_each_others(context, player):
    player.open()
    second = Player(context.new_page()).open()
    miss = player.misses(1)[0]
    player.guess(miss)
    second.expect_row(0, miss)
    second.guess(second.target())
    player.expect_figures(1, "100%", 1, 1)
    player.reload()
    player.expect_figures(1, "100%", 1, 1)

    first_word = player.move_to("?practice=new").target()
    second.move_to("?practice=new").win()
    player.guess(first_word)
    for tab in (player, second):
        tab.expect_figures(2, "100%", 2, 2)

    # As a write at the same moment would, from a page that holds no games of its own.
    games = player.games()
    second.leave().store(json.dumps({"version": 1, "games": []}))
    wait_until(second.games, "the dropped games to be put back")
    assert second.games() == games


def test_the_player_is_told_of_unreadable_data(page, player):
    store(page, "{oops")
    player.open().win()
    expect(page.locator("#notices")).to_contain_text("set aside")
    assert storage(page)[f"{KEY}-unreadable-1"] == "{oops"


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
    player.forbid_storage()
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
    player.move_to("?practice=copy0")
    expect(page.locator("[data-solver=entropy]")).to_be_visible()
