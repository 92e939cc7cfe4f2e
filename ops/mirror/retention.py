"""Dropping what has been out of date for longer than an admin wants it kept."""

from datetime import timedelta

from sqlalchemy import delete, exists, func, select
from sqlalchemy.orm import aliased

from core.clock import now
from db.models import AssetVersion, Mirror, MirroredAsset
from db.session import transaction
from ops.mirror import lists
from ops.mirror.options import MirrorOptions

TEMPORARY = "temporary/"
"""Starts the id of a copy that one read makes while the mirror is off."""


def prune() -> None:
    """The present version of an asset that exists always stays."""
    days = MirrorOptions.load().keep_days
    left_by_a_crash = Mirror.id.startswith(TEMPORARY), Mirror.created_at < now() - timedelta(days=1)
    with transaction() as session:
        session.execute(delete(Mirror).where(*left_by_a_crash))
        if days is None:
            return
        limit, later = now() - timedelta(days=days), aliased(AssetVersion)
        last_used = func.coalesce(Mirror.listed_at, Mirror.created_at)
        session.execute(delete(Mirror).where(last_used < limit))
        is_replaced = exists().where(
            later.mirror == AssetVersion.mirror,
            later.uuid == AssetVersion.uuid,
            later.version > AssetVersion.version,
            later.seen_at < limit,
        )
        session.execute(delete(AssetVersion).where(is_replaced))
        deleted = select(MirroredAsset.mirror, MirroredAsset.uuid).where(
            MirroredAsset.row.is_(None),
            AssetVersion.mirror == MirroredAsset.mirror,
            AssetVersion.uuid == MirroredAsset.uuid,
            AssetVersion.version == MirroredAsset.version,
            AssetVersion.seen_at < limit,
        )
        for mirror, uuid in session.execute(deleted).all():
            lists.forget(session, mirror, [uuid])
