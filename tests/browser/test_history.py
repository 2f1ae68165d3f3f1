import json
import re
from datetime import date, timedelta
from pathlib import Path

import pytest
from playwright.sync_api import expect

from solver.engine.rules import feedback
from tests.browser.checks import PHONE, PREFIXES, assert_accessible, latin_words, overflow
from tests.browser.network import drop, hold, refuse_as_busy
from tests.browser.player import WORDS
from tests.browser.transferring import import_code, open_transfer

SAMPLES = Path(__file__).parent / "samples"
FIRST_DAY = date(2016, 1, 1)


def daily_games(count, code="en"):
    """Won in two, three, four and five in turn, on words that took the solvers four."""
    word, *misses = WORDS[code]
    for number in range(count):
        day = FIRST_DAY + timedelta(number)
        guesses = [*misses[: number % 4 + 1], word]
        yield {
            "id": f"daily:{day}",
            "kind": "daily",
            "date": str(day),
            "number": number,
            "wordId": 0,
            "word": word,
            "guesses": guesses,
            "feedback": [feedback(guess, word) for guess in guesses],
            "hardMode": False,
            "difficulty": 4,
            "updatedAt": f"{day}T12:00:00.000Z",
            "finishedAt": f"{day}T12:00:00.000Z",
        }


def open_with(page, games, code="en"):
    page.goto(f"{PREFIXES[code]}history")
    expect(page.locator("#no-games")).to_be_visible()
    log = json.dumps({"version": 1, "seenRules": True, "games": list(games)})
    page.evaluate("([key, log]) => localStorage.setItem(key, log)", [f"wordle-state-{code}", log])
    page.reload()
    return page.locator("#games a")


def requests_to_the_api(page):
    sent = []
    page.on("request", lambda asked: "/api/" in asked.url and sent.append(asked.url.split("/api/")[1]))
    return sent


def test_the_releases_games_are_listed_filtered_and_opened(page, player):
    games = json.loads((SAMPLES / "state-v1.json").read_text())["games"]
    rows = open_with(page, games)
    expect(rows).to_have_count(sum(bool(game["guesses"]) for game in games))
    expect(page.locator("#tries-too-few")).to_contain_text("Too few games for a trend")
    expect(page.locator("svg.chart")).to_have_count(0)
    unfinished = next(game for game in games if game["guesses"] and not game["finishedAt"])
    expect(rows.filter(has_text="Unfinished")).to_have_count(1)
    assert player.word_of(unfinished["wordId"]) not in page.locator("#games").inner_html().lower()

    page.select_option("#length", "5")
    page.select_option("#kind", "daily")
    page.reload()
    expect(page).to_have_url(re.compile("kind=daily&length=5"))
    expect(rows).to_have_count(sum(game["kind"] == "daily" for game in games))
    rows.filter(has_text="bugle").click()
    expect(page.locator("#replays")).to_be_visible()
    expect(page.locator("#verdict-text")).to_have_text("Solved in 3 tries")


def test_an_import_is_listed_at_once_and_a_hard_word_opens_its_review(page, player):
    rows = open_with(page, [])
    word = WORDS["en"][0]
    [*_, game] = daily_games(4)
    game |= {
        "id": "c",
        "kind": "challenge",
        "date": None,
        "challenge": player.api("challenges", {"word": word})["challenge"],
    }
    export = {"format": "fivefold-statistics", "version": 2, "games": {"en": [game]}}
    open_transfer(page)
    import_code(page, json.dumps(export))
    expect(rows).to_have_count(1)
    page.keyboard.press("Escape")
    page.locator("#hardest .score").click()
    expect(page.locator(".review-turn")).to_have_count(len(game["guesses"]))


def test_marks_come_when_asked_for_and_survive_stops_faults_and_reloads(page, site, console):
    console.allow("status of (400|503)|ERR_FAILED")
    games = list(daily_games(4))
    games[0] |= {"word": "qqqqq", "guesses": ["moist", "qqqqq"]}
    sent = requests_to_the_api(page)
    rows = open_with(page, games)
    button = page.locator("#marking button")
    expect(button).to_have_text("Mark 4 games")
    assert sent == []

    held = hold(page, "**/api/review")
    with page.expect_request("**/api/review"):
        button.click()
    with page.expect_request("**/api/review"):
        expect(button).to_have_text("Stop")
        held[0].continue_()
    button.click()
    expect(button).to_have_text("Mark 3 games")
    review = site.api("/api/review", {"answer": "crane", "guesses": games[-1]["guesses"]})
    expect(rows.first).to_contain_text(f"skill {review['skill']}, luck {review['luck']}")
    page.unroute_all(behavior="ignoreErrors")

    page.reload()
    drop(page, "**/api/review")
    button.click()
    expect(page.locator("#marking [role=alert]")).to_contain_text("Could not reach the server")
    refuse_as_busy(page, "**/api/review")
    button.click()
    expect(page.locator("#marking")).to_contain_text("1 is left out")
    expect(rows.filter(has_text="skill")).to_have_count(3)

    page.get_by_role("button", name="Rank 1 opener").click()
    rank = site.api("/api/openers/moist")["rank"]
    expect(page.locator("#openers tbody td")).to_have_text(["4", "100%", "3.50", f"{rank:,}"])


@pytest.mark.parametrize("code", ["en", "ru"])
def test_ten_years_make_ten_rows_and_accessible_charts_on_a_phone(new_context, code):
    page = new_context(**PHONE).new_page()
    rows = open_with(page, daily_games(3648, code), code)
    expect(rows).to_have_count(10)
    expect(rows.first).to_contain_text("3647")
    page.click("#older")
    page.reload()
    expect(rows.first).to_contain_text("3637")

    page.click("#tries-trend summary")
    expect(page.locator("#tries-trend tbody tr")).to_have_count(12)
    expect(page.locator("#tries-trend tbody td:nth-child(3)")).to_have_text([re.compile("3[.,]50")] * 12)
    expect(page.locator("#tries-trend tbody td:nth-child(4)")).to_have_text([re.compile("4[.,]00")] * 12)
    meaning = page.locator("#hardest a").first
    expect(meaning).to_have_attribute("href", re.compile(f"https://{code}.wiktionary.org/"))
    assert overflow(page)[0] == 0
    assert code == "en" or latin_words(page) == set()
    assert_accessible(page)


def test_lengths_are_listed_together_but_charted_apart_and_full_storage_is_owned_up_to(page):
    five = next(daily_games(1))
    nine = five | {"word": "supernova", "guesses": ["supernova"], "feedback": ["g" * 9], "difficulty": None}
    nine |= {"id": "a", "kind": "challenge", "challenge": 0, "index": 1, "length": 9, "checked": False}
    sets = json.dumps({"version": 1, "tokens": ["token"], "games": [nine]})
    rows = open_with(page, [five])
    other_tab = page.context.new_page()
    other_tab.goto("/credits")
    other_tab.evaluate("(log) => localStorage.setItem('fivefold-games-en-sets', log)", sets)
    expect(rows).to_have_count(2)
    expect(rows.filter(has_text="Word 2 of a set")).to_have_attribute("href", "/challenge?c=token&word=2")
    expect(page.locator("#progress-scope")).to_contain_text("5 letters only")
    expect(page.locator("#tries-figures dd")).to_have_text(["2.00", "4.00", "1"])

    page.evaluate("() => { Storage.prototype.setItem = () => { throw new DOMException('Full') } }")
    page.get_by_role("button", name="Mark 1 game").click()
    expect(page.locator("#marks-unsaved")).to_be_visible()
    expect(rows.filter(has_text="skill")).to_have_count(1)

    page.select_option("#length", "9")
    expect(page.locator("#tries-figures dd")).to_have_text(["1.00", "1"])
    expect(page.locator("#marking")).to_contain_text("1 is left out")
    expect(page.locator("#marking button")).to_be_hidden()
    page.select_option("#kind", "daily")
    expect(page.locator("#no-match")).to_be_visible()
