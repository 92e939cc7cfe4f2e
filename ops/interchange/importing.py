"""Planning to bring an export onto an environment. Its database files are read only for names."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from core.errors import InvalidInput
from core.names import fold
from core.text import Text
from db.models import DatabaseMapping
from ops import planning
from ops.environments import mappings, shared_names
from ops.interchange import reading, twins
from ops.interchange.reading import Bundle
from ops.kinds import ASSETS
from ops.live import Instance
from ops.memos import bases
from ops.objects import State, files
from ops.plan import Blocker, Choices, Plan, WayOut
from ops.planning import Desired, Findings, compatibility
from ops.planning.databases import note, with_shared_sql
from ops.planning.desired import SHARED, Promotion
from ops.planning.steps import promotion_of


def plan(
    path: Path,
    name: str,
    target: Instance,
    dashboards: Sequence[str] | None,
    databases: Mapping[str, str],
    choices: Choices,
) -> Plan:
    """`databases` has the target's connection for those of the export that a person has mapped."""
    bundle = reading.bundle_of(path, name)
    if not bundle.state.assets:
        raise InvalidInput(
            Text(
                "{name} has no YAML files under dashboards/, charts/ or datasets/. Give an export "
                "of Superset 1.0 or later.",
                name=name,
            )
        )
    state = bundle.state
    if dashboards:
        state = state.closure(state.find("dashboard", dashboards, name))
    _check_complete(state, bundle, target)
    title = Text(
        "Import {names} from {file} to {target}",
        names=planning.listed(state.all("dashboard") or state.all()),
        file=name,
        target=target.name,
    )
    used = {uuid: bundle.databases[uuid] for uuid in shared_names.databases(state)}
    homes = _connections(used, _as_chosen(databases, bundle, target), target)
    if unknown := sorted({used[uuid] for uuid in used.keys() - homes.keys()}):
        blockers = [_unmapped(database, state, used, target) for database in unknown]
        return planning.blocked(title, target, *blockers)
    state, unsafe = with_shared_sql(state, homes, target)
    shared = state.updated(
        shared_names.in_shared_database(dataset, homes[dataset.content["database"]])
        for dataset in state.all("dataset")
    )
    own = shared_names.connections(target.name, target.inventory.by_key("database"))
    rows = target.inventory.by_key("database")
    with_catalogs = [key for key, row in own.items() if rows[row.database]["allow_multi_catalog"]]
    shared, warnings, blockers = twins.settled(shared, bundle.paths, with_catalogs)
    if blockers:
        return planning.blocked(title, target, *blockers)
    ends = {used[uuid]: own[row.logical_name].database for uuid, row in homes.items()}
    notes = [note(old, new, target.name) for old, new in ends.items() if old != new]
    warnings += [each for uuid in state.assets for each in bundle.warnings.get(uuid, [])]
    is_own = all(row.environment == target.name for row in homes.values())
    findings = Findings(notes, warnings, [] if is_own else unsafe)  # Its own names may stay.
    shared = compatibility.converted(shared, shared.all("chart"), findings)
    desired = Desired(
        promotion_of(shared),
        findings,
        SHARED,
        can_hold_rules=False,
        promotion=Promotion(bases.FILE),
    )
    return planning.plan(title, desired, target, choices)


def _check_complete(state: State, bundle: Bundle, target: Instance) -> None:
    """What has no file may be on the target already."""
    needed = {key: kind for asset in state.all() for key, kind in asset.dependencies.items()}
    target.inventory.load(needed)
    for asset in state.all():
        for uuid, kind in asset.dependencies.items():
            if uuid not in state.assets and not target.has(kind, uuid):
                cause = Text(
                    "it needs the {kind} {uuid}, which has no file and is not on {target}",
                    kind=ASSETS[kind].title,
                    uuid=uuid,
                    target=target.name,
                )
                raise files.unusable(bundle.paths[asset.uuid], cause)


def _as_chosen(databases: Mapping[str, str], bundle: Bundle, target: Instance) -> dict[str, str]:
    known = {fold(name): name for name in bundle.databases.values()} | bundle.databases
    if unknown := [name for name in databases if fold(name) not in known]:
        raise InvalidInput(
            Text(
                "The export uses no database {names}. It has: {known}.",
                names=unknown,
                known=sorted(bundle.databases.values()),
            )
        )
    resolver = target.inventory.resolver("database")
    return {known[fold(name)]: resolver.one(own)["name"] for name, own in databases.items()}


def _connections(
    used: Mapping[str, str], chosen: Mapping[str, str], target: Instance
) -> dict[str, DatabaseMapping]:
    """By a person's choice, by UUID, by a mapping of an environment's namesake, or by name."""
    rows = target.inventory.by_key("database")
    own = mappings.of_databases(target.name, list(rows))
    by_uuid = {row["uuid"]: name for name, row in rows.items()}
    logical = {row.logical_name for row in own.values()}
    mapped = {row.database: row for row in mappings.everything() if row.logical_name in logical}
    found = {
        uuid: own.get(chosen.get(name) or by_uuid.get(uuid) or name) or mapped.get(name)
        for uuid, name in used.items()
    }
    return {uuid: row for uuid, row in found.items() if row}


def _unmapped(database: str, state: State, used: Mapping[str, str], target: Instance) -> Text:
    names = [d.name for d in state.all("dataset") if used[d.content["database"]] == database]
    present = sorted(target.inventory.by_key("database"))
    reason = Text(
        "The export's database {database} is not known on {target}. "
        "{count:# dataset uses|# datasets use} it, such as {example}. Choose a connection for it: "
        "{present}. Dashwarden never creates one.",
        database=database,
        target=target.name,
        count=len(names),
        example=names[0],
        present=present or Text("none"),
    )
    if any(uuid.startswith(database) for uuid in used):
        reason = Text("{reason} It has no file, and goes by the start of its UUID.", reason=reason)
    return Blocker(reason, *(WayOut("databases", {database: each}) for each in present))
