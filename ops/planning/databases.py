"""Putting desired datasets on the target's own connections."""

import shlex
from collections.abc import Mapping

from core.names import some
from core.text import Text
from db.models import DatabaseMapping
from ops.environments import mappings, shared_names, sql_names
from ops.environments.mappings import Side
from ops.environments.sql_names import Renaming
from ops.kinds.fields import without
from ops.live import Instance
from ops.objects import State
from ops.planning.findings import Findings


def on_target(state: State, origin: str | None, target: Instance, findings: Findings) -> State:
    """Return the assets with the target's database names, and shared UUIDs if they are foreign."""
    present = sorted(target.inventory.by_key("database"))
    used = shared_names.databases(state)
    if origin == target.name:
        findings.blockers += [_gone(name, target) for name in used if name not in present]
        return state

    theirs = shared_names.connections(target.name, present)
    ours = {name: DatabaseMapping(database=name, schemas={}, catalogs={}) for name in used}
    if origin is not None:
        ours = shared_names.connections(origin, used)
        state = shared_names.to_shared(state, origin)
    if unmapped := [row.database for logical, row in ours.items() if logical not in theirs]:
        findings.blockers += [_unmapped(origin, name, target, present) for name in unmapped]
        return state
    findings.notes += [
        note(row.database, theirs[logical].database, target.name)
        for logical, row in ours.items()
        if origin is not None
    ]
    backends = backends_of(target)
    renamings = {
        logical: Renaming.between(row, theirs[logical], backends[theirs[logical].database])
        for logical, row in ours.items()
    }
    state, blockers = sql_names.in_state(state, renamings)
    findings.blockers += blockers
    assets, blockers = sql_names.rewritten(state.all(), _of_datasets_left_out(state, target))
    state, findings.blockers = state.updated(assets), findings.blockers + blockers
    state = _within_catalogs(shared_names.to_local_databases(state, theirs), target, findings)
    return in_default_catalogs(state, target, findings)


def to_shared(state: State, origin: Instance) -> tuple[State, list[Text]]:
    """Return an environment's assets as git holds them, and blockers for SQL that cannot be."""
    rows = mappings.of_databases(origin.name, shared_names.databases(state))
    state, blockers = with_shared_sql(state, rows, origin)
    return shared_names.to_shared(state, origin.name), blockers


def with_shared_sql(
    state: State, rows: Mapping[str, DatabaseMapping], instance: Instance
) -> tuple[State, list[Text]]:
    """Put SQL into shared names. `rows` has, by datasets' databases, whose names it is in now."""
    backends = backends_of(instance)
    own = shared_names.connections(instance.name, backends)
    renamings = {
        database: Renaming.between(row, None, backends[ours.database] if ours else "")
        for database, row in rows.items()
        for ours in [own.get(row.logical_name)]
    }
    return sql_names.in_state(state, renamings)


def backends_of(instance: Instance) -> dict[str, str]:
    return {name: row["backend"] for name, row in instance.inventory.by_key("database").items()}


def notes(shared: State, target: Instance) -> list[Text]:
    """Say which connection each of the shared names stands for."""
    own = shared_names.connections(target.name, target.inventory.by_key("database"))
    used = [name for name in shared_names.databases(shared) if name in own]
    return [note(name, own[name].database, target.name) for name in used]


def note(source: str, database: str, target: str) -> Text:
    return Text(
        "Datasets on the database “{source}” use “{database}” on {target}.",
        source=source,
        database=database,
        target=target,
    )


def _of_datasets_left_out(state: State, target: Instance) -> dict[str, Renaming]:
    """An import may bring a chart without its dataset. Its SQL counts as in shared names."""
    needed = {uuid for asset in state.all() for uuid in asset.refers_to("dataset")}
    rows = target.inventory.by_key("dataset")
    databases = {
        uuid: target.inventory.database_of(rows[uuid])
        for uuid in (needed - state.assets.keys()) & rows.keys()
    }
    own = mappings.of_databases(target.name, target.inventory.by_key("database"))
    return {
        uuid: Renaming.between(None, own[database["name"]], database["backend"])
        for uuid, database in databases.items()
        if database
    }


def _within_catalogs(state: State, target: Instance, findings: Findings) -> State:
    databases = target.inventory.by_key("database")
    confined = [
        dataset
        for dataset in state.all("dataset")
        if "catalog" in dataset.content
        and not databases[dataset.content["database"]]["allow_multi_catalog"]
    ]
    if confined:
        findings.warnings.append(
            Text(
                "These datasets name a catalog, but their connection on {target} has only its "
                "default one, which they will use: {datasets}.",
                target=target.name,
                datasets=some(dataset.name for dataset in confined),
            )
        )
    return state.updated(each.holding(without(each.content, "catalog")) for each in confined)


def in_default_catalogs(state: State, target: Instance, findings: Findings) -> State:
    """On a connection to several, a dataset with no catalog is outside every grant on a schema."""
    rows = target.inventory.by_key("database")

    def default_of(database: str) -> str | None:
        return target.superset.databases.default_catalog(rows[database]["id"])

    placeless = [
        dataset
        for dataset in state.all("dataset")
        for row in [rows[dataset.content["database"]]]
        if "catalog" not in dataset.content
        and row["allow_multi_catalog"]
        and row["engine_information"].get("supports_dynamic_catalog")
    ]
    placed = [
        dataset.holding(dataset.content | {"catalog": catalog})
        for dataset in placeless
        if (catalog := default_of(dataset.content["database"]))
    ]
    if unplaced := [each.name for each in placeless if not default_of(each.content["database"])]:
        findings.warnings.append(
            Text(
                "These datasets name no catalog, and the default one on {target} is not known: "
                "{datasets}. Until you choose theirs in Superset, a grant on their schema does "
                "not open them.",
                target=target.name,
                datasets=some(unplaced),
            )
        )
    return state.updated(placed)


def _gone(database: str, target: Instance) -> Text:
    return Text(
        "{target} no longer has a database {database}. Dashwarden never creates a connection: "
        "add one of that name in Superset.",
        target=target.name,
        database=database,
    )


def _unmapped(origin: str | None, database: str, target: Instance, present: list[str]) -> Text:
    if not present:
        return Text(
            "{target} has no database connection for {database}, and Dashwarden never creates "
            "one. Add it in Superset, then map the two in Settings.",
            target=target.name,
            database=database,
        )
    stored = mappings.everything()
    paired = {row.logical_name for row in stored if row.environment == origin}
    taken = {
        r.database for r in stored if r.environment == target.name and r.logical_name in paired
    }
    if not (free := [name for name in present if name not in taken]):
        return Text(
            "The database {database} is not mapped to one of {target}, and all of those are "
            "mapped to other databases. Leave out the dashboards that use it, or add a connection "
            "for it in Superset and map the two in Settings.",
            database=database,
            target=target.name,
        )
    source = shlex.quote(str(Side(origin or "ENVIRONMENT", database)))
    return Text(
        "The database {database} is not mapped to one of {target}. Map it in Settings, or run "
        "{commands:this|whichever fits}: {commands}.",
        database=database,
        target=target.name,
        commands=[
            f"`dashwarden env map {source} {shlex.quote(str(Side(target.name, name)))}`"
            for name in free
        ],
    )
