"""Dashboards' layouts as Superset stores them, banners and all."""

from collections.abc import Iterable

from core import parallel
from db.columns import Json
from ops.live import Instance


def read(target: Instance, uuids: Iterable[str]) -> dict[str, Json]:
    """Return them by UUID, for those of the dashboards that exist."""
    there = [uuid for uuid in uuids if target.has("dashboard", uuid)]
    return dict(zip(there, parallel.each(target.superset.position, there), strict=True))
