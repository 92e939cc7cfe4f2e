"""Whether the person as whom a report runs may see what it sends."""

from collections.abc import Collection

from core.text import Text
from ops.live import Instance
from ops.permissions.rights import Rights


def obstacle(
    rights: Rights,
    users: Collection[int],
    target: Instance,
    *,
    dashboard: str | None,
    chart: str | None,
) -> Text | None:
    """`users` are those as whom it may run, and the subject goes by its UUID."""
    for person in (each for each in rights.people.values() if each.id in users and each.active):
        reach, name = rights.reach(person), None
        if dashboard and dashboard in rights.dashboards and dashboard not in reach.dashboards:
            name = rights.dashboards[dashboard].name
        row = target.inventory.by_key("chart").get(chart) if chart else None
        if row and target.inventory.key_of("dataset", row["datasource_id"]) not in reach.datasets:
            name = row["name"]
        if name:
            return Text("It runs as {user}, who cannot open “{name}”.", user=person.name, name=name)
    return None
