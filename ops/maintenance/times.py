"""Reading when a banner starts and ends, or a release runs."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta, tzinfo

from core import durations
from core.errors import InvalidInput
from core.names import fold
from core.text import Text

LEAD = re.compile(r"^(?:\+|in |через )")
TIME_OF_DAY = re.compile(r"\d\d?:\d\d(?:Z|[+-]\d\d:\d\d)?")
WEEKDAYS = (
    "mon|monday|пн|понедельник|周一|星期一",
    "tue|tuesday|вт|вторник|周二|星期二",
    "wed|wednesday|ср|сред[ау]|周三|星期三",
    "thu|thursday|чт|четверг|周四|星期四",
    "fri|friday|пт|пятниц[ау]|周五|星期五",
    "sat|saturday|сб|суббот[ау]|周六|星期六",
    "sun|sunday|вс|воскресенье|周日|星期日",
)
PAST = timedelta(seconds=1)
NOW = ("now", "сейчас", "现在")


@dataclass(frozen=True)
class Window:
    starts_at: datetime
    ends_at: datetime | None
    duration: timedelta | None
    """If the end was given as one. `ends_at` then holds only if the banner goes up on time."""
    readings: list[Text]
    """How each time that was given has been understood."""


def window(starts: str | None, until: str | None, now: datetime, zone: tzinfo = UTC) -> Window:
    """A duration counts from now for the start, and from the start for the end.

    A time that names no zone is read in `zone`.
    """
    starts_at, ends_at, duration, readings = now, None, None, []
    if starts and fold(starts) not in NOW:
        moment, reading = _read(starts, now, zone)
        starts_at = max(moment, now)
        readings.append(reading)
    if until:
        ends_at, reading = _read(until, starts_at, zone)
        if ends_at <= starts_at:
            raise InvalidInput(
                Text(
                    "The banner would end at {end:exact_time}, which is not after its start at "
                    "{start:exact_time}. Give a later end.",
                    end=ends_at,
                    start=starts_at,
                )
            )
        if (duration := _duration(until)) is None:
            readings.append(reading)
    return Window(starts_at, ends_at, duration, readings)


def later(text: str, now: datetime, zone: tzinfo) -> tuple[datetime, Text]:
    """Return the moment to come that a time or a delay means, and how it was understood."""
    moment, reading = _read(text, now, zone)
    if moment < now - PAST:
        raise InvalidInput(
            Text("{reading} That is in the past. Give a later time.", reading=reading)
        )
    return moment, reading


def spelt(moment: datetime) -> str:
    return f"{moment.astimezone(UTC):%Y-%m-%d %H:%M:%S} UTC"


def spelt_duration(duration: timedelta) -> str:
    """As it could be typed: `1h30m`."""
    minutes, seconds = divmod(duration.seconds, 60)
    amounts = (duration.days, *divmod(minutes, 60), seconds)
    return "".join(f"{n}{unit}" for n, unit in zip(amounts, "dhms", strict=True) if n) or "0s"


def _read(text: str, origin: datetime, zone: tzinfo) -> tuple[datetime, Text]:
    try:
        if (duration := _duration(text)) is not None:
            moment = origin + duration
            return moment, Text(
                "“{text}” is counted from {origin:exact_time}, which makes {moment:exact_time}.",
                text=text,
                origin=origin,
                moment=moment,
            )
        given = _moment(re.sub(r" ?UTC$", "Z", text.upper()), origin, zone)
        # In UTC, so that a duration added to it is not an hour off when the clocks change.
        moment = given.replace(tzinfo=given.tzinfo or zone).astimezone(UTC)
    except (ValueError, OverflowError):
        raise InvalidInput(
            Text(
                "“{text}” is not a time that Dashwarden can read. Write it like "
                "2030-01-31T22:00+03:00, or as a duration like 2h or 1h30m.",
                text=text,
            )
        ) from None
    if given.tzinfo:
        return moment, Text("“{text}” is {moment:exact_time}.", text=text, moment=moment)
    return moment, Text(
        "“{text}” is read in the time zone {zone}, which makes {moment:exact_time}.",
        text=text,
        zone=str(zone),
        moment=moment,
    )


def _moment(text: str, origin: datetime, zone: tzinfo) -> datetime:
    """A time of day means its next coming, on any day or on the weekday before it."""
    day, _, rest = text.partition(" ")
    for weekday, names in enumerate(WEEKDAYS):
        if re.fullmatch(names, fold(day)) and TIME_OF_DAY.fullmatch(rest):
            coming = _moment(rest, origin, zone)
            return coming + timedelta(days=(weekday - coming.weekday()) % 7)
    if not TIME_OF_DAY.fullmatch(text):
        return datetime.fromisoformat(text)
    clock = time.fromisoformat(re.sub(r"^\d:", r"0\g<0>", text))
    local = origin.astimezone(clock.tzinfo or zone)
    has_passed = clock.replace(tzinfo=None) <= local.time()
    return datetime.combine(local.date(), clock) + timedelta(days=has_passed)


def _duration(text: str) -> timedelta | None:
    return durations.parse(LEAD.sub("", fold(text)))
