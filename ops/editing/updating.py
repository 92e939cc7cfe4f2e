"""Planning to set fields on one or many objects."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from core.errors import DashwardenError, InvalidInput
from core.text import Text
from ops import planning
from ops.editing import records
from ops.editing.pinning import Pinning
from ops.editing.setting import Draft
from ops.kinds import AnyKind, is_asset
from ops.live import Instance
from ops.live.warehouse import Warehouse
from ops.memos import pins
from ops.objects import Asset, State
from ops.plan import Plan
from ops.planning.steps import Put, Step, access_of


class Request(NamedTuple):
    kind: AnyKind | None
    """Without one, the names are looked for among the assets."""
    names: Sequence[str]
    values: Mapping[str, Any]
    pin: bool | None = None
    """Whether these fields become the environment's own, or stop being so."""


def plan(target: Instance, requests: Sequence[Request], *, may_run_sql: bool) -> Plan:
    """Where two requests set the same field, the later one holds."""
    found, others = [], records.Drafts(target)
    for request in requests:
        if request.kind is None and "active" in request.values:
            others.set(_kind_with_a_switch(target, request.names), request.names, request.values)
        elif request.kind is None or is_asset(request.kind):
            found.append((target.find(request.kind, request.names), request))
        elif request.pin is not None:
            raise InvalidInput(Text("Only dashboards, charts and datasets have pins."))
        else:
            others.set(request.kind, request.names, request.values)
    scope = {uuid: kind for named, _request in found for uuid, kind in named.items()}
    needed, pinned = target.read(scope), pins.of(target.name)
    state = target.with_access(needed.only(scope))
    wanted, warnings, memos = State(), [], []
    for old in state.all():
        draft = Draft(old, state.access[old.uuid], target, needed.names)
        pinning = Pinning(old, pinned[old.uuid], needed.names)
        for request in (request for named, request in found if old.uuid in named):
            for path, value in request.values.items():
                if request.pin is not None:
                    pinning.ask(path, is_pinned=request.pin)
                if request.pin is None or not pinning.is_so_already(path, value):
                    draft.set(path, value)
        new, cautions = draft.asset(), draft.warnings
        if new.content.get("sql") not in (None, old.content.get("sql")):
            new, cautions = _with_its_columns(new, target, may_run_sql=may_run_sql)
        wanted.assets[old.uuid], wanted.access[old.uuid] = new, draft.access
        warnings += cautions
        memos += pinning.memos(new)
    titles = planning.titled([*(asset.name for asset in state.all()), *others.names])
    title = _title(requests, wanted, names=titles, target=target.name)
    edits, blockers = others.edits(may_run_sql=may_run_sql)
    steps: list[Step] = [Put(asset, is_untried=not may_run_sql) for asset in wanted.all()]
    steps += [*access_of(wanted), *edits, *memos]
    findings = planning.Findings(warnings=warnings, blockers=blockers)
    return planning.plan(title, planning.Desired(steps, findings), target)


def _title(requests: Sequence[Request], wanted: State, **about: object) -> Text:
    if all(each.pin is True for each in requests):
        return Text("Pin fields of {names} on {target}", **about)
    if all(each.pin is False for each in requests):
        return Text("Unpin fields of {names} on {target}", **about)
    if all([*each.values] == ["published"] for each in requests):
        published = {bool(asset.content.get("published")) for asset in wanted.all()}
        if published == {True}:
            return Text("Publish {names} on {target}", **about)
        if published == {False}:
            return Text("Unpublish {names} on {target}", **about)
    return Text("Update {names} on {target}", **about)


def _kind_with_a_switch(target: Instance, names: Sequence[str]) -> str:
    """No asset can be active, so the names are of reports if there are such, or else of users."""
    with suppress(DashwardenError):
        target.rows_named("report", names)
        return "report"
    return "user"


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
                return columns.synced(dataset, columns.described(dataset, target, warehouse))
        except DashwardenError as error:
            cause = error.text
    warning = Text(
        "{dataset} keeps its present columns, so refresh it afterwards. {cause}",
        dataset=dataset.name,
        cause=cause,
    )
    return dataset, [warning]
