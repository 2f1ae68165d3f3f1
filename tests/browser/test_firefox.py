"""One short game in the system's own Firefox, which Mozilla's Marionette can drive and Playwright cannot."""

import shutil

import pytest
from marionette_driver import By
from marionette_driver.keys import Keys
from marionette_driver.marionette import Marionette

from tests.browser.player import WORDS
from tests.support.site import free_port, wait_until

# Beyond what Marionette turns off by itself.
QUIET_PREFERENCES = {
    "app.normandy.enabled": False,
    "browser.region.update.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    # The site is at a bare address, so this stops whatever the rest do not.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
}


@pytest.fixture
def firefox(tmp_path):
    program = shutil.which("firefox-esr") or shutil.which("firefox") or pytest.skip("Firefox is not on PATH")
    browser = Marionette(
        app="fxdesktop",
        bin=program,
        port=free_port(),
        headless=True,
        prefs=QUIET_PREFERENCES,
        workspace=str(tmp_path),
        gecko_log=str(tmp_path),
    )
    try:
        browser.start_session()
        yield browser
    finally:
        browser.cleanup()


def test_a_game_its_review_and_its_statistics(firefox, site):
    def shown(selector):
        def visible():
            return [part for part in firefox.find_elements(By.CSS_SELECTOR, selector) if part.is_displayed()]

        wait_until(visible, selector)
        # Parts are asked one by one, so the look during which they appeared may have missed the first few.
        return visible()

    word_id = site.api("/api/daily")["wordId"]
    target = site.api("/api/guess", {"wordId": word_id, "guess": "crane", "tryNo": 6})["word"]
    miss = next(word for word in WORDS["en"] if word != target)

    firefox.navigate(site.url)
    shown("#rules .primary")[0].click()
    board = shown("[data-stage=playing] #board")[0]
    board.send_keys(miss, Keys.ENTER)
    shown("#board [data-state]")
    board.send_keys(target, Keys.ENTER)
    shown("#results")

    firefox.refresh()
    assert shown("#verdict")[0].text == "Solved in 2 tries"
    shown("[data-solver=entropy]")
    shown("#open-review")[0].click()
    shown("#review .tiles")
    shown("[data-opens=statistics]")[0].click()
    assert [figure.text for figure in shown("#statistics .figures dd")] == ["1", "100%", "1", "1"]
