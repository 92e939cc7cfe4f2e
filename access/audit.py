"""The record of who did what. Each entry's digest covers the one before, so edits show."""

import hashlib
import json
import re
from typing import Any

from sqlalchemy import select
from sqlalchemy.orm import Session

from core import runtime
from core.clock import now
from core.names import fold
from core.text import as_data, jsonable
from db.columns import Json
from db.models import AuditEntry, Preference
from db.session import exclusive, transaction

SECRET_KEY = re.compile(r"password|secret|token|api.?key|authorization", re.IGNORECASE)

HEAD = "audit_head"
"""The last digest is kept apart too, or entries cut off the end would leave a whole chain."""


class Origin(dict[str, str]):
    """Added to each entry. The command line names the operating-system user here."""


def record(
    session: Session,
    user: str,
    action: str,
    *,
    conversation_id: str | None = None,
    environment: str | None = None,
    **details: object,
) -> None:
    """Append an entry in the caller's transaction: the deed and its record commit together."""
    exclusive(session.connection(), "audit")
    head = _head(session)
    entry = AuditEntry(
        at=now(),
        user=user,
        action=action,
        conversation_id=conversation_id,
        environment=environment,
        details=_redacted(jsonable(details | runtime.shared(Origin))),
    )
    searchable = [user, action, environment, entry.details]
    entry.folded_text = fold(json.dumps(searchable, ensure_ascii=False))
    entry.digest = _digest(entry, head)
    session.add(entry)
    session.merge(Preference(key=HEAD, value={"digest": entry.digest}))
    session.flush()


def of_conversation(conversation_id: str) -> list[AuditEntry]:
    query = select(AuditEntry).filter_by(conversation_id=conversation_id).order_by(AuditEntry.id)
    with transaction() as session:
        return list(session.scalars(query))


def details_of(entry: AuditEntry) -> Json:
    """For `localised`. A call's arguments are whatever its caller sent, so they stay as sent."""
    return {k: as_data(v) if k == "arguments" else v for k, v in entry.details.items()}


def first_altered() -> int | None:
    """The id of the first entry that was edited or removed, or that follows a removed one."""
    query = select(AuditEntry).order_by(AuditEntry.id).execution_options(yield_per=1000)
    with transaction() as session:
        head, previous, last_id = _head(session), None, 0
        reaches_head = head is None  # It need not be last: entries may be added meanwhile.
        with session.scalars(query) as entries:
            for entry in entries:
                if entry.digest != _digest(entry, previous):
                    return entry.id
                previous, last_id = entry.digest, entry.id
                reaches_head |= entry.digest == head
    return None if reaches_head else last_id + 1


def _head(session: Session) -> str | None:
    stored = session.scalar(select(Preference.value).filter_by(key=HEAD))
    return stored["digest"] if stored else None


def _digest(entry: AuditEntry, previous: str | None) -> str:
    content = [
        previous,
        entry.at.isoformat(),
        entry.user,
        entry.action,
        entry.conversation_id,
        entry.environment,
        entry.details,
    ]
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()


def _redacted(value: Any) -> Any:
    if isinstance(value, dict):
        return {k: "***" if SECRET_KEY.search(k) else _redacted(v) for k, v in value.items()}
    if isinstance(value, list):
        return [_redacted(item) for item in value]
    return value
