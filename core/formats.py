"""Numbers, plural forms, times and durations as each language writes them.

Babel is imported where it is used, because every command and child process imports this module.
"""

from collections.abc import Callable
from contextvars import ContextVar
from datetime import UTC, datetime, timedelta, tzinfo
from typing import Any

from pydantic_core import SchemaValidator, core_schema

PLURAL_FORMS = {"en": ("one", "other"), "ru": ("one", "few", "many"), "zh": ("other",)}
"""The forms that a template lists in each language, in order, by their names in CLDR."""

DURATION_UNITS = {"day": 86400, "hour": 3600, "minute": 60, "second": 1}

readers_zone: ContextVar[tzinfo] = ContextVar("readers_zone", default=UTC)
"""Only a page sets it, so that its sentences agree with its tables."""

_read_duration = SchemaValidator(core_schema.timedelta_schema()).validate_python


def counted(value: float | list[Any], forms: list[str], locale: str) -> str:
    """Return the form that goes with a number, or a list's length, with the number for `#`."""
    from babel import Locale
    from babel.numbers import format_decimal

    count = len(value) if isinstance(value, list) else value
    by_name = dict(zip(PLURAL_FORMS[locale], forms, strict=False))
    name = Locale.parse(locale).plural_form(int(count) if count == int(count) else count)
    # Russian's fourth form, for fractions, is spelt as its second: 1,5 секунды.
    form = by_name.get(name) or by_name.get("few", forms[0])
    return form.replace("#", format_decimal(count, locale=locale, decimal_quantization=False))


def compact(number: float, locale: str) -> str:
    from babel.numbers import format_compact_decimal

    return format_compact_decimal(number, locale=locale, fraction_digits=2)


def joined(items: list[Any], locale: str) -> str:
    from babel.lists import format_list

    return format_list(list(map(str, items)), locale=locale)


def percent(share: float, locale: str) -> str:
    from babel.numbers import format_percent

    return format_percent(round(share, 3), locale=locale, decimal_quantization=False)


def day(moment: datetime, locale: str) -> str:
    from babel.dates import format_date

    return format_date(moment.date(), locale=locale)


def day_and_time(moment: datetime, locale: str, clock: str = "%H:%M") -> str:
    """Write a moment in its own time zone, on the 24-hour clock that cron and logs use."""
    from babel.dates import get_datetime_format

    pattern = str(get_datetime_format(locale=locale))
    return pattern.format(moment.strftime(clock), day(moment, locale))


def duration(span: timedelta, locale: str) -> str:
    """Write a duration to the second, in short units, which fit any grammatical case."""
    from babel.units import format_unit

    left, amounts = round(abs(span).total_seconds()), {}
    for unit, seconds in DURATION_UNITS.items():
        amounts[unit], left = divmod(left, seconds)
    shown = {unit: amount for unit, amount in amounts.items() if amount} or {"second": 0}
    return " ".join(
        format_unit(amount, f"duration-{unit}", "short", locale=locale)
        for unit, amount in shown.items()
    )


def ago(span: timedelta, locale: str) -> str:
    from babel.dates import format_timedelta

    return format_timedelta(-span, threshold=1.5, add_direction=True, locale=locale)


def _in_utc(stored: str) -> datetime:
    moment = datetime.fromisoformat(stored)
    return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)


def _time(stored: str, locale: str) -> str:
    return day_and_time(_in_utc(stored).astimezone(readers_zone.get()), locale, "%H:%M %Z")


STYLES: dict[str, Callable[[Any, str], str]] = {
    "date": lambda value, locale: day(_in_utc(value), locale),
    "time": _time,
    "exact_time": lambda value, locale: day_and_time(_in_utc(value), locale, "%H:%M:%S UTC"),
    "duration": lambda value, locale: duration(_read_duration(value), locale),
    "ago": lambda value, locale: ago(_read_duration(value), locale),
    "percent": percent,
    "compact": compact,
    "list": joined,
}
"""By the name that a placeholder gives it, how to write a value that has been stored as JSON."""
