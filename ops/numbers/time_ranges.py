"""Time ranges as people type them. Superset takes one that it cannot read for no range at all."""

import re
from contextlib import suppress
from datetime import date, timedelta

from core.errors import InvalidInput
from core.text import Text

UNIT = r"(day|week|month|quarter|year)"
NAMED = re.compile(rf"(last|next) (\d+ )?{UNIT}s?|current {UNIT}|no filter")
CALENDAR = re.compile(r"previous calendar (week|month|quarter|year)")
PERIOD = re.compile(r"(\d{4})(?:-(\d\d)(?:-(\d\d))?)?")


def for_superset(typed: str) -> str:
    """`2026` and `2026-03` are that year and that month. Superset checks the ends of `a : b`."""
    text = " ".join(typed.lower().split())
    if " : " in f" {text} ":
        return " : ".join(end.strip() for end in f" {typed} ".split(" : ", 1))
    if NAMED.fullmatch(text):
        return text.capitalize()
    if CALENDAR.fullmatch(text):
        return text
    if found := PERIOD.fullmatch(text):
        with suppress(ValueError, OverflowError):
            year, month, day = found.groups()
            start = date(int(year), int(month or 1), int(day or 1))
            later = start + timedelta(days=1 if day else 31 if month else 366)
            return f"{start} : {later if day else later.replace(day=1)}"
    raise InvalidInput(
        Text(
            "“{text}” is not a time range. Give one such as 2026, 2026-03, Last month, or "
            "2026-01-01 : 2026-04-01.",
            text=typed,
        )
    )
