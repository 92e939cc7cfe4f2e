"""Each user's time zone, as their browser last told it."""

from contextvars import ContextVar
from datetime import UTC, tzinfo
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from core import identity
from db.models import Preference
from db.session import transaction

are_ignored = ContextVar("are_ignored", default=False)
"""For a command: a script's times must not shift when its user opens a browser elsewhere."""


def remember(user: str, name: str | None) -> None:
    if (zone := _zone(name)) and zone != of(user):
        with transaction() as session:
            session.merge(Preference(key=_key(user), value={"version": 1, "name": name}))


def of(user: str) -> ZoneInfo | None:
    if are_ignored.get():
        return None
    with transaction() as session:
        stored = session.get(Preference, _key(user))
    return _zone(stored.value["name"]) if stored else None


def current() -> tzinfo:
    """In which to read a time that names no zone: that of whoever the code works for, or UTC."""
    return of(identity.user.get() or "") or UTC


def _key(user: str) -> str:
    return f"time_zone:{user}"


def _zone(name: str | None) -> ZoneInfo | None:
    try:
        return ZoneInfo(name) if name else None
    except (ZoneInfoNotFoundError, ValueError, OSError):
        return None
