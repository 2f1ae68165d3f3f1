"""From a text file's bytes to its text."""

import codecs
import re

from django.utils.translation import gettext as _

from wordbank.refusal import Refusal

SAMPLE_BYTES = 64 * 1024
# UTF-32 comes first, because its little-endian mark begins with UTF-16's.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
# What Excel calls CSV, CSV (Macintosh) and CSV (MS-DOS), and old Unix. The first of equals wins.
_CYRILLIC = ("cp1251", "mac_cyrillic", "cp866", "koi8_r")
_WESTERN = ("cp1252", "mac_roman", "cp850")
_RUSSIAN_WORD = re.compile(r"\b(?:[А-ЯЁ]?[а-яё]+|[А-ЯЁ]+)\b")
_COMMON_RUSSIAN = re.compile("[оеаинтсрвлк]", re.IGNORECASE)
_COMMON_WESTERN = re.compile(r"[àâäçèéêëïñôöü’“”–—…£°\xa0]")
# Read in these, a Windows-1251 word can be all letters too; it takes more than a few words to tell.
_DOUBT = {"cp866": 10, "koi8_r": 10}
# A few are named with their rows; more mean that the file is not text at all.
_STRAY_ZERO_BYTES = 3


def decode(content: bytes) -> str:
    """With every line ending as a line feed."""
    encoding = _encoding(content)
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError as fault:
        line = content[: fault.start].decode(encoding, "replace").count("\n") + 1
        raise Refusal(
            _("Line %(line)d is not in the same encoding as the rest. Save the file again as UTF-8.")
            % {"line": line}
        ) from fault
    # Joined files keep a mark in the middle, and DOS ends a file with Ctrl-Z.
    text = text.replace("\ufeff", "").rstrip("\0\x1a")
    return re.sub("\r+\n|[\r\x85\u2028\u2029]", "\n", text)


def marked_encoding(content: bytes) -> str | None:
    """The encoding that a byte-order mark names."""
    return next((encoding for mark, encoding in _MARKS.items() if content.startswith(mark)), None)


def _encoding(content: bytes) -> str:
    if marked := marked_encoding(content):
        return marked
    sample = content[:SAMPLE_BYTES]
    # In UTF-16 every other byte is 0 for a Latin letter and 4 for a Cyrillic one.
    for encoding, high_bytes in (("utf-16-le", sample[1::2]), ("utf-16-be", sample[::2])):
        if high_bytes.count(0) + high_bytes.count(4) > len(high_bytes) * 0.7:
            return encoding
    if sample.rstrip(b"\0").count(0) > _STRAY_ZERO_BYTES:
        raise Refusal(_("This is not a text file or an Excel workbook. Save it as XLSX or CSV."))
    as_utf8 = content.decode("utf-8", "replace")
    broken = as_utf8.count("\ufffd")
    sound = len(as_utf8) - len(as_utf8.encode("ascii", "ignore")) - broken
    if sound >= broken or as_utf8.encode() == content:
        return "utf-8"
    return _code_page(b"\n".join(line for line in content.splitlines() if not line.isascii())[:SAMPLE_BYTES])


def _code_page(sample: bytes) -> str:
    """General detectors need more text than a short word list has, so this knows only two scripts."""
    # Russian letters come in runs; Western accents and punctuation stand alone.
    high = len(re.findall(rb"[\x80-\xff]", sample))
    in_runs = sum(map(len, re.findall(rb"[\x80-\xff]{3,}|[\xc0-\xff]{2}", sample)))
    if in_runs * 2 < high:
        return max(_WESTERN, key=lambda page: len(_COMMON_WESTERN.findall(sample.decode(page, "replace"))))

    def russianness(page: str) -> int:
        letters = "".join(_RUSSIAN_WORD.findall(sample.decode(page, "replace")))
        return len(letters) + len(_COMMON_RUSSIAN.findall(letters)) - _DOUBT.get(page, 0)

    return max(_CYRILLIC, key=russianness)
