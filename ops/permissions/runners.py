"""Whether the person as whom a report runs may see what it sends."""

from collections.abc import Collection

from core.text import Text
from ops.live import Instance
from ops.permissions.filters import is_within
from ops.permissions.objects import Dashboard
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


def sends_more(
    rights: Rights,
    former: Collection[int],
    users: Collection[int],
    *,
    dashboard: str | None,
    chart: str | None,
) -> bool:
    """Whether one of the `users` gets rows of the subject that a rule kept from a `former` one."""
    board = rights.dashboards.get(dashboard or "") or Dashboard(
        "", "", charts=frozenset([chart or ""])
    )
    people = {person.id: person for person in rights.people.values()}
    return any(
        not is_within(rights.filter(people[new], uuid), rights.filter(people[old], uuid))
        for uuid in rights.datasets_on(board)
        for old in people.keys() & former
        for new in people.keys() & users
    )
