"""On a protected environment, charts are run before and after a change, to see what it broke."""

from collections.abc import Collection

from core.text import Text
from ops import environments
from ops.changes.payload import Payload
from ops.checks import ChartCheck, ChartStatus, check_charts
from ops.live import Instance
from ops.objects import Scope, State
from ops.planning import usage


def is_watched(payload: Payload, target: Instance) -> bool:
    return environments.get(target.name).protected and bool(_redefined(payload))


def broken(payload: Payload, target: Instance) -> dict[str, ChartCheck]:
    """By UUID, among the charts on any dashboard whose query the change can alter."""
    inventory = target.inventory
    inventory.load()
    charts = {chart["id"]: chart for chart in usage.charts_of(target, _redefined(payload))}
    dashboards = {link["id"] for chart in charts.values() for link in chart["dashboards"]}
    visible = sorted(dashboards & inventory.by_id("dashboard").keys())
    return {
        charts[check.id]["uuid"]: check
        for check in check_charts(target.superset, visible, only=charts.keys())
        if check.status is ChartStatus.BROKEN
    }


def since(broken_before: Collection[str], payload: Payload, target: Instance) -> list[Text]:
    """A chart that arrives broken counts too."""
    return [
        Text(
            "It would leave the chart “{chart}” on “{dashboard}” broken: {cause}",
            chart=check.name,
            dashboard=check.dashboard,
            cause=check.message,
        )
        for uuid, check in broken(payload, target).items()
        if uuid not in broken_before
    ]


def retired(payload: Payload, target: Instance) -> State:
    """Return the charts that it writes with a type which the target cannot draw."""
    return State.of(
        chart
        for chart in payload.write.all("chart")
        if not target.superset.release.draws(chart.content["viz_type"])
    )


def _redefined(payload: Payload) -> Scope:
    """Neither a dashboard's own settings nor new owners can break a query."""
    return {
        uuid: asset.kind
        for uuid, asset in payload.write.assets.items()
        if asset.kind != "dashboard"
        and (uuid not in payload.seen or payload.seen[uuid].fingerprint != asset.fingerprint())
    }
