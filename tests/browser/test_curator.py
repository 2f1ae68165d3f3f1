"""A curator's hour in the admin, with each result seen in the game."""

import textwrap
from datetime import date, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.checks import PHONE, assert_accessible, overflow
from tests.browser.player import Player
from tests.support.sheets import workbook
from tests.support.site import Site, wait_until

PASSWORD = "a long test password"
ADD_CURATORS = f"""
from django.contrib.auth.models import Group, User
for name in ("anna", "boris"):
    User.objects.create_user(name, password="{PASSWORD}", is_staff=True).groups.add(Group.objects.get())
"""
TABLES_THAT_SCROLL = """
[...document.querySelectorAll("table, .results")].filter((box) => box.scrollWidth > box.clientWidth).length
"""
# Imported by each of the server's processes as it starts.
A_DAY_LATER = """
    import datetime, time_machine
    time_machine.travel(datetime.timedelta(days=1)).start()
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory, browser):
    """In place of the session's, whose banks must not be edited."""
    with Site(tmp_path_factory.mktemp("curated")) as site:
        site.run("shell", "-c", ADD_CURATORS)
        yield site


def log_in(page, name="anna"):
    page.goto("/admin/")
    return submit_login(page, name)


def submit_login(page, name):
    page.fill("#id_username", name)
    page.fill("#id_password", PASSWORD)
    page.keyboard.press("Enter")
    expect(page.locator(".menu")).to_be_visible()
    return page


def go(admin, section, search=None):
    admin.locator(".menu").get_by_role("link", name=section, exact=True).click()
    if search:
        admin.fill("#searchbar", search)
        admin.keyboard.press("Enter")
        expect(admin.locator("#changelist-search")).to_contain_text("result")


def row_of(admin, word):
    return admin.locator("#result_list tr").filter(
        has=admin.get_by_role("link", name=word.upper(), exact=True)
    )


def expect_notice(admin, text):
    expect(admin.locator(".messagelist")).to_contain_text(text)


def expect_hint_in_game(player, path, word, hint):
    player.open(path).guess(*player.misses(5, word))
    expect(player.page.locator("#hint")).to_contain_text(hint)
    player.guess(word)
    expect(player.results).to_be_visible()


@pytest.mark.quick
def test_an_edited_hint_reaches_the_game(page):
    admin = log_in(page)
    go(admin, "Hints", "lemon")
    admin.get_by_label("Hint for lemon").fill("Sour yellow thing")
    admin.keyboard.press("Enter")
    expect_notice(admin, "hint changed")
    player = Player(page)
    expect_hint_in_game(player, player.challenge("lemon"), "lemon", "Sour yellow thing")


def rewrite_the_first_five(admin, text):
    go(admin, "Overview")
    admin.get_by_role("row", name="Model-written hints to review").get_by_role("link").last.click()
    for place in range(5):
        admin.locator(".hint-input").nth(place).fill(f"{text} {place}")


def expect_the_first_five(admin, text):
    for place in range(5):
        expect(admin.locator(".hint-input").nth(place)).to_have_value(f"{text} {place}")


def test_two_curators_rewrite_the_same_hints_and_neither_loses_a_word(new_context):
    anna, boris = (log_in(new_context().new_page(), name) for name in ("anna", "boris"))
    rewrite_the_first_five(anna, "Аннина")
    rewrite_the_first_five(boris, "Борисова")
    anna.get_by_role("button", name="Save the hints").click()
    expect_notice(anna, "Hints changed: 5")

    boris.get_by_role("button", name="Save the hints").click()
    expect_notice(boris, "Not all was applied")
    expect_the_first_five(boris, "Борисова")
    expect(boris.locator("#result_list tbody tr").first).to_contain_text("changed this to “Аннина 0”")
    boris.get_by_role("button", name="Save the hints").click()
    expect_notice(boris, "Hints changed: 5")
    for admin in (anna, boris):
        go(admin, "History")
        expect(admin.locator("#result_list")).to_contain_text("from “Аннина 0” to “Борисова 0”")
        expect(admin.locator("#drafts")).to_be_hidden()


def test_typed_hints_outlast_leaving_the_page_and_an_expired_login(new_context):
    anna, boris = (log_in(new_context().new_page(), name) for name in ("anna", "boris"))
    questions = []
    anna.on("dialog", lambda dialog: (questions.append(dialog.type), dialog.accept()))
    rewrite_the_first_five(anna, "Черновик")
    go(anna, "Overview")
    expect(anna.locator("#drafts li")).to_have_count(5)
    assert questions == ["beforeunload"]

    anna.go_back()
    expect_the_first_five(anna, "Черновик")
    anna.context.clear_cookies(name="sessionid")
    anna.get_by_role("button", name="Save the hints").click()
    expect(anna.locator("#drafts")).to_contain_text("log in to save them")
    submit_login(anna, "anna")
    expect_the_first_five(anna, "Черновик")

    # A hint that a colleague rewrites meanwhile is still a conflict, wherever its draft is reopened.
    word = anna.locator("#result_list .field-word").first.inner_text()
    go(boris, "Hints", word)
    boris.get_by_label(f"Hint for {word.lower()}").fill("Чистовик")
    boris.keyboard.press("Enter")
    expect_notice(boris, "hint changed")
    anna.locator("#drafts").get_by_role("link", name=word).click()
    expect(anna.get_by_label("Hint", exact=True)).to_have_value("Черновик 0")
    anna.get_by_role("button", name="Save", exact=True).click()
    expect(anna.locator(".errorlist")).to_contain_text("changed this to “Чистовик”")
    anna.get_by_role("button", name="Save", exact=True).click()
    expect_notice(anna, "to “Черновик 0”")
    expect(anna.locator("#drafts li")).to_have_count(4)
    anna.get_by_role("button", name="Discard them").click()
    expect(anna.locator(".messagelist")).to_be_hidden()
    expect(anna.locator("#drafts")).to_be_hidden()


def test_the_pages_are_accessible_and_fit_a_phone(site, new_context):
    site.api("/api/word-reports", {"word": "glorp"})
    admin = log_in(new_context(locale="ru", **PHONE).new_page())
    admin.goto("/admin/wordbank/hint/1/change/")
    # The browser moves the focus to the field a frame after the page has loaded.
    expect(admin.locator("input[autofocus]")).to_be_focused()
    admin.keyboard.press("Enter")
    expect_notice(admin, "подсказка одобрена")
    lists = ("wordbank/hint", "wordbank/target", "wordbank/guessableword", "solver/difficulty")
    for path in (
        *(f"{listed}/?q=книг" for listed in lists),
        *(f"{listed}/1/change/" for listed in (*lists, "wordbank/revision", "wordbank/language")),
        *("", "game/wordreport/", "game/dailypuzzle/", "wordbank/upload/", "wordbank/revision/"),
    ):
        admin.goto(f"/admin/{path}")
        assert_accessible(admin)
        assert overflow(admin)[0] == 0, path
        assert admin.evaluate(TABLES_THAT_SCROLL) == 0, path


def test_a_curator_starts_a_warm_up(site, new_context):
    # With few targets it is over in a moment.
    keep_ten = "from wordbank.editing import *; from wordbank.snapshot import banks; " + (
        "edit_bank('ru', [WordEdit(target.word, retired=True) for target in banks()['ru'].active[10:]])"
    )
    site.run("shell", "-c", keep_ten)
    admin = log_in(new_context().new_page())
    go(admin, "Difficulty")
    russian = admin.locator("section", has_text="Русский")
    expect(russian).to_contain_text("0 of 10")
    russian.get_by_role("button", name="Start a warm-up").click()
    expect_notice(admin, "has started")
    wait_until(lambda: admin.reload() and "10 of 10" in russian.inner_text(), "the warm-up")


def test_a_curators_hour(site, new_context):
    admin = log_in(new_context().new_page())
    player = Player(new_context().new_page())
    today = player.api("daily")
    word = player.word_of(today["wordId"])

    go(admin, "Hints", word.upper())
    field = admin.get_by_label(f"Hint for {word}")
    field.fill(f"It is {word}")
    field.press("Enter")
    expect_notice(admin, "gives it away")
    field.fill("Nº 1 <i>pick</i>")
    admin.get_by_role("button", name="Save the hints").click()
    expect_notice(admin, "hint changed")
    expect_hint_in_game(player, "", word, "Nº 1 <i>pick</i>")

    go(admin, "Targets", word)
    row_of(admin, word).get_by_role("checkbox").check()
    admin.select_option("[name=action]", label="Flag as plural")
    admin.get_by_role("button", name="Go").click()
    expect_notice(admin, "flagged as a plural")
    go(admin, "Overview")
    admin.get_by_role("row", name="plural or blocked").get_by_role("link", name="1").click()
    row_of(admin, word).get_by_role("link", name="Replace…").click()
    admin.get_by_label("New word").fill("Zorbo")
    admin.get_by_label("Its hint").fill("Rolling ball")
    admin.get_by_role("button", name="Replace").click()
    expect_notice(admin, "retired from play")
    expect(admin.get_by_text("Nothing here.")).to_be_visible()
    assert player.api("daily")["wordId"] == today["wordId"]
    expect_hint_in_game(player, player.challenge("zorbo"), "zorbo", "Rolling ball")

    go(admin, "Import")
    sheet = workbook(["New in March"], ["Word", "Hint"], ["QUIXO ", "Cube game"], ["glorp"])
    admin.set_input_files("#id_file", {"name": "march.xlsx", "mimeType": "application/zip", "buffer": sheet})
    admin.get_by_role("button", name="Show what would change").click()
    expect(admin.get_by_role("row", name="quixo")).to_contain_text("Cube game")
    assert not player.api("validate/glorp")["valid"]
    admin.get_by_role("button", name="Import these changes").click()
    expect_notice(admin, "added to the word list")
    player.open(player.challenge("quixo")).guess("glorp", "quixo")
    expect(player.results).to_be_visible()

    go(admin, "Schedule")
    tomorrow = admin.locator(f"#day-{date.fromisoformat(today['date']) + timedelta(days=1)}")
    tomorrow.get_by_role("combobox").fill("zorbo")
    tomorrow.get_by_role("button", name="Pin").click()
    expect(tomorrow).to_contain_text("Pinned")

    for page in (admin, player.page):
        page.goto("about:blank")  # or it would log the server going away
    site.stop()
    (site.folder / "sitecustomize.py").write_text(textwrap.dedent(A_DAY_LATER))
    site.environment["PYTHONPATH"] = str(site.folder)
    site.start()
    site.wait()
    expect_hint_in_game(player, "", "zorbo", "Rolling ball")
