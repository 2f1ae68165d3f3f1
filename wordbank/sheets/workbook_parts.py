"""Repacks a workbook as openpyxl can read it quickly: in its one dialect, with only the rows that matter."""

import io
import posixpath
import re
import zipfile
from dataclasses import dataclass, field

from defusedxml.ElementTree import fromstring  # type: ignore[import-untyped]
from django.utils.translation import gettext as _

from wordbank.refusal import Refusal

MAX_UNPACKED_BYTES = 150 * 1024 * 1024
# Real workbooks pack about twentyfold; only small ones are let off.
MAX_PACKING = 100
SMALL_UNPACKED_BYTES = 5 * 1024 * 1024

WORKBOOK = "xl/workbook.xml"
RELATIONS = "xl/_rels/workbook.xml.rels"
_UNREAD_PARTS = re.compile(r"xl/(calcChain|pivotCache/|externalLinks/|comments)|.*\.(?!xml$|rels$)\w+$")
_NO_ROWS = (
    b'<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><sheetData/></worksheet>'
)
# Strict Open XML differs, where it matters here, only in these names.
_STRICT_NAMES = {
    b"purl.oclc.org/ooxml/spreadsheetml/main": b"schemas.openxmlformats.org/spreadsheetml/2006/main",
    b"purl.oclc.org/ooxml/officeDocument/": b"schemas.openxmlformats.org/officeDocument/2006/",
    b"purl.oclc.org/ooxml/drawingml/": b"schemas.openxmlformats.org/drawingml/2006/",
}


@dataclass(frozen=True)
class Outline:
    """What a worksheet's XML shows without being parsed."""

    filled_rows: int
    has_formulas: bool
    merged: list[str]  # ranges, such as C2:C9


@dataclass
class Repacked:
    content: bytes = b""
    outlines: dict[str, Outline] = field(default_factory=dict)  # of the visible worksheets, by title
    hidden: list[str] = field(default_factory=list)


def repack(content: bytes) -> Repacked:
    repacked, output = Repacked(), io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as old, zipfile.ZipFile(output, "w") as new:
        if WORKBOOK not in old.namelist():
            raise Refusal(_("This is not a text file or an Excel workbook. Save it as XLSX or CSV."))
        titles, hidden = _sheet_parts(old)
        repacked.hidden = list(hidden.values())
        for name in hidden:
            new.writestr(name, _NO_ROWS)
        parts = [name for name in old.namelist() if name not in hidden and not _UNREAD_PARTS.match(name)]
        # `zipfile` never unpacks more than a member declares, so these sizes can be trusted.
        unpacked = sum(old.getinfo(name).file_size for name in parts)
        _check_size(unpacked, max(SMALL_UNPACKED_BYTES, MAX_PACKING * len(content)))
        for name in parts:
            xml = _part(old, name)
            if name in titles:
                xml, repacked.outlines[titles[name]] = _trimmed(xml)
            new.writestr(name, xml)
            _check_size(output.tell())
    repacked.content = output.getvalue()
    return repacked


def _check_size(size: int, limit: int = MAX_UNPACKED_BYTES) -> None:
    if size > limit:
        raise Refusal(_("The workbook is too large once unpacked. Save the words as CSV instead."))


def _part(archive: zipfile.ZipFile, name: str) -> bytes:
    _check_size(archive.getinfo(name).file_size)
    xml = archive.read(name)
    for strict, usual in _STRICT_NAMES.items():
        xml = xml.replace(strict, usual)
    return xml


def _sheet_parts(archive: zipfile.ZipFile) -> tuple[dict[str, str], dict[str, str]]:
    """The titles of the visible and of the hidden sheets, by the part that holds each."""
    targets = {each.get("Id"): each.get("Target", "") for each in fromstring(_part(archive, RELATIONS))}
    visible: dict[str, str] = {}
    hidden: dict[str, str] = {}
    for sheet in fromstring(_part(archive, WORKBOOK)).iterfind("{*}sheets/{*}sheet"):
        target = next(targets[value] for key, value in sheet.items() if key.endswith("}id"))
        part = posixpath.normpath(posixpath.join("/xl", target)).lstrip("/")
        (visible if sheet.get("state", "visible") == "visible" else hidden)[part] = sheet.get("name", "")
    return visible, hidden


def _trimmed(xml: bytes) -> tuple[bytes, Outline]:
    """Without the rows below the last value, which formatting can stretch to a million."""
    start = re.search(rb"<(\w+:|)sheetData\b[^>/]*>", xml)
    if not start:
        return xml, Outline(0, False, [])
    prefix = start[1]
    end = xml.rindex(b"</%bsheetData>" % prefix)
    closings = [b"</%b%b>" % (prefix, tag) for tag in (b"v", b"is", b"f")]
    last_value = max(xml.rfind(closing, 0, end) for closing in closings)
    row_end = b"</%brow>" % prefix
    rows = xml[start.end() : xml.index(row_end, last_value) + len(row_end)] if last_value > 0 else b""
    kept = [row + row_end for row in rows.split(row_end) if any(closing in row for closing in closings)]
    # Rows that do not state their numbers are told by their places, so none of them can go.
    if re.match(rb'\s*<[\w:]+[^>]*\sr="', rows):
        rows = b"".join(kept)
    merged = re.findall(rb'<%bmergeCell\s[^>]*?ref="([A-Z]+\d+:[A-Z]+\d+)"' % prefix, xml[end:])
    outline = Outline(len(kept), closings[2] in rows, [each.decode() for each in merged])
    # With no stated size, openpyxl would parse the whole sheet just to look for one.
    size = b'<%bdimension ref="A1"/>' % prefix
    return xml[: start.start()] + size + start[0] + rows + xml[end:], outline
