"""Who changed what, and who approved it: one row for each change of the ledger."""

from sqlalchemy import ColumnElement, or_, select

from access.audit_search import Filter
from access.readers import LEAST_ROLE, Topic
from access.roles import require
from core import runtime
from core.names import fold, some
from core.text import Text
from db.columns import Json
from db.models import Change
from db.session import transaction
from ops.changes import ledger

MOST_NAMED = 6


class _Contents(dict[str, tuple[Text, list[str]]]):
    """Each change's title and its objects' names. A stored plan is large, and never changes."""


def find(user: str, wanted: Filter) -> list[Json]:
    """Of those that were carried out or tried, newest first. `user` is either of the two people."""
    require(user, LEAST_ROLE[Topic.AUDIT])
    query = select(Change).where(*_conditions(wanted)).order_by(Change.updated_at.desc())
    with transaction() as session:
        changes = session.scalars(query).all()
        with_undos = set(session.scalars(select(Change.undoes).distinct()))
    words = fold(wanted.words).split()
    return [
        row
        for change in changes
        for row in [
            _row(change, is_undone=change.id in with_undos and bool(ledger.undo_of(change)))
        ]
        for text in [fold(" ".join(map(str, [change.tool, *row.values()])))]
        if all(word in text for word in words)
    ]


def in_short(row: Json) -> Json:
    return row | {"objects": some(row["objects"], MOST_NAMED)}


def _conditions(wanted: Filter) -> list[ColumnElement[bool]]:
    found: list[ColumnElement[bool]] = [Change.executor.is_not(None), Change.release.is_(None)]
    found += [Change.state.in_(ledger.WRITTEN)]
    if name := wanted.user and wanted.user.lower():
        found.append(or_(Change.requester == name, Change.decider == name))
    if wanted.environment:
        spanning = select(Change.release).filter_by(environment=wanted.environment).correlate(None)
        found.append((Change.environment == wanted.environment) | Change.id.in_(spanning))
    found += [Change.updated_at >= wanted.since] if wanted.since else []
    return found + ([Change.updated_at < wanted.before] if wanted.before else [])


def _row(change: Change, *, is_undone: bool) -> Json:
    known = runtime.shared(_Contents)
    if change.id not in known:
        query = select(Change.plan["title"], Change.plan["objects"]).filter_by(id=change.id)
        with transaction() as session:
            title, objects = session.execute(query).one()
        known[change.id] = Text.load(title), [each["name"] for each in objects]
    title, names = known[change.id]
    return {
        "at": change.updated_at,
        "environment": change.environment,
        "title": title,
        "status": "undone" if is_undone else change.state.value,
        "requester": change.requester,
        "approver": change.decider,
        "objects": names,
        "change_id": change.id,
    }
