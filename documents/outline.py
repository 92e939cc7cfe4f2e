"""What was found in a file, and the choices under which it was read."""

import re
from collections.abc import Iterable
from enum import StrEnum
from typing import Literal

from pydantic import BaseModel

from core.text import Text

PAGE_ROWS = 50


class Kind(StrEnum):
    PDF = "pdf"
    XLSX = "xlsx"
    CSV = "csv"
    JSON = "json"
    TEXT = "text"
    PNG = "png"
    JPEG = "jpeg"
    ZIP = "zip"

    @property
    def is_image(self) -> bool:
        return self in (Kind.PNG, Kind.JPEG)

    @property
    def has_text(self) -> bool:
        return not self.is_image and self is not Kind.ZIP


class Choices(BaseModel):
    """What a person has settled. Whatever is left out is worked out from the file."""

    encoding: str | None = None
    separator: str | None = None
    decimal: Literal[".", ","] | None = None
    dates: Literal["dmy", "mdy"] | None = None
    header_row: dict[str, int] = {}
    """By a table's title, or under "" for every table. 0 means that there is no header."""
    keep_footer: bool = False
    """Totals and remarks at the end of a table count as rows."""
    pdf_tables: bool = False
    """They take a hundred times as long as the text, so they wait until they are wanted."""


class Column(BaseModel):
    name: str
    type: str = "VARCHAR"
    """As DuckDB names it."""
    unit: str = ""
    """A currency or percent sign that its cells carry, and that SQL leaves off."""


class Table(BaseModel):
    title: str
    """A sheet's name, a place in a PDF or in JSON, or empty for a file that is one table."""
    hidden: bool = False
    columns: list[Column] = []
    row_count: int = 0
    header_row: int = 0
    head: list[list[str]] = []
    """The first page of rows."""
    above: list[str] = []
    below: list[str] = []
    """Titles, units, totals and remarks, which are kept but are not rows."""
    notes: list[Text] = []


class Outline(BaseModel):
    tables: list[Table] = []
    pages: int = 0
    files: int = 0
    """In a ZIP, whose one table lists them."""
    characters: int = 0
    """Of the text outside tables."""
    may_have_tables: bool = False
    """It is a PDF with ruled pages, whose tables have not been asked for yet."""
    pixels: tuple[int, int] | None = None
    notes: list[Text] = []
    is_complete: bool = True
    """A preview has true counts and each table's head, and nothing that could be searched."""


def identifier(words: str) -> str:
    name = "_".join(re.findall(r"[^\W_]+", words.casefold()))[:48].rstrip("_")
    return name or "table"


def distinct(names: Iterable[str]) -> list[str]:
    """Repeats get a number. SQL ignores letter case, so this does too."""
    taken: dict[str, str] = {}
    for name in names:
        unique, count = name, 1
        while unique.casefold() in taken:
            count += 1
            unique = f"{name}_{count}"
        taken[unique.casefold()] = unique
    return list(taken.values())
