"""Planning to give datasets the columns that their tables have now."""

from collections.abc import Sequence

from core.errors import InvalidInput, Refused
from core.text import Text
from ops import planning
from ops.live import Instance
from ops.live.warehouse import Warehouse
from ops.plan import Plan
from ops.planning.steps import Put
from ops.repair import columns


def plan(target: Instance, names: Sequence[str]) -> Plan:
    """One that cannot be read is left out with a warning, unless none can."""
    scope = target.find("dataset", names)
    state, warehouse = target.read(scope).only(scope), Warehouse(target)
    refreshed, warnings, failures = [], [], []
    for dataset in state.all():
        try:
            synced, cautions = columns.refreshed(dataset, target, warehouse)
        except (InvalidInput, Refused) as error:
            failures.append(
                Text(
                    "{dataset} cannot be refreshed. {cause}", dataset=dataset.name, cause=error.text
                )
            )
        else:
            refreshed.append(synced)
            warnings += cautions
    title = Text(
        "Refresh {names} on {target}", names=planning.listed(state.all()), target=target.name
    )
    if failures and not refreshed:
        return planning.blocked(title, target, *failures)
    findings = planning.Findings(warnings=warnings + failures)
    return planning.plan(title, planning.Desired([*map(Put, refreshed)], findings), target)
