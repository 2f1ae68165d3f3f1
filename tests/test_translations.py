"""Every interface text has its Russian, and no catalogue keeps a text that is gone."""

import re
from io import BytesIO

import pytest
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from babel.messages.pofile import read_po
from django.utils.translation import templatize

from tests.support.site import ROOT

KEYWORDS = DEFAULT_KEYWORDS | {f"{name}_lazy": spec for name, spec in DEFAULT_KEYWORDS.items()}
ANALYSIS_SCRIPTS = {"analysis", "history", "openers", "review", "solver"}
PLACEHOLDER = re.compile(r"%\(\w+\)|\{\w+\}")


def messages_in(source, syntax):
    options = {"template_string": True, "parse_template_string": True}
    for _, message, _, context in extract(syntax, BytesIO(source.encode()), KEYWORDS, options=options):
        yield context, message if isinstance(message, str) else message[0]


def sources(domain):
    if domain == "django":
        for app in ("config", "game", "solver", "wordbank"):
            yield from ((path.read_text(), "python") for path in (ROOT / app).rglob("*.py"))
        for path in (ROOT / "templates").rglob("*.html"):
            yield "\n".join(line.strip() for line in templatize(path.read_text()).splitlines()), "python"
    else:
        for path in (ROOT / "static").rglob("*.js"):
            if (path.parent.name in ANALYSIS_SCRIPTS) == (domain == "analysisjs"):
                yield path.read_text(), "javascript"


def catalogue(domain):
    with (ROOT / f"game/locale/ru/LC_MESSAGES/{domain}.po").open("rb") as file:
        return [message for message in read_po(file) if message.id]


@pytest.mark.parametrize("domain", ["django", "djangojs", "analysisjs"])
def test_the_catalogue_matches_the_source(domain):
    used = {message for source in sources(domain) for message in messages_in(*source)}
    translated = {(each.context, each.id[0] if each.pluralizable else each.id) for each in catalogue(domain)}
    assert used - translated == set()
    assert translated - used == set()


@pytest.mark.parametrize("domain", ["django", "djangojs", "analysisjs"])
def test_translations_have_three_plural_forms_and_no_unknown_placeholder(domain):
    for message in catalogue(domain):
        english = " ".join(message.id) if message.pluralizable else message.id
        forms = message.string if message.pluralizable else [message.string]
        assert len(forms) == (3 if message.pluralizable else 1), english
        assert not message.fuzzy, english
        for form in forms:
            assert form, english
            assert set(PLACEHOLDER.findall(form)) <= set(PLACEHOLDER.findall(english)), english
