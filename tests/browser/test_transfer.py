import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.player import Player
from tests.browser.transferring import import_code, open_transfer

SAMPLES = Path(__file__).parent / "samples"
EXPORT = SAMPLES / "export-v1.json"


def test_a_file_and_a_code_move_every_language_and_replace_nothing(page, player, new_context):
    Player(page, "ru").open().win()
    player.open().lose()
    player.move_to("?practice").win()
    challenge = player.challenge("abbey")
    player.open(challenge).guess("abbey")
    status = open_transfer(page)
    with page.expect_download() as download:
        page.click("#export-file")
    page.click("#export-code")
    expect(status).not_to_be_empty()

    other = Player(new_context().new_page())
    other.open().win(1)
    word = other.target().upper()
    status = open_transfer(other.open(challenge).page)
    import_code(other.page, page.input_value("#transfer-code"))
    differs = "1 game differs, and keeps this browser’s result."
    expect(status).to_have_text(f"Added 3 games. {differs}")
    expect(other.page.locator("#transfer-differences")).to_have_text(f"{word}: 1/6 here, X/6 in the import")
    other.expect_figures(1, "100%", 1, 1, within="#statistics")
    with other.page.expect_file_chooser() as chooser:
        other.page.click("#import-file")
    chooser.value.set_files(download.value.path())
    expect(status).to_have_text(differs)

    expect(other.page.locator("#verdict"), "the open challenge has its result").to_have_text(
        "Solved in 1 try"
    )
    other.expect_figures(2, "100%", 2, 2)
    expect(other.page.locator("[data-solver=entropy]")).to_be_visible()
    expect(Player(other.page, "ru").open().results).to_be_visible()


def test_a_bad_import_changes_nothing_and_an_export_of_version_1_is_taken(page, days):
    page.goto("/ru/credits")
    status = open_transfer(page)
    page.set_input_files("#transfer-file", EXPORT)
    expect(status).to_have_text("Добавлено 6 игр.")
    import_code(page, (SAMPLES / "export-v1.txt").read_text())
    expect(status).to_have_text("Все эти игры у вас уже есть.")
    Player(page).expect_figures(1, "100 %", 1, 1, within="#statistics")

    before = page.evaluate("({ ...localStorage })")
    export = json.loads(EXPORT.read_text())
    new_game = export["games"]["en"][2] | {"id": "new"}
    for text, cause in [
        ("", "Сначала вставьте код"),
        (
            json.dumps(export | {"games": {"en": [new_game], "ru": [None]}}),
            "повреждена. Ничего не изменилось.",
        ),
    ]:
        import_code(page, text)
        expect(status).to_contain_text(cause)
    assert page.evaluate("({ ...localStorage })") == before


def test_storage_is_asked_to_last_and_a_weeks_streak_is_offered_a_backup(page, player, days):
    page.add_init_script("navigator.storage.persist = async () => (document.body.dataset.asked = true)")
    won = json.loads((SAMPLES / "state-v1.json").read_text())["games"][0]
    week = [won | {"id": f"daily:2026-02-0{day}", "date": f"2026-02-0{day}"} for day in range(4, 10)]
    player.open().store(json.dumps({"version": 1, "games": week}))
    expect(page.locator("body[data-asked]")).to_have_count(0)
    player.move_to("?practice").win()
    expect(page.locator("body[data-asked]")).to_be_attached()

    player.move_to("").win()
    offer = page.locator("#backup-offer")
    offer.get_by_role("button").click()
    expect(page.locator("#export-file")).to_be_focused()
    expect(page.locator("#transfer")).to_contain_text("Safari erases them")
    expect(page.locator("#storage-kept")).to_be_visible()
    with page.expect_download() as download:
        page.keyboard.press("Enter")
    assert len(json.loads(download.value.path().read_text())["games"]["en"]) == 8
    expect(offer).to_be_hidden()
