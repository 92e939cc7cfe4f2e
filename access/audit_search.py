"""Finding entries of the audit log."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import ColumnElement, and_, func, or_, select

from access import audit, time_zones
from access.readers import LEAST_ROLE, Topic
from access.roles import require
from core import durations
from core.clock import now
from core.errors import InvalidInput
from core.names import fold
from core.text import Text, localised, tr
from db.columns import Json
from db.models import AuditEntry, FormerName, Server
from db.session import transaction

ZONED = re.compile(r"(z|utc|[T ][\d:.]+[-+][\d:]+)\s*$", re.IGNORECASE)
SHOWN_OF_A_HASH = 12
"""Enough to tell plans apart. An export has all of it."""


@dataclass(frozen=True)
class Filter:
    words: str = ""
    user: str | None = None
    action: str | None = None
    environment: str | None = None
    since: datetime | None = None
    before: datetime | None = None

    def conditions(self) -> list[ColumnElement[bool]]:
        """An environment's name also finds the entries from when it had another."""
        with transaction() as session:
            renamed = session.scalars(select(FormerName)).all()
        found = [_with_word(word, renamed) for word in fold(self.words).split()]
        found += [_on_environment(self.environment, renamed)] if self.environment else []
        found += [AuditEntry.user == self.user.lower()] if self.user else []
        # An undo is applied too, although its entry has a word of its own.
        actions = [self.action, *["undone"] * (self.action == "applied")]
        found += [AuditEntry.action.in_(actions)] if self.action else []
        found += [AuditEntry.at >= self.since] if self.since else []
        return found + ([AuditEntry.at < self.before] if self.before else [])


def find(user: str, wanted: Filter, *, limit: int, offset: int = 0) -> tuple[list[AuditEntry], int]:
    """A page of entries, newest first, and how many there are in all."""
    require(user, LEAST_ROLE[Topic.AUDIT])
    conditions = wanted.conditions()
    page = select(AuditEntry).where(*conditions).order_by(AuditEntry.id.desc())
    with transaction() as session:
        total = session.scalar(select(func.count(AuditEntry.id)).where(*conditions)) or 0
        return list(session.scalars(page.limit(limit).offset(offset))), total


def actions() -> list[str]:
    with transaction() as session:
        return sorted(session.scalars(select(AuditEntry.action).distinct()))


def environments() -> list[str]:
    """Return the names under which anything was recorded, those of removed environments too."""
    logged = select(AuditEntry.environment).where(AuditEntry.environment.is_not(None))
    with transaction() as session:
        names = set(session.scalars(logged.distinct())) - {
            *session.scalars(select(FormerName.name))
        }
        names |= {*session.scalars(select(Server.environment))}
    return sorted(filter(None, names))


def row(entry: AuditEntry) -> Json:
    return {
        "id": entry.id,
        "at": entry.at,
        "user": entry.user,
        "event": entry.action,
        "environment": entry.environment,
        "details": ", ".join(f"{key}: {_as_text(value)}" for key, value in fields(entry)),
        "conversation_id": entry.conversation_id,
    }


def fields(entry: AuditEntry) -> list[tuple[str, Any]]:
    """Return the details that have a value, with nested ones brought up among the rest."""
    return list(_flattened(_for_reading(localised(audit.details_of(entry)))))


def read_since(text: str) -> datetime:
    """A day, or a time that names no zone, is the user's own."""
    zone = time_zones.current()
    midnight = now().astimezone(zone).replace(hour=0, minute=0, second=0, microsecond=0)
    if fold(text) in ("today", "yesterday"):
        return midnight - timedelta(days=fold(text) == "yesterday")
    try:
        if (age := _age(text)) is not None:
            return now() - age
        moment = datetime.fromisoformat(re.sub(r"(?i) ?utc$", "Z", text.strip()))
    except (ValueError, OverflowError):
        raise InvalidInput(
            Text(
                "“{text}” is not a time. Give a date such as 2026-01-31, or an age such as 7d.",
                text=text,
            )
        ) from None
    return moment if moment.tzinfo else moment.replace(tzinfo=zone)


def how_read(text: str | None) -> list[Text]:
    """Say in which zone `read_since` takes the text, if that depends on the user."""
    if not text or _age(text) is not None:
        return []
    moment, zone = read_since(text), time_zones.current()
    if ZONED.search(text):
        return []
    return [
        Text(
            "“{text}” is read in the time zone {zone}, which makes {moment:exact_time}.",
            text=text,
            zone=str(zone),
            moment=moment,
        )
    ]


def _age(text: str) -> timedelta | None:
    return durations.parse(fold(text).removesuffix(" ago"))


def _with_word(word: str, renamed: Sequence[FormerName]) -> ColumnElement[bool]:
    text = AuditEntry.folded_text
    earlier = [
        _during(former, text.contains(f'"{fold(former.name)}"', autoescape=True))
        for former in renamed
        if fold(former.environment) == word
    ]
    return or_(text.contains(word, autoescape=True), *earlier)


def _on_environment(name: str, renamed: Sequence[FormerName]) -> ColumnElement[bool]:
    earlier = [
        _during(former, AuditEntry.environment == former.name)
        for former in renamed
        if former.environment == name
    ]
    return or_(AuditEntry.environment == name, *earlier)


def _during(former: FormerName, condition: ColumnElement[bool]) -> ColumnElement[bool]:
    return and_(condition, AuditEntry.at.between(former.since, former.until))


def _for_reading(details: Json) -> Json:
    accounts = details.get("superset_accounts", {})
    return details | {
        "plan_hash": details.get("plan_hash", "")[:SHOWN_OF_A_HASH],
        "superset_accounts": {
            tr("account on {name}", name=place): name for place, name in accounts.items()
        },
    }


def _flattened(details: Json) -> Iterator[tuple[str, Any]]:
    for key, value in details.items():
        if isinstance(value, dict):
            yield from _flattened(value)
        elif value not in (None, "", []):
            yield key, value


def _as_text(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
