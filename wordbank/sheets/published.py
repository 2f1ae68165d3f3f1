"""Word lists that were written for programs: Hunspell dictionaries, and arrays in scripts."""

import io
import re
from collections.abc import Iterator

from django.utils.translation import gettext as _

from wordbank.sheets.delimited import has_header
from wordbank.sheets.sheet import Sheet, looks_like_word
from wordbank.sheets.table import line_place, read_entries

SCRIPT_SUFFIXES = (".js", ".mjs", ".cjs", ".jsx", ".ts", ".tsx", ".py")

_COUNT = re.compile(r"\s*\d+[ \t]*(?:#.*)?\n")
# After the word come its affix flags, or fields such as “po:noun”.
_AFTER_WORD = re.compile(r"/|\t|\s\w\w:|\s*#")
_TOKEN = re.compile(
    r"""(?P<comment>//.*|\#.*|/\*[\s\S]*?(?:\*/|\Z))"""
    r"""|(?P<text>"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`[^`\n]*`)"""
    r"""|\w+|\S"""
)
_ESCAPE = re.compile(r"\\(?:u([0-9a-fA-F]{4})|x([0-9a-fA-F]{2})|(.))")
_CLOSING = {"[": "]", "(": ")", "{": "}"}


def is_hunspell(text: str) -> bool:
    """A count alone on a line, and on the next a word rather than a table's header."""
    top = re.match(_COUNT.pattern + r"\s*[^/\s,;|]+(?:/.*|\t\w\w:.*|[ \t]*)$", text, re.MULTILINE)
    return top is not None and not has_header(top[0], plain=True)


def read_hunspell(text: str, sheet: Sheet) -> None:
    place = line_place()
    count = _COUNT.match(text)
    count_line = count[0].count("\n") if count else 0
    for number, line in enumerate(io.StringIO(text), start=1):
        # A line that begins with a tab or a slash is a comment.
        if number > count_line and (word := _AFTER_WORD.split(line, maxsplit=1)[0].strip()):
            sheet.add(place(number), {"word": word})
    if "/" in text:
        sheet.note(_("Words were read as they are listed, without the forms that their affix flags make."))


def script_arrays(text: str, *, is_script: bool = False) -> list[list[str]]:
    """Each array, tuple or set that holds only quoted texts, a word among them. A table has none."""
    first = re.search(r"""[\[({]\s*["'`/#]""", text)
    if not first or (
        not is_script and has_header(text[: text.rfind("\n", 0, first.start()) + 1], plain=True)
    ):
        return []
    return [array for array in _arrays(text) if any(map(looks_like_word, array))]


def read_lists(lists: list[list[str]], sheet: Sheet) -> None:
    read_entries((word for words in lists for word in words), sheet)
    sheet.lists = len(lists)
    if len(lists) > 1:
        sizes = ", ".join(str(len(words)) for words in lists[:10]) + ("…" if len(lists) > 10 else "")
        sheet.note(_("Several lists were read as one. Their sizes: %(sizes)s.") % {"sizes": sizes})


def _arrays(text: str) -> Iterator[list[str]]:
    before = opening = ""
    items: list[str] = []
    is_argument = False
    for token in _TOKEN.finditer(text):
        if token["comment"]:
            continue
        if token["text"]:
            items.append(_ESCAPE.sub(_unescaped, token[0][1:-1]))
        elif token[0] != ",":
            # One text in brackets after a name is an argument or an index, as in require('react').
            if token[0] == _CLOSING.get(opening) and len(items) > is_argument:
                yield items
            # Within another array, these are the cells of a row, and not all of them are words.
            opening = token[0] if before not in ("[", ",") else ""
            is_argument = opening != "[" or before.isidentifier() or before in (")", "]")
            items = []
        before = token[0]


def _unescaped(escape: re.Match[str]) -> str:
    return escape[3] or chr(int(escape[1] or escape[2], 16))
