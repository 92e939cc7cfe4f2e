"""The first step of a reading: what the lists say has come, gone or moved."""

from collections.abc import Collection, Iterator, Mapping
from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, delete, insert, or_, select, update
from sqlalchemy.orm import Session

from core import parallel
from core.clock import now
from core.steps import batches
from db.columns import Json
from db.models import AssetReference, AssetVersion, Mirror, MirroredAsset
from db.session import exclusive, transaction
from ops.kinds.fields import moment, without
from ops.live import Instance
from ops.mirror import stored_rows, versions
from ops.mirror.authors import Authors
from ops.mirror.versions import KEYS_IN_A_QUERY, Origin
from ops.objects import KINDS, Kind
from ops.superset import activity
from ops.superset.reader import Lists
from ops.superset.rest import relisting

SAME_SECOND = timedelta(seconds=2)
"""MySQL keeps whole seconds, so the newest row can change again without its time showing it."""


def bring_up_to_date(
    mirror: Mirror, instance: Instance, *, whole: bool, forgets_the_gone: bool
) -> Lists:
    """`forgets_the_gone` is for an account that cannot tell a deletion from a loss of access."""
    began, known = now(), stored_rows.stored(mirror)
    last = mirror.listed_at or began
    with transaction() as session:
        doubtful = _where(session, mirror, MirroredAsset.stale_at > last)
        unlisted = _where(
            session, mirror, MirroredAsset.row.is_(None), MirroredAsset.fingerprint.is_not(None)
        )
    present, besides = parallel.both(
        lambda: instance.superset.relisted(known, doubtful, whole=whole),
        lambda: (_others(mirror, instance), _recoloured(mirror, instance, known)),
    )
    others, recoloured = besides
    before, after = _differing(known, present), _differing(present, known)
    old, new = _by_uuid(before), _by_uuid(after)
    authors = Authors(instance, last, began)
    gone = {
        uuid: authors.of_deletion(old[uuid][0], old[uuid][1]["id"])
        if uuid in old
        else Origin(began, last)
        for uuid in (old.keys() | unlisted) - new.keys()
    }
    with transaction() as session:
        exclusive(session.connection(), mirror.id)
        _note_rows(session, mirror, new, present, began, are_new=not forgets_the_gone)
        _note_deletions(session, mirror, gone, forgets=forgets_the_gone)
        stale = {*recoloured, *_relinked(before, after, present)}
        stale |= _referring(session, mirror, gone, old, new, others)
        if mirror.address != instance.superset.address:  # Links to it are stored without it.
            stale |= _by_uuid(present).keys()
        mark_stale(session, mirror, stale, began)
        session.add(mirror)
        mirror.listed_at, mirror.lists = began, others
        mirror.address, mirror.account = instance.superset.address, instance.superset.account
        if whole or all(len(rows) <= relisting.PAGE for rows in known.values()):
            mirror.swept_at = began
    stored_rows.keep(mirror, present)
    return present


def mark_stale(session: Session, mirror: Mirror, uuids: Collection[str], at: datetime) -> None:
    statement = update(MirroredAsset).filter_by(mirror=mirror.id).where(MirroredAsset.stale_at < at)
    for batch in batches(list(uuids), KEYS_IN_A_QUERY):
        session.execute(statement.where(MirroredAsset.uuid.in_(batch)).values(stale_at=at))


def forget(session: Session, mirror: str, uuids: Collection[str]) -> None:
    for batch in batches(list(uuids), KEYS_IN_A_QUERY):
        for table in (AssetReference, AssetVersion, MirroredAsset):
            session.execute(delete(table).filter_by(mirror=mirror).where(table.uuid.in_(batch)))


def _others(mirror: Mirror, instance: Instance) -> Json:
    """None stands for a list that the account may not read."""
    with transaction() as session:
        named = session.scalars(select(AssetReference.kind).filter_by(mirror=mirror.id).distinct())
        kinds = ["database", "row_rule", *sorted({"layer", "theme"}.intersection(named))]
    inventory = instance.inventory
    return {
        kind: [without(row, "changed_on_delta_humanized") for row in inventory.by_id(kind).values()]
        if inventory.is_open(kind)
        else None
        for kind in kinds
    }


def _recoloured(mirror: Mirror, instance: Instance, known: Lists) -> list[str]:
    """This call can set a dashboard's colours without moving its time of change."""
    if mirror.listed_at is None:
        return []
    calls = instance.superset.activity.calls(activity.RECOLOURINGS, mirror.listed_at)
    return [known["dashboard"][key]["uuid"] for _, key in calls if key in known["dashboard"]]


def _note_rows(
    session: Session,
    mirror: Mirror,
    moved: Mapping[str, tuple[Kind, Json]],
    present: Lists,
    began: datetime,
    *,
    are_new: bool,
) -> None:
    """`are_new` if a row that was not listed the last time did not exist then."""
    if not moved:
        return
    newest = {
        kind: max((row["changed_on_utc"] or "" for row in rows.values()), default="")
        for kind, rows in present.items()
    }

    def values(uuid: str) -> Json:
        kind, row = moved[uuid]
        changed_on = moment(row["changed_on_utc"])
        is_doubtful = changed_on and not changed_on.microsecond
        grace = (
            SAME_SECOND if is_doubtful and row["changed_on_utc"] == newest[kind] else timedelta()
        )
        key = {"mirror": mirror.id, "uuid": uuid}
        return key | {"kind": kind, "name": row["name"], "row": row, "stale_at": began + grace}

    known = _where(session, mirror)
    absent = {"absent_at": mirror.listed_at.isoformat()} if mirror.listed_at and are_new else {}
    for batch in batches([uuid for uuid in moved if uuid not in known], KEYS_IN_A_QUERY):
        session.execute(insert(MirroredAsset), [values(k) | {"last_save": absent} for k in batch])
    for batch in batches([uuid for uuid in moved if uuid in known], KEYS_IN_A_QUERY):
        session.execute(update(MirroredAsset), list(map(values, batch)))


def _note_deletions(
    session: Session, mirror: Mirror, gone: Mapping[str, Origin], *, forgets: bool
) -> None:
    for uuid, entry in versions.entries(session, mirror.id, gone).items():
        if forgets or not entry.version:
            forget(session, mirror.id, [uuid])
            continue
        entry.row = entry.problem = None
        if entry.fingerprint:
            versions.add(session, entry, None, None, gone[uuid])


def _relinked(before: Lists, after: Lists, present: Lists) -> Iterator[str]:
    """The dashboards that have gained or lost a chart, from the rows that differ."""

    def links(lists: Lists) -> set[tuple[int, str]]:
        return {
            (link["id"], row["uuid"])
            for row in lists["chart"].values()
            for link in row["dashboards"]
        }

    for number, _chart in links(before) ^ links(after):
        if number in present["dashboard"]:
            yield present["dashboard"][number]["uuid"]


def _referring(
    session: Session,
    mirror: Mirror,
    gone: Collection[str],
    old: Mapping[str, tuple[Kind, Json]],
    new: Mapping[str, tuple[Kind, Json]],
    others: Json,
) -> set[str]:
    """The assets whose canonical form may have changed with something else."""
    renumbered = [
        uuid for uuid in old.keys() & new.keys() if old[uuid][1]["id"] != new[uuid][1]["id"]
    ]
    kinds = [kind for kind, rows in others.items() if rows != mirror.lists.get(kind, [])]
    # Every dataset names a database, and any of them may have or inherit a rule.
    kinds += ["database"] if "row_rule" in kinds else []
    conditions: list[ColumnElement[bool]] = [AssetReference.kind.in_(kinds)]
    if new.keys() - old.keys():  # An id can be given out again.
        conditions.append(AssetReference.role == "dangling")
    query = select(AssetReference.uuid).filter_by(mirror=mirror.id)
    found = set(session.scalars(query.where(or_(*conditions))))
    for batch in batches([*gone, *renumbered], KEYS_IN_A_QUERY):
        found.update(session.scalars(query.where(AssetReference.key.in_(batch))))
    return found


def _where(session: Session, mirror: Mirror, *conditions: ColumnElement[bool]) -> set[str]:
    query = select(MirroredAsset.uuid).filter_by(mirror=mirror.id).where(*conditions)
    return set(session.scalars(query))


def _differing(lists: Lists, other: Lists) -> Lists:
    """Return the rows that the other lists lack, or have otherwise. Mostly there are few."""

    def of(rows: Mapping[int, Json], others: Mapping[int, Json]) -> dict[int, Json]:
        return {
            number: row
            for number, row in rows.items()
            if (its := others.get(number)) is not row and its != row
        }

    return {kind: of(lists[kind], other[kind]) for kind in KINDS}


def _by_uuid(lists: Lists) -> dict[str, tuple[Kind, Json]]:
    return {row["uuid"]: (kind, row) for kind in KINDS for row in lists[kind].values()}
