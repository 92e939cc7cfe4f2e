"""Each user's time zone, as their browser last told it."""

from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from db.models import Preference
from db.session import transaction


def remember(user: str, name: str | None) -> None:
    if (zone := _zone(name)) and zone != of(user):
        with transaction() as session:
            session.merge(Preference(key=_key(user), value={"version": 1, "name": name}))


def of(user: str) -> ZoneInfo | None:
    with transaction() as session:
        stored = session.get(Preference, _key(user))
    return _zone(stored.value["name"]) if stored else None


def _key(user: str) -> str:
    return f"time_zone:{user}"


def _zone(name: str | None) -> ZoneInfo | None:
    try:
        return ZoneInfo(name) if name else None
    except (ZoneInfoNotFoundError, ValueError, OSError):
        return None
