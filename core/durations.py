"""Durations as people type them, in English, Russian or Chinese."""

import re
from datetime import timedelta

from core.names import fold

UNITS = {
    "s": (timedelta(seconds=1), r"s|secs?|seconds?|с|сек|секунд[уы]?|秒钟?"),
    "m": (timedelta(minutes=1), r"m|mins?|minutes?|м|мин|минут[уы]?|分钟?"),
    "h": (timedelta(hours=1), r"h|hrs?|hours?|ч|час(?:а|ов)?|(?:个 ?)?小时"),
    "d": (timedelta(days=1), r"d|days?|д|день|дня|дней|сутки|суток|天"),
    "w": (timedelta(weeks=1), r"w|weeks?|недел[юиь]|周|个?星期"),
}
"""Each unit's length and names, by the letter with which it is written."""

AMOUNT = re.compile(r"(\d+(?:\.\d+)?) ?([^\W\d]+) ?")
AMOUNTS = re.compile(rf"(?:{AMOUNT.pattern})+")


def parse(text: str) -> timedelta | None:
    """Read `30m`, `26h`, `1h30m` or `1.5 days`. Return None for any other text."""
    if not AMOUNTS.fullmatch(text := fold(text)):
        return None
    total = timedelta()
    for number, word in AMOUNT.findall(text):
        unit = next((unit for unit, names in UNITS.values() if re.fullmatch(names, word)), None)
        if unit is None:
            return None
        try:
            total += float(number) * unit
        except OverflowError:
            return None
    return total
