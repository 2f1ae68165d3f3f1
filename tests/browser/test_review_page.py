from typing import NamedTuple

import pytest
from playwright.sync_api import expect

from tests.browser.checks import PHONE, assert_accessible
from tests.browser.player import Player
from tests.browser.solving import lowered, settle


class Turn(NamedTuple):
    skill: int
    best: str
    text: str


def submit(page, guesses, answer=""):
    page.locator("#guesses").fill(guesses)
    page.locator("#answer").fill(answer)
    page.locator("#game button").click()


def turns(page, guesses, answer=""):
    """Each turn's skill, best word and sentences."""
    with page.expect_response("**/api/review"):
        submit(page, guesses, answer)
    settle(page)
    shown = page.locator(".review-turn").evaluate_all(
        "turns => turns.map(turn => [...turn.querySelectorAll('dd, :scope > p')].map(p => p.textContent))"
    )
    return [Turn(int(skill), best.lower(), text) for _words, skill, _luck, best, text in shown]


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
    review = player.api("review", {"guesses": guesses, "answer": guesses[-1], "pool": "weighted"})

    expect(page.locator(".review-score strong")).to_have_text([str(review["skill"]), str(review["luck"])])
    expect(page.locator(".review-scores")).to_be_in_viewport()
    for shown, turn in zip(page.locator(".review-turn").all(), review["turns"], strict=True):
        words, skill, luck, best = lowered(shown.locator("dd"))
        counts = ["".join(filter(str.isdigit, side)) or "0" for side in words.split("→")]
        assert counts == [str(turn["wordsBefore"]), str(turn["wordsAfter"])]
        assert (skill, luck) == (str(turn["skill"]), "—" if turn["luck"] is None else str(turn["luck"]))
        assert best == turn["best"]["word"] or (best, turn["skill"]) == (turn["guess"], 99)
        expect(shown.locator(".tiles")).to_have_text(turn["guess"].upper())
        assert shown.locator("> p").text_content().endswith(".")
        assert lowered(shown.locator(".remaining .word")) == turn["remaining"]
        assert turn["bestEveryday"]["word"] in [
            best,
            turn["guess"],
            *lowered(shown.locator(".everyday .word")),
        ]
    widths = page.locator(".funnel-band").evaluate_all(
        "bands => bands.map(b => +b.style.getPropertyValue('--to'))"
    )
    assert widths == sorted(widths, reverse=True)
    assert (len(widths), widths[0], widths[-1]) == (len(guesses) + 1, 1, 0)

    page.reload()
    expect(page.locator(".review-turn")).to_have_count(len(guesses))


def test_the_sentences_fit_what_happened(page):
    page.goto("/review")
    repeated = turns(page, "wound wound round")
    assert repeated[1].text == "This guess could not tell the remaining words apart."
    assert repeated[2].text.startswith("A gamble that paid off")
    late = turns(page, "slate blunt butch butte")
    assert [turn.text for turn in late[2:]] == [
        "Only BUTTE was left to try.",
        "One word was left, and you found it.",
    ]
    tossed = turns(page, "crane match blimp hatch watch")
    assert tossed[-2].text == "No guess was better. It was a coin toss, and it went the other way."
    assert turns(page, "tarse brond drawn")[-1].skill > 80
    assert turns(page, "crane qzqzq")[-1].text == "You found a word that is not on our list."

    trap = "slate juicy pound round bound"
    won = turns(page, f"{trap} wound")
    assert (won[-1].skill, won[-1].best) == (99, "wound")
    assert won[-1].text.startswith("No word was likelier")
    assert "gave up the sure win" in won[3].text
    lost = turns(page, f"{trap} whomp", "wound")[-1]
    assert (lost.skill, lost.best[1:]) == (0, "ound")
    assert lost.text.startswith("This word could not win.")
    assert lost.text.endswith("The answer was WOUND.")
    expect(page.locator(".review-score").first).to_contain_text("A sure win slipped away")


def test_a_hard_game_is_reviewed_with_legal_guesses_only(page):
    page.goto("/review")
    page.get_by_role("switch", name="Hard mode").check()
    lost = turns(page, "wound bound found hound mound pound", "round")
    assert [turn.best[1:] for turn in lost[1:]] == ["ound"] * 5
    expect(page.locator(".funnel .won")).to_have_count(0)
    for illegal in ("blimp", "blmph"):
        turn = turns(page, f"crane match {illegal} watch")[2]
        assert (turn.skill, turn.best[1:]) == (0, "atch")
        assert turn.text.startswith("This guess is illegal in hard mode")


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
    ]:
        submit(page, guesses, answer)
        expect(page.locator("#problem")).to_contain_text(reason)
        expect(page.locator(".review")).to_be_hidden()
        expect(page.locator("#guesses")).to_have_value(guesses)


def test_the_game_page_fetches_the_review_and_its_russian_only_when_asked_and_again_if_that_fails(
    page, console
):
    console.allow("ERR_FAILED")
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    player = Player(page, "ru")
    player.open(player.challenge("актер")).guess("норка", "актер")
    expect(player.results).to_be_visible()
    assert not [url for url in requested if "analysis" in url or "review" in url]
    assert "How the field narrowed" not in page.request.get("/ru/translations.js").text()

    page.route("**/analysis-translations.js", lambda route: route.abort(), times=1)
    page.get_by_role("button", name="Разобрать игру").click()
    page.locator("#review").get_by_role("button", name="Повторить").click()
    expect(page.locator(".review-score h3")).to_have_text(["Мастерство", "Удача"])
    expect(page.locator(".funnel")).to_have_css("display", "grid")
    assert_accessible(page)
