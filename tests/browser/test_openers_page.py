import pytest
from playwright.sync_api import expect

from tests.browser.player import Player
from tests.browser.solving import settle


def open_openers(page, code="en", query=""):
    player = Player(page, code)
    page.goto(f"{player.prefix}openers{query}")
    settle(page)
    return player


def letter_table(page):
    return page.locator(".letter-chart tbody tr").evaluate_all(
        "rows => rows.map(row => [...row.cells].map(cell => cell.textContent))"
    )


def look_up(page, word, rival=""):
    page.locator("#word").fill(word)
    page.locator("#rival").fill(rival)
    page.locator("#rival").press("Enter")


@pytest.mark.parametrize("code", ["en", "ru"])
def test_the_charts_and_tables_hold_the_banks_figures(page, code):
    player = open_openers(page, code)
    seen = []
    for choice, query in [("answers", ""), ("all", "pool=all"), ("singulars", "pool=all&plurals=false")]:
        page.locator(f"#letter-pool [value={choice}]").check()
        settle(page)
        letters = player.api(f"letters?{query}")["letters"]
        seen.append(letter_table(page))
        assert seen[-1] == [
            [one["letter"].upper(), *map(str, [one["total"], *one["byPosition"]])] for one in letters
        ]
    assert seen[0] != seen[1] != seen[2]

    for by in ("bits", "remaining", "positional", "letters"):
        listed = player.api(f"openers?by={by}")["openers"]
        listed += player.api(f"openers?by={by}&worst=true&top=5")["openers"]
        expect(page.locator(f"#by-{by} .word")).to_have_text([opener["word"].upper() for opener in listed])


def test_bits_and_words_left_stand_side_by_side_under_the_banks_bits(page):
    ranking = open_openers(page).api("openers")
    top = ranking["openers"][0]
    held = page.locator("#bank-bits")
    expect(held).to_contain_text(f"{ranking['words']:,} words hold {ranking['poolBits']:.2f} bits")
    expect(page.locator("#by-bits tbody tr").first.locator("td")).to_have_text(
        [f"{top['bits']:.3f}", f"{top['expectedLeft']:.1f}"]
    )
    bits, left = (page.locator(f"#by-{by}").bounding_box() for by in ("bits", "remaining"))
    assert held.bounding_box()["y"] < bits["y"] == left["y"]


def test_a_cold_site_says_that_the_ranking_by_guesses_is_not_ready(page):
    top = open_openers(page).api("openers")["openers"][0]["word"]
    expect(page.locator("#by-guesses")).to_contain_text("not ready yet")
    expect(page.locator("#short-answer")).to_contain_text(f"No first guess tells you more than {top.upper()}")


def test_a_look_up_shows_the_rank_and_every_group(page):
    opener = open_openers(page).api("openers/crane")
    look_up(page, " CRANE ")
    expect(page.locator(".profile")).to_contain_text(
        f"Number {opener['rank']} of {opener['ranked']:,} by bits"
    )
    page.get_by_text("All the other groups").click()
    expect(page.locator(".groups li > :last-child")).to_have_text([*map(str, opener["groups"].values())])
    expect(page.locator(".comparison")).to_have_count(0)


def test_a_word_in_a_table_is_looked_up_with_a_click(page):
    open_openers(page)
    page.locator("#by-bits .word").nth(2).click()
    expect(page.locator(".profile")).to_contain_text("Number 3 of")
    expect(page.locator(".profile h3")).to_be_in_viewport()


def test_two_words_are_compared_place_by_place_and_the_url_keeps_them(page):
    player = open_openers(page)
    counts = {one["letter"]: one["byPosition"] for one in player.api("letters")["letters"]}
    look_up(page, "fuzzy", "slate")
    expect(page.locator(".winner")).to_contain_text("SLATE tells you")
    page.reload()
    expect(page.locator(".comparison .place")).to_have_text(
        [
            f"{word[place].upper()}{counts[word[place]][place]}"
            for place in range(5)
            for word in ("fuzzy", "slate")
        ]
    )


def test_the_pool_switch_moves_the_rankings_and_the_look_up(page):
    player = open_openers(page, "ru", "?word=Актёр")
    page.locator("#pool [value=all]").check()
    ranked = player.api("openers?pool=all")["openers"]
    expect(page.locator("#by-bits table").first.locator(".word")).to_have_text(
        [one["word"].upper() for one in ranked]
    )
    bits = player.api("openers/актер?pool=all")["bits"]
    expect(page.locator(".profile dd").first).to_have_text(f"{bits:.2f}".replace(".", ","))


def test_a_bad_word_gets_a_reason_and_clears_the_last_look_up(page, console):
    console.allow("status of 400")
    open_openers(page, query="?word=crane")
    for word, reason in [
        ("qzqzq", "“qzqzq” is not in the word list."),
        ("<b>..", "“<b>..” is not 5 letters of this alphabet."),
        ("", "Type a 5-letter word first."),
    ]:
        look_up(page, word)
        expect(page.locator("#lookup-problem")).to_have_text(reason)
        expect(page.locator(".profile")).to_have_count(0)


def test_one_retry_mends_every_panel_after_an_outage(page, console):
    console.allow("ERR_FAILED")
    page.route("**/api/**", lambda route: route.abort())
    open_openers(page)
    expect(page.locator("#letters")).to_contain_text("Could not reach the server")
    page.unroute("**/api/**")
    page.get_by_role("button", name="Try again").first.click()
    settle(page)
    expect(page.locator(".trouble")).to_have_count(0)
    assert len(letter_table(page)) == 26


def sheet_rows(page):
    return page.locator(".sheet-rows > li").evaluate_all(
        """rows => rows.map(row => [
          [...row.querySelectorAll(".tile")].map(tile => tile.dataset.state),
          ...[...row.querySelectorAll(".word, .note")].map(part => part.textContent),
        ])"""
    )


def test_a_cheat_sheet_is_made_kept_in_the_url_and_printed_alone_on_one_page(page):
    states = {"g": "correct", "y": "elsewhere", "x": "absent"}
    player = open_openers(page, query="?word=slate")

    def expect_sheet(summary, query):
        expect(page.locator(".cheat-sheet")).to_contain_text(summary)
        sheet = player.api(f"openers/slate/sheet?{query}")
        expect(page.locator(".cheat-sheet")).to_contain_text(f"{sheet['mean']:.2f} guesses on average")
        assert sheet_rows(page) == [
            [[*map(states.get, row["feedback"])], row["guess"].upper(), str(row["count"])]
            for row in sheet["rows"]
        ]

    page.get_by_role("button", name="Cheat sheet for SLATE").click()
    expect_sheet("In everyday words. Play", "everyday=true")
    page.locator("#sheet-words [value=optimal]").check()
    page.locator("#hard").check()
    page.reload()
    expect_sheet("however rare. For hard mode.", "hardMode=true")
    expect(page.locator(".profile")).to_be_visible()

    assert page.pdf(format="Letter", prefer_css_page_size=True).count(b"/Type /Page\n") == 1
    page.emulate_media(media="print")
    assert page.locator("body").inner_text().strip() == page.locator(".cheat-sheet").inner_text().strip()


def test_a_cheat_sheet_that_does_not_come_says_why(page, console):
    console.allow("status of 400")
    open_openers(page)

    def ask(word):
        page.locator("#sheet-word").fill(word)
        page.locator("#sheet-word").press("Enter")

    ask("cran")
    expect(page.locator("#sheet-problem")).to_contain_text("is not 5 letters")
    ask("qzqzq")
    expect(page.locator("#sheet")).to_have_text("“qzqzq” is not in the word list.")
    replies = [
        {"pending": True, "reason": "working", "message": "Working."},
        {"pending": True, "reason": "no_cache", "message": "Down."},
        {"pending": True, "reason": "no_worker", "message": "Stopped."},
    ]
    page.route("**/sheet?*", lambda route: route.fulfill(json=replies.pop(0) if replies[1:] else replies[0]))
    ask("crane")
    expect(page.locator("#sheet [role=alert]")).to_have_text("Down.")
    page.locator("#sheet").get_by_role("button", name="Try again").click()
    expect(page.locator("#sheet [role=status]")).to_have_text("Stopped.")
