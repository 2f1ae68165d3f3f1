"""The analysis pages on a site of their own, which has six letters and a right-to-left language."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.checks import PHONE, assert_accessible, overflow
from tests.browser.player import Player
from tests.browser.solving import Solver, settle
from tests.support.lengths import english_six
from tests.support.site import Site, wait_until
from wordbank.bankfile import render_bank_file

HEBREW_WORDS = ["ילדים", "שולחן", "משפחה"]
HEBREW = {
    "language": {
        "code": "he",
        "name": "עברית",
        "alphabet": "אבגדהוזחטיכלמנסעפצקרשת",
        "fold": {"ם": "מ", "ן": "נ"},
        "keyboard": ["קראטופ", "שדגכעיחל", "זסבהנמצת"],
    },
    "targets": HEBREW_WORDS,
    "guessable": HEBREW_WORDS,
}


@pytest.fixture(scope="module")
def other_site(browser, tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("other-banks"))
    for name, text in [("six.json", render_bank_file(english_six())), ("he.json", json.dumps(HEBREW))]:
        (site.folder / name).write_text(text)
        site.run("load_wordbank", name)
    with site:
        yield site


@pytest.fixture
def phone(new_context, other_site):
    context = new_context(**PHONE, base_url=other_site.url, permissions=["clipboard-read", "clipboard-write"])
    return context.new_page()


def test_a_review_shared_in_russian_is_read_back(phone):
    phone.goto("/ru/review?guesses=норка,книга")
    phone.locator(".review-share button").tap()
    share = wait_until(lambda: phone.evaluate("navigator.clipboard.readText()"), "the share")
    solver = Solver(phone, "ru").open()
    solver.paste(share)
    solver.wait()
    assert solver.board() == ["_____:yxxyg", "_____:ggggg"]


def test_a_shared_review_of_six_letters_is_led_to_its_own_solver(phone):
    phone.goto("/6/review?guesses=planet,butter")
    phone.get_by_role("button", name="Share this review").tap()
    share = wait_until(lambda: phone.evaluate("navigator.clipboard.readText()"), "the share")
    assert not any(word in share.lower() for word in ("planet", "butter"))

    solver = Solver(phone).open()
    solver.paste(share)
    expect(solver.remark).to_contain_text("That game has 6-letter words.")
    solver.remark.get_by_role("link").tap()
    expect(phone.locator("#board .tile")).to_have_count(36)
    solver.type("planet")
    solver.wait()
    assert solver.board() == ["planet:xxxxgy", "______:gggggg"]
    assert {"better", "butter"} <= set(solver.words("candidates"))
    [best] = solver.words("best")
    link = phone.locator("#best").get_by_role("link", name=f"{best.upper()} in Wiktionary")
    expect(link).to_have_attribute("href", f"https://en.wiktionary.org/w/index.php?search={best}")
    assert overflow(phone)[0] == 0
    assert_accessible(phone)


def test_hebrew_runs_from_the_right_and_keeps_its_final_letters(phone):
    solver = Solver(phone, "he").open("?rows=משפחה:xyxgx")
    expect(solver.suggested).to_have_text("שולחן")
    solver.suggested.tap()
    expect(solver.rows.nth(1)).to_have_text("שולחן")

    for path, row in [("openers", "#short-answer .tiles"), ("how-it-works", ".steps .tiles")]:
        phone.goto(f"/he/{path}")
        settle(phone)
        lefts = [tile.bounding_box()["x"] for tile in phone.locator(row).first.locator(".tile").all()]
        assert lefts[0] > lefts[-1], path
        assert phone.locator(row).first.text_content() in HEBREW_WORDS


def test_a_word_of_a_set_is_reviewed_in_its_own_length_and_shared_with_the_sets_link(phone):
    player = Player(phone)
    token = player.api("challenges", {"words": [{"word": "butter"}, {"word": "crane"}]})["challenge"]
    player.open(f"challenge?c={token}")
    expect(phone.locator("#board .tile")).to_have_count(36)
    player.guess("planet", "butter")
    phone.locator("#open-review").tap()
    phone.get_by_role("button", name="Share this review").tap()
    expect(phone.locator(".review-turn .tiles")).to_have_text(["PLANET", "BUTTER"])
    lines = wait_until(lambda: phone.evaluate("navigator.clipboard.readText()"), "the share").splitlines()
    assert lines[0] == "Fivefold Challenge (6 letters) 2/6"
    assert lines[4].startswith("⬜⬜⬜⬜🟩🟨 ")
    assert lines[-1].endswith(f"/challenge?c={token}")
    assert overflow(phone)[0] == 0
