"""Our own changes as versions, from the ledger.

Their snapshots also hold what they overwrote, so an edit that no reading saw is not lost.
"""

from datetime import datetime, timedelta

from sqlalchemy import select
from sqlalchemy.orm import Session

from core.clock import now
from db.models import Change, ChangeState, Mirror, MirroredAsset
from db.session import exclusive, transaction
from ops.changes import ledger
from ops.changes.payload import EXECUTOR, Payload, Snapshot
from ops.kinds.datasets import SURROUNDINGS
from ops.kinds.fields import moment
from ops.mirror import versions
from ops.mirror.authors import last_save
from ops.mirror.versions import Origin
from ops.objects import State

LONGEST_WAIT = timedelta(days=2)
"""From a plan to the end of its change."""

MOST_AT_FIRST = 50


def replay(mirror: Mirror, *, requester: str | None) -> None:
    """With a `requester`, only theirs: under "Own sign-in" the others' are not theirs to see."""
    query = select(Change).filter_by(server=mirror.server, executor=EXECUTOR)
    query = query.where(Change.state.in_([ChangeState.APPLIED, ChangeState.ROLLED_BACK]))
    query = query.filter_by(requester=requester) if requester else query
    if mirror.listed_at:
        query = query.where(Change.created_at > mirror.listed_at - LONGEST_WAIT)
    with transaction() as session:
        recent = session.scalars(query.order_by(Change.updated_at)).all()
    for change in recent if mirror.listed_at else recent[-MOST_AT_FIRST:]:
        if change.id not in mirror.changes_seen:
            _replay(mirror, change)
    mirror.changes_seen = [change.id for change in recent]


def under_way(mirror: Mirror, environment: str) -> dict[str, datetime]:
    """The assets on which a reading may have seen steps of a change of ours, and since when."""
    ended = ledger.written_since(environment, (mirror.listed_at or now()) - timedelta(minutes=1))
    return {
        uuid: change.created_at
        for change in [*ledger.being_applied(environment), *ended]
        if change.executor == EXECUTOR and change.id not in mirror.changes_seen
        for uuid in Payload.model_validate(ledger.plan_of(change).payload).touched
    }


def _replay(mirror: Mirror, change: Change) -> None:
    payload = Payload.model_validate(ledger.plan_of(change).payload)
    before = Snapshot.model_validate(ledger.snapshot_of(change)).before
    ours = versions.origin_of(change)
    with transaction() as session:
        exclusive(session.connection(), mirror.id)
        entries = versions.entries(session, mirror.id, payload.touched)
        for uuid, kind in payload.touched.items():
            old, new = before.assets.get(uuid), payload.write.assets.get(uuid)
            entry = entries.get(uuid)
            if entry is None:
                name = (before.names | payload.write.names)[uuid]
                entry = MirroredAsset(mirror=mirror.id, uuid=uuid, kind=kind, name=name, version=0)
                entry.last_save = {}
                session.add(entry)
            entry.stale_at = now()
            _forget_steps(session, entry, change, before)
            if change.state is ChangeState.ROLLED_BACK:
                continue
            if not versions.holds(versions.latest(session, entry), old, before.access.get(uuid)):
                saved = moment(payload.seen[uuid].changed_on) if uuid in payload.seen else None
                earlier = _unseen(change, saved, mirror.listed_at if entry.version else None)
                versions.add(session, entry, old, before.access.get(uuid), earlier)
            if (
                old and new
            ):  # A change states no more of a dataset's rules and order than it alters.
                kept = {key: old.content[key] for key in SURROUNDINGS if key in old.content}
                new = new.holding(kept | new.content)
            versions.add(session, entry, new, payload.write.access.get(uuid), ours)
            entry.read_at = change.updated_at
            entry.last_save = last_save(change.updated_at.isoformat(), new, {})
        mirror.changes_seen = [*mirror.changes_seen, change.id]
        session.get_one(Mirror, mirror.id).changes_seen = mirror.changes_seen


def _unseen(change: Change, saved: datetime | None, listed_at: datetime | None) -> Origin:
    """Of what the change overwrote. Its time of change counts only if that lies in the gap."""
    if listed_at is None:
        return Origin(min(saved or change.created_at, change.created_at), is_first_sight=True)
    if saved and listed_at < saved < change.created_at:
        return Origin(saved)
    return Origin(change.created_at, after=min(listed_at, change.created_at))


def _forget_steps(session: Session, entry: MirroredAsset, change: Change, before: State) -> None:
    """What a reading saw while the change was being applied is no version of its own."""
    old, access = before.assets.get(entry.uuid), before.access.get(entry.uuid)
    while (version := versions.latest(session, entry)) and not version.change_id:
        if version.seen_at < change.created_at or versions.holds(version, old, access):
            return
        versions.drop_latest(session, entry, version)
