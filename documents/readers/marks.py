"""What a workbook's values leave out: merges, errors, zero padding, formulas with no result.

A sheet's XML is searched, not parsed, because a second parse would double the time to a preview.
"""

import re
from dataclasses import dataclass, field
from xml.etree import ElementTree

from core.text import Text
from documents.readers.content import Grid
from documents.readers.package import Package

Place = tuple[int, int]
"""A row from 1 and a column from 0."""

PADDED = re.compile(r"0[0 -]*0")
"""A number format such as 00000 or 000-00-0000."""
MERGE = re.compile(rb'mergeCell ref="([A-Z]{1,3}\d+):([A-Z]{1,3}\d+)"')
REFERENCE = re.compile(rb' r="([A-Z]{1,3}\d+)"')
ERROR = re.compile(rb' t="e"[^>]*(?<!/)>.*?(#[A-Z/0_]+[!?]?)</(?:\w+:)?v>', re.DOTALL)
NO_RESULT = rb"</%bf>(?:<%bv ?/>|<%bv></%bv>)?</%bc>"


@dataclass
class Marks:
    merges: list[tuple[Place, Place]] = field(default_factory=list)
    errors: dict[Place, str] = field(default_factory=dict)
    padding: dict[Place, str] = field(default_factory=dict)
    uncomputed: int = 0

    def apply(self, grid: Grid, places: list[int]) -> None:
        index = {place: position for position, place in enumerate(places)}
        if only_errors := {number for number, _place in self.errors if number} - grid.rows.keys():
            added = {number: [""] * len(places) for number in only_errors}
            grid.rows = dict(sorted((grid.rows | added).items()))
        for (number, place), shown in (self.padding | self.errors).items():
            if (row := grid.rows.get(number)) is None or (at := index.get(place)) is None:
                continue
            if (number, place) in self.errors:
                row[at] = shown
            elif type(row[at]) in (int, float) and row[at] >= 0 and row[at] % 1 == 0:
                row[at] = _padded(int(row[at]), shown)
        for (top, place), (bottom, _right) in self.merges:
            if top in grid.rows and place in index:
                _repeat_down(grid, top, bottom, index[place])
        if self.uncomputed:
            grid.notes.append(
                Text(
                    "{count:# formula has|# formulas have} no saved result, and {count:was|were} "
                    "read as empty. Open the file in a spreadsheet program and save it to compute "
                    "them.",
                    count=self.uncomputed,
                )
            )


def of_sheets(package: Package) -> dict[str, Marks]:
    padded = _padded_styles(package.xml("styles.xml"))
    return {
        title: _of_sheet(package.archive.read(name), padded)
        for title, name in package.sheets().items()
    }


def _padded_styles(styles: ElementTree.Element) -> dict[int, str]:
    codes = {
        each.get("numFmtId"): re.sub(r'[\\"]', "", each.get("formatCode", ""))
        for each in styles.iterfind("{*}numFmts/{*}numFmt")
    }
    used = (codes.get(each.get("numFmtId"), "") for each in styles.iterfind("{*}cellXfs/{*}xf"))
    return {style: code for style, code in enumerate(used) if PADDED.fullmatch(code)}


def _of_sheet(xml: bytes, padded: dict[int, str]) -> Marks:
    def tag_at(offset: int) -> bytes:
        return xml[xml.rfind(b"<", 0, offset) : xml.find(b">", offset)]

    def cell_at(offset: int) -> Place:
        reference = REFERENCE.search(tag_at(offset))
        return _place(reference[1]) if reference else (0, 0)

    root = re.search(rb"<(\w+:)?worksheet", xml[:2000])
    prefix = (root and root[1]) or b""
    merges = MERGE.findall(xml, max(xml.rfind(b"sheetData>"), 0))
    return Marks(
        merges=[(_place(first), _place(last)) for first, last in merges],
        errors={cell_at(found.start()): found[1].decode() for found in ERROR.finditer(xml)},
        padding={
            cell_at(found.start()): code
            for style, code in padded.items()
            for found in re.finditer(b' s="%d"' % style, xml)
        },
        # A formula whose result is the empty text has t="str".
        uncomputed=sum(
            b't="str"' not in tag_at(xml.rfind(b"<%bc " % prefix, 0, found.start()) + 1)
            for found in re.finditer(NO_RESULT % ((prefix,) * 5), xml)
        ),
    )


def _place(reference: bytes) -> Place:
    from openpyxl.utils import coordinate_to_tuple  # It takes 0.3 s, and most sheets have no marks.

    row, column = coordinate_to_tuple(reference.decode())
    return row, column - 1


def _padded(value: int, code: str) -> str:
    digits = list(str(value).zfill(code.count("0")))
    tail = [digits.pop() if sign == "0" else sign for sign in reversed(code)]
    return "".join(digits + tail[::-1])


def _repeat_down(grid: Grid, top: int, bottom: int, at: int) -> None:
    """A merged label belongs to each of its rows. A number stays single, or sums would grow."""
    if type(value := grid.rows[top][at]) in (int, float):
        return
    for number in range(top + 1, min(bottom, next(reversed(grid.rows))) + 1):
        if number in grid.rows:
            grid.rows[number][at] = value
