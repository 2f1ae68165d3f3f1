import json

from playwright.sync_api import expect

from tests.browser.checks import assert_accessible


def test_the_api_docs_can_try_a_request_and_load_nothing_from_another_host(page, site):
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    page.goto("/credits")
    page.get_by_role("link", name="the API’s documentation").click()
    expect(page.get_by_text("Make a guess")).to_be_visible()
    assert_accessible(page)
    page.get_by_text("Today's word, or an earlier day's").click()
    page.get_by_role("button", name="Try it out").click()
    page.get_by_role("button", name="Execute").click()
    expect(page.locator(".live-responses-table")).to_contain_text("nextAt")
    assert [url for url in requested if not url.startswith((site.url, "data:"))] == []
    expect(page.get_by_role("link", name="Fivefold")).to_have_attribute("href", "/")


def test_every_request_body_has_an_example_that_works(site):
    schema = site.request("/api/schema?format=json")[1]
    for path, operations in json.loads(schema)["paths"].items():
        if "post" in operations:
            for example in operations["post"]["requestBody"]["content"]["application/json"][
                "examples"
            ].values():
                assert site.request(path, example["value"])[0] in (200, 204), path
