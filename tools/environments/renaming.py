"""Giving an environment another name, in one transaction.

The audit log, backups and stored plans cannot be rewritten. They are found by the former name, or
by the identity of the server.
"""

from sqlalchemy import delete, func, insert, select, update
from sqlalchemy.orm import Session

from access import audit
from access.roles import require
from core.clock import now
from core.errors import Refused
from core.names import fold
from core.text import Text
from db import leases
from db.columns import Base
from db.models import (
    AuditEntry,
    Change,
    ChangeState,
    Environment,
    FormerName,
    Job,
    JobState,
    Role,
    Schedule,
)
from db.session import exclusive, transaction
from ops import environments
from ops.changes import ledger
from ops.environments import locking
from tools.environments import mentions
from tools.jobs import queue, steps


def rename(user: str, name: str, new_name: str) -> Environment:
    require(user, Role.ADMIN)
    old, new = environments.get(name).name, environments.valid_name(new_name)
    if fold(new) != fold(old) or new == old:
        environments.check_unused(new)
    steps.close_abandoned()
    is_served = queue.is_any_server_up()
    with locking.holding(old), transaction() as session:
        exclusive(session.connection(), "audit")
        leases.confirm(session)
        _check_idle(session, old, is_served=is_served)
        _rename_rows(session, old, new)
        _rename_arguments(session, old, new)
        _remember(session, old, new)
        audit.record(session, user, "environment_renamed", environment=new, former_name=old)
    return environments.get(new)


def _check_idle(session: Session, name: str, *, is_served: bool) -> None:
    """A running job has read the name already. One whose server died will begin again."""
    started = mentions.calls(session, Job, name, Job.state == JobState.RUNNING)
    if running := [job for job in started if job.inline or is_served]:
        raise Refused(
            Text(
                "The job {id} is running on {name}. Wait for it, or cancel it on the Overview "
                "page.",
                id=running[0].id,
                name=name,
            )
        )


def _rename_rows(session: Session, old: str, new: str) -> None:
    """Every column called `environment` follows, so a table that is added later is not missed."""
    # The name is a key that other rows refer to, so both names must exist while they move.
    row = session.execute(select(Environment.__table__).filter_by(name=old)).mappings().first()
    namesake = session.get(Environment, new)
    if row is None or namesake:
        raise Refused(environments.EDITED_MEANWHILE)
    session.execute(insert(Environment).values({**row, "name": new}))
    for table in Base.metadata.sorted_tables:
        if "environment" in table.c and table is not AuditEntry.__table__:
            unmoved = {column.name: column for column in table.c if column.onupdate is not None}
            statement = update(table).where(table.c.environment == old)
            session.execute(statement.values(environment=new, **unmoved))
    session.execute(delete(Environment).filter_by(name=old))


def _rename_arguments(session: Session, old: str, new: str) -> None:
    is_open = Change.state.in_([*ledger.UNWRITTEN, ChangeState.APPLYING])
    calls: list[Change | Job | Schedule] = [
        *mentions.calls(session, Change, old, is_open),
        *mentions.calls(session, Job, old),
        *mentions.calls(session, Schedule, old),
    ]
    for call in calls:
        call.arguments = call.arguments | dict.fromkeys(mentions.arguments(call, old), new)


def _remember(session: Session, old: str, new: str) -> None:
    last_renamed = session.scalar(select(func.max(FormerName.until)).filter_by(environment=new))
    since = last_renamed or session.get_one(Environment, new).created_at
    session.add(FormerName(environment=new, name=old, since=since, until=now()))
