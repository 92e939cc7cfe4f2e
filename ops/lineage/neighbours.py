"""What one asset needs, and what uses it."""

from db.columns import Json
from ops.mirror import View
from ops.objects import KINDS, Asset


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
    """Return what uses it, and the assets that use those. Refresh the whole view first."""
    graph, key = view.graph, (asset.kind, view.inventory.id_of(asset.kind, asset.uuid) or 0)
    users = {use.user for use in graph.uses_of([key])}
    near = [user for user in users if user[0] in KINDS]
    users |= {use.user for use in graph.uses_of(near) if use.user[0] in KINDS} - {key}
    others = [
        {"name": graph.name_of(user), "url": None, "kind": user[0]}
        for user in sorted(users)
        if user[0] not in KINDS
    ]
    uuids = {view.inventory.key_of(*user) or "" for user in users if user[0] in KINDS}
    return _rows(view, uuids) + others


def _rows(view: View, uuids: set[str]) -> list[Json]:
    return [
        {"name": asset.name, "url": view.link(asset.kind, asset.uuid), "kind": asset.kind}
        for asset in sorted(view.assets(uuids).values(), key=lambda asset: asset.rank)
    ]
