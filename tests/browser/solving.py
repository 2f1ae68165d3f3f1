"""Uses the solver page as a person would."""

import re

from playwright.sync_api import expect

from tests.browser.player import Player

STATES = {"g": "correct", "y": "elsewhere", "x": "absent"}
PRESSES = {"x": 0, "y": 1, "g": 2}


def settle(page):
    """Wait until every panel shows its reply."""
    expect(page.locator("main [aria-busy]")).to_have_count(0)


def lowered(words):
    """As the API gives them."""
    return [word.lower() for word in words.all_text_contents()]


class Solver(Player):
    def __init__(self, page, code="en"):
        super().__init__(page, code)
        self.headline = page.locator("#headline")
        self.remark = page.locator("#remark")
        self.suggested = page.locator("#suggested")
        self.announcer = page.locator("#announcer")

    def open(self, query=""):
        self.page.goto(f"{self.prefix}solver{query}")
        self.wait()
        return self

    def wait(self):
        settle(self.page)

    def tile(self, row, place):
        return self.rows.nth(row).locator(".tile").nth(place)

    def board(self):
        """Each used row as `crane:xy--g`, with `_` for a gap and `-` for an uncoloured tile."""
        marks = {state: mark for mark, state in STATES.items()}
        rows = self.rows.evaluate_all(
            "rows => rows.map(row => [...row.children].map(tile => [tile.textContent, tile.dataset.state]))"
        )
        lines = [
            "".join(letter.lower() or "_" for letter, _ in row)
            + ":"
            + "".join(marks.get(s, "-") for _, s in row)
            for row in rows
        ]
        while lines and not lines[-1].strip("_:-"):
            lines.pop()
        return lines

    def cursor(self):
        return divmod(
            self.page.locator("#board .tile").evaluate_all(CURSOR), self.rows.first.locator(".tile").count()
        )

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def type_row(self, word, colours):
        for letter, mark in zip(word, colours, strict=True):
            self.type(letter)
            self.press(*["Space"] * PRESSES[mark])
        self.press("Enter")

    def colour_by_keys(self, colours):
        """The cursor starts on the row's first letter."""
        for place, mark in enumerate(colours):
            self.press(*["ArrowRight"] * bool(place), *["Space"] * PRESSES[mark])
        self.press("Enter")

    def colour_by_touch(self, row, colours):
        for place, mark in enumerate(colours):
            for _ in range(PRESSES[mark]):
                self.tile(row, place).tap()
        if set(colours) == {"x"}:
            self.enter.tap()

    def paste(self, text):
        """Through the real clipboard."""
        self.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        self.page.evaluate("text => navigator.clipboard.writeText(text)", text)
        self.press("ControlOrMeta+v")

    def words(self, card):
        return lowered(self.page.locator(f"#{card} .word"))

    def advice(self, *rows, **options):
        """What the API says to rows written as `crane:xyxxg`."""
        pairs = [dict(zip(("guess", "result"), row.split(":"), strict=True)) for row in rows]
        return self.api("solver", {"rows": pairs, **options})

    def everyday(self, *rows, **options):
        """The advice that the page opens on."""
        return self.advice(*rows, pool="weighted", everyday=True, **options)

    def score(self, word):
        self.page.locator("#idea-word").fill(word)
        self.page.locator("#idea-word").press("Enter")
        return self.page.locator("#idea-score")

    def replace(self, rows):
        """Another board, without loading the page again."""
        self.paste(rows)
        expect(self.page).to_have_url(re.compile(re.escape(f"rows={rows}&")))
        self.wait()

    def expect_solved(self, answer):
        expect(self.page.locator("#solved")).to_be_visible()
        assert self.board()[-1] == f"{answer}:{'g' * len(answer)}"


CURSOR = "tiles => tiles.findIndex(tile => tile.classList.contains('cursor'))"
