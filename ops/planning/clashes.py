"""Merges that are clean field by field, and broken as a whole.

One side has removed something of which the other has begun to make use.
"""

from collections.abc import Iterator

from ops.kinds import dashboards
from ops.kinds.datasets import PARTS
from ops.kinds.fields import parsed
from ops.live import Instance
from ops.merging import ABSENT, Address
from ops.objects import State
from ops.planning import usage
from ops.planning.decisions import Decision


def reopen(decisions: list[Decision], source: State, merged: State, target: Instance) -> None:
    """Make a conflict of each removal that nobody chose, and that would break something."""
    for decision in decisions:
        address, use = decision.difference.address, decision.use
        if use is None or decision.is_chosen or getattr(decision.difference, use) is not ABSENT:
            continue
        if address and (len(address) != 2 or address[0] not in (*PARTS, "filters", "layout")):
            continue
        present = _with_its_users(decision, target)
        after = dict(_users(decision.uuid, address, present.updated(merged.all()), target))
        before = dict(
            _users(decision.uuid, address, source if use == "source" else present, target)
        )
        if broken := sorted(name for key, name in after.items() if key not in before):
            decision.use, decision.breaks = None, broken


def _with_its_users(decision: Decision, target: Instance) -> State:
    scope = {decision.uuid: decision.versions.source.kind}
    if decision.versions.source.kind == "dataset":
        charts = usage.charts_of(target, scope)
        boards = (link["id"] for chart in charts for link in chart["dashboards"])
        scope |= dict.fromkeys((chart["uuid"] for chart in charts), "chart")
        scope |= {k: "dashboard" for n in boards if (k := target.inventory.key_of("dashboard", n))}
    return target.skim(scope)


def _users(
    uuid: str, address: Address, state: State, target: Instance
) -> Iterator[tuple[str, str]]:
    """Yield a key and a name for each thing in the state that needs this part of the asset."""
    if not address:
        yield from ((each.uuid, each.name) for each in state.all() if uuid in each.dependencies)
        return
    part, name = address
    if uuid not in state.assets:
        return
    content = state.assets[uuid].content
    if part not in PARTS:
        for control in dashboards.controls(content["metadata"]):
            tabs = parsed(control.get("scope")).get("rootPath") or []
            if name in (*tabs, *(control.get("cascadeParentIds") or [])):
                yield str(control.get("id")), control.get("name") or ""
        return
    from ops.sql import needs  # sqlglot is slow to load.

    backend = target.inventory.by_key("database")[content["database"]]["backend"]
    for asset in state.all():
        for queries in (use.queries() for use in asset.mentions if use.key == uuid):
            metrics = {metric for query in queries for metric in query.saved_metrics()}
            if name in (metrics if part == "metrics" else needs.columns(queries, content, backend)):
                yield asset.uuid, asset.name
    members = {f"{each}.{k}": member for each in PARTS for k, member in content[each].items()}
    expressions = {path: member.get("expression") for path, member in members.items()}
    for path, sql in (expressions | {"main_dttm_col": content.get("main_dttm_col")}).items():
        if sql and part == "columns" and name in needs.of_expression(sql, content, backend):
            yield path, path
