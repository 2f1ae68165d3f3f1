"""Reads files as an import would, without a database."""

import io
import zipfile

from wordbank.sheets.reader import read_file


def read(content, name="words.csv"):
    return read_file(name, content.encode() if isinstance(content, str) else content)


def cells(content, name="words.csv"):
    sheet = read(content, name)
    assert sheet.faults == []
    return [row.texts | row.flags for row in sheet.rows]


def words(content, name):
    return [row["word"] for row in cells(content, name)]


def rezipped(content, change, part="sheet1"):
    output = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(content)) as old,
        zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if part in name else old.read(name))
    return output.getvalue()
