"""What else on the target uses the assets that a change touches."""

from collections import defaultdict
from collections.abc import Iterator

from core import parallel
from db.columns import Json
from ops.assets import Scope, State
from ops.kinds import charts, dashboards
from ops.kinds.fields import parsed
from ops.live import Instance

Use = tuple[str | None, Json]
"""The UUID of what is used, and the `key` and `name` of its user."""


def affected(target: Instance, changed: Scope, own: Scope) -> list[str]:
    """The titles of dashboards outside `own` that show a changed chart or dataset."""
    inventory = target.inventory
    ids = {
        dashboard["id"]
        for chart in inventory.by_id("chart").values()
        if chart["uuid"] in changed
        or inventory.key_of("dataset", chart["datasource_id"]) in changed
        for dashboard in chart["dashboards"]
    }
    rows = inventory.by_id("dashboard")
    return sorted(rows[key]["name"] for key in ids if key in rows and rows[key]["uuid"] not in own)


def still_used(target: Instance, unwanted: Scope, written: State) -> dict[str, list[str]]:
    """Those of `unwanted` that something will need once `written` is there, with its names."""
    if not unwanted:
        return {}
    users = _users(target, unwanted)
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


def _users(target: Instance, unwanted: Scope) -> defaultdict[str, dict[str, str]]:
    """For each UUID, the names of what uses it, by their own keys."""
    uses = [*_as_listed(target), *_by_reports(target)]
    if "chart" in unwanted.values():
        uses += _as_layers(target)
    if "dataset" in unwanted.values():
        uses += _by_filters(target)
    users: defaultdict[str, dict[str, str]] = defaultdict(dict)
    for uuid, user in uses:
        if uuid:
            users[uuid][user["key"]] = user["name"]
    return users


def _as_listed(target: Instance) -> Iterator[Use]:
    inventory = target.inventory
    for chart in inventory.by_id("chart").values():
        yield inventory.key_of("dataset", chart["datasource_id"]), chart
        for link in chart["dashboards"]:
            hidden = dict.fromkeys(("key", "name"), f"#{link['id']}")  # From our account.
            yield chart["uuid"], inventory.by_id("dashboard").get(link["id"], hidden)


def _as_layers(target: Instance) -> Iterator[Use]:
    known = target.inventory.by_id("chart")
    for row in target.superset.list("chart", columns=["id", "params"]):
        for layer in charts.layer_charts(parsed(row["params"])) if row["id"] in known else []:
            yield target.inventory.key_of("chart", layer), known[row["id"]]


def _by_filters(target: Instance) -> Iterator[Use]:
    known = target.inventory.by_id("dashboard")
    for answer in parallel.each(target.superset.get, [f"dashboard/{key}" for key in known]):
        shown = answer["result"]
        for dataset in dashboards.filter_datasets(parsed(shown["json_metadata"])):
            yield target.inventory.key_of("dataset", dataset), known[shown["id"]]


def _by_reports(target: Instance) -> Iterator[Use]:
    """Superset refuses to delete what an alert or a report is attached to."""
    if target.optional("report/", q={"page_size": 1}) is None:
        return
    for report in target.superset.list("report", columns=["name", "chart_id", "dashboard_id"]):
        for kind in ("chart", "dashboard"):
            if row := target.inventory.by_id(kind).get(report.get(f"{kind}_id") or 0):
                yield row["uuid"], {"key": f"report {report['name']}", "name": report["name"]}
