"""Who changed what, and when."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import select
from sqlalchemy.orm import defer

from core.names import fold
from core.text import Text
from db.columns import Json
from db.models import AssetVersion, Mirror, MirroredAsset, Server
from db.session import transaction
from ops.kinds import ANY_ASSET, ASSETS
from ops.kinds.datasets import FILTERED_BY, RULES
from ops.kinds.fields import without
from ops.kinds.resolver import Resolver
from ops.mirror import own_changes
from ops.mirror.versions import access_of, asset_of
from ops.mirror.view import View
from ops.objects import KINDS, Access, Kind, diff
from ops.plan import FieldChange

NOT_KNOWN = Text("not known")


@dataclass(frozen=True)
class Wanted:
    kind: Kind | None = None
    uuids: Collection[str] | None = None
    action: str | None = None
    authors: Sequence[str] = ()
    """Any of these, as part of a name."""
    since: datetime | None = None
    noticed_since: datetime | None = None
    noticed_until: datetime | None = None
    direct_only: bool = False
    with_first_sight: bool = False


def find(view: View, kind: Kind | None, name: str) -> dict[str, Kind]:
    """Among what exists, else what was deleted, else earlier names. One of each kind at most."""
    kinds = [kind] if kind else KINDS
    present = {each: list(view.rows(each).values()) for each in kinds}
    past = select(AssetVersion.kind, AssetVersion.uuid, AssetVersion.name).distinct()
    with transaction() as session:
        names = session.execute(past.filter_by(mirror=view.mirror.id)).all()
    earlier = {each: [{"uuid": u, "name": n} for k, u, n in names if k == each] for each in kinds}
    gone = [each for each in view.held().values() if not each.is_listed]
    known = {uuid for _, uuid, _ in names}
    deleted = {
        each: [{"uuid": h.uuid, "name": h.name} for h in gone if h.kind == each and h.uuid in known]
        for each in kinds
    }
    for rows in (present, deleted, earlier):
        found = {each: Resolver(ASSETS[each], rows[each], view.name).find(name) for each in kinds}
        if any(found.values()):
            return {row["uuid"]: each for each, row in found.items() if row}
    everything = [row for rows in (present, deleted) for each in kinds for row in rows[each]]
    raise Resolver(ASSETS[kind] if kind else ANY_ASSET, everything, view.name).unknown([name])


def deleted_namesakes(view: View, found: Mapping[str, Kind]) -> dict[str, Kind]:
    held = view.held()
    names = {(kind, fold(held[uuid].name)) for uuid, kind in found.items()}
    gone = [each for each in held.values() if not each.is_listed]
    return {each.uuid: each.kind for each in gone if (each.kind, fold(each.name)) in names}


def parts_of(view: View, dashboards: Collection[str]) -> set[str]:
    """The charts and datasets that they need, and the deleted ones that they once did."""
    earlier = [asset_of(version) for past in view.versions(dashboards).values() for version in past]
    once = {uuid for asset in earlier if asset for uuid in asset.dependencies}
    parts = once & view.held(MirroredAsset.row.is_(None)).keys()
    pending = set(dashboards)
    while pending := {uuid for needs in view.needs(pending).values() for uuid in needs} - parts:
        parts |= pending
    return parts


def newest(view: View, wanted: Wanted) -> list[AssetVersion]:
    """Return the versions without their content, and without the steps of a change under way."""
    ours = own_changes.under_way(view.mirror, view.name)
    return [
        each
        for each in stored(view.mirror.id, wanted)
        if each.change_id or each.uuid not in ours or each.seen_at < ours[each.uuid]
    ]


def left_behind(user: str) -> list[tuple[str, str]]:
    """Return the environment's name and the mirror's id for each server that is no longer used.

    Where people had mirrors of their own, under "Own sign-in", the user gets only theirs.
    """
    query = select(Server.id, Server.environment, Mirror.id).join(Mirror)
    with transaction() as session:
        found = session.execute(query.where(Server.left_at.is_not(None))).all()
    personal = {server for server, _, mirror in found if mirror.startswith(f"{server}/")}
    return [
        (name, mirror)
        for server, name, mirror in found
        if (mirror.startswith(f"{server}/{user}/") if server in personal else mirror == server)
    ]


def stored(mirror: str, wanted: Wanted) -> list[AssetVersion]:
    """Return a mirror's versions without their content, newest first. It needs no Superset."""
    version = AssetVersion
    conditions = [version.mirror == mirror]
    conditions += [version.kind == wanted.kind] if wanted.kind else []
    conditions += [version.uuid.in_(wanted.uuids)] if wanted.uuids is not None else []
    conditions += [version.action == wanted.action] if wanted.action else []
    conditions += [version.at >= wanted.since] if wanted.since else []
    conditions += [version.seen_at > wanted.noticed_since] if wanted.noticed_since else []
    conditions += [version.seen_at <= wanted.noticed_until] if wanted.noticed_until else []
    conditions += [version.change_id.is_(None)] if wanted.direct_only else []
    conditions += [] if wanted.with_first_sight else [version.action != "first_seen"]
    query = (
        select(version).where(*conditions).options(defer(version.content), defer(version.access))
    )
    with transaction() as session:
        found = session.scalars(query.order_by(version.at.desc(), version.version.desc())).all()
    authors = list(map(fold, wanted.authors))
    return [
        each
        for each in found
        if not authors or any(author in fold(each.author or "") for author in authors)
    ]


def last_edit(view: View, uuid: str) -> Json:
    """By the mirror, as Superset's own "modified by" can be somebody who only looked."""
    past = view.versions([uuid], with_content=False)[uuid]
    return {
        "changed_at": past[-1].at if past else None,
        "changed_by": (past and past[-1].author) or NOT_KNOWN,
    }


def rows(view: View, chosen: Sequence[AssetVersion]) -> list[Json]:
    names = {uuid: each.name for uuid, each in view.held().items()}
    return [
        {
            "name": version.name,
            "url": view.link(version.kind, version.uuid),
            "at": version.at,
            "by": version.author or NOT_KNOWN,
            "fields": [field.model_dump() for field in _fields(version, names)],
            "action": version.action,
            "kind": version.kind,
            "version": version.version,
            "after": version.after,
            "approver": version.approver,
            "change_id": version.change_id,
        }
        for version in chosen
    ]


def _fields(version: AssetVersion, names: dict[str, str]) -> list[FieldChange]:
    with transaction() as session:
        before, after = (
            session.get(AssetVersion, (version.mirror, version.uuid, number))
            for number in (version.version - 1, version.version)
        )
    old, new = asset_of(before), asset_of(after)
    if after is None or new is None or version.action == "first_seen":
        return []
    if version.action == "create":
        return diff.of_new(new, names) + diff.of_access(Access(), access_of(after))
    if before is None or old is None:
        return [FieldChange(path="content", old=NOT_KNOWN)]
    # Superset saves a chart's query when somebody first opens it, and that is no edit.
    aside = ["query_context", FILTERED_BY]
    if old.content.get(RULES, {}) == new.content.get(RULES, {}):
        aside.append(RULES)  # Rules that were not known, and turn out to be none, are no edit.
    one, other = (asset.holding(without(asset.content, *aside)) for asset in (old, new))
    return diff.between(one, other, names) + diff.of_access(access_of(before), access_of(after))
