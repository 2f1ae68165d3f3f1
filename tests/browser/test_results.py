import json

import pytest
from playwright.sync_api import expect

from tests.browser.network import drop
from tests.browser.player import Player

NO_SHARING = "delete Navigator.prototype.clipboard; delete Navigator.prototype.share"


def copied(page, button="#share"):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.locator("#share-status").evaluate("status => status.replaceChildren()")
    page.click(button)
    expect(page.locator("#share-status")).not_to_be_empty()
    return page.evaluate("navigator.clipboard.readText()")


def bar_widths(page):
    return page.locator("#results .bar").evaluate_all(
        "bars => bars.map(bar => bar.getBoundingClientRect().width)"
    )


def test_share_has_the_day_the_score_and_the_link_of_its_language(page, days, site):
    player = Player(page, "ru").open()
    page.check("#hard-mode")
    player.win()
    assert copied(page) == f"Fivefold #40 1/6*\n\n🟩🟩🟩🟩🟩\n\n{site.url}/ru/"
    player.move_to("?date=2026-01-05")
    page.uncheck("#hard-mode")
    player.lose()
    lines = copied(page).split("\n")
    assert (lines[0], len(lines), lines[-1]) == ("Fivefold #4 X/6", 10, f"{site.url}/ru/?date=2026-01-05")


def test_share_follows_the_palette_and_comes_as_text_and_needs_no_clipboard(page, player):
    player.open(player.challenge("crass")).guess("sassy", "crass")
    assert copied(page) == f"Fivefold Challenge 2/6\n\n🟨🟨⬜🟩⬜\n🟩🟩🟩🟩🟩\n\n{page.url}"
    page.click("[data-opens=settings]")
    page.check("#setting-highContrast")
    page.get_by_label("Dark").check()
    page.keyboard.press("Escape")
    assert "🟦🟦⬛🟧⬛\n🟧🟧🟧🟧🟧" in copied(page)
    rows = "Row 1: elsewhere, elsewhere, absent, correct, absent\nRow 2: " + ", ".join(["correct"] * 5)
    assert copied(page, "#share-as-text") == f"Fivefold Challenge 2/6\n\n{rows}\n\n{page.url}"

    page.evaluate(NO_SHARING)
    page.click("#share")
    expect(page.locator("#share-text")).to_be_focused()
    selected = page.evaluate("getSelection().toString()")
    assert selected == page.input_value("#share-text")
    assert "2/6\n\n🟦🟦⬛🟧⬛" in selected


def test_bars_are_empty_after_a_loss_and_then_in_proportion(page, player):
    player.open("?practice").lose()
    player.expect_figures(1, "0%", 0, 0)
    assert bar_widths(page) == [0] * 6
    expect(page.locator(".highlighted")).to_have_count(0)

    lost = player.games()[-1]
    won = lost | {"guesses": lost["guesses"][:4], "feedback": [*lost["feedback"][:3], "ggggg"]}
    player.store(json.dumps({"version": 1, "games": [won | {"id": f"won{n}"} for n in range(4)]}))
    player.move_to("?practice=new").win(3)
    one, two, three, four, five, six = bar_widths(page)
    assert [one, two, five, six] == [0] * 4
    assert four / three == pytest.approx(4, abs=0.01)
    expect(page.locator("#results .highlighted")).to_have_accessible_name("Try 3: 1 win")


def test_replays_stand_beside_the_players_board_with_the_words_left(page, player):
    player.open().win(2)
    replays = player.games()[-1]["replays"]
    expect(page.locator("[data-solver=player] .tiles")).to_have_count(2)
    assert {"entropy", "frequency", "vowel-first", "greedy"} <= {replay["solver"] for replay in replays}
    for replay in replays:
        card = page.locator(f"[data-solver={replay['solver']}]")
        expect(card.locator(".tiles")).to_have_text([step["guess"].upper() for step in replay["steps"]])
        left = [str(step["wordsLeft"]) for step in replay["steps"] if step["wordsLeft"]]
        expect(card.locator(".words-left")).to_have_text(left)
    expect(page.locator("[data-solver=vowel-first]")).to_contain_text("Vowels first")
    expect(page.locator("#replays-rise")).to_be_hidden()


def test_results_say_as_much_as_the_server_knows_and_ask_for_the_rest(page, player, console):
    console.allow("ERR_FAILED")

    def tell(**told):
        page.route("**/api/guess", lambda route: route.fulfill(json=route.fetch().json() | told), times=1)

    tell(difficulty=None, harderThan=None, replays=[])
    player.open().win()
    expect(page.locator("#difficulty")).to_be_hidden()
    expect(page.locator("#replays")).to_be_hidden()

    step = {"guess": "crane", "feedback": list("xxxxx"), "wordsLeft": 2}
    greedy = {"solver": "greedy", "solved": False, "steps": [step, step | {"wordsLeft": 9}]}
    tell(difficulty=4.25, harderThan=None, replays=[greedy])
    player.move_to("?practice").win()
    expect(page.locator("#difficulty-title:visible")).to_have_text("Difficulty 4.25")
    expect(page.locator("#replays-rise")).to_be_visible()
    expect(page.locator("#optimal-waits")).to_be_visible()
    expect(page.locator("[data-solver=optimal]")).to_be_hidden()

    drop(page, "**/api/guess")
    page.get_by_role("button", name="Check again").click()
    expect(page.get_by_role("alert")).to_contain_text("Could not reach the server")
    tell(difficulty=4.25, harderThan=0.873, replays=[greedy, greedy | {"solver": "optimal"}])
    page.get_by_role("button", name="Try again").click()
    expect(page.locator("#difficulty-title:visible")).to_have_text("Harder than 87% of words")
    expect(page.locator("[data-solver=optimal]")).to_be_visible()
    expect(page.locator("#optimal-waits")).to_be_hidden()


def test_play_again_sends_the_skill_the_recent_words_and_the_level(page, player):
    def draw(link):
        with page.expect_request("**/api/play-again") as asked:
            page.get_by_role("link", name=link, exact=True).click()
        expect(page.locator("[data-stage=playing]")).to_be_visible()
        return asked.value.post_data_json

    player.open()
    assert draw("Practice") == {"skillMetric": 3, "exclude": [player.games()[0]["wordId"]]}
    for link, level in (("Play again", None), ("Easier", "easy"), ("Harder", "hard")):
        player.win()
        games = player.games()
        difficulties = [game["difficulty"] for game in games if game["finishedAt"]]
        asked = draw(link)
        assert asked["skillMetric"] == pytest.approx(sum(difficulties) / len(difficulties))
        assert set(asked["exclude"]) == {game["wordId"] for game in games}
        assert asked.get("level") == level
