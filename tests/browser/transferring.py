"""The part of the statistics dialog that moves games."""


def open_transfer(page):
    page.click("[data-opens=statistics]")
    page.click(".transfer summary")
    return page.locator("#transfer-status")


def import_code(page, code):
    page.locator("#transfer-status").evaluate("status => status.replaceChildren()")
    page.fill("#transfer-code", code)
    page.click("#import-code")
