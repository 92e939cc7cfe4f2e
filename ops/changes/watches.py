"""What is kept about a change whose write was given up for lost. It lives in the snapshot."""

from datetime import datetime
from typing import NamedTuple

from pydantic import BaseModel
from sqlalchemy import select, update

from core.text import Text
from db import leases
from db.columns import Json
from db.models import Change, ChangeState
from db.session import transaction
from ops.changes import ledger
from ops.plan import Plan

KEY = "watch"


class LostWrite(BaseModel):
    kind: str
    key: str
    """These two are its witness in the journal."""
    is_of_rollback: bool = False


class Watch(BaseModel):
    is_rolling_back: bool = False
    lost: list[LostWrite] = []

    is_held: bool = False
    """The rollback waits half done, since a lost write would show too much if it landed after."""

    seen: Json | None = None
    """What the executor found at its last look."""
    seen_at: datetime | None = None


class Later(NamedTuple):
    """A change that was applied to the same environment during the watch."""

    plan: Plan
    is_unseen: bool


class Look(NamedTuple):
    """The outcome of one look for a lost write."""

    leftovers: list[Text] | None = None
    """What still differs after it was taken back. None if nothing has landed."""
    seen: Json | None = None


def of(change: Change) -> Watch:
    query = select(Change.snapshot[KEY]).filter_by(id=change.id)
    with transaction() as session:
        return Watch.model_validate(session.scalar(query) or {})


def amend(change: Change, **fields: object) -> None:
    """Keep these in the change's watch. It is no move of the change, and leaves its time alone."""
    watch = Watch.model_validate(dict(of(change)) | fields)
    snapshot = ledger.snapshot_of(change) | {KEY: watch.model_dump(mode="json")}
    statement = update(Change).filter_by(id=change.id)
    with transaction() as session:
        leases.confirm(session)
        session.execute(statement.values(snapshot=snapshot, updated_at=Change.updated_at))


def is_held(change: Change) -> bool:
    is_watched = change.state is ChangeState.FAILED and change.watched_until is not None
    return is_watched and of(change).is_held


def held(environment: str | None = None) -> list[Change]:
    query = select(Change).filter_by(state=ChangeState.FAILED)
    with transaction() as session:
        failed = session.scalars(query.where(Change.watched_until.is_not(None))).all()
    return [each for each in failed if environment in (None, each.environment) and is_held(each)]


def objection(change: Change) -> Text:
    return Text(
        "A request of change {id} was never answered, and would show too much if it took effect "
        "after this. Wait until that change is rolled back, or stop waiting for it on the Changes "
        "page.",
        id=change.release or change.id,
    )
