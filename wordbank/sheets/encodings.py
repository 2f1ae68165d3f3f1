"""The encodings that a text file may be in."""

import codecs
import re

import chardet
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from wordbank.refusal import Refusal
from wordbank.spelling import shown

_CYRILLIC, _WESTERN = gettext_lazy("Cyrillic"), gettext_lazy("Western European")
_CENTRAL = gettext_lazy("Central European")
# By Python's name: the name that people know, and whose letters it holds.
CODE_PAGES = {
    "cp1251": ("Windows-1251", _CYRILLIC),
    "cp866": ("DOS CP866", _CYRILLIC),
    "koi8-r": ("KOI8-R", _CYRILLIC),
    "koi8-u": ("KOI8-U", _CYRILLIC),
    "mac-cyrillic": ("Mac Cyrillic", _CYRILLIC),
    "iso8859-5": ("ISO-8859-5", _CYRILLIC),
    "cp1252": ("Windows-1252", _WESTERN),
    "iso8859-1": ("ISO-8859-1", _WESTERN),
    "cp850": ("DOS CP850", _WESTERN),
    "mac-roman": ("Mac Roman", _WESTERN),
    "cp1250": ("Windows-1250", _CENTRAL),
    "iso8859-2": ("ISO-8859-2", _CENTRAL),
    "cp1257": ("Windows-1257", gettext_lazy("Baltic")),
    "cp1254": ("Windows-1254", gettext_lazy("Turkish")),
    "cp1253": ("Windows-1253", gettext_lazy("Greek")),
    "cp1255": ("Windows-1255", gettext_lazy("Hebrew")),
    "cp1256": ("Windows-1256", gettext_lazy("Arabic")),
}
UNICODE = (
    *("ascii", "utf-8", "utf-8-sig"),
    *("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
)
DOS_END_OF_FILE = "\x1a"


def decode(content: bytes, encoding: str | None = None) -> tuple[str, str]:
    """The text, with line feeds for line endings, and the name of its encoding unless that is Unicode."""
    encoding = (
        encoding
        or chardet.detect(
            content.rstrip(DOS_END_OF_FILE.encode()),
            max_bytes=len(content) + 1,
            include_encodings=[*UNICODE, *CODE_PAGES],
        )["encoding"]
    )
    if encoding is None:
        raise Refusal(_("This is not a text file or an Excel workbook. Save it as XLSX or CSV."))
    codec = codec_named(encoding)
    name = CODE_PAGES[codec][0] if codec in CODE_PAGES else codec.upper()
    try:
        text = content.decode(codec)
    except UnicodeDecodeError as fault:
        line = content[: fault.start].decode(codec, "replace").count("\n") + 1
        raise Refusal(
            _("Line %(line)d is not in the encoding %(name)s. Choose another, or save the file as UTF-8.")
            % {"line": line, "name": name}
        ) from fault
    # Joined files keep a byte-order mark in the middle.
    text = text.replace("\ufeff", "").rstrip("\0" + DOS_END_OF_FILE)
    return re.sub("\r+\n|[\r\x85\u2028\u2029]", "\n", text), "" if codec in UNICODE else name


def codec_named(encoding: str) -> str:
    """Python's name for an encoding, from any of its usual names or the one that a message gave."""
    known = {name.lower(): codec for codec, (name, _letters) in CODE_PAGES.items()}
    try:
        codec = codecs.lookup(known.get(encoding.lower(), encoding)).name
        "a".encode(codec, "replace")
    except (LookupError, ValueError) as fault:
        raise Refusal(
            _("There is no encoding “%(name)s”. Try utf-8, windows-1251 or windows-1252.")
            % {"name": shown(encoding)}
        ) from fault
    return codec
