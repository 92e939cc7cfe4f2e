import io
import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from cli.caller import acting_as
from cli.options import AsJson, User
from cli.terminal import emit
from documents import local, rendering
from documents.outline import Choices


class DecimalMark(StrEnum):
    POINT = "."
    COMMA = ","


class DateOrder(StrEnum):
    DAY_FIRST = "dmy"
    MONTH_FIRST = "mdy"


def _one_character(separator: str | None) -> str | None:
    separator = "\t" if separator in ("tab", r"\t") else separator
    if separator is not None and (len(separator) != 1 or separator in '"\r\n'):
        raise typer.BadParameter("give one character other than a quotation mark, or tab")
    return separator


def command(
    file: Path,
    encoding: Annotated[str | None, typer.Option(help="Such as cp1251 or gbk.")] = None,
    separator: Annotated[
        str | None, typer.Option(help="One character, or tab.", callback=_one_character)
    ] = None,
    decimal: Annotated[DecimalMark | None, typer.Option(help="The decimal mark.")] = None,
    dates: Annotated[DateOrder | None, typer.Option(help="How to read 01/02/2024.")] = None,
    header_row: Annotated[int | None, typer.Option(min=0, help="From 1, or 0 for none.")] = None,
    keep_footer: Annotated[
        bool, typer.Option("--keep-footer", help="Count totals and remarks as rows.")
    ] = False,
    tables: Annotated[bool, typer.Option("--tables", help="Extract a PDF's tables too.")] = False,
    as_json: AsJson = False,
    user: User = None,
) -> None:
    if user:
        acting_as(user)
    choices = Choices(
        encoding=encoding,
        separator=separator,
        decimal=decimal and decimal.value,
        dates=dates and dates.value,
        header_row={} if header_row is None else {"": header_row},
        keep_footer=keep_footer,
        pdf_tables=tables,
    )
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # An ASCII locale could not print most files.
    with local.opened(file, choices) as reading:
        if as_json:
            emit(rendering.as_data(reading))
        else:
            sys.stdout.writelines(f"{line}\n" for line in rendering.lines(reading))
