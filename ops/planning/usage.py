"""What else on the target uses the assets that a change touches."""

from collections import defaultdict
from collections.abc import Collection

from db.columns import Json
from ops.kinds import ASSETS
from ops.live import Instance
from ops.live.graph import Graph
from ops.objects import Kind, Scope, State


def redefined(write: State, present: State) -> dict[str, Kind]:
    """The charts and datasets that exist, and get another definition."""
    return {
        uuid: asset.kind
        for uuid, asset in write.assets.items()
        if asset.kind != "dashboard" and uuid in present.assets
        if present.assets[uuid].fingerprint() != asset.fingerprint()
    }


def charts_of(target: Instance, changed: Scope) -> list[Json]:
    """The rows of the changed charts, and of those on the changed datasets."""
    inventory = target.inventory
    rows = [inventory.by_key(kind).get(uuid) for uuid, kind in changed.items() if kind == "chart"]
    ids = [inventory.id_of(kind, uuid) for uuid, kind in changed.items() if kind == "dataset"]
    return [*filter(None, rows), *inventory.charts.on_datasets(set(filter(None, ids)))]


def affected(target: Instance, changed: Scope, own: Scope) -> list[str]:
    """The titles of dashboards outside `own` that show a changed chart or dataset."""
    inventory = target.inventory
    ids = {link["id"] for chart in charts_of(target, changed) for link in chart["dashboards"]}
    rows = inventory.by_id("dashboard")
    return sorted(rows[key]["name"] for key in ids if key in rows and rows[key]["uuid"] not in own)


def still_used(
    target: Instance, unwanted: Scope, written: State, expendable_rules: Collection[str]
) -> dict[str, list[str]]:
    """Those of `unwanted` that something will need once `written` is there, with its names.

    A row-level rule needs its datasets: one that came back later would be without it.
    """
    if not unwanted:
        return {}
    users = _users(target, unwanted, expendable_rules)
    for needs in users.values():
        for uuid in needs.keys() & written.assets.keys():
            del needs[uuid]
    for asset in written.all():
        for uuid in asset.dependencies:
            users[uuid][asset.uuid] = asset.name

    kept: dict[str, list[str]] = {}
    while True:
        going = unwanted.keys() - kept.keys()
        staying = {
            uuid: sorted(n for k, n in users[uuid].items() if k not in going) for uuid in going
        }
        if not any(staying.values()):
            return kept
        kept |= {uuid: names for uuid, names in staying.items() if names}


def _users(
    target: Instance, unwanted: Scope, expendable_rules: Collection[str]
) -> defaultdict[str, dict[str, str]]:
    """For each UUID, the names of what uses it, by their own UUIDs where they have one."""
    inventory, graph = target.inventory, Graph(target.superset)
    users: defaultdict[str, dict[str, str]] = defaultdict(dict)
    inventory.charts.whole("id")  # Any of them may be a user.
    keys = [(kind, n) for uuid, kind in unwanted.items() if (n := inventory.id_of(kind, uuid))]
    for used, user in graph.uses_of(keys):
        name = graph.name_of(user)
        if user[0] != "row_rule" or name not in expendable_rules:
            uuid = inventory.key_of(*user) if user[0] in ASSETS else None
            users[inventory.key_of(*used) or ""][uuid or str(user)] = name
    return users
