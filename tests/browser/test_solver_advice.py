"""What the solver page shows for a board, and how it treats the server."""

from datetime import UTC, datetime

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


def test_the_empty_board_recommends_an_opener(page):
    solver = Solver(page).open()
    advice = solver.advice()
    assert solver.words("best") == [advice["suggestedGuess"]]
    expect(page.locator("#best")).to_contain_text(advice["hint"])
    assert len(solver.words("suggestions")) == 3


@pytest.mark.quick
def test_a_row_shows_every_part_of_the_advice(page):
    solver = Solver(page).open("?rows=geese:xyxxg")
    advice = solver.advice("geese:xyxxg")
    expect(solver.headline).to_have_text(f"{advice['count']} likely answers")
    assert solver.words("candidates") == advice["candidates"][:28]
    assert solver.words("others") == advice["others"]
    expect(page.locator("#others h2")).to_have_text(f"{advice['otherCount']} other valid words")
    expect(page.locator("#suggestions tbody tr")).to_have_text(
        [f"{s['word']}{s['bits']:.2f}{s['expectedLeft']:.1f}" for s in advice["suggestions"]]
    )
    expect(page.locator("#best-letters b")).to_have_text([one["letter"] for one in advice["bestLetters"]])
    expect(page.locator("#known li")).to_have_text(["enot in places 2, 3; exactly 2 copies"])
    expect(page.locator("#known")).to_contain_text("Not in the word: G S")
    expect(solver.key("e")).to_have_attribute("data-state", "correct")


def test_the_pool_switch_lists_all_valid_words_with_their_full_count(page):
    solver = Solver(page).open("?rows=crane:xxxxx")
    page.get_by_label("All valid words").check()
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

    page.get_by_role("switch", name="Hard mode").check()
    solver.wait()
    assert solver.words("best")[0].endswith("ound")
    expect(page.locator("#best")).to_contain_text("no way that is sure to win")


def test_the_fallback_to_all_valid_words_is_shown_and_announced(page):
    solver = Solver(page).open()
    solver.type_row("cakes", "xgggg")
    expect(page.locator("#fallback")).to_contain_text("None of our likely answers fits")
    expect(solver.announcer).to_contain_text("No likely answer fits")
    assert "lakes" in solver.words("candidates")


@pytest.mark.parametrize(
    ("rows", "at_fault", "reason"),
    [
        ("fight:xxxxx,crane:ggggy", [1], "No word could give the colours in row 2."),
        ("_____,crane:gxxxx,fight:xxxxx,cloud:xxxxx", [1, 3], "Rows 2 and 4 contradict each other."),
        ("qzqzq:ggggx", [0], "We know no word that fits row 1."),
    ],
)
def test_when_nothing_fits_the_page_says_why_and_points_at_the_rows(page, rows, at_fault, reason):
    solver = Solver(page).open(f"?rows={rows}")
    expect(page.locator("#conflict")).to_contain_text(reason)
    expect(solver.announcer).to_contain_text(reason)
    flagged = solver.rows.evaluate_all("rows => rows.map(row => row.classList.contains('at-fault'))")
    assert [row for row, flag in enumerate(flagged) if flag] == at_fault
    page.locator("#clear").click()
    expect(page.locator(".at-fault")).to_have_count(0)


def test_a_win_on_a_word_we_do_not_know_is_still_a_win(page):
    solver = Solver(page).open("?rows=crane:xxxxx,qzqzq:ggggg")
    expect(solver.headline).to_have_text("Solved in 2 guesses")
    expect(page.locator("#solved a")).to_have_count(0)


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
    assert solver.words("candidates") == solver.advice("crane:xxxxx", "moist:xxxxx")["candidates"]


def test_a_minute_of_cycling_colours_stays_under_the_rate_limit(page):
    page.clock.install(time=datetime(2026, 6, 1, tzinfo=UTC))
    solver = Solver(page).open("?rows=crane:xxxxx")
    page.clock.pause_at(datetime(2026, 6, 2, tzinfo=UTC))
    held = hold_requests(page)
    # Counting in base three gives 240 different boards, a quarter of a second apart.
    page.evaluate("""() => {
      const tiles = [...document.querySelector("#board .tiles").children];
      for (let board = 1; board <= 240; board++) {
        setTimeout(() => tiles.forEach((tile, place) => board % 3 ** place || tile.click()), board * 250);
      }
    }""")
    page.clock.run_for(61_000)
    last = solver.board()[0].split(":")[1]
    wait_until(
        lambda: page.evaluate("true") and held[-1].request.post_data_json["rows"][0]["result"] == last,
        "the last board's request",
    )
    assert 20 < len(held) < 120
    page.unroute_all(behavior="ignoreErrors")


def test_a_board_seen_before_is_not_asked_about_again(page):
    solver = Solver(page).open("?rows=crane:xxxxx")
    before = solver.headline.text_content()
    solver.tile(0, 0).click()
    expect(solver.headline).not_to_have_text(before)
    held = hold_requests(page)
    page.locator("#undo").click()
    expect(solver.headline).to_have_text(before)
    assert held == []


def test_a_dropped_network_keeps_the_board_hides_stale_advice_and_recovers(page, console):
    console.allow("ERR_INTERNET_DISCONNECTED")
    solver = Solver(page).open()
    page.context.set_offline(True)
    solver.submit("crane")
    expect(page.locator("#failure")).to_contain_text("Could not reach the server")
    assert solver.words("advice") == []
    assert solver.board() == ["crane:xxxxx"]
    page.context.set_offline(False)
    expect(page.locator("#known")).to_be_visible()
    expect(page.locator("#retry")).to_be_hidden()
