"""A site of its own, since these tests add a bank and edit it."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.checks import PHONE, assert_accessible, overflow
from tests.browser.player import Player
from tests.support.site import Site, wait_until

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
    file = site.folder / "greek.json"
    file.write_text(json.dumps(bank))
    site.run("load_wordbank", file)


@pytest.fixture(scope="module")
def greek_site(browser, tmp_path_factory):
    with Site(tmp_path_factory.mktemp("greek")) as site:
        load(site, GREEK)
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
