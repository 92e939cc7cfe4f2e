"""Planning to set fields on one or many assets."""

from collections.abc import Mapping, Sequence
from typing import Any

from core.errors import DashwardenError
from core.text import Text
from ops import planning
from ops.assets import Asset, Kind, State
from ops.editing.setting import Draft
from ops.live import Instance
from ops.live.warehouse import Warehouse
from ops.plan import Plan


def plan(
    target: Instance,
    kind: Kind | None,
    names: Sequence[str],
    values: Mapping[str, Any],
    *,
    may_run_sql: bool,
) -> Plan:
    scope = target.find(kind, names)
    state = target.with_access(target.read(scope).only(scope))
    wanted, warnings = State(), []
    for old in state.all():
        draft = Draft(old, state.access[old.uuid], target)
        for path, value in values.items():
            draft.set(path, value)
        new, cautions = draft.asset(), draft.warnings
        if new.content.get("sql") not in (None, old.content.get("sql")):
            new, cautions = _with_its_columns(new, target, may_run_sql=may_run_sql)
        wanted.assets[old.uuid], wanted.access[old.uuid] = new, draft.access
        warnings += cautions
    title = Text(
        "Update {names} on {target}", names=planning.listed(state.all()), target=target.name
    )
    desired = planning.Desired.edited(wanted, target.name, may_run_sql=may_run_sql)
    planned = planning.plan(title, desired, target)
    planned.warnings += warnings
    return planned


def _with_its_columns(
    dataset: Asset, target: Instance, *, may_run_sql: bool
) -> tuple[Asset, list[Text]]:
    """New SQL may select other columns. SQL that plainly writes is refused."""
    from ops.repair import columns  # These load sqlglot.
    from ops.sql.guard import JINJA, read_only

    warehouse, sql = Warehouse(target), dataset.content["sql"]
    cause = Text("Its SQL is not run before it is confirmed.")
    if not JINJA.search(sql):
        read_only(sql, warehouse.backend(dataset.content["database"]))
        try:
            if may_run_sql:
                return columns.synced(dataset, columns.present(dataset, target, warehouse))
        except DashwardenError as error:
            cause = error.text
    warning = Text(
        "{dataset} keeps its present columns, so refresh it afterwards. {cause}",
        dataset=dataset.name,
        cause=cause,
    )
    return dataset, [warning]
