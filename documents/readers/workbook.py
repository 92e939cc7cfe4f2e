"""XLSX. calamine is seven times as fast as openpyxl, which reads what calamine cannot."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from xml.etree.ElementTree import ParseError

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from core.text import Text
from documents import kinds, limits
from documents.limits import Unreadable
from documents.readers import marks
from documents.readers.content import Content, Grid, Row, Source, filled, is_blank
from documents.readers.package import Package

Sheet = tuple[Grid, list[int]]
"""With the place of each of the grid's columns in the sheet, from 0."""


def read(source: Source) -> Content:
    content = source.path.read_bytes()
    try:
        package = Package(zipfile.ZipFile(io.BytesIO(content)))
        _check(package)
        sheets = _sheets(content, frugal=source.frugal)
        return Content(grids=_grids(sheets, marks.of_sheets(package)))
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, ParseError) as error:
        raise limits.damaged(error) from None


def _sheets(content: bytes, *, frugal: bool) -> list[Sheet]:
    try:
        return list((_by_openpyxl if frugal else _by_calamine)(content))
    except CalamineError:
        return list(_by_openpyxl(content))


def _grids(sheets: list[Sheet], marked: dict[str, marks.Marks]) -> list[Grid]:
    for grid, places in sheets:
        marked.get(grid.title, marks.Marks()).apply(grid, places)
    return [grid for grid, _places in sheets]


def _check(package: Package) -> None:
    archive = package.archive
    if any(entry.flag_bits & 1 for entry in archive.infolist()):
        raise limits.encrypted()
    if sum(entry.file_size for entry in archive.infolist()) > limits.UNPACKED_MB * limits.MEGABYTE:
        raise Unreadable(
            Text(
                "The file unpacks to more than {most} MB. Split it into smaller files.",
                most=limits.UNPACKED_MB,
            )
        )
    if not package.book:
        is_word = "word/document.xml" in archive.namelist()
        raise kinds.mislabelled("xlsx", "DOCX" if is_word else "ZIP")


def _by_calamine(content: bytes) -> Iterator[Sheet]:
    """It holds the whole rectangle, so one stray cell far from the rest exhausts its memory."""
    book = CalamineWorkbook.from_filelike(io.BytesIO(content))
    cells = 0
    for about in book.sheets_metadata:
        if about.typ != SheetTypeEnum.WorkSheet:
            continue
        sheet = book.get_sheet_by_name(about.name)
        top, left = sheet.start or (0, 0)
        numbered = enumerate(sheet.to_python(), top + 1)
        rows: dict[int, Row] = {at: row for at, row in numbered if not is_blank(row)}
        limits.check_cells(cells := cells + sum(map(filled, rows.values())))
        hidden = about.visible != SheetVisibleEnum.Visible
        yield Grid(about.name, rows, hidden), list(range(left, left + sheet.width))


def _by_openpyxl(content: bytes) -> Iterator[Sheet]:
    from openpyxl import load_workbook

    cells = 0
    with io.BytesIO(content) as file:
        for sheet in load_workbook(file, read_only=True, data_only=True).worksheets:
            sheet.reset_dimensions()  # The record is often wrong.
            sparse = {
                number: found
                for number, row in enumerate(sheet.iter_rows(values_only=True), 1)
                if (found := {at: cell for at, cell in enumerate(row) if cell not in (None, "")})
            }
            places = sorted({at for row in sparse.values() for at in row})
            limits.check_cells(cells := cells + len(sparse) * len(places))
            rows = {number: [row.get(at, "") for at in places] for number, row in sparse.items()}
            yield Grid(sheet.title, rows, sheet.sheet_state != "visible"), places
