"""Plays the game page as a person would."""

import json

from playwright.sync_api import expect

from tests.browser.checks import PREFIXES

# More than six, so that six are left whichever word is the target.
WORDS = {
    "en": ["crane", "moist", "bulky", "fight", "wound", "paper", "vivid"],
    "ru": ["норка", "билет", "пульс", "вышка", "гудок", "мираж", "химия"],
}
MOVE = (
    """(address) => { history.pushState(null, "", address); dispatchEvent(new PopStateEvent("popstate")) }"""
)


class Player:
    def __init__(self, page, code="en"):
        self.page = page
        self.code = code
        self.prefix = PREFIXES.get(code, f"/{code}/")
        self.rows = page.locator("#board .tiles")
        self.message = page.locator("#message")
        self.enter = page.locator("[data-action=enter]")
        self.results = page.locator("#results")

    def open(self, path=""):
        """Go to a game, and close the rules if they appear."""
        self.page.goto(self.prefix + path)
        self.wait()
        if self.page.locator("#rules").is_visible():
            self.page.keyboard.press("Escape")
            expect(self.page.locator("#rules")).to_be_hidden()
        return self

    def move_to(self, query):
        """Go to another game as Back and Forward do, without loading the page again."""
        self.page.evaluate(MOVE, self.prefix + query)
        self.wait()
        return self

    def wait(self):
        expect(self.page.locator("[data-stage=playing], [data-stage=over]")).to_be_attached()

    def reload(self):
        self.page.reload()
        self.wait()

    def key(self, letter):
        return self.page.locator(f"[data-key={letter}]")

    def type(self, letters):
        """Playwright's keyboard has only US keys, so other letters go through Chromium's own protocol."""
        if letters.isascii():
            self.page.keyboard.type(letters)
            return
        session = self.page.context.new_cdp_session(self.page)
        for letter in letters:
            session.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": letter})
        session.detach()

    def submit(self, word):
        self.type(word)
        self.page.keyboard.press("Enter")

    def guess(self, *words):
        for word in words:
            played = self.page.locator("#board [data-state]").count()
            self.submit(word)
            expect(self.page.locator("#board [data-state]")).to_have_count(played + len(word))

    def erase(self):
        for _ in range(5):
            self.page.keyboard.press("Backspace")

    def expect_row(self, row, letters):
        """An underscore is an empty tile."""
        expect(self.rows.nth(row).locator(".tile")).to_have_text(
            [letter.strip("_") for letter in letters.upper()]
        )

    def api(self, path, body=None):
        url = f"{self.prefix}api/{path}"
        reply = self.page.request.get(url) if body is None else self.page.request.post(url, data=body)
        assert reply.ok, reply.text()
        return reply.json()

    def games(self):
        return json.loads(self.page.evaluate(f"localStorage['wordle-state-{self.code}']"))["games"]

    def leave(self):
        """Go to a page of the site that runs no script."""
        empty = '<link rel="icon" href="data:,">'
        self.page.route(
            "**/empty", lambda route: route.fulfill(body=empty, content_type="text/html"), times=1
        )
        self.page.goto("/empty")
        return self

    def store(self, text):
        self.page.evaluate(
            "([key, text]) => { localStorage[key] = text }", [f"wordle-state-{self.code}", text]
        )

    def forbid_storage(self):
        self.page.add_init_script(
            """Object.defineProperty(window, "localStorage", {
                 get() { throw new DOMException("Forbidden", "SecurityError") } })"""
        )

    def word_of(self, word_id):
        """A sixth guess ends any game and tells its word."""
        return self.api("guess", {"wordId": word_id, "guess": WORDS[self.code][0], "tryNo": 6})["word"]

    def target(self):
        """The word of the game last opened or played."""
        return self.word_of(self.games()[-1]["wordId"])

    def misses(self, count, target=None):
        target = target or self.target()
        return [word for word in WORDS[self.code] if word != target][:count]

    def win(self, tries=1):
        target = self.target()
        self.guess(*self.misses(tries - 1, target), target)
        expect(self.results).to_be_visible()

    def lose(self):
        self.guess(*self.misses(6))
        expect(self.results).to_be_visible()

    def challenge(self, word, clue=""):
        """The path of a game whose word the test chooses."""
        return "challenge?c=" + self.api("challenges", {"word": word, "clue": clue})["challenge"]

    def share(self, button):
        self.page.tap(button)
        expect(self.page.locator("#share-status")).to_have_text("Copied.")
        return self.page.evaluate("navigator.clipboard.readText()")

    def expect_figures(self, *figures, within="#results"):
        """Played, win rate, current streak and best streak."""
        expect(self.page.locator(f"{within} .figures dd")).to_have_text([str(figure) for figure in figures])
