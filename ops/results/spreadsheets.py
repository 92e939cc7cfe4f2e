"""Rows as CSV and XLSX files in which no cell is ever a formula."""

import csv
import io
import re
from collections.abc import Sequence
from typing import Any

FORMULA = re.compile(r"[\t\r\n]|\s*[=+\-@＝＋－＠]")
NUMBER = re.compile(r"-?\d+(\.\d+)?")
NOT_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
LARGEST_EXACT = 10**15
"""A spreadsheet keeps fifteen digits."""


def as_csv(columns: Sequence[str], rows: Sequence[Sequence[Any]]) -> bytes:
    file = io.StringIO()
    # Quoted, so that a program that splits at semicolons finds no new cell inside a text.
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_defused(value) for value in row] for row in [columns, *rows])
    # Excel reads UTF-8 only after a byte-order mark.
    return file.getvalue().encode("utf-8-sig", errors="replace")


def as_xlsx(columns: Sequence[str], rows: Sequence[Sequence[Any]]) -> bytes:
    from openpyxl import Workbook  # Only a download should pay for the import.
    from openpyxl.cell import WriteOnlyCell

    book = Workbook(write_only=True)
    sheet = book.create_sheet()

    def cell(value: Any) -> Any:
        if not isinstance(value, str) and not (type(value) is int and abs(value) >= LARGEST_EXACT):
            return value
        text = WriteOnlyCell(sheet, NOT_XML.sub("\ufffd", str(value)))
        text.data_type = "s"  # openpyxl takes whatever starts with = for a formula.
        return text

    for row in [columns, *rows]:
        sheet.append([cell(value) for value in row])
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _defused(value: Any) -> Any:
    is_risky = isinstance(value, str) and FORMULA.match(value) and not NUMBER.fullmatch(value)
    return f"'{value}" if is_risky else value
