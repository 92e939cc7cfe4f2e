"""The second step of a reading: the definitions of the assets that are stale."""

import time
from collections.abc import Collection, Iterator, Mapping
from contextlib import nullcontext
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from itertools import islice
from typing import cast

from sqlalchemy import ColumnElement, and_, or_, select, update

from core import steps
from core.clock import now
from core.text import Text
from db import leases
from db.columns import Json
from db.models import Mirror, MirroredAsset
from db.session import exclusive, transaction
from ops.kinds.fields import moment
from ops.live import Instance
from ops.mirror import lists, own_rules, versions
from ops.mirror.authors import Authors, is_saved, last_save
from ops.mirror.versions import Origin
from ops.objects import Access, Asset, Kind, Scope
from ops.superset import Rejected, UnexpectedReply
from ops.superset.resources import EXPORTED_AT_ONCE

DAY = timedelta(days=1)
RETRY_AFTER = timedelta(minutes=10)
FEW = 100
"""So many are read at once. For more, a reader waits for whoever is at it already."""


def is_stale(listed_at: datetime, older_than: timedelta = DAY) -> ColumnElement[bool]:
    read_at = MirroredAsset.read_at
    is_due = or_(
        read_at < MirroredAsset.stale_at,
        read_at < listed_at - older_than,
        and_(MirroredAsset.problem.is_not(None), read_at < listed_at - RETRY_AFTER),
    )
    return MirroredAsset.row.is_not(None) & (read_at.is_(None) | (read_at < listed_at) & is_due)


def lease_name(mirror: Mirror) -> str:
    return f"mirror-definitions:{mirror.id}"


@dataclass
class _Reading:
    assets: dict[str, Asset] = field(default_factory=dict)
    access: dict[str, Access] = field(default_factory=dict)
    colours: dict[str, Json] = field(default_factory=dict)
    problems: dict[str, Text] = field(default_factory=dict)
    """Why some could not be read."""

    def __or__(self, other: "_Reading") -> "_Reading":
        return _Reading(
            self.assets | other.assets,
            self.access | other.access,
            self.colours | other.colours,
            self.problems | other.problems,
        )


class Refresher:
    """`instance` has the mirror's lists, so that all it reads counts as of their time."""

    def __init__(self, mirror: Mirror, instance: Instance) -> None:
        assert mirror.listed_at is not None
        self._mirror = mirror
        self._instance = instance
        self._listed_at = mirror.listed_at

    def read_stale(
        self,
        only: Collection[str] | None = None,
        progress: steps.Progress = steps.unwatched,
        *,
        older_than: timedelta = DAY,
        most_parts: int | None = None,
    ) -> None:
        total = len(pending := self._pending(only, older_than))
        lease = None
        while len(pending) > FEW and not (lease := leases.acquire(lease_name(self._mirror))):
            progress(max(0, total - len(pending)), total)
            time.sleep(1)
            pending = self._pending(only, older_than)
        with lease or nullcontext():
            done = max(0, total - len(pending))
            for part in islice(self._parts(pending), most_parts):
                progress(done, total)
                self._store(part, self._read(part))
                done += len(part)

    def check_datasets(self, only: Collection[str] | None = None) -> None:
        """Deleting a column or a metric leaves no trace in any list, nor in the event log."""
        entry = MirroredAsset
        ours = entry.mirror == self._mirror.id, entry.read_at < self._listed_at
        sound = entry.row.is_not(None), entry.problem.is_(None), ~is_stale(self._listed_at)
        query = select(entry.uuid, entry.fingerprint).where(entry.kind == "dataset", *ours, *sound)
        with transaction() as session:
            known = {k: v for k, v in session.execute(query) if only is None or k in only}
        for batch in steps.batches(sorted(known), EXPORTED_AT_ONCE["dataset"]):
            self._instance.forget_definitions()
            try:
                rows = self._instance.inventory.by_key("dataset")
                found = self._instance.superset.assets(
                    "dataset", [rows[k] for k in batch if k in rows]
                )
            except (Rejected, UnexpectedReply):
                found = []  # Reading them says which is at fault.
            same = {each.uuid for each in found if each.fingerprint() == known[each.uuid]}
            with transaction() as session:
                exclusive(session.connection(), self._mirror.id)
                lists.mark_stale(session, self._mirror, set(batch) - same, self._listed_at)
                confirmed = update(entry).where(entry.uuid.in_(same), *ours, *sound)
                session.execute(confirmed.values(read_at=self._listed_at))

    def _pending(self, only: Collection[str] | None, older_than: timedelta) -> dict[str, Kind]:
        query = select(MirroredAsset.uuid, MirroredAsset.kind).filter_by(mirror=self._mirror.id)
        with transaction() as session:
            found = session.execute(query.where(is_stale(self._listed_at, older_than))).all()
        return {
            uuid: cast(Kind, kind)
            for uuid, kind in found
            if (only is None or uuid in only) and uuid in self._instance.inventory.by_key(kind)
        }

    def _parts(self, pending: Scope) -> Iterator[Scope]:
        """The export of a dashboard brings its charts along."""
        rest, inventory = dict(pending), self._instance.inventory
        for kind, at_once in EXPORTED_AT_ONCE.items():
            for batch in steps.batches([uuid for uuid in rest if rest[uuid] == kind], at_once):
                boards = [
                    inventory.by_key(kind)[uuid]["id"] for uuid in batch if kind == "dashboard"
                ]
                charts = [
                    uuid
                    for number in boards
                    for uuid in inventory.charts.on_dashboard(number).values()
                ]
                yield {
                    uuid: rest.pop(uuid)
                    for uuid in dict.fromkeys([*batch, *charts])
                    if uuid in rest
                }

    def _read(self, part: Scope) -> _Reading:
        """One asset that Superset cannot export does not keep the others from being read."""
        self._instance.forget_definitions()
        try:
            assets = self._instance.fetch(part).assets
            access = {uuid: self._instance.access_of(part[uuid], uuid) for uuid in assets}
            return _Reading(assets, access, self._instance.superset.cached_colours)
        except (Rejected, UnexpectedReply) as error:
            if isinstance(error, Rejected) and error.status not in (403, 404, 422, 500):
                raise
            if len(part) == 1:
                return _Reading(problems=dict.fromkeys(part, error.text))
        items, middle = list(part.items()), len(part) // 2
        return self._read(dict(items[:middle])) | self._read(dict(items[middle:]))

    def _store(self, part: Scope, reading: _Reading) -> None:
        rows = {uuid: self._instance.inventory.by_key(kind)[uuid] for uuid, kind in part.items()}
        saves = {
            uuid: last_save(rows[uuid]["changed_on_utc"], asset, reading.colours.get(uuid, {}))
            for uuid, asset in reading.assets.items()
        }
        origins = self._origins(reading, rows, saves)
        with transaction() as session:
            exclusive(session.connection(), self._mirror.id)
            entries = versions.entries(session, self._mirror.id, part)
            latest = {uuid: versions.latest(session, entry) for uuid, entry in entries.items()}
            session.autoflush = False
            for uuid, entry in entries.items():
                if entry.row is None or (entry.read_at and entry.read_at >= self._listed_at):
                    continue  # Somebody with newer lists was quicker.
                entry.read_at = self._listed_at
                entry.problem = problem.dump() if (problem := reading.problems.get(uuid)) else None
                if asset := reading.assets.get(uuid):
                    access, version = reading.access[uuid], latest[uuid]
                    if version and versions.holds(version, asset, access):
                        versions.fill(session, entry, version, asset, access)
                    else:
                        origin = origins.get(uuid) or Origin(now(), self._listed_at)
                        versions.add(session, entry, asset, access, origin)
                    entry.last_save = saves[uuid]

    def _origins(
        self, reading: _Reading, rows: Mapping[str, Json], saves: Mapping[str, Json]
    ) -> dict[str, Origin]:
        """Of those that differ from their latest version. This may take a request."""
        assets = reading.assets
        with transaction() as session:
            entries = versions.entries(session, self._mirror.id, assets)
            latest = {uuid: versions.latest(session, entry) for uuid, entry in entries.items()}
            caused = {
                uuid: versions.cause(session, latest[uuid], assets[uuid])
                for uuid in latest
                if not is_saved(rows[uuid], entries[uuid].last_save)
            }
        known_until = {
            uuid: entry.read_at if entry.version else moment(entry.last_save.get("absent_at"))
            for uuid, entry in entries.items()
            if not versions.holds(latest[uuid], assets[uuid], reading.access[uuid])
        }
        earliest = min(filter(None, known_until.values()), default=self._listed_at)
        authors, origins = Authors(self._instance, earliest, self._listed_at), {}
        for uuid, after in known_until.items():
            asset, entry = assets[uuid], entries[uuid]
            is_same = entry.fingerprint == asset.fingerprint()
            judge = authors.of_access if is_same else authors.of_edit
            if is_same and after and (version := latest[uuid]):
                caused[uuid] = own_rules.origin(
                    self._mirror, self._instance.name, version, after, asset, reading.access[uuid]
                )
            origins[uuid] = caused.get(uuid) or (
                judge(asset.kind, rows[uuid], after, entry.last_save, saves[uuid])
                if after
                else authors.of_first_sight(rows[uuid], saves[uuid])
            )
        return origins
