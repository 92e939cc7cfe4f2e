"""Each user's time zone, as their browser last told it, or else as their terminal has it."""

import os
from contextvars import ContextVar
from datetime import UTC, tzinfo
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from core import identity
from db.models import Preference
from db.session import transaction

_of_terminal: ContextVar[ZoneInfo | None] = ContextVar("zone_of_terminal", default=None)


def fall_back_on_terminal() -> None:
    """Let a command use this computer's zone for a user whose browser has told none."""
    name = os.environ.get("TZ", "").lstrip(":") or os.path.realpath("/etc/localtime")
    _of_terminal.set(_zone(name.rpartition("zoneinfo/")[2]))


def remember(user: str, name: str | None) -> None:
    if (zone := _zone(name)) and zone != of(user):
        with transaction() as session:
            session.merge(Preference(key=_key(user), value={"version": 1, "name": name}))


def of(user: str) -> ZoneInfo | None:
    with transaction() as session:
        stored = session.get(Preference, _key(user))
    return _zone(stored.value["name"]) if stored else _of_terminal.get()


def current() -> tzinfo:
    """In which to read a time that names no zone: that of whoever the code works for, or UTC."""
    user = identity.user.get()
    return (of(user) if user else None) or UTC


def _key(user: str) -> str:
    return f"time_zone:{user}"


def _zone(name: str | None) -> ZoneInfo | None:
    try:
        return ZoneInfo(name) if name else None
    except (ZoneInfoNotFoundError, ValueError, OSError):
        return None
