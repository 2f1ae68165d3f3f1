"""What the solver, openers, review and explanation pages must all pass, once they are filled."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import PHONE, PREFIXES, ZOOMED, assert_accessible, overflow
from tests.browser.solving import Solver, settle
from tests.support.site import Site

FILLED = {
    "en": {
        "solver": "solver?rows=geese:xyxxg&avoid=there",
        "conflict": "solver?rows=crane:gxxxx,cloud:xxxxx",
        "openers": "openers?word=crane&rival=mummy",
        "review": "review?guesses=adieu,stomp,wound,round",
        "how-it-works": "how-it-works",
    },
    "ru": {
        "solver": "solver?rows=норка:xyxxg&pool=weighted&avoid=школа",
        "conflict": "solver?rows=норка:gxxxx,нитка:xxxxx",
        "openers": "openers?word=норка&rival=мышца",
        "review": "review?guesses=норка,билет,пульс,мышца",
        "how-it-works": "how-it-works",
    },
}
ESPERANTO = {
    "code": "eo",
    "name": "Esperanto",
    "alphabet": "abcĉdefgĝhĥijĵklmnoprsŝtuŭvz",
    "keyboard": ["ŝĝertŭuiop", "asdfghjklĵ", "zĉcvbnmĥ"],
}
EVERY_PAGE = [
    pytest.param(code, path, id=f"{code}-{name}") for code in FILLED for name, path in FILLED[code].items()
]


@pytest.mark.parametrize(("code", "path"), EVERY_PAGE)
def test_a_filled_page_is_accessible_translated_and_never_scrolls_sideways(new_context, code, path):
    page = new_context(**PHONE).new_page()
    page.goto(PREFIXES[code] + path)
    settle(page)
    assert overflow(page)[0] == 0
    assert_accessible(page)
    if code == "ru":
        labels = page.locator("main [aria-label]").evaluate_all("parts => parts.map(part => part.ariaLabel)")
        text = " ".join([page.locator("main").inner_text(), *labels])
        assert set(re.findall("[A-Za-z]+", text)) <= {"Fivefold"}

    for width, height in [ZOOMED["viewport"].values(), (320, 568), (1280, 720)]:
        page.set_viewport_size({"width": width, "height": height})
        assert overflow(page)[0] == 0, width
    if code == "en":
        page.evaluate("document.documentElement.dataset.contrast = 'high'")
        assert_accessible(page)


@pytest.fixture
def warm_site(tmp_path, browser):
    """With a third language, small enough to rank by guesses in a moment."""
    words = ["libro", "ŝtono", "birdo", "floro", "ĉielo", "tablo", "knabo"]
    bank = {"language": ESPERANTO, "targets": words, "guessable": words}
    site = Site(tmp_path)
    (tmp_path / "eo.json").write_text(json.dumps(bank))
    site.run("load_wordbank", "eo.json")
    site.run("warm_cache", "--language", "eo", "--openers", "--wait")
    with site:
        yield site


def test_a_third_language_has_every_page_and_a_warm_site_ranks_by_guesses(new_context, warm_site):
    page = new_context(base_url=warm_site.url).new_page()
    solver = Solver(page, "eo").open()
    solver.type_row("ŝtono", "xxxxg")
    solver.wait()
    assert sorted(solver.words("candidates")) == ["birdo", "libro", "ĉielo"]

    page.goto("/eo/openers")
    ranking = solver.api("openers?by=guesses")
    assert not ranking["pending"]
    expect(page.locator("#by-guesses .word")).to_have_text(
        [opener["word"].upper() for opener in ranking["openers"]]
    )
    expect(page.locator("#short-answer")).to_contain_text(f"in {ranking['openers'][0]['score']:.2f} guesses")

    page.goto("/eo/review?guesses=ŝtono,libro")
    expect(page.locator(".review-turn")).to_have_count(2)
