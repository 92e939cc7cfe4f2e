"""Reading all that decides access on an instance."""

from collections import defaultdict
from collections.abc import Mapping

from core import steps
from core.names import fold
from core.text import Text
from db.columns import Json
from ops.kinds import USER
from ops.kinds.resolver import Resolver
from ops.live import Instance
from ops.permissions.rights import VISITOR, Dashboard, Person, Rights
from ops.records.roles import PUBLIC, Roles
from ops.records.row_rules import RowRules
from ops.records.store import Closed
from ops.records.users import Users
from ops.superset import Rejected

RBAC_NOT_KNOWN = Text(
    "Dashboard roles count only while DASHBOARD_RBAC is on. This Superset does not tell, "
    "so it is taken to be on."
)


def rights(target: Instance, progress: steps.Progress = steps.unwatched) -> Rights:
    """Raises Closed without the security API."""
    return _with(target, people(target), roles(target, progress))


def rights_if_open(target: Instance) -> Rights | None:
    try:
        return rights(target)
    except Closed:
        return None


def rights_of_dashboards(target: Instance) -> Rights:
    """What can be known without the security API: no users, and no grants."""
    return _with(target, {}, {})


def people(target: Instance) -> dict[str, Person]:
    rows = Users(target).rows()
    shared: defaultdict[int, list[tuple[str, str]]] = defaultdict(list)
    for group in groups(target):
        for member in group["users"]:
            shared[member["id"]] += [(role["name"], group["name"]) for role in group["roles"]]
    return {
        row["name"]: Person(
            row["name"],
            number,
            roles=tuple(sorted(role["name"] for role in row["roles"])),
            through_groups=tuple(shared[number]),
            active=bool(row["active"]),
            details=row,
        )
        for number, row in rows.items()
    }


def roles(target: Instance, progress: steps.Progress = steps.unwatched) -> dict[str, Json]:
    store = Roles(target)
    target.inventory.by_id("dataset")  # Once, and not by each thread.
    found = steps.take(store.read, list(store.rows().values()), progress)
    return {role["name"]: role for role in found if role}


def rules(target: Instance) -> dict[str, Json]:
    rows = target.inventory.by_key("row_rule")
    return {name: RowRules(target).as_record(row) for name, row in rows.items()}


def groups(target: Instance) -> list[Json]:
    try:
        return target.superset.list("security/groups")
    except Rejected as error:
        if error.status == 404:  # Older versions have none.
            return []
        raise


def find(known: Mapping[str, Person], name: str, place: str) -> Person:
    """ "Public" is the visitor."""
    resolver = Resolver(USER, [person.details for person in known.values()], place)
    if fold(name) == fold(PUBLIC) and resolver.find(name) is None:
        return VISITOR
    return known[resolver.one(name)["name"]]


def caveats(known: Rights, target: Instance) -> list[Text]:
    notes = []
    if known.has_rbac is None and any(each.roles for each in known.dashboards.values()):
        notes.append(RBAC_NOT_KNOWN)
    if not target.inventory.is_open("row_rule"):
        notes.append(
            Text("Row-level rules are not covered, because the account may not list them.")
        )
    return notes


def _with(target: Instance, known: dict[str, Person], granted: dict[str, Json]) -> Rights:
    inventory = target.inventory
    used = defaultdict(set)
    for chart in inventory.by_id("chart").values():
        if dataset := inventory.key_of("dataset", chart["datasource_id"]):
            for link in chart["dashboards"]:
                used[link["id"]].add(dataset)
    dashboards = {
        uuid: Dashboard(
            uuid,
            row["name"],
            bool(row["published"]),
            frozenset(owner["id"] for owner in row["owners"]),
            frozenset(role["name"] for role in row["roles"]),
            frozenset(used[row["id"]]),
        )
        for uuid, row in inventory.by_key("dashboard").items()
    }
    has_rbac = target.superset.has_feature("DASHBOARD_RBAC")
    return Rights(known, granted, rules(target), dashboards, inventory.by_key("dataset"), has_rbac)
