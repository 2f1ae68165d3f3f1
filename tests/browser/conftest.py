"""Real Chromium against the shared `site`. A console error or a CSP violation fails the test."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.days import Days
from tests.browser.player import Player

QUIET_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]
PATIENCE_MS = 30_000

expect.set_options(timeout=PATIENCE_MS)


class Console:
    """The errors that pages logged. Chromium logs CSP violations and failed requests as errors too."""

    def __init__(self):
        self.errors = []
        self.allowed = []

    def allow(self, pattern):
        self.allowed.append(pattern)

    def watch(self, context):
        context.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        context.on("weberror", lambda fault: self.errors.append(str(fault.error.stack or fault.error)))

    def unexpected(self):
        return [text for text in self.errors if not any(re.search(rule, text) for rule in self.allowed)]


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    # The shell is the same browser without its windows, which cost more to open than most tests do to run.
    found = filter(
        None, map(shutil.which, ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"))
    )
    if not (program := next(found, None)):
        pytest.skip("Chromium is not on PATH")
    return browser_type_launch_args | {"executable_path": program, "args": QUIET_FLAGS}


@pytest.fixture
def console():
    console = Console()
    yield console
    assert console.unexpected() == []


@pytest.fixture
def new_context(browser, site, console, new_context):
    """Motion is off unless a test asks for it, so that none waits for tiles to unfold."""

    def watched(**options):
        context = new_context(**{"base_url": site.url, "reduced_motion": "reduce"} | options)
        context.set_default_timeout(PATIENCE_MS)
        console.watch(context)
        return context

    return watched


@pytest.fixture
def player(page):
    return Player(page)


@pytest.fixture(params=["en", "ru"])
def each_player(page, request):
    return Player(page, request.param)


@pytest.fixture
def days(context):
    yield Days(context)
    context.unroute_all(behavior="ignoreErrors")
