"""The folder that holds one reading of a file.

outline.json   written last, so that its presence means that all is there
preview.json   the outline of a large file, before its rows are written
text.json      the text outside tables: one string for each page
table-N.csv    a table's rows in UTF-8, with plain numbers and ISO dates, and no header
picture        an image, upright and scaled for a model
"""

import csv
import json
import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from documents import limits
from documents.outline import Outline

FORMAT_VERSION = 1
"""Raise it only when the format changes: all files are then read anew, by today's readers."""

csv.field_size_limit(4 * limits.FILE_MB * limits.MEGABYTE)


@dataclass(frozen=True)
class Extract:
    folder: Path

    @property
    def picture(self) -> Path:
        return self.folder / "picture"

    def table(self, index: int) -> Path:
        return self.folder / f"table-{index}.csv"

    def outline(self, *, or_preview: bool = False) -> Outline | None:
        for name in ["outline.json", "preview.json"][: 1 + or_preview]:
            if (path := self.folder / name).exists():
                return Outline.model_validate_json(path.read_bytes())
        return None

    def pages(self) -> list[str]:
        pages: list[str] = json.loads((self.folder / "text.json").read_bytes())
        return pages

    def rows(self, index: int) -> Iterator[list[str]]:
        with self.table(index).open(encoding="utf-8", newline="") as file:
            yield from csv.reader(file)

    def write_pages(self, pages: list[str]) -> None:
        (self.folder / "text.json").write_bytes(json.dumps(pages, ensure_ascii=False).encode())

    def write_rows(self, index: int, rows: Iterable[Sequence[str]]) -> None:
        with self.table(index).open("w", encoding="utf-8", newline="") as file:
            csv.writer(file, lineterminator="\n").writerows(rows)

    def write_outline(self, outline: Outline) -> None:
        draft = self.folder / f"draft-{os.getpid()}"
        draft.write_bytes(outline.model_dump_json().encode())
        draft.replace(self.folder / ("outline.json" if outline.is_complete else "preview.json"))
