"""The banners that are up or still to come. Reading them never waits for Superset."""

from collections.abc import Iterable
from datetime import datetime

from sqlalchemy import ColumnElement, delete, or_, select, update

from access import audit
from access.roles import require
from core.clock import now
from core.text import Text
from db.columns import Json
from db.models import AssetVersion, Banner, Change, Environment, Mirror, MirroredAsset, Role
from db.session import exclusive, transaction
from ops import environments
from ops.environments import servers
from ops.maintenance.payload import Payload, Placement

IS_IN_REACH = (
    select(Environment.name)
    .where(Environment.name == Banner.environment, Environment.server == Banner.server)
    .exists()
)
"""False for a banner that stayed behind when its environment became another server."""

IS_DELETED = (
    select(Mirror.id)
    .where(Mirror.id == Banner.server, Change.id == Banner.approval)
    .where(Mirror.listed_at > Change.updated_at)
    .exists()
) & ~(
    select(MirroredAsset.uuid)
    .where(MirroredAsset.mirror == Banner.server, MirroredAsset.uuid == Banner.dashboard)
    .where(MirroredAsset.row.is_not(None))
    .exists()
)
"""True once a later reading of the mirror has not found its dashboard."""

WENT_WITH_ITS_DASHBOARD = (
    select(AssetVersion.uuid)
    .where(AssetVersion.mirror == Banner.server, AssetVersion.uuid == Banner.dashboard)
    .where(AssetVersion.action == "remove", AssetVersion.at > Banner.starts_at, Banner.is_shown)
    .exists()
)
"""A dashboard that comes back after that has no banner."""


def placements(environment: str) -> list[Placement]:
    found = _where(Banner.environment == environment, IS_IN_REACH)
    return list(map(Placement.model_validate, found))


def left_behind(environment: str) -> list[Banner]:
    return _where(Banner.environment == environment, ~IS_IN_REACH)


def forget_left_behind(user: str, name: str) -> list[str]:
    """For when the environment will never be that server again. Returns the dashboards' titles."""
    require(user, Role.ADMIN)
    name = environments.get(name).name
    statement = delete(Banner).where(Banner.environment == name, ~IS_IN_REACH)
    with transaction() as session:
        exclusive(session.connection(), "audit")
        titles = sorted(set(session.scalars(statement.returning(Banner.title))))
        audit.record(session, user, "banners_forgotten", environment=name, dashboards=titles)
    return titles


def among(environment: str, wanted: Iterable[Placement]) -> list[Placement]:
    """How these stand on record, for those that are there."""
    keys = {placement.key for placement in wanted}
    return [placement for placement in placements(environment) if placement.key in keys]


def due(moment: datetime) -> list[Banner]:
    """Those whose start or end has come, unless a failed attempt at it was too recent."""
    return _where(
        IS_IN_REACH,
        or_(Banner.ends_at <= moment, ~Banner.is_shown & (Banner.starts_at <= moment)),
        or_(Banner.retry_at.is_(None), Banner.retry_at <= moment),
    )


def listing(environment: str | None = None) -> list[Json]:
    """Rows for people."""
    here = [Banner.environment == environment] if environment else []
    behind = {(banner.id, banner.dashboard) for banner in _where(~IS_IN_REACH)}
    return [
        {
            "dashboard": banner.title,
            "url": banner.url,
            "environment": banner.environment,
            "message": banner.message,
            "status": _status(banner),
            "starts_at": banner.starts_at,
            "ends_at": banner.ends_at,
            "banner_id": banner.id,
            **_reason(banner, is_left_behind=(banner.id, banner.dashboard) in behind),
        }
        for banner in _where(~IS_DELETED, ~WENT_WITH_ITS_DASHBOARD, *here)
    ]


def write(environment: str, payload: Payload, change_id: str) -> None:
    with transaction() as session:
        here = {"environment": environment, "server": servers.id_of(session, environment)}
        for gone in payload.remove:
            session.execute(delete(Banner).filter_by(id=gone.id, dashboard=gone.dashboard, **here))
        # Not the present time, since this may be repeated long after a crash.
        applied_at = session.get_one(Change, change_id).updated_at
        for placement in payload.put_at(applied_at):
            columns = placement.model_dump() | {"approval": placement.approval or change_id}
            session.merge(Banner(**columns, **here, problem=None, retry_at=None))


def postpone(banner_id: str, problem: Text, retry_at: datetime) -> None:
    statement = update(Banner).filter_by(id=banner_id)
    with transaction() as session:
        session.execute(statement.values(problem=problem.dump(), retry_at=retry_at))


def _reason(banner: Banner, *, is_left_behind: bool) -> Json:
    if is_left_behind:
        reason = Text(
            "It is on the server that {name} was before. Put that address back, or forget the "
            "banner in Settings.",
            name=banner.environment,
        )
        return {"reason": reason}
    return {"reason": Text.load(banner.problem)} if banner.problem else {}


def _status(banner: Banner) -> str:
    next_step = banner.ends_at if banner.is_shown else banner.starts_at
    if next_step and next_step <= now():
        return "overdue"
    return "active" if banner.is_shown else "scheduled"


def _where(*conditions: ColumnElement[bool]) -> list[Banner]:
    order = (Banner.starts_at, Banner.id, Banner.title, Banner.dashboard)
    with transaction() as session:
        return list(session.scalars(select(Banner).where(*conditions).order_by(*order)))
