import pytest
from playwright.sync_api import expect

from tests.browser.checks import PHONE, assert_accessible
from tests.browser.player import Player


def submit(page, guesses, answer=""):
    page.locator("#guesses").fill(guesses)
    page.locator("#answer").fill(answer)
    page.locator("#game button").click()


def sentences(page, query):
    page.goto(f"/review?{query}")
    expect(page.locator(".review")).to_be_visible()
    return page.locator(".review-turn > p").all_text_contents()


@pytest.mark.parametrize(
    ("code", "typed", "guesses"),
    [
        ("en", "ADIEU\n stomp, wound round\n", ["adieu", "stomp", "wound", "round"]),
        ("ru", "Норка\nбилет\nАКТЁР", ["норка", "билет", "актер"]),
    ],
)
def test_a_game_played_elsewhere_is_reviewed_turn_by_turn(new_context, code, typed, guesses):
    page = new_context(**PHONE).new_page()
    player = Player(page, code)
    page.goto(f"{player.prefix}review")
    submit(page, typed)
    review = player.api("review", {"guesses": guesses, "answer": guesses[-1]})

    expect(page.locator(".review-score strong")).to_have_text([str(review["skill"]), str(review["luck"])])
    expect(page.locator(".review-scores")).to_be_in_viewport()
    for shown, turn in zip(page.locator(".review-turn").all(), review["turns"], strict=True):
        words, skill, luck, best = shown.locator("dd").all_text_contents()
        counts = ["".join(filter(str.isdigit, side)) or "0" for side in words.split("→")]
        assert counts == [str(turn["wordsBefore"]), str(turn["wordsAfter"])]
        assert (skill, luck) == (str(turn["skill"]), "—" if turn["luck"] is None else str(turn["luck"]))
        assert best == turn["best"]["word"] or (best, turn["skill"]) == (turn["guess"], 99)
        expect(shown.locator(".tiles")).to_have_text(turn["guess"])
        assert shown.locator("> p").text_content().endswith(".")
    widths = page.locator(".funnel-band").evaluate_all(
        "bands => bands.map(b => +b.style.getPropertyValue('--to'))"
    )
    assert widths == sorted(widths, reverse=True)
    assert (len(widths), widths[0], widths[-1]) == (len(guesses) + 1, 1, 0)

    page.reload()
    expect(page.locator(".review-turn")).to_have_count(len(guesses))


def test_the_sentences_fit_what_happened(page):
    repeated = sentences(page, "guesses=wound,wound,round")
    assert repeated[1] == "This guess could not tell the remaining words apart."
    assert repeated[2].startswith("A gamble that paid off")
    assert sentences(page, "guesses=fjord,abbot,abbey")[-1] == "One word was left, and you found it."
    assert sentences(page, "guesses=fjord,abbot,crane,abbey")[2] == "Only ABBEY was left to try."
    tossed = sentences(page, "guesses=wound,bumph,found,round,sound")
    assert tossed[-2] == "No guess was better. It was a coin toss, and it went the other way."
    assert "from here we count all valid words" in sentences(page, "guesses=cakes,lakes")[0]
    assert sentences(page, "guesses=lakes") == ["You found a word that we did not count as likely."]


def test_a_lost_hard_game_is_reviewed_with_legal_guesses_only(page):
    page.goto("/review")
    page.get_by_role("switch", name="Hard mode").check()
    submit(page, "wound bound found hound mound pound", "round")
    expect(page.locator(".review-turn")).to_have_count(6)
    assert all(
        word.endswith("ound") for word in page.locator(".review-turn dd .word").all_text_contents()[1:]
    )
    expect(page.locator(".funnel .won")).to_have_count(0)


def test_bad_input_gets_a_reason_and_loses_nothing(page, console):
    console.allow("status of 400")
    page.goto("/review?guesses=crane")
    expect(page.locator(".review")).to_be_visible()
    for guesses, answer, reason in [
        ("", "crane", "Enter your guesses first."),
        ("crane " * 7, "", "at most six guesses"),
        ("crane slate", "round", "It should end with ROUND"),
        ("crane slate", "crane", "The game ended when you played CRANE"),
        ("cran slate", "", "“cran” has 4 letters"),
        ("книга slate", "", "not in the alphabet"),
        ("<b>xy slate", "", "“<b>xy”"),
        ("crane qzqzq", "", "“qzqzq” is not in the word list"),
    ]:
        submit(page, guesses, answer)
        expect(page.locator("#problem")).to_contain_text(reason)
        expect(page.locator(".review")).to_be_hidden()
        expect(page.locator("#guesses")).to_have_value(guesses)


def test_the_game_page_fetches_the_review_and_its_russian_only_when_asked(page):
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    player = Player(page, "ru")
    player.open(player.challenge("актер")).guess("норка", "актер")
    expect(player.results).to_be_visible()
    assert not [url for url in requested if "analysis" in url or "review" in url]
    assert "How the field narrowed" not in page.request.get("/ru/translations.js").text()

    page.get_by_role("button", name="Разобрать игру").click()
    expect(page.locator(".review-score h3")).to_have_text(["Мастерство", "Удача"])
    expect(page.locator(".funnel")).to_have_css("display", "grid")
    assert_accessible(page)
