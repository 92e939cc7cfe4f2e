"""What one asset needs, and what uses it."""

from db.columns import Json
from ops.assets import KINDS, Asset
from ops.kinds import SPECS
from ops.live.uses import Survey
from ops.mirror import View


def needed_by(view: View, asset: Asset) -> list[Json]:
    """For a dashboard, the datasets of its charts too."""
    uuids = set(asset.dependencies).union(*view.needs(asset.dependencies).values())
    others = [
        {"name": key, "url": None, "kind": kind}
        for kind, key in sorted(asset.references)
        if kind not in KINDS
    ]
    return _rows(view, uuids) + others


def using(view: View, asset: Asset) -> list[Json]:
    """For a dataset, the dashboards of its charts too. The view must have been read whole."""
    users = view.users_of([asset.uuid]) - {asset.uuid}
    survey = Survey(view.superset, {kind: view.rows(kind) for kind in KINDS})
    used = asset.kind, view.inventory.id_of(asset.kind, asset.uuid)
    others = [
        {"name": use.user_name, "url": None, "kind": use.user[0]}
        for use in survey.uses_of([asset.kind], by=SPECS.keys() - KINDS)
        if use.used == used and use.user[0] not in KINDS
    ]
    return _rows(view, users | view.users_of(users)) + others


def _rows(view: View, uuids: set[str]) -> list[Json]:
    return [
        {"name": asset.name, "url": view.link(asset.kind, asset.uuid), "kind": asset.kind}
        for asset in sorted(view.assets(uuids).values(), key=lambda asset: asset.rank)
    ]
