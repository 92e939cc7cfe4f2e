"""How environments differ, compared in the names that they share."""

from collections.abc import Sequence
from functools import partial
from typing import Literal, NamedTuple

from core import parallel
from core.errors import DashwardenError
from core.steps import Progress, unwatched
from core.text import Text
from db.columns import Json
from ops import environments
from ops.assets import Asset, Kind, Scope, State, diff
from ops.assets.model import digest
from ops.environments import shared_names
from ops.kinds import DASHBOARD
from ops.kinds.fields import without
from ops.kinds.resolver import ALL, Resolver
from ops.live import Instance, in_parts, two_instances

Standing = Literal["reference", "same", "differs", "missing", "unreachable"]


class DriftRow(NamedTuple):
    uuid: str
    title: str
    standings: dict[str, Standing]
    """By environment. The first that has the dashboard is the reference for the others."""


class DriftTable(NamedTuple):
    environments: list[str]
    rows: list[DriftRow]
    failures: dict[str, Text]
    """Why an environment could not be read."""


def differences(
    source: str,
    target: str,
    dashboards: Sequence[str] | None = None,
    progress: Progress = unwatched,
) -> list[Json]:
    """A row for each asset that only one side has, and for each field in which an asset differs.

    `added` is only in the source, and `removed` only in the target.
    """
    sides = two_instances(source, target)
    parallel.each(lambda side: side.inventory.load(), sides)
    scope = _named_in_either(sides, dashboards or [ALL])
    found: dict[tuple[int, str, str], list[Json]] = {}
    for part in in_parts(scope, sides, progress):
        ours, theirs = _on_both(sides, part)
        names = theirs.names | ours.names
        for uuid, asset in (theirs.assets | ours.assets).items():
            if rows := _rows(ours.assets.get(uuid), theirs.assets.get(uuid), names):
                found[asset.rank] = rows
    return [row for rank in sorted(found) for row in found[rank]]


def table() -> DriftTable:
    """Every dashboard of every environment. One that cannot be read does not hinder the rest."""
    names = [environment.name for environment in environments.everything()]
    looks = dict(zip(names, parallel.each(_dashboards_of, names), strict=True))
    failures = {name: look for name, look in looks.items() if isinstance(look, Text)}
    held = {name: look for name, look in looks.items() if not isinstance(look, Text)}
    rows: dict[str, DriftRow] = {}
    for reference, dashboards in held.items():
        for uuid in dashboards.keys() - rows.keys():
            standings = {name: _standing(dashboards[uuid], held.get(name), uuid) for name in names}
            rows[uuid] = DriftRow(
                uuid, dashboards[uuid].title, standings | {reference: "reference"}
            )
    return DriftTable(names, sorted(rows.values(), key=lambda row: (row.title, row.uuid)), failures)


class _Summary(NamedTuple):
    title: str
    fingerprint: str
    """Of the dashboard and all that it needs."""


def _dashboards_of(environment: str) -> dict[str, _Summary] | Text:
    found: dict[str, _Summary] = {}
    try:
        instance = Instance.of(environment)
        scope = instance.dashboards([ALL])
        # A dataset's presence ends its stand-in's alias, whichever part of the estate uses it.
        returned: dict[str, Kind] = {
            uuid: "dataset"
            for uuid in shared_names.aliases(instance.name).values()
            if instance.has("dataset", uuid)
        }
        for part in in_parts(scope, [instance]):
            found |= _summaries(_shared(instance, {**part, **returned}))
    except DashwardenError as error:
        return error.text
    return found


def _summaries(state: State) -> dict[str, _Summary]:
    prints = {uuid: asset.fingerprint() for uuid, asset in state.assets.items()}
    return {
        asset.uuid: _Summary(
            asset.name, digest({key: prints[key] for key in state.closure([asset.uuid]).assets})
        )
        for asset in state.all("dashboard")
    }


def _standing(reference: _Summary, held: dict[str, _Summary] | None, uuid: str) -> Standing:
    if held is None:
        return "unreachable"
    if uuid not in held:
        return "missing"
    return "same" if held[uuid] == reference else "differs"


def _named_in_either(sides: Sequence[Instance], references: Sequence[str]) -> Scope:
    """Ids are the source's, since each environment numbers its dashboards for itself."""
    ours, theirs = (side.inventory.by_key("dashboard") for side in sides)
    rows = [*ours.values(), *(without(row, "id") for key, row in theirs.items() if key not in ours)]
    place = Text("{source} or {target}", source=sides[0].name, target=sides[1].name)
    return {
        row["uuid"]: "dashboard" for row in Resolver(DASHBOARD, rows, place).several(references)
    }


def _on_both(sides: Sequence[Instance], scope: Scope) -> list[State]:
    """What either side needs. A chart that is off the dashboard on one may still exist there."""
    while True:
        ours, theirs = parallel.each(partial(_shared, scope=scope), sides)
        needed = ours.scope | theirs.scope
        if needed.keys() <= scope.keys():
            return [ours, theirs]
        scope = {**scope, **needed}


def _shared(instance: Instance, scope: Scope) -> State:
    own = {shared: uuid for uuid, shared in shared_names.aliases(instance.name).items()}
    local = {
        uuid if instance.has(kind, uuid) else own.get(uuid, uuid): kind
        for uuid, kind in scope.items()
    }
    state = State.of(asset.bare() for asset in instance.read(local).all()).closure(local)
    return shared_names.to_shared(state, instance.name)


def _rows(ours: Asset | None, theirs: Asset | None, names: dict[str, str]) -> list[Json]:
    asset = ours or theirs
    assert asset is not None
    row = {"kind": asset.kind, "name": asset.name, "field": None, "source": None, "target": None}
    if ours is None or theirs is None:
        return [{"status": "added" if ours else "removed"} | row]
    if ours.satisfies(theirs) or theirs.satisfies(ours):
        return []
    return [
        {"status": "changed"}
        | row
        | {"field": field.path, "source": field.new, "target": field.old}
        for field in diff.between(theirs, ours, names)
    ]
