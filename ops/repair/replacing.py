"""Planning to mend all that uses the old name of a column, a metric or a table."""

from dataclasses import replace
from typing import Literal

from core.errors import InvalidInput
from core.names import fold
from core.text import Text
from db.columns import Json
from ops import planning
from ops.kinds import SPECS
from ops.live import Instance
from ops.live.warehouse import IS_AHEAD, Warehouse
from ops.mirror import View
from ops.objects import KINDS, Asset
from ops.plan import Blocker, Plan, WayOut
from ops.planning import steps
from ops.repair.locating import Located, Locator
from ops.repair.renames import ColumnRename, MetricRename, Rename, TableRename
from ops.repair.rewriting import Rewriter
from ops.repair.rule_trials import try_rules

What = Literal["column", "metric", "table"]

RENAMES: dict[What, type[Rename]] = {
    "column": ColumnRename,
    "metric": MetricRename,
    "table": TableRename,
}
TITLES = {"column": Text("column"), "metric": Text("metric"), "table": Text("table")}


def plan(
    view: View,
    what: What,
    old: str,
    new: str,
    *,
    table: str | None = None,
    database: str | None = None,
    ahead: bool = False,
) -> Plan:
    """The mirror says where to look. What is rewritten is then read from Superset itself."""
    if old == new:
        raise InvalidInput(Text("The old and the new name are both {name}.", name=old))
    view.refresh()
    target, warehouse = Instance.of(view.name), Warehouse(view)
    datasets = _written(view, set(view.inventory.by_key("dataset")))
    located = _locate(view, list(datasets.values()), warehouse, what, old, new, table, database)
    if will_wait := IS_AHEAD.get():
        located = replace(located, objection=None) if located.tables else located
    title = Text(
        "Replace the {kind} {old} with {new} on {target}",
        kind=TITLES[what],
        old=located.old,
        new=located.new,
        target=target.name,
    )
    if located.objection and not ahead:
        reason = Text(
            "{objection} Correct the new name, or go ahead if it is yet to be renamed there.",
            objection=located.objection,
        )
        return planning.blocked(title, target, Blocker(reason, WayOut("ahead", True)))

    def earlier(dataset: Asset, part: str) -> Json:
        past = reversed(view.versions([dataset.uuid])[dataset.uuid])
        found = ((version.content or {}).get(part, {}).get(located.old) for version in past)
        return next((member for member in found if member is not None), {})

    ids = {uuid: row["id"] for uuid, row in view.inventory.by_key("dataset").items()}
    rename = RENAMES[what](located, warehouse, ids, earlier)
    rename.follow(list(datasets.values()))
    known = datasets | _written(view, _suspects(view, rename))
    rewriter = Rewriter(rename, known, view)
    scope = {a.uuid: a.kind for a in known.values() if rewriter.asset(a).content != a.content}

    state = target.read(scope).only(scope)
    mended = [
        target.superset.as_read(rewriter.asset(target.superset.as_written(each)))
        for each in state.all()
    ]
    edits = rewriter.edits()
    for edit in edits:
        edit.is_tried_after = edit.kind == "row_rule" and not (ahead or located.doubt)
    blockers, notes = try_rules([] if will_wait else edits, rename, known, view, ahead=ahead)
    findings = planning.Findings(notes, blockers=blockers, by_hand=rewriter.by_hand())
    findings.warnings += _cautions(view, located, findings.by_hand)
    if located.tables and what == "column":
        tables = list(map(str, located.tables))
        findings.notes.insert(
            0,
            Text("The column is that of {tables}. Its description and label stay.", tables=tables),
        )
    renamed = steps.Rename(f"{what}s", located.old, located.new)
    desired = planning.Desired([*map(steps.Put, mended), *edits, renamed], findings)
    return planning.plan(title, desired, target)


def _locate(
    view: View,
    datasets: list[Asset],
    warehouse: Warehouse,
    what: What,
    old: str,
    new: str,
    table: str | None,
    database: str | None,
) -> Located:
    def is_used(dataset: Asset) -> bool:
        users = view.assets(view.users_of([dataset.uuid]) & saying).values()
        uses = [each for user in users for each in user.mentions if each.key == dataset.uuid]
        return any(old in query.saved_metrics() for use in uses for query in use.queries())

    if database:
        name = view.inventory.resolver("database").one(database)["name"]
        datasets = [dataset for dataset in datasets if dataset.content["database"] == name]
    locator, saying = Locator(datasets, warehouse, view.name), _saying(view, old)
    if what == "table":
        return locator.table(old, new)
    if what == "column":
        return locator.column(old, new, table)
    needed = {uuid for needs in view.needs(saying).values() for uuid in needs}
    return locator.metric(old, new, table, lambda each: each.uuid in needed and is_used(each))


def _suspects(view: View, rename: Rename) -> set[str]:
    """What says the old name or uses a renamed dataset, with all the charts beside it."""
    found = _saying(view, rename.old.rpartition(".")[2]) | view.users_of(rename.named)
    found |= view.users_of(found)
    return found.union(*view.needs(found).values())


def _saying(view: View, name: str) -> set[str]:
    return {uuid for kind in KINDS for uuid in view.saying(kind, [fold(name)])}


def _written(view: View, uuids: set[str]) -> dict[str, Asset]:
    return {uuid: view.superset.as_written(asset) for uuid, asset in view.assets(uuids).items()}


def _cautions(view: View, located: Located, by_hand: list[Json]) -> list[Text]:
    cautions = view.notes_on_unread()
    if located.objection:
        cautions.append(
            Text("{objection} Until it has, what is rewritten fails.", objection=located.objection)
        )
    if located.doubt:
        cautions.append(Text("The new name could not be checked. {cause}", cause=located.doubt))
    if closed := [SPECS[k].title for k in ("row_rule", "report") if not view.inventory.is_open(k)]:
        cautions.append(
            Text("Not rewritten, because the account may not list them: {kinds}.", kinds=closed)
        )
    if names := list(dict.fromkeys(row["name"] for row in by_hand)):
        cautions.append(Text("Check these by hand: {names}.", names=names))
    return cautions
