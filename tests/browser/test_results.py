import pytest
from playwright.sync_api import expect

from tests.browser.checks import PHONE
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


def test_share_has_the_day_the_score_and_the_link_of_its_language(page, each_player, days, site):
    each_player.open()
    page.check("#hard-mode")
    each_player.win()
    assert copied(page) == f"Fivefold #40 1/6*\n\n🟩🟩🟩🟩🟩\n\n{site.url}{each_player.prefix}"
    each_player.open("?date=2026-01-05")
    page.uncheck("#hard-mode")
    each_player.lose()
    lines = copied(page).split("\n")
    assert (lines[0], len(lines)) == ("Fivefold #4 X/6", 10)
    assert lines[-1] == f"{site.url}{each_player.prefix}?date=2026-01-05"


def test_share_follows_the_palette_and_comes_as_text_too(page, player):
    player.open(player.challenge("crass")).guess("sassy", "crass")
    assert copied(page) == f"Fivefold Challenge 2/6\n\n🟨🟨⬜🟩⬜\n🟩🟩🟩🟩🟩\n\n{page.url}"
    page.click("[data-opens=settings]")
    page.check("#setting-highContrast")
    page.get_by_label("Dark").check()
    page.keyboard.press("Escape")
    assert "🟦🟦⬛🟧⬛\n🟧🟧🟧🟧🟧" in copied(page)
    rows = "Row 1: elsewhere, elsewhere, absent, correct, absent\nRow 2: " + ", ".join(["correct"] * 5)
    assert copied(page, "#share-as-text") == f"Fivefold Challenge 2/6\n\n{rows}\n\n{page.url}"


def test_without_a_clipboard_the_text_is_shown_selected(page, player):
    page.add_init_script(NO_SHARING)
    player.open().win()
    page.click("#share")
    expect(page.locator("#share-text")).to_be_focused()
    selected = page.evaluate("getSelection().toString()")
    assert selected == page.input_value("#share-text")
    assert "1/6\n\n🟩🟩🟩🟩🟩" in selected


def test_a_phone_uses_its_share_sheet(new_context):
    page = new_context(**PHONE).new_page()
    page.add_init_script("navigator.share = async ({ text }) => { document.body.dataset.shared = text }")
    Player(page).open().win()
    page.tap("#share")
    assert "🟩🟩🟩🟩🟩" in page.locator("body[data-shared]").get_attribute("data-shared")


def test_one_loss_leaves_the_bars_empty(page, player):
    player.open().lose()
    player.expect_figures(1, "0%", 0, 0)
    assert bar_widths(page) == [0] * 6
    expect(page.locator(".highlighted")).to_have_count(0)


def test_bars_are_in_proportion(page, player):
    for tries in (4, 4, 4, 4, 3):
        player.open("?practice=new").win(tries)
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
        expect(card.locator(".tiles")).to_have_text([step["guess"] for step in replay["steps"]])
        left = [str(step["wordsLeft"]) for step in replay["steps"] if step["wordsLeft"]]
        expect(card.locator(".words-left")).to_have_text(left)


@pytest.mark.parametrize(
    ("told", "headline"),
    [
        ({"difficulty": 4.25, "harderThan": 0.873}, "Harder than 87% of words"),
        ({"difficulty": 10, "harderThan": 0.9995}, "Harder than 99% of words"),
        ({"difficulty": 2, "harderThan": 0}, "One of the easiest words"),
        ({"difficulty": 4.25, "harderThan": None}, "Difficulty 4.25"),
        ({"difficulty": None, "harderThan": None, "replays": []}, None),
    ],
)
def test_difficulty_says_as_much_as_the_server_knows(page, player, told, headline):
    player.open()
    page.route("**/api/guess", lambda route: route.fulfill(json=route.fetch().json() | told))
    player.win()
    expect(page.locator("#difficulty-title:visible")).to_have_text([headline] if headline else [])
    expect(page.locator("#replays")).to_be_visible(visible=bool(headline))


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


def test_the_review_is_one_tap_away(page, each_player):
    each_player.open().win(3)
    with page.expect_response("**/api/review") as review:
        page.click("#open-review")
    turns = review.value.json()["turns"]
    assert [turn["guess"] for turn in turns] == each_player.games()[-1]["guesses"]
    for turn in turns:
        expect(page.locator("#review")).to_contain_text(turn["guess"], ignore_case=True)
    expect(page.locator("#review-title")).to_be_in_viewport()
    expect(page.locator("[data-solver=player] .words-left")).to_have_count(2)


def test_a_failed_review_can_be_asked_for_again(page, player, console):
    console.allow("ERR_FAILED")
    player.open().win()
    page.route("**/api/review", lambda route: route.abort(), times=1)
    page.click("#open-review")
    expect(page.locator("#review")).to_contain_text("try again")
    page.click("#open-review")
    expect(page.locator("#review .tiles").first).to_be_visible()
