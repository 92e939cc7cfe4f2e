"""Files made for a test, as the programs of our users write them."""

import io
import zipfile

from openpyxl import Workbook
from PIL import Image


def workbook(sheets, prepare=lambda book: None):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    prepare(book)
    book.save(file := io.BytesIO())
    return file.getvalue()


def repacked(content, part, old, new):
    """A workbook with one of its parts edited."""
    with (
        zipfile.ZipFile(io.BytesIO(content)) as source,
        zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as target,
    ):
        assert old in source.read(part)
        for name in source.namelist():
            data = source.read(name)
            target.writestr(name, data.replace(old, new) if name == part else data)
    return file.getvalue()


def image(kind="PNG", size=(40, 30)):
    Image.new("RGB", size, "teal").save(file := io.BytesIO(), kind)
    return file.getvalue()
