"""Which side has changed since two environments last held the same, and through whom."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import select

from db.models import AssetVersion, Change
from db.session import transaction
from ops.mirror import versions
from ops.promotion.comparison import Comparison
from ops.promotion.sides import Side


@dataclass(frozen=True)
class Edit:
    uuid: str
    side: Side | None
    """None if it is not known which."""
    versions: Sequence[AssetVersion] = ()
    """Oldest first."""

    @property
    def is_direct(self) -> bool:
        """Whether somebody made it in Superset."""
        return any(version.change_id is None for version in self.versions)


@dataclass(frozen=True)
class _Step:
    side: Side
    version: AssetVersion
    fingerprint: str | None


def since_equal(comparison: Comparison) -> list[Edit]:
    """For what differs, unless only one side has had it for as long as is known."""
    uuids = list(comparison.differing)
    source, target = (_histories(side, uuids) for side in comparison.sides)
    common = [uuid for uuid in uuids if source[uuid] and target[uuid]]
    ours, theirs = (_steps(comparison, side, common) for side in comparison.sides)
    copied_at = _migrations(comparison, [s for each in (ours, theirs) for s in each.values()])
    edits = []
    for uuid in uuids:
        if uuid in ours:
            edits += _of_both(uuid, ours[uuid], theirs[uuid], copied_at)
        elif (only := source[uuid] or target[uuid]) and only[0].action == "create":
            edits.append(Edit(uuid, comparison.sides[not source[uuid]], only[:1]))
    return edits


def _histories(side: Side, uuids: list[str]) -> dict[str, list[AssetVersion]]:
    """An asset that an undo took away again counts as one that was never there."""
    found = side.versions(uuids, with_content=False)
    removers = {
        uuid: its[-1].change_id for uuid, its in found.items() if its and its[-1].action == "remove"
    }
    query = select(Change.id).where(Change.id.in_({*removers.values()}), Change.undoes.is_not(None))
    with transaction() as session:
        undos = set(session.scalars(query))
    return {uuid: [] if removers.get(uuid) in undos else found[uuid] for uuid in uuids}


def _of_both(
    uuid: str, ours: list[_Step], theirs: list[_Step], copied_at: dict[str, datetime]
) -> list[Edit]:
    timeline = sorted(ours + theirs, key=lambda step: step.version.at)
    present: dict[Side, str | None] = {}
    later: list[_Step] | None = None
    for step in timeline:
        present[step.side] = step.fingerprint
        if len(present) == 2 and len(set(present.values())) == 1:
            later = []
        elif planned_at := copied_at.get(step.version.change_id or ""):
            # What a migration copied was on both sides, although no reading may have seen it.
            other = theirs if step in ours else ours
            later = [s for s in other if planned_at < s.version.at <= step.version.at]
        elif later is not None:
            later.append(step)
    edits = [
        Edit(uuid, side, made)
        for side in (ours[0].side, theirs[0].side)
        if (made := [step.version for step in later or [] if step.side is side])
    ]
    return edits or [Edit(uuid, None)]


def _steps(comparison: Comparison, side: Side, uuids: list[str]) -> dict[str, list[_Step]]:
    """Without the versions in which only access has changed."""
    history = side.versions(uuids, with_content=True)
    stored = {
        v: asset for each in history.values() for v in each if (asset := versions.asset_of(v))
    }
    assets = comparison.comparable(side, side.in_shared_names(list(stored.values())))
    shared = dict(zip(stored, assets, strict=True))
    steps: dict[str, list[_Step]] = {uuid: [] for uuid in uuids}
    for uuid, made in steps.items():
        for version in history[uuid]:
            fingerprint = shared[version].fingerprint() if version in shared else None
            if not made or made[-1].fingerprint != fingerprint:
                made.append(_Step(side, version, fingerprint))
    return steps


def _migrations(comparison: Comparison, steps: list[list[_Step]]) -> dict[str, datetime]:
    """When each migration between the two, among these steps, read its source."""
    ids = {step.version.change_id for each in steps for step in each} - {None}
    names = {side.name.casefold() for side in comparison.sides}
    with transaction() as session:
        changes = session.scalars(select(Change).where(Change.id.in_(ids), Change.undoes.is_(None)))
        return {
            change.id: change.created_at
            for change in changes
            if str(change.arguments.get("source")).casefold() in names
            # A merge leaves the two unequal.
            if change.arguments.get("target_edits") != "keep" and not change.arguments.get("fields")
        }
