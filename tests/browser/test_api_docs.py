from playwright.sync_api import expect

from tests.browser.checks import assert_accessible


def test_the_api_docs_can_try_a_request_and_load_nothing_from_another_host(page, site):
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    page.goto("/api/docs")
    expect(page.get_by_text("Make a guess")).to_be_visible()
    assert_accessible(page)
    page.get_by_text("Today's word, or an earlier day's").click()
    page.get_by_role("button", name="Try it out").click()
    page.get_by_role("button", name="Execute").click()
    expect(page.locator(".live-responses-table")).to_contain_text("nextAt")
    assert [url for url in requested if not url.startswith((site.url, "data:"))] == []
