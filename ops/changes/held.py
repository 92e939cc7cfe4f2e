"""Rollbacks that wait half done, since a lost write could yet land and show too much.

Such a change is `failed`, is watched, and has what its executor left in place in its snapshot.
"""

from sqlalchemy import select

from core.text import Text
from db.models import Change, ChangeState
from db.session import transaction
from ops.changes import ledger
from ops.plan import Plan

KEY = "held"


def is_held(change: Change) -> bool:
    is_watched = change.state is ChangeState.FAILED and change.watched_until is not None
    return is_watched and bool(ledger.snapshot_of(change).get(KEY))


def everywhere() -> list[Change]:
    query = select(Change).filter_by(state=ChangeState.FAILED)
    with transaction() as session:
        failed = session.scalars(query.where(Change.watched_until.is_not(None))).all()
    return list(filter(is_held, failed))


def plans(environment: str) -> dict[str, Plan]:
    """Return the plans of those that are held there, by their changes' ids."""
    return {c.id: ledger.plan_of(c) for c in everywhere() if c.environment == environment}


def objection(change_id: str) -> Text:
    return Text(
        "A request of change {id} was never answered, and would show too much if it landed after "
        "this. Wait until that change is rolled back, or stop waiting for it on the Changes page.",
        id=change_id,
    )
