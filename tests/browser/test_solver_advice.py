"""What the solver page shows for a board, and how it treats the server."""

import pytest
from playwright.sync_api import expect

from solver.engine.rules import Row, hard_mode_breach
from tests.browser.solving import Solver
from tests.support.site import wait_until

OUND = "wound:xgggg"


def hold_requests(page):
    """The solver's requests from now on, which wait until the test lets them go."""
    held = []
    page.route("**/api/solver", lambda route: held.append(route))
    return held


def await_requests(page, held, count):
    wait_until(lambda: page.evaluate("true") and len(held) >= count, "a request")


def test_the_page_opens_on_everyday_advice_with_each_words_chance(page):
    solver = Solver(page).open()
    advice = solver.everyday()
    assert solver.words("best") == [advice["suggestedGuess"]]
    assert advice["best"]["everyday"]
    expect(page.locator("#best")).to_contain_text(advice["hint"])
    assert len(solver.words("suggestions")) == 3

    solver.replace("blunt:gxyxy,butch:gggxx")
    advice = solver.everyday("blunt:gxyxy", "butch:gggxx")
    assert solver.words("best") == ["butte"]
    assert solver.words("candidates") == advice["candidates"]
    assert advice["candidates"].index("butte") < advice["candidates"].index("buteo")
    expect(page.locator(".chance")).to_have_count(advice["count"])
    expect(page.locator(".chance").first).to_have_text(f"{advice['chances'][0]:.0%}")
    expect(page.locator("#best")).not_to_contain_text("Proven")

    solver.replace("pinky:xgggg")
    assert "kinky" in solver.words("candidates")


def test_a_refused_word_is_left_out_until_it_is_brought_back(page):
    solver = Solver(page).open("?rows=crane:xyxxg&pool=weighted")
    first = solver.suggested.text_content().lower()
    solver.suggested.click()
    page.locator("#refuse").click()
    assert solver.board() == ["crane:xyxxg"]
    second = solver.everyday("crane:xyxxg", avoid=[first])["suggestedGuess"]
    expect(solver.suggested).to_have_text(second.upper())
    page.get_by_role("button", name="My game refuses it").click()

    solver.reload()
    assert solver.words("avoided") == [first, second]
    assert not {first, second} & {*solver.words("best"), *solver.words("candidates")}
    for word in (second, first):
        page.get_by_role("button", name=f"Bring back {word}").click()
    expect(solver.suggested).to_have_text(first.upper())
    expect(page.locator("#avoided")).to_be_hidden()


def test_a_row_shows_every_part_of_the_advice_in_each_pool(page):
    solver = Solver(page).open("?rows=geese:xyxxg")
    word = solver.everyday("geese:xyxxg")["suggestedGuess"]
    advice = solver.advice("geese:xyxxg", consider=word)
    expect(solver.headline).to_have_text(f"{advice['count']} likely answers")
    assert solver.words("best") == [advice["suggestedGuess"]]
    assert solver.words("candidates") == advice["candidates"][:28]
    assert solver.words("others") == advice["others"]
    expect(page.locator("#others h2")).to_have_text(f"{advice['otherCount']} other valid words")
    expect(page.locator("#suggestions tbody tr")).to_have_text(
        [f"{s['word'].upper()}{s['bits']:.2f}{s['expectedLeft']:.1f}" for s in advice["suggestions"]]
    )
    expect(page.locator("#best-letters b")).to_have_text(
        [one["letter"].upper() for one in advice["bestLetters"]]
    )
    expect(page.locator("#known li")).to_have_text(["Enot in places 2, 3; exactly 2 copies"])
    expect(page.locator("#known")).to_contain_text("Not in the word: G S")
    expect(solver.key("e")).to_have_attribute("data-state", "correct")
    same = word == advice["suggestedGuess"]
    expect(page.locator("#everyday")).to_contain_text("also our everyday advice" if same else word.upper())

    page.get_by_label("All valid words").check()
    solver.replace("crane:xxxxx")
    advice = solver.advice("crane:xxxxx", pool="all")
    expect(solver.headline).to_have_text(f"{advice['count']:,} valid words")
    page.get_by_role("button", name="Show more").click()
    assert solver.words("candidates") == advice["candidates"]
    expect(page.locator("#candidates")).to_contain_text(f"The first 200 of {advice['count']:,}.")


def test_a_probe_leads_out_of_a_trap_unless_hard_mode_forbids_it(page):
    solver = Solver(page).open(f"?rows={OUND}")
    [probe] = solver.words("best")
    assert hard_mode_breach(probe, [Row(*OUND.split(":"))])
    expect(page.locator("#best")).to_contain_text("It is a probe")
    expect(page.locator("#best .badge")).to_have_text("Proven")
    expect(page.locator("#best")).to_contain_text("if the answer is one of our likely answers")
    expect(solver.score("Round")).to_contain_text(f"0.43 more guesses than {probe.upper()}.")
    expect(solver.score("roun")).to_have_text("Type a 5-letter word first.")
    assert solver.board() == [OUND]

    page.get_by_role("switch", name="Hard mode").check()
    solver.wait()
    expect(page.locator("#idea-score")).to_be_empty()
    assert solver.words("best")[0].endswith("ound")
    expect(page.locator("#best")).to_contain_text("no way that is sure to win")
    expect(solver.score(probe)).to_have_text(f"Hard mode does not allow {probe.upper()}.")


def test_when_few_words_fit_or_none_the_page_says_why_and_points_at_the_rows(page):
    solver = Solver(page).open("?pool=answers")
    solver.type_row("cakes", "xgggg")
    expect(page.locator("#fallback")).to_contain_text("None of our likely answers fits")
    expect(solver.announcer).to_contain_text("No likely answer fits")
    assert "lakes" in solver.words("candidates")

    for rows, at_fault, reason in [
        ("fight:xxxxx,crane:ggggy", [1], "No word could give the colours in row 2."),
        ("_____,crane:gxxxx,fight:xxxxx,cloud:xxxxx", [1, 3], "Rows 2 and 4 contradict each other."),
        ("whorl:ggggx,whort:ggggx", [], "A word fits, but we withhold it."),
        ("qzqzq:ggggx", [0], "We know no word that fits row 1."),
    ]:
        solver.replace(rows)
        expect(page.locator("#conflict")).to_contain_text(reason)
        expect(solver.announcer).to_contain_text(reason)
        flagged = solver.rows.evaluate_all("rows => rows.map(row => row.classList.contains('at-fault'))")
        assert [row for row, flag in enumerate(flagged) if flag] == at_fault
    page.locator("#clear").click()
    expect(page.locator(".at-fault")).to_have_count(0)


def test_a_finished_game_gets_no_more_advice(page):
    rows = [f"{letter}ound:xgggg" for letter in "bfhmpw"]
    solver = Solver(page).open(f"?rows={','.join(rows)}&pool=weighted")
    expect(solver.headline).to_have_text("No guesses left")
    for part in ("#suggested", "#best", "#idea", "#suggestions", "#best-letters"):
        expect(page.locator(part)).to_be_hidden()
    page.locator("#candidates").get_by_role("button", name="round").click()
    expect(solver.remark).to_contain_text("The board is full")
    assert solver.board() == rows

    solver.replace("crane:xxxxx,qzqzq:ggggg")
    expect(solver.headline).to_have_text("Solved in 2 guesses")
    page.locator("#solved a").click()
    expect(page.locator(".review-turn > p").last).to_have_text("You found a word that is not on our list.")


@pytest.mark.parametrize("late_reply", ["advice", "failure"])
def test_a_late_reply_never_overwrites_a_newer_one(page, console, late_reply):
    console.allow("ERR_FAILED")
    solver = Solver(page).open()
    held = hold_requests(page)
    solver.submit("crane")
    await_requests(page, held, 1)
    solver.submit("moist")
    await_requests(page, held, 2)
    held[1].continue_()
    solver.wait()
    newer = page.locator("main").text_content()

    with page.expect_event("requestfinished" if late_reply == "advice" else "requestfailed"):
        held[0].continue_() if late_reply == "advice" else held[0].abort()
    page.evaluate("fetch('/healthz').then(reply => reply.text())")
    assert page.locator("main").text_content() == newer
    assert solver.words("candidates") == solver.everyday("crane:xxxxx", "moist:xxxxx")["candidates"][:28]


def test_a_board_seen_before_needs_no_request_and_a_stall_takes_old_advice_down(page):
    solver = Solver(page).open("?rows=crane:xxxxx")
    before = solver.headline.text_content()
    solver.tile(0, 0).click()
    expect(solver.headline).not_to_have_text(before)
    solver.wait()
    held = hold_requests(page)
    page.locator("#undo").click()
    expect(solver.headline).to_have_text(before)
    assert held == []

    solver.tile(0, 1).click()
    expect(page.locator("#subline")).to_have_text("Working it out…")
    expect(page.locator("main .word:visible")).to_have_count(0)
    page.unroute_all(behavior="ignoreErrors")


def test_a_busy_server_is_waited_for_and_a_refusal_can_be_retried(page, console):
    console.allow("status of (429|503)")
    solver = Solver(page).open()
    held = hold_requests(page)
    solver.submit("crane")
    await_requests(page, held, 1)
    held[0].fulfill(status=503, json={"error": "Busy.", "code": "busy"}, headers={"Retry-After": "1"})
    expect(page.locator("#subline")).to_contain_text("The server is busy")
    expect(page.locator("main .word:visible")).to_have_count(0)

    await_requests(page, held, 2)
    refusal = {"error": "Too many requests. Try again in a minute.", "code": "rate_limited"}
    held[1].fulfill(status=429, json=refusal)
    expect(page.locator("#failure")).to_have_text(refusal["error"])
    expect(solver.announcer).to_have_text(refusal["error"])
    page.unroute_all()
    page.locator("#retry").click()
    expect(page.locator("#known")).to_be_visible()


def test_a_dropped_network_keeps_the_board_hides_stale_advice_and_recovers(page, console):
    console.allow("ERR_INTERNET_DISCONNECTED")
    solver = Solver(page).open()
    page.context.set_offline(True)
    solver.submit("crane")
    expect(page.locator("#failure")).to_contain_text("Could not reach the server")
    assert solver.words("advice") == solver.words("details") == []
    assert solver.board() == ["crane:xxxxx"]
    page.context.set_offline(False)
    expect(page.locator("#known")).to_be_visible()
    expect(page.locator("#retry")).to_be_hidden()
