"""JSON for scripts on stdout, and everything for people on stderr."""

import json
import re
import sys

from core.text import localised

CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
"""A title from Superset must not be able to drive the terminal."""

LEAST_COLUMN_WIDTH = 11

EXIT_CODES = {"done": 0, "needs_confirmation": 3, "refused": 1, "failed": 1}
TROUBLE = 4


def emit(value: object) -> None:
    print(json.dumps(localised(value), ensure_ascii=False), flush=True)


def say(text: object = "", *, end: str = "\n") -> None:
    print(CONTROL.sub("\ufffd", str(text)), end=end, file=sys.stderr, flush=True)


def print_table(headings: list[str], rows: list[list[str]], title: str | None = None) -> None:
    # Imported here, so that a command that prints JSON does not wait for it.
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text as Plain

    def harmless(text: str) -> Plain:
        return Plain(CONTROL.sub("\ufffd", text))

    console = Console(stderr=True)
    if len(headings) * LEAST_COLUMN_WIDTH > console.width:  # Then a line for each cell.
        records = [[*zip(headings, row, strict=True), ("", "")] for row in rows]
        headings, rows = ["", ""], [list(pair) for record in records for pair in record]
    columns = [Column(harmless(heading), overflow="fold") for heading in headings]
    table = Table(*columns, title=title and Plain(title), title_justify="left", box=box.SIMPLE_HEAD)
    for row in rows:
        table.add_row(*map(harmless, row))
    table.show_header = any(headings)
    console.print(table)
