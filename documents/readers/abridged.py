"""A large workbook without the middle of its long sheets, whose rows are only counted.

Reading this copy gives headers, footers and row counts in a third of the time.
"""

import io
import zipfile

from documents.readers.package import Package

LONG_SHEET_BYTES = 5_000_000
ROWS_AT_EACH_END = 200
END_OF_ROW = b"</row>"


def copy_of(package: Package) -> tuple[bytes, dict[str, int]] | None:
    """The copy and the number of rows that each sheet has lost, or None if no sheet is long."""
    archive = package.archive
    long = {
        name: title
        for title, name in package.sheets().items()
        if archive.getinfo(name).file_size > LONG_SHEET_BYTES
    }
    if not long:
        return None
    left_out = {}
    with zipfile.ZipFile(file := io.BytesIO(), "w") as copy:
        for name in dict.fromkeys(archive.namelist()):
            part = archive.read(name)
            if name in long:
                part, left_out[long[name]] = _ends(part)
            copy.writestr(name, part)
    return file.getvalue(), left_out


def _ends(xml: bytes) -> tuple[bytes, int]:
    pieces = xml.split(END_OF_ROW)
    rows = [row for row in pieces[1:-1] if b"</v>" in row or b"</is>" in row]
    middle = max(len(rows) - 2 * ROWS_AT_EACH_END, 0)
    del rows[ROWS_AT_EACH_END : ROWS_AT_EACH_END + middle]
    return END_OF_ROW.join([pieces[0], *rows, pieces[-1]]) if middle else xml, middle
