"""Getting rows onto the solver's board: keys, taps, pastes and links. See also tests/scripts."""

import pytest
from playwright.sync_api import expect

from solver.engine.rules import MAX_GUESSES, WIN, feedback
from tests.browser.checks import PHONE
from tests.browser.player import Player
from tests.browser.solving import Solver
from tests.support.site import wait_until

GAMES = [("en", "crane", "mound"), ("ru", "норка", "мышца")]


@pytest.mark.parametrize(
    ("code", "opener", "answer"), [pytest.param(*GAMES[0], marks=pytest.mark.quick), GAMES[1]]
)
def test_a_game_is_solved_by_keyboard_alone(page, code, opener, answer):
    solver = Solver(page, code).open()
    solver.type_row(opener, feedback(opener, answer))
    for _ in range(MAX_GUESSES - 1):
        solver.wait()
        guess = solver.suggested.text_content().lower()
        solver.press("Tab", "Tab", "Tab", "Tab")
        expect(solver.suggested).to_be_focused()
        solver.press("Enter")
        solver.colour_by_keys(feedback(guess, answer))
        if guess == answer:
            break
    solver.expect_solved(answer)

    review = page.locator("#solved a")
    played = len(solver.board())
    review.press("Enter")
    expect(page.locator(".review-turn")).to_have_count(played)


@pytest.mark.parametrize(("code", "opener", "answer"), GAMES)
def test_a_game_is_solved_by_touch_alone(new_context, code, opener, answer):
    solver = Solver(new_context(**PHONE).new_page(), code).open()
    for letter in opener:
        solver.key(letter).tap()
    solver.colour_by_touch(0, feedback(opener, answer))
    for row in range(1, MAX_GUESSES):
        solver.wait()
        for part in (solver.rows.first, solver.suggested, solver.enter):
            expect(part).to_be_in_viewport(ratio=1)
        guess = solver.suggested.text_content().lower()
        solver.suggested.tap()
        solver.colour_by_touch(row, feedback(guess, answer))
        if guess == answer:
            break
    solver.expect_solved(answer)


def test_a_row_counts_once_it_is_coloured_confirmed_or_left(page):
    solver = Solver(page).open()
    everything = solver.headline.text_content()
    solver.type("cran")
    solver.press("Enter")
    expect(solver.remark).to_have_text("A row needs 5 letters.")
    solver.type("e")
    expect(solver.remark).to_contain_text("press Enter if they are all grey")
    solver.wait()
    expect(page.locator("#candidates h2")).to_have_text(everything)

    solver.press("Enter")
    expect(solver.headline).to_have_text(f"{solver.everyday('crane:xxxxx')['count']:,} words fit")
    solver.press("ControlOrMeta+z")
    solver.type("moist")
    solver.tile(1, 1).click()
    expect(solver.announcer).to_have_text("O, elsewhere. Row 2, place 2.")
    solver.tile(1, 1).click()
    advice = solver.everyday("crane:xxxxx", "moist:xgxxx")
    expect(solver.headline).to_have_text(f"{advice['count']} words fit")
    assert solver.cursor() == (2, 0)

    rows = ["crane:xxxxx", "moist:xgxxx"]
    solver.suggested.click()
    assert solver.board() == [*rows, f"{advice['suggestedGuess']}:-----"]
    page.locator("#candidates").get_by_role("button", name=advice["candidates"][1]).click()
    assert solver.board() == [*rows, f"{advice['candidates'][1]}:-----"]


def test_a_phone_corrects_a_letter_in_two_taps_and_pastes_through_a_dialog(new_context):
    page = new_context(**PHONE).new_page()
    solver = Solver(page).open("?rows=crsne:xxyxg,moist:xgxxx")
    page.get_by_role("button", name="Fix").tap()
    solver.tile(0, 2).tap()
    for letter in "abulky":
        solver.key(letter).tap()
    typed = ["crane:xxyxg", "moist:xgxxx", "bulky:-----"]
    assert solver.board() == typed

    page.get_by_role("button", name="Paste").tap()
    page.locator("#paste-text").fill("hello there, friend")
    page.get_by_role("button", name="Colour the rows").tap()
    expect(page.locator("#paste-error")).to_contain_text("not a shared game")
    assert solver.board() == typed
    page.locator("#paste-text").fill("Fivefold #3 X/6\n⬜🟨⬜⬜🟩")
    page.get_by_role("button", name="Colour the rows").tap()
    expect(page.locator("#paste")).to_be_hidden()
    assert solver.board() == ["_____:xyxxg"]
    expect(solver.remark).to_contain_text("the text has 1 row")


def test_undo_steps_back_through_edits_and_a_clear(page):
    solver = Solver(page).open("?rows=crane:xyxxg&pool=weighted")
    advice = solver.headline.text_content()
    expect(page.locator("#undo")).to_be_disabled()
    solver.type("so")
    page.locator("#clear").click()
    assert solver.board() == []
    expect(page).to_have_url("/solver")
    expect(page.locator("#best h2")).to_have_text("Recommended opener")

    page.locator("#undo").click()
    assert solver.board() == ["crane:xyxxg", "so___:-----"]
    expect(solver.headline).to_have_text(advice)
    solver.press("ControlOrMeta+z")
    assert solver.board() == ["crane:xyxxg", "s____:-----"]


def test_the_solver_starts_in_the_players_mode_unless_a_link_says_otherwise(page):
    page.add_init_script("""localStorage["fivefold-settings"] = '{"version": 1, "hardMode": true}'""")
    with page.expect_request("**/api/solver") as asked:
        solver = Solver(page).open()
    assert asked.value.post_data_json["hardMode"]
    expect(page.locator("#hard")).to_be_checked()

    solver.open("?v=1&rows=CRANE:XYXXG,<b>xy:ggggg&pool=]")
    expect(page.locator("#hard")).not_to_be_checked()
    assert solver.board() == ["crane:xyxxg"]
    expect(solver.remark).to_contain_text("could not be read")
    expect(page.locator("#pool [value=answers]")).to_be_checked()
    assert solver.words("candidates")


@pytest.mark.parametrize(("code", "opener", "answer"), GAMES)
def test_the_url_restores_the_board_and_both_switches(page, new_context, code, opener, answer):
    solver = Solver(page, code).open()
    solver.type_row(opener, "xyxxx")
    solver.tile(2, 1).click()
    solver.type(answer[:2])
    solver.press("Space")
    page.locator("#hard").check()
    page.locator("#pool [value=all]").check()
    solver.wait()

    other = Solver(new_context().new_page(), code)
    other.page.goto(page.url)
    other.wait()
    assert other.board() == [f"{opener}:xyxxx", "_____:-----", f"_{answer[:2]}__:--y--"]
    expect(other.page.locator("#hard")).to_be_checked()
    expect(other.page.locator("#pool [value=all]")).to_be_checked()
    assert other.words("candidates") == solver.words("candidates") != []


@pytest.mark.parametrize(("code", "opener", "answer"), GAMES)
def test_the_games_own_shares_can_be_pasted(page, code, opener, answer):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    player = Player(page, code)
    player.open(player.challenge(answer)).guess(opener, answer)
    shares = []
    for button in ("#share", "#share-as-text"):
        page.evaluate("navigator.clipboard.writeText('')")
        page.locator(button).click()
        shares.append(wait_until(lambda: page.evaluate("navigator.clipboard.readText()"), "the share"))

    solver = Solver(page, code).open()
    for share in shares:
        solver.press("ControlOrMeta+z")
        assert solver.board() == []
        solver.paste(share)
        expect(solver.remark).not_to_be_empty()
        assert solver.board() == [f"_____:{feedback(opener, answer)}", f"_____:{WIN}"], share


def test_a_paste_replaces_the_whole_board_or_nothing_and_can_be_undone(page):
    solver = Solver(page).open("?rows=crane:xyxxg,moist:xxxxx")
    solver.paste(" Shore\n")
    before = ["crane:xyxxg", "moist:xxxxx", "shore:-----"]
    for text, cause in [
        ("just some words", "not a shared game"),
        ("⬛🟨⬛⬛🟩 ⬛⬛⬛⬛🟨\n🟩🟩🟩🟩🟩 🟨🟨⬛⬛⬛", "two boards side by side"),
        ("bulky fight wound paper", "too few empty rows"),
    ]:
        solver.paste(text)
        expect(solver.remark).to_contain_text(cause)
        assert solver.board() == before

    solver.paste("Wordle 1,234 2/6*\n⬛🟨⬛⬛🟩 💛\n🟩🟩🟩🟩🟩 ||THOSE||")
    expect(solver.remark).to_contain_text("Now type their words")
    assert solver.board() == ["_____:xyxxg", f"those:{WIN}"]
    expect(page.locator("#hard")).to_be_checked()
    page.locator("#undo").click()
    assert solver.board() == before
    expect(page.locator("#hard")).not_to_be_checked()
