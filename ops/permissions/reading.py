"""Reading all that decides access on an instance."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import partial

from core import parallel, runtime, steps
from core.names import fold
from core.text import Text
from db.columns import Json
from ops.kinds import ROW_RULE, USER, row_rules
from ops.kinds.resolver import Resolver
from ops.kinds.roles import PUBLIC
from ops.live import Instance
from ops.live.warehouse import Place
from ops.permissions.objects import (
    VISITOR,
    Chart,
    Dashboard,
    Database,
    Dataset,
    Person,
    filter_targets,
    map_layers,
)
from ops.permissions.rights import Features, Rights
from ops.superset import Closed
from ops.superset.release import Release

UNKNOWN_ROLES = frozenset(["?"])

RBAC_NOT_KNOWN = Text(
    "Dashboard roles count only while DASHBOARD_RBAC is on. This Superset does not tell, "
    "so it is taken to be on."
)


class _FilterTargets(dict[tuple[str, int], tuple[str, list[str]]]):
    """By address and dashboard: its time of change, and the ids of its filters' datasets."""


def rights(target: Instance, progress: steps.Progress = steps.unwatched) -> Rights:
    """Raises Closed without the security API, and for a release whose rules we do not know."""
    _require_known_rules(target.superset.known_release, target.name)
    known, granted = people(target), roles(target, progress)
    return replace(of_assets(target), people=known, roles=granted)


def rights_if_open(target: Instance) -> Rights | None:
    try:
        return rights(target)
    except Closed:
        return None


def of_assets(target: Instance, charts: Collection[Json] | None = None) -> Rights:
    """Read what can be known without the security API: no users, and no grants.

    Given the rows of some `charts`, it does without the list of all, which is by far the longest.
    """
    inventory = target.inventory
    rows = list(inventory.by_id("chart").values() if charts is None else charts)
    dashboards = _dashboards(target, rows)
    gated = [each for each in dashboards.values() if each.roles and (each.charts or not charts)]
    dashboards |= {each.uuid: each for each in _with_filters(target, gated)}
    databases = {name: _database(target, row) for name, row in inventory.by_key("database").items()}
    return Rights(
        rules=rules(target),
        dashboards=dashboards,
        charts=_charts(target, rows, with_layers=bool(gated)),
        datasets={k: _dataset(row, databases) for k, row in inventory.by_key("dataset").items()},
        databases=databases,
        features=_features(target),
        read_by_rules=read_by_rules(target),
    )


def people(target: Instance) -> dict[str, Person]:
    rows = target.required_rows("user")
    shared: defaultdict[int, list[tuple[str, str]]] = defaultdict(list)
    for group in target.superset.groups():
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
    target.inventory.by_id("dataset")  # Once, and not by each thread.
    found = steps.take(
        partial(target.record, "role"), [*target.required_rows("role").values()], progress
    )
    return {role["name"]: role for role in found if role}


def rules(target: Instance) -> dict[str, Json]:
    rows = target.inventory.by_key("row_rule")
    return {name: row_rules.as_record(row, target.inventory.key_of) for name, row in rows.items()}


def read_by_rules(target: Instance) -> dict[str, frozenset[str]]:
    inventory = target.inventory
    return {
        name: frozenset(filter(None, (inventory.key_of("dataset", each.key) for each in found)))
        for name, row in inventory.by_key("row_rule").items()
        if (found := [r for r in ROW_RULE.references(row) if r.is_in_jinja])
    }


def find(known: Mapping[str, Person], name: str, place: str) -> Person:
    """Return the person whom the name means. "Public" is the visitor."""
    resolver = Resolver(USER, [person.details for person in known.values()], place)
    if fold(name) == fold(PUBLIC) and resolver.find(name) is None:
        return VISITOR
    return known[resolver.one(name)["name"]]


def caveats(known: Rights, target: Instance) -> list[Text]:
    notes = []
    is_unknown = known.features.dashboard_roles is None
    if is_unknown and any(each.roles for each in known.dashboards.values()):
        notes.append(RBAC_NOT_KNOWN)
    if not target.inventory.is_open("row_rule"):
        notes.append(
            Text("Row-level security rules are not covered, because the account may not list them.")
        )
    return notes


def _require_known_rules(release: Release, place: str) -> None:
    """Refuse to guess. With subjects it turns on settings that Superset does not tell."""
    if release.has_subjects:
        raise Closed(
            Text(
                "{name} runs Superset 7 or later, where Dashwarden cannot work out who can open "
                "what. Check that in Superset.",
                name=place,
            )
        )


def _features(target: Instance) -> Features:
    switches, release = target.superset.switches, target.superset.release
    _require_known_rules(release, target.name)
    return Features(
        dashboard_roles=switches.dashboard_roles,
        rules_in_sql_lab=switches.rules_in_sql_lab,
        inherited_rules=release.inherits_rules,
        map_layers=release.opens_map_layers,
    )


def _dashboards(target: Instance, charts: Collection[Json]) -> dict[str, Dashboard]:
    shown = defaultdict(set)
    for chart in charts:
        for link in chart["dashboards"]:
            shown[link["id"]].add(chart["uuid"])
    found = [
        Dashboard(
            row["uuid"],
            row["name"],
            bool(row["published"]),
            frozenset(owner["id"] for owner in row["owners"]),
            frozenset(role["name"] for role in row["roles"]),
            frozenset(shown.pop(number, ())),
        )
        for number, row in target.inventory.by_id("dashboard").items()
    ]
    # An account that is no admin is not shown the dashboards that are kept for other roles.
    found += [
        Dashboard(f"#{number}", f"#{number}", roles=UNKNOWN_ROLES, charts=frozenset(its))
        for number, its in shown.items()
    ]
    return {each.uuid: each for each in found}


def _with_filters(target: Instance, dashboards: Sequence[Dashboard]) -> list[Dashboard]:
    """No list has the filters, so each dashboard's are remembered until it is edited."""
    inventory, known = target.inventory, runtime.shared(_FilterTargets)

    def read(dashboard: Dashboard) -> Dashboard:
        row = inventory.by_key("dashboard")[dashboard.uuid]
        key = target.superset.address, row["id"]
        if key not in known or known[key][0] != row["changed_on_utc"]:
            outline = target.superset.outlines("dashboard", [row]).get(row["id"], {})
            known[key] = row["changed_on_utc"], filter_targets(outline.get("metadata", {}))
        uuids = (inventory.key_of("dataset", number) for number in known[key][1])
        return replace(dashboard, filter_datasets=frozenset(filter(None, uuids)))

    return parallel.each(read, [each for each in dashboards if target.has("dashboard", each.uuid)])


def _charts(target: Instance, rows: Collection[Json], *, with_layers: bool) -> dict[str, Chart]:
    inventory, layers = target.inventory, {}
    if with_layers and target.superset.release.opens_map_layers:
        for uuid, params in target.superset.params_of_type("deck_multi").items():
            drawn_uuids = (inventory.key_of("chart", number) for number in map_layers(params))
            layers[uuid] = frozenset(filter(None, drawn_uuids))
    drawn = [inventory.by_key("chart")[uuid] for its in layers.values() for uuid in its]
    return {
        row["uuid"]: Chart(
            inventory.key_of("dataset", row["datasource_id"]), layers.get(row["uuid"], frozenset())
        )
        for row in [*rows, *drawn]
    }


def _dataset(row: Json, databases: Mapping[str, Database]) -> Dataset:
    database = row["database"]["database_name"]
    return Dataset(
        Place(database, row.get("catalog") or None, row["schema"] or None, row["name"]),
        databases.get(database, Database()).backend,
        frozenset(owner["id"] for owner in row["owners"]),
        row["sql"] or None,
    )


def _database(target: Instance, row: Json) -> Database:
    """Finding the default catalog asks the warehouse, so a dataset that is in it is asked first."""
    if not (row.get("engine_information") or {}).get("supports_dynamic_catalog"):
        return Database(row["id"], row["backend"])
    datasets = [] if row["allow_multi_catalog"] else target.inventory.by_id("dataset").values()
    catalogs = (each["catalog"] for each in datasets if each["database"]["id"] == row["id"])
    catalog = next(filter(None, catalogs), None) or target.superset.databases.default_catalog(
        row["id"]
    )
    return Database(row["id"], row["backend"], catalog)
