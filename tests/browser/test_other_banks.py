"""A site of its own, since these tests add banks and edit one."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.checks import CLIPBOARD, PHONE, assert_accessible, overflow
from tests.browser.player import Player
from tests.support.lengths import english_six
from tests.support.site import Site, wait_until
from wordbank.bankfile import render_bank_file

GREEK = {
    "language": {
        "code": "el",
        "name": "Ελληνικά",
        "alphabet": "αβγδεζηθικλμνξοπρστυφχψω",
        "fold": {"ς": "σ", "ό": "ο"},
        "keyboard": ["ερτυθιοπ", "ασδφγηξκλ", "ζχψωβνμ"],
    },
    "targets": ["λογοσ", "σπιτι", "νυχτα"],
    "guessable": ["λογοσ", "σπιτι", "νυχτα", "πορτα"],
}


def load(site, bank):
    file = site.folder / "bank.json"
    file.write_text(json.dumps(bank))
    site.run("load_wordbank", file)


@pytest.fixture(scope="module")
def greek_site(browser, tmp_path_factory):
    with Site(tmp_path_factory.mktemp("greek")) as site:
        load(site, GREEK)
        load(site, json.loads(render_bank_file(english_six())))
        wait_until(lambda: site.request("/6/api/daily")[0] == 200, "the six-letter bank")
        wait_until(lambda: site.request("/el/api/daily")[0] == 200, "the Greek bank")
        yield site


@pytest.fixture
def greek(new_context, greek_site):
    return Player(new_context(**PHONE, base_url=greek_site.url).new_page(), "el")


def test_a_third_language_is_playable_with_an_english_interface(greek):
    page = greek.open(greek.challenge("λογοσ")).page
    expect(page.locator(".languages a")).to_have_text(["EL", "EN", "RU"])
    assert overflow(page) == (0, 0)
    assert_accessible(page)
    for letter in "πορτα":
        greek.key(letter).tap()
    greek.enter.tap()
    expect(page.locator("#board [data-state]")).to_have_count(5)
    greek.guess("Λόγος")
    expect(page.locator("#verdict")).to_have_text("Solved in 2 tries")
    assert greek.games()[-1]["guesses"] == ["πορτα", "λογοσ"]


def test_an_open_game_takes_a_word_since_accepted_and_its_own_though_removed(greek, greek_site):
    greek.open(greek.challenge("νυχτα"))
    greek.type("χαρτι")
    expect(greek.enter).to_be_disabled()
    load(greek_site, GREEK | {"removed": ["νυχτα"], "guessable": ["χαρτι"], "targets": []})
    wait_until(lambda: not greek.api("validate/νυχτα")["valid"], "the edit")
    greek.page.keyboard.press("Enter")
    expect(greek.page.locator("#board [data-state]")).to_have_count(5)
    with greek.page.expect_response("**/api/validate/*") as check:
        greek.type("νυχτα")
    assert check.value.json()["valid"]
    greek.enter.tap()
    expect(greek.results).to_be_visible()


def test_another_length_has_its_own_games_and_shares_its_practice_word(new_context, console, greek_site):
    site = greek_site
    console.allow("status of 404")
    page = new_context(**PHONE, **CLIPBOARD, base_url=site.url).new_page()
    five = Player(page).open()
    before = five.games()
    page.get_by_role("button", name="Word length").tap()
    page.get_by_role("link", name="6 letters").tap()
    page.tap("#to-practice")
    page.wait_for_url("**/6/?practice=*")
    assert overflow(page) == (0, 0)
    word_id = json.loads(page.evaluate("localStorage['fivefold-games-en-6']"))["games"][-1]["wordId"]
    ending = site.api("/6/api/guess", {"wordId": word_id, "guess": "planet", "tryNo": 6})
    five.guess(ending["word"])
    expect(page.locator("#meaning")).to_have_text(ending["meaning"])
    expect(page.locator("#wiktionary")).to_have_attribute(
        "href", f"https://en.wiktionary.org/w/index.php?search={ending['word']}"
    )
    link = f"{site.url}/6/?practice&word={word_id}"
    assert five.share("#share") == f"Fivefold Practice (6 letters) 1/6\n\n{'🟩' * 6}\n\n{link}"
    assert five.games() == before

    page.tap("[data-opens=statistics]")
    page.tap("#transfer summary")
    with page.expect_download() as export:
        page.tap("#export-file")
    assert len(json.loads(Path(export.value.path()).read_text())["games"]["en-6"]) == 1

    friend = Player(new_context(base_url=site.url).new_page())
    friend.page.goto("/6/?practice&word=999999")
    expect(friend.page.locator("#failure-message")).to_have_text("There is no word with that id.")
    friend.open(link.removeprefix(f"{site.url}/")).guess(ending["word"])
    expect(friend.results).to_be_visible()
