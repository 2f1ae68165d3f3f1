"""Files as a curator would hand them in."""

import io

import openpyxl

from wordbank.sheets.loading import load
from wordbank.sheets.reader import read_file


def workbook(*rows, **worksheets):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    for title, lines in worksheets.items():
        worksheet = book.create_sheet(title)
        for row in lines:
            worksheet.append(row)
    return saved(book)


def saved(book):
    output = io.BytesIO()
    book.save(output)
    return output.getvalue()


def import_file(content, code=None, role=None, name="words.csv"):
    """The outcomes by language."""
    return load(name, read_file(name, content.encode() if isinstance(content, str) else content), code, role)
