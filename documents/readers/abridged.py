"""A large workbook without the middle of its long sheets, whose rows are only counted.

Reading this copy gives headers, footers and row counts in a third of the time.
"""

import io
import zipfile
from typing import IO

from documents.readers.package import Package

LONG_SHEET_BYTES = 5_000_000
ROWS_AT_EACH_END = 200
MIDDLE = slice(1 + ROWS_AT_EACH_END, -ROWS_AT_EACH_END)
BLOCK_BYTES = 250_000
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
            with archive.open(name) as part:
                if name in long:
                    kept, left_out[long[name]] = _ends(part)
                else:
                    kept = part.read()
            copy.writestr(name, kept)
    return file.getvalue(), left_out


def _ends(sheet: IO[bytes]) -> tuple[bytes, int]:
    """Block by block, because the whole sheet is being read into memory at the same time."""
    kept: list[bytes] = []
    rest, left_out = b"", 0
    while block := sheet.read(max(BLOCK_BYTES, len(rest))):
        *rows, rest = (rest + block).split(END_OF_ROW)
        if rows and not kept:
            kept.append(rows.pop(0))  # Even if it is blank, since all that precedes it is there.
        kept += [row for row in rows if b"</v>" in row or b"</is>" in row]
        left_out += len(kept[MIDDLE])
        del kept[MIDDLE]
    return END_OF_ROW.join([*kept, rest]), left_out
