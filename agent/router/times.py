"""Times as people say them, written as the tools take them. None for any other words."""

import re
from collections.abc import Callable

from core import durations
from core.names import fold

NUMBERS = {
    word: number
    for series in (
        "one two three four five six seven eight nine ten",
        "один два три четыре пять шесть семь восемь девять десять",
        "一 两 三 四 五 六 七 八 九 十",
    )
    for number, word in enumerate(series.split(), start=1)
} | {"an": 1, "a": 1, "одну": 1, "две": 2, "двое": 2, "трое": 3}
COUNT = rf"(?P<count>[1-9]\d{{0,3}}|{'|'.join(NUMBERS)})"

EXACT = re.compile(r"(\d{4}-\d\d-\d\d[ t])?\d\d?:\d\d( ?utc|z|[+-]\d\d:\d\d)?")
NAMED = {
    "12:00": ("noon", "midday", "полудня", "中午"),
    "0:00": ("midnight", "полуночи", "午夜"),
}
MORNING = r"a\.?m\.?|утра|ночи|上午|早上|凌晨"
AFTERNOON = r"p\.?m\.?|дня|вечера|下午|晚上"
UNCLEAR_HOURS = {"ночи": range(6, 12), "вечера": (12, 1, 2, 3), "晚上": (12, 1, 2, 3)}
"""The hours at which these words reach into the other half of the day."""
HALF = f"{MORNING}|{AFTERNOON}"
SPOKEN = re.compile(
    rf"(?P<before>{HALF})? ?(?P<hour>\d\d?)(?:[:.](?P<minute>[0-5]\d))? ?(?:часов|часа|点)?"
    rf" ?(?P<after>{HALF})?(?P<zone> utc)?"
)


def duration(typed: str) -> str | None:
    """`24 hours` is `24h`, and `неделю` is `1w`."""
    for letter in "mhdw":
        _length, names = durations.UNITS[letter]
        if found := re.fullmatch(rf"(?:{COUNT} ?)?(?:{names})", fold(typed)):
            count = found["count"] or "1"
            is_vague = not found["count"] and re.fullmatch(r"[a-zа-я]|[a-z]+s|.*ов|.*ей", found[0])
            return None if is_vague else f"{NUMBERS.get(count, count)}{letter}"
    return None


def clock(typed: str) -> str | None:
    """`6pm` is `18:00`. A bare `6` could be either half of the day, and is left to the model."""
    text = fold(typed)
    if EXACT.fullmatch(text):
        return typed
    if named := next((time for time, names in NAMED.items() if text in names), None):
        return named
    if not (found := SPOKEN.fullmatch(text)):
        return None
    hour, half = int(found["hour"]), found["before"] or found["after"]
    if half and hour <= 12:
        if hour in UNCLEAR_HOURS.get(half, ()):
            return None
        hour = hour % 12 + (12 if re.fullmatch(AFTERNOON, half) else 0)
    elif not 12 < hour < 24 or re.fullmatch(MORNING, half or ""):
        return None
    return f"{hour}:{found['minute'] or '00'}{'Z' if found['zone'] else ''}"


READERS: dict[str, Callable[[str], str | None]] = {"duration": duration, "time": clock}
"""By the kind of slot."""

MOST_WORDS = 12
"""Each colon and each Chinese character counts as one."""
