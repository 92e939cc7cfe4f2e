"""Storing an asset's versions, and what the present one mentions and says."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from typing import cast

from sqlalchemy import delete, insert, select
from sqlalchemy.orm import Session

from core.clock import now
from core.steps import batches
from db.models import AssetReference, AssetVersion, Change, MirroredAsset
from ops.kinds import dashboards
from ops.kinds.datasets import RULES
from ops.kinds.fields import without
from ops.objects import Access, Asset, Kind
from ops.objects.assets import digest
from ops.objects.words import texts_of

KEYS_IN_A_QUERY = 500


@dataclass(frozen=True)
class Origin:
    """When a version came to be, and through whom."""

    at: datetime
    after: datetime | None = None
    author: str | None = None
    approver: str | None = None
    change_id: str | None = None
    is_first_sight: bool = False
    """The asset was there before the mirror, so this is no edit."""


def origin_of(change: Change) -> Origin:
    return Origin(
        change.updated_at, None, change.requester, change.decider, change.release or change.id
    )


def entries(session: Session, mirror: str, uuids: Collection[str]) -> dict[str, MirroredAsset]:
    query = select(MirroredAsset).filter_by(mirror=mirror)
    return {
        entry.uuid: entry
        for batch in batches(list(uuids), KEYS_IN_A_QUERY)
        for entry in session.scalars(query.where(MirroredAsset.uuid.in_(batch)))
    }


def latest(session: Session, entry: MirroredAsset) -> AssetVersion | None:
    key = entry.mirror, entry.uuid, entry.version
    return session.get(AssetVersion, key) if entry.version else None


def asset_of(version: AssetVersion | None) -> Asset | None:
    if version is None or version.content is None:
        return None
    return Asset(kind=cast(Kind, version.kind), uuid=version.uuid, content=version.content)


def access_of(version: AssetVersion) -> Access:
    return Access.model_validate(version.access or {})


def holds(version: AssetVersion | None, asset: Asset | None, access: Access | None) -> bool:
    """Whether nobody would call the difference an edit."""
    stored = asset_of(version)
    if version is None or stored is None or asset is None or access is None:
        return stored is None and asset is None
    # A local field that was not known then, and is now, is no edit.
    known = access_of(version)
    known.local = access.local | known.local
    access = access.model_copy(update={"local": known.local | access.local})
    if known.roles.keys() == access.roles.keys():
        known.roles = access.roles  # A plan knows no id of a role that it creates.
    return (
        stored.fingerprint() == asset.fingerprint()
        and stored.content.get(RULES, {}) == asset.content.get(RULES, {})
        and known.essence() == _listed(access).essence()
    )


def cause(session: Session, version: AssetVersion | None, asset: Asset) -> Origin | None:
    """If all that became of the version is that somebody deleted what it needed."""
    old = asset_of(version)
    lost = old.dependencies.keys() - asset.dependencies.keys() if old else set()
    if not (version and old and lost) or old.lacking(lost).fingerprint() != asset.fingerprint():
        return None
    ends = [latest(session, entry) for entry in entries(session, version.mirror, lost).values()]
    deletions = [end for end in ends if end and end.action == "remove" and not end.change_id]
    if len(deletions) < len(lost) or len({end.author for end in deletions}) > 1:
        return None
    last = max(deletions, key=lambda end: end.at)
    return Origin(last.at, last.after, last.author)


def add(
    session: Session,
    entry: MirroredAsset,
    asset: Asset | None,
    access: Access | None,
    origin: Origin,
) -> None:
    """A further version. Without an asset it is a deletion."""
    action = "change" if entry.fingerprint else "first_seen" if origin.is_first_sight else "create"
    entry.version += 1
    version = AssetVersion(
        mirror=entry.mirror,
        uuid=entry.uuid,
        version=entry.version,
        kind=entry.kind,
        name=entry.name,
        action=action if asset else "remove",
        seen_at=now(),
        **without(vars(origin), "is_first_sight"),
    )
    fill(session, entry, version, asset, access)
    session.add(version)


def fill(
    session: Session,
    entry: MirroredAsset,
    version: AssetVersion,
    asset: Asset | None,
    access: Access | None,
) -> None:
    """Give the present version this content, and index that."""
    version.access = _listed(access).model_dump(exclude_defaults=True) if access else None
    if asset is None or version.content != asset.content:
        version.content = asset.content if asset else None
        version.name = entry.name = asset.name if asset else version.name
        _index(session, entry, asset)


def drop_latest(session: Session, entry: MirroredAsset, version: AssetVersion) -> None:
    session.delete(version)
    session.flush()
    entry.version -= 1
    _index(session, entry, asset_of(latest(session, entry)))


def _index(session: Session, entry: MirroredAsset, asset: Asset | None) -> None:
    if entry.fingerprint:
        session.execute(delete(AssetReference).filter_by(mirror=entry.mirror, uuid=entry.uuid))
    entry.fingerprint = asset.fingerprint() if asset else None
    query = asset.content.get("query_context") if asset else None
    entry.saved_query = digest(query) if query else None
    entry.words = "\n".join(dict.fromkeys(text for _, text in texts_of(asset))) if asset else ""
    holder = {"mirror": entry.mirror, "uuid": entry.uuid}
    roles = _roles(asset) if asset else {}
    if rows := [holder | {"kind": k, "key": key, "role": role} for (k, key), role in roles.items()]:
        session.execute(insert(AssetReference), rows)


def _roles(asset: Asset) -> dict[tuple[str, str], str]:
    roles: dict[tuple[str, str], str] = {(kind, uuid): "link" for uuid, kind in asset.links.items()}
    roles |= dict.fromkeys(asset.references, "rule")
    roles |= dict.fromkeys((asset.bare() if asset.kind == "dataset" else asset).references, "need")
    is_dangling = (
        any(each.is_number for each in asset.mentions)
        or (asset.kind == "chart" and "dataset" not in asset.content)
        or (asset.kind == "dashboard" and dashboards.dead_controls(asset.content))
    )
    return {**roles, ("", ""): "dangling"} if is_dangling else roles


def _listed(access: Access) -> Access:
    """As lists show it: with no embedding, and of owners only the id and the name."""
    owners = [owner.model_copy(update={"username": None, "email": None}) for owner in access.owners]
    return access.model_copy(update={"embedded_on": None, "owners": owners})
