import base64
import gzip
import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.player import Player

SAMPLES = Path(__file__).parent / "samples"
EXPORT = SAMPLES / "export-v1.json"


def open_transfer(page, prefix="/"):
    page.goto(f"{prefix}credits")
    page.click("[data-opens=statistics]")
    page.click(".transfer summary")
    return page.locator("#transfer-status")


def import_code(page, code):
    page.locator("#transfer-status").evaluate("status => status.replaceChildren()")
    page.fill("#transfer-code", code)
    page.click("#import-code")


def test_a_file_and_a_code_move_every_language_and_count_nothing_twice(page, player, new_context):
    player.open().win(3)
    player.open("?practice").lose()
    Player(page, "ru").open().win()
    status = open_transfer(page)
    with page.expect_download() as download:
        page.click("#export-file")
    page.click("#export-code")
    expect(status).not_to_be_empty()
    code = page.input_value("#transfer-code")

    other = Player(new_context().new_page())
    other.open().win(1)
    status = open_transfer(other.page)
    # Mail wraps long lines.
    import_code(other.page, f" {code[:60]}\n{code[60:]}\n")
    expect(status).to_have_text("Added 2 games.")
    other.expect_figures(1, "100%", 1, 1, within="#statistics")
    with other.page.expect_file_chooser() as chooser:
        other.page.click("#import-file")
    chooser.value.set_files(download.value.path())
    expect(status).to_have_text("You already have all of those games.")

    other.open()
    expect(other.page.locator("#verdict"), "the earliest finish wins").to_have_text("Solved in 3 tries")
    expect(other.page.locator("[data-solver=entropy]")).to_be_visible()
    expect(Player(other.page, "ru").open().results).to_be_visible()


def test_exports_of_version_1_still_import(page, player, days):
    status = open_transfer(page, "/ru/")
    page.set_input_files("#transfer-file", EXPORT)
    expect(status).to_have_text("Добавлено 6 игр.")
    page.evaluate("localStorage.clear()")
    status = open_transfer(page)
    import_code(page, (SAMPLES / "export-v1.txt").read_text())
    expect(status).to_have_text("Added 6 games.")
    player.expect_figures(2, "100%", 2, 2, within="#statistics")


def test_a_bad_import_names_its_cause_and_changes_nothing(page, player):
    player.open().win()
    status = open_transfer(page)
    before = page.evaluate("({ ...localStorage })")
    export = json.loads(EXPORT.read_text())
    code = (SAMPLES / "export-v1.txt").read_text().strip()

    def with_last_game(**change):
        return json.dumps(export | {"games": export["games"] | {"ru": [export["games"]["ru"][0] | change]}})

    for text, cause in [
        ("", "Paste a code"),
        ("hello", "not an export"),
        ("[]", "not an export"),
        (code[:-20], "incomplete or damaged"),
        (code[:90] + code[90:110].swapcase() + code[110:], "incomplete or damaged"),
        ("fivefold:" + base64.b64encode(gzip.compress(b" " * 11_000_000)).decode(), "incomplete or damaged"),
        (json.dumps(export | {"version": 2}), "newer version"),
        (json.dumps(export | {"games": None}), "is damaged"),
        (json.dumps(export | {"games": {"en": [None]}}), "is damaged"),
        (with_last_game(feedback=["ggggg", "ggggg"]), "is damaged"),
        (with_last_game(date="2026-02-30", id="daily:2026-02-30"), "is damaged"),
        (with_last_game(id="another"), "is damaged"),
        (with_last_game(finishedAt=None), "is damaged"),
        (with_last_game(difficulty="hard"), "is damaged"),
    ]:
        import_code(page, text)
        expect(status, text[:200]).to_contain_text(cause)
    assert page.evaluate("({ ...localStorage })") == before
