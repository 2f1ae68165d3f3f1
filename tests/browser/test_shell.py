"""What every page has: the header, link previews, the manifest, and a small download."""

import struct

import pytest
from playwright.sync_api import expect

from tests.browser.checks import PHONE
from tests.browser.player import Player

PAGES = ["", "archive", "history", "challenge", "solver", "review", "openers", "how-it-works", "credits"]
BUDGET = 60_000


def png_size(reply):
    assert reply.headers["content-type"] == "image/png"
    return "{}x{}".format(*struct.unpack(">II", reply.body()[16:24]))


def test_the_header_reaches_every_page_and_dialog_from_every_page(new_context, site):
    page = new_context(**PHONE).new_page()
    Player(page, "ru").open()
    for place, path in reversed(list(enumerate(PAGES))):
        page.tap(".menu-button")
        page.locator("#site-nav a").nth(place).tap()
        page.wait_for_url(f"{site.url}/ru/{path}")
        expect(page.locator(".languages a").first).to_have_attribute("href", f"/{path}")
        for dialog in ("Как играть", "Статистика", "Настройки"):
            page.get_by_role("banner").get_by_role("button", name=dialog).tap()
            page.get_by_role("dialog", name=dialog).get_by_role("button", name="Закрыть").tap()
    page.get_by_role("link", name="English").tap()
    expect(page.locator("html")).to_have_attribute("lang", "en")


def test_a_whole_game_is_a_small_download_from_this_host_and_installs_in_its_language(
    page, each_player, site
):
    requests = []
    page.on("request", lambda request: requests.append(request))
    each_player.open().win(4)
    assert all(request.url.startswith(f"{site.url}/") for request in requests)
    bodies = {request.url: request.sizes()["responseBodySize"] for request in requests}
    assert BUDGET / 4 < sum(bodies.values()) <= BUDGET, bodies

    read = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert read["errors"] == []
    manifest = page.request.get(read["url"]).json()
    assert (manifest["start_url"], manifest["id"]) == (each_player.prefix, each_player.prefix)
    assert (manifest["display"], manifest["lang"]) == ("standalone", each_player.code)
    sizes = [png_size(page.request.get(icon["src"])) for icon in manifest["icons"]]
    assert sizes == [icon["sizes"] for icon in manifest["icons"]]
    assert {"192x192", "512x512"} <= set(sizes)


def test_a_link_has_a_preview_in_its_language(page, site):
    def preview(name):
        return page.get_attribute(f"meta[property='og:{name}']", "content")

    player = Player(page, "ru")
    player.open(player.challenge("поток"))
    assert preview("title") == "Вам загадали слово · Fivefold"
    assert "шесть попыток" in preview("description")
    assert preview("url") == page.url
    assert preview("image").startswith(f"{site.url}/static/")
    assert png_size(page.request.get(preview("image"))) == "1200x630"


@pytest.mark.parametrize(("prefix", "source"), [("/", "SCOWL"), ("/ru/", "OpenCorpora")])
def test_credits_show_each_notice_whole(page, shipped_banks, prefix, source):
    credits = shipped_banks[prefix.strip("/") or "en"].credits
    page.goto(f"{prefix}credits")
    expect(page.locator("main summary").first).to_contain_text(source)
    notices = page.locator("main pre").all_text_contents()
    assert [notice.strip() for notice in notices] == [credit["notice"].strip() for credit in credits]
