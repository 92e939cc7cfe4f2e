"""Numbers and dates as people write them, brought to one form."""

import re
import unicodedata
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from typing import Any

from documents.readers.decoding import clean

UNITS = "$€£¥₽₹%"
MISSING = re.compile(
    r"n/?a|n\.a\.|nan|null|none|[-+]?inf(inity)?|[-–—]+|\?|\\N|н/д|#[A-Z/0_]+[!?]?", re.IGNORECASE
)
CODE = re.compile(r"0\d+|\d{16,}|\+\d{7,}")
"""Digits that a number would spoil: postcodes, long ids and telephone numbers."""
PLAIN_NUMBER = re.compile(r"-?[1-9]\d{0,14}|0", re.ASCII)
SIGNED = re.compile(
    rf"(?P<open>\()?(?P<sign>[-+])?(?P<before>[{UNITS}])? ?(?P<inner>-)?"
    rf"(?P<body>[\d.,](?:[\d.,' ’]*\d)?)(?P<exponent>[eE][-+]?\d{{1,2}})?"
    rf" ?(?P<after>[{UNITS}])?(?(open)\)|(?P<minus>-)?)",
    re.ASCII,
)
BODIES = {
    mark: re.compile(
        rf"(0|[1-9]\d*|[1-9]\d{{0,2}}([{other} '’])\d{{3}}(?:\2\d{{3}})*)?(?:[{mark}](\d+))?"
    )
    for mark, other in (".,", ",.")
}

CLOCK = (
    r"(?:[T, ]+(?P<H>\d\d?):(?P<M>\d\d)(?::(?P<S>\d\d)(?P<f>\.\d+)?)?"
    r" ?(?:(?P<half>[ap])m|(?P<zone>Z|[-+]\d\d(?::?\d\d)?))?)?"
)
DATES = [
    re.compile(pattern + CLOCK, re.IGNORECASE)
    for pattern in (
        r"(?P<y>\d{4})[-/.年](?P<m>\d\d?)[-/.月](?P<d>\d\d?)日?",
        r"(?P<a>\d\d?)(?P<by>[-/.])(?P<b>\d\d?)(?P=by)(?P<y>\d{4})",
        r"(?P<a>\d\d?)/(?P<b>\d\d?)/(?P<y>\d\d)",
        r"(?P<a>\d\d)\.(?P<b>\d\d)\.(?P<y>\d\d)",
        r"(?P<d>\d\d?)[- ](?P<name>[^\W\d]{3,9})\.?[-, ]+(?P<y>\d{4}|\d\d)(?: ?г\.?)?",
        r"(?P<name>[^\W\d]{3,9})\.? (?P<d>\d\d?),? (?P<y>\d{4})",
    )
]
MONTHS = [
    *("january января", "february февраля", "march марта", "april апреля", "may мая"),
    *("june июня", "july июля", "august августа", "september сентября", "october октября"),
    *("november ноября", "december декабря"),
]
LAST_SHORT_YEAR = 49
"""As in Excel, 49 is 2049 and 50 is 1950."""


def number(text: str, decimal: str) -> str | None:
    """`(1.234,50 €)` gives `-1234.50€`. Trailing zeros stay, since 1.10 may be a version."""
    if PLAIN_NUMBER.fullmatch(text):
        return text
    if not text.isascii():
        text = "".join(_narrow(sign) for sign in text).replace("−", "-")
    if CODE.fullmatch(text) or not (parts := SIGNED.fullmatch(text)):
        return None
    if not (body := BODIES[decimal].fullmatch(parts["body"])):
        return None
    digits = re.sub(r"\D", "", body[1] or "0") + (f".{body[3]}" if body[3] else "")
    if parts["exponent"]:
        if len(body[1] or "") > 1:  # 12E3 is a code.
            return None
        digits = f"{Decimal(digits + parts['exponent']).normalize():f}"
    negative = parts["open"] or parts["inner"] or parts["minus"] or parts["sign"] == "-"
    return f"{parts['before'] or ''}{'-' if negative else ''}{digits}{parts['after'] or ''}"


def moment(text: str, order: str) -> str | None:
    """A date in ISO form, with its time if it has one. `order` is dmy or mdy."""
    found = next(filter(None, (pattern.fullmatch(text) for pattern in DATES)), None)
    if found is None:
        return None
    parts = found.groupdict()
    if "a" in parts:
        parts["d"], parts["m"] = (parts[key] for key in ("ab" if order == "dmy" else "ba"))
    year = int(parts["y"])
    if len(parts["y"]) == 2:
        year += 2000 if year <= LAST_SHORT_YEAR else 1900
    try:
        month = _month(parts["name"]) if "name" in parts else int(parts["m"])
        value = date(year, month, int(parts["d"])).isoformat() + _clock(parts)
    except ValueError:
        return None
    return text if text.replace("T", " ") == value else value


def written(cell: Any) -> str:
    """A cell as text. What the file itself has typed comes out as `number` and `moment` give it."""
    match cell:
        case str():
            return clean(cell).strip()
        case float() if cell.is_integer() and abs(cell) <= 2**53:
            return str(int(cell))
        case float():
            text = f"{cell:.15g}"  # What a spreadsheet keeps. Further digits are binary noise.
            return f"{Decimal(text):f}" if "e" in text and 1e-20 < abs(cell) < 1e30 else text
        case bool():
            return "true" if cell else "false"
        case Decimal():
            return f"{cell:f}" if abs(cell.adjusted()) < 30 else str(cell)
        case datetime():
            return cell.isoformat(" ").removesuffix(" 00:00:00")
        case timedelta():
            minutes, seconds = divmod(round(abs(cell).total_seconds()), 60)
            return f"{'-' if cell.days < 0 else ''}{minutes // 60}:{minutes % 60:02}:{seconds:02}"
        case _:
            return str(cell)


def kind_of(cell: Any) -> str | None:
    """`number` or `date`, under any convention, or None for words."""
    if not isinstance(cell, str):
        return "date" if isinstance(cell, date | time | timedelta) else "number"
    if number(cell, ".") or number(cell, ",") or CODE.fullmatch(cell):
        return "number"
    return "date" if moment(cell, "dmy") or moment(cell, "mdy") else None


def _narrow(sign: str) -> str:
    """Only full-width forms: NFKC would also turn 10² into 102."""
    return (
        unicodedata.normalize("NFKC", sign)
        if "\uff00" < sign < "\ufff0" or sign.isspace()
        else sign
    )


def _month(name: str) -> int:
    starts = [any(word.startswith(name.lower()) for word in names.split()) for names in MONTHS]
    return starts.index(True) + 1


def _clock(parts: dict[str, Any]) -> str:
    if parts["H"] is None:
        return ""
    hour = int(parts["H"])
    if parts["half"]:
        hour = hour % 12 + (12 if parts["half"].lower() == "p" else 0)
    clock = time(hour, int(parts["M"]), int(parts["S"] or 0))
    return f" {clock}{parts['f'] or ''}{(parts['zone'] or '').upper()}"
