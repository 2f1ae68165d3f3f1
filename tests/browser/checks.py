"""What every page must pass."""

import re

from axe_playwright_python.sync_playwright import Axe

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
# A 1280 × 720 window at 200% zoom.
ZOOMED = {"viewport": {"width": 640, "height": 360}, "device_scale_factor": 2}
CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}
PREFIXES = {"en": "/", "ru": "/ru/"}
WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]


def assert_accessible(page):
    """axe finds no WCAG 2.2 AA violation in the page as it stands, in either theme."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    for theme in ("light", "dark"):
        page.emulate_media(color_scheme=theme)
        violations = page.evaluate(
            """async (tags) => {
              const found = await axe.run({ runOnly: tags, resultTypes: ["violations"], preload: false });
              return found.violations.flatMap(({ id, nodes }) =>
                nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
            }""",
            WCAG_22_AA,
        )
        assert not violations, "\n".join([f"{page.url}, {theme} theme", *violations])
    page.emulate_media(color_scheme="light")


def overflow(page):
    """How many pixels the page scrolls: sideways, and down."""
    size = page.viewport_size
    width, height = page.evaluate(
        "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    )
    return max(0, width - size["width"]), max(0, height - size["height"])


def latin_words(page):
    """Those in the page's text and labels, shown or not, but for the site's name."""
    text = page.evaluate(
        """() => { const body = document.body.cloneNode(true);
             body.querySelectorAll("script, noscript, .languages").forEach((part) => part.remove());
             const labels = [...body.querySelectorAll("[aria-label]")].map((part) => part.ariaLabel);
             return [document.title, body.textContent, ...labels].join(" ") }"""
    )
    return set(re.findall(r"[A-Za-z]{2,}", text)) - {"Fivefold"}
