"""What a reader is given, and what it gives back."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from core.text import Text
from documents.extract import Extract
from documents.outline import Choices

Row = list[Any]
"""An empty cell is "". Any other is text, or a number, date or truth value that the file typed."""


@dataclass(frozen=True)
class Source:
    path: Path
    choices: Choices
    target: Extract
    frugal: bool
    """The first attempt crashed or ran out of memory."""


@dataclass
class Grid:
    title: str
    rows: dict[int, Row]
    """By the number that the user's program shows. All are equally long, and none is blank."""
    hidden: bool = False
    starts_with_header: bool = False
    """The format says so, and every other row is data."""
    decimal: str = "."
    """How to read 1,234 if nothing in the table decides it."""
    notes: list[Text] = field(default_factory=list)


@dataclass
class Content:
    pages: list[str] = field(default_factory=list)
    grids: list[Grid] = field(default_factory=list)
    notes: list[Text] = field(default_factory=list)
    may_have_tables: bool = False
    pixels: tuple[int, int] | None = None


def is_blank(row: Row) -> bool:
    for cell in row:  # noqa: SIM110  A generator for each of a million rows costs a second.
        if type(cell) is not str or cell.strip():
            return False
    return True


def filled(row: Row) -> int:
    return len(row) - row.count("")
