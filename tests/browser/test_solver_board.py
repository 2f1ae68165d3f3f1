"""Getting rows onto the solver's board: keys, taps, pastes and links."""

import pytest
from playwright.sync_api import expect

from solver.engine.rules import MAX_GUESSES, WIN, feedback
from tests.browser.checks import PHONE
from tests.browser.player import Player
from tests.browser.solving import Solver
from tests.support.site import wait_until

GAMES = [("en", "crane", "mound"), ("ru", "норка", "мышца")]


@pytest.mark.parametrize(("code", "opener", "answer"), GAMES)
def test_a_game_is_solved_by_keyboard_alone(page, code, opener, answer):
    solver = Solver(page, code).open()
    solver.type_row(opener, feedback(opener, answer))
    for _ in range(MAX_GUESSES - 1):
        solver.wait()
        guess = solver.suggested.text_content()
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
        guess = solver.suggested.text_content()
        solver.suggested.tap()
        solver.colour_by_touch(row, feedback(guess, answer))
        if guess == answer:
            break
    solver.expect_solved(answer)


def test_a_tap_moves_the_cursor_to_a_gap_and_cycles_a_letter(page):
    solver = Solver(page).open()
    solver.tile(2, 3).click()
    assert solver.cursor() == (2, 3)
    solver.type("a")
    seen = []
    for _ in range(4):
        solver.tile(2, 3).click()
        seen.append(solver.board()[2])
    assert seen == ["___a_:---y-", "___a_:---g-", "___a_:---x-", "___a_:---y-"]
    expect(solver.announcer).to_have_text("A, elsewhere. Row 3, place 4.")


def test_a_full_row_counts_only_once_it_is_coloured_or_confirmed(page):
    solver = Solver(page).open()
    everything = solver.headline.text_content()
    solver.type("cran")
    solver.press("Enter")
    expect(solver.remark).to_have_text("A row needs five letters.")
    solver.type("e")
    expect(solver.remark).to_contain_text("press Enter if all five are grey")
    solver.wait()
    expect(page.locator("#candidates h2")).to_have_text(everything)

    solver.press("Enter")
    expect(solver.headline).to_have_text(f"{solver.advice('crane:xxxxx')['count']} likely answers")
    solver.type("moist")
    solver.tile(1, 1).click()
    expect(solver.headline).to_contain_text(f"{solver.advice('crane:xxxxx', 'moist:xyxxx')['count']} likely")
    assert solver.board() == ["crane:xxxxx", "moist:xyxxx"]
    assert solver.cursor() == (2, 0)


def test_words_can_be_typed_first_and_coloured_afterwards(page):
    solver = Solver(page).open()
    solver.type("cranemoist")
    solver.press("ArrowUp", "Space", "Enter", "Space", "Space", "Enter")
    assert solver.board() == ["crane:xxxxy", "moist:gxxxx"]


def test_backspace_reaches_the_row_above_and_takes_the_colour_with_the_letter(page):
    solver = Solver(page).open("?rows=crane:xyxxg")
    solver.press("Backspace")
    assert solver.board() == ["cran_:xyxx-"]
    solver.type("k")
    assert solver.board() == ["crank:xyxxx"]


def test_a_picked_word_replaces_an_uncoloured_one_but_never_a_counted_row(page):
    solver = Solver(page).open("?rows=crane:xyxxg")
    first, second = solver.words("candidates")[:2]
    for word in (first, second):
        page.locator("#candidates").get_by_role("button", name=word).click()
    assert solver.board() == ["crane:xyxxg", f"{second}:-----"]

    solver.open("?rows=" + ",".join(["crane:xyxxg"] * MAX_GUESSES))
    solver.suggested.click()
    expect(solver.remark).to_contain_text("The board is full")
    assert solver.board() == ["crane:xyxxg"] * MAX_GUESSES


def test_undo_steps_back_through_edits_and_a_clear(page):
    solver = Solver(page).open("?rows=crane:xyxxg")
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


def test_a_mangled_url_keeps_the_rows_that_can_be_read_and_says_so(page):
    for mangled in (
        "slate:xy,sl,книга:xxxxx,slate:xxxxx:g,slate:qqqqq",
        "%E0%A4%A,<b>xy:ggggg",
        "_____," * 9,
    ):
        solver = Solver(page).open(f"?v=1&rows=CRANE:XYXXG,{mangled}&pool=]&hard=maybe")
        assert solver.board() == ["crane:xyxxg"]
        expect(solver.remark).to_contain_text("could not be read")
        expect(page.locator("#pool [value=answers]")).to_be_checked()
        assert solver.words("candidates")


SHARES = [
    "Wordle 1,234 2/6\n\n⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩",
    "Wordle 1 234 2/6\r\n\r\n⬜🟨⬜⬜🟩\r\n🟩🟩🟩🟩🟩\r\n#wordle https://example.test/?a=12345",
    "Hard going! 🔥 2/6\n⬛\ufe0f🟦⬛\ufe0f⬛\ufe0f🟧\n🟧 🟧 🟧 🟧 🟧",
    "Wordle 1,234 2/6 ⬜🟦⬜⬜🟧 🟧🟧🟧🟧🟧",
    "⚫🟡⚫⚫🟢\n🟢🟢🟢🟢🟢",
    ":black_large_square::large_yellow_square::white_large_square::black_large_square::large_green_square:\n"
    + ":large_green_square:" * 5,
]


def test_a_pasted_share_in_any_palette_colours_the_rows(page):
    solver = Solver(page).open()
    for share in SHARES:
        solver.press("ControlOrMeta+z")
        assert solver.board() == []
        solver.paste(share)
        expect(solver.remark).to_contain_text("Now type their words")
        assert solver.board() == ["_____:xyxxg", "_____:ggggg"], share
    expect(page.locator("#hard")).not_to_be_checked()
    solver.type("crank")
    solver.press("Backspace")
    solver.type("ethose")
    assert solver.board() == ["crane:xyxxg", f"those:{WIN}"]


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

    for share in shares:
        solver = Solver(page, code).open()
        solver.paste(share)
        expect(solver.remark).not_to_be_empty()
        assert solver.board() == [f"_____:{feedback(opener, answer)}", f"_____:{WIN}"], share


def test_a_paste_keeps_typed_words_and_takes_hard_mode_from_the_header(page):
    solver = Solver(page).open("?rows=crane")
    solver.paste("Wordle 1,234 X/6*\n⬛🟨⬛⬛🟩\n🟩⬛🟨🟨🟩 ||SHORE||")
    expect(page.locator("#hard")).to_be_checked()
    assert solver.board() == ["crane:xyxxg", "shore:gxyyg"]


def test_pasted_words_are_typed_and_other_text_changes_nothing(page):
    solver = Solver(page).open("?rows=crane:xyxxg")
    solver.paste(" Shore\n")
    solver.expect_row(1, "shore")
    for text in ("just some words", "🟩🟩🟩🟩", "⬛⬛⬛⬛⬛\n" * 7):
        solver.press("ArrowLeft")
        solver.paste(text)
        expect(solver.remark).to_contain_text("not a shared game")
        assert solver.board() == ["crane:xyxxg", "shore:-----"]


def test_a_phone_pastes_through_a_dialog(new_context):
    page = new_context(**PHONE).new_page()
    solver = Solver(page).open()
    page.get_by_role("button", name="Paste").tap()
    page.locator("#paste-text").fill("hello there, friend")
    page.get_by_role("button", name="Colour the rows").tap()
    expect(page.locator("#paste-error")).to_contain_text("not a shared game")
    page.locator("#paste-text").fill("Fivefold #3 X/6\n⬜🟨⬜⬜🟩")
    page.get_by_role("button", name="Colour the rows").tap()
    expect(page.locator("#paste")).to_be_hidden()
    assert solver.board() == ["_____:xyxxg"]
