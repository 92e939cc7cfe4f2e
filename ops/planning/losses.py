"""The columns and metrics that a change takes from datasets, and what would break without them."""

from core.names import fold
from core.text import Text
from ops.kinds.datasets import PARTS
from ops.live import Instance
from ops.live.graph import Key
from ops.objects import Asset, Kind, State
from ops.planning import usage


def warnings(write: State, present: State, target: Instance, renamed: set[str]) -> list[Text]:
    found = []
    for dataset in write.all("dataset"):
        old = present.assets.get(dataset.uuid, dataset)
        columns, metrics = (
            old.content[part].keys() - dataset.content[part].keys() - renamed for part in PARTS
        )
        if columns:
            lost = sorted(columns)
            found.append(
                Text("The dataset {name} loses columns: {lost}.", name=dataset.name, lost=lost)
            )
        if metrics:
            lost = sorted(metrics)
            found.append(
                Text("The dataset {name} loses metrics: {lost}.", name=dataset.name, lost=lost)
            )
        if (columns or metrics) and (names := _users(old, columns, metrics, write, target)):
            found.append(
                Text(
                    "{names:This uses|These use} what it loses, and would break: {names}.",
                    names=names,
                )
            )
    return found


def _users(
    old: Asset, columns: set[str], metrics: set[str], write: State, target: Instance
) -> list[str]:
    """Name its own metrics and calculated columns, its charts, their filters, and records."""
    from ops.sql import needs  # sqlglot is slow to load.

    dataset = write.assets[old.uuid]
    backend = target.inventory.by_key("database")[dataset.content["database"]]["backend"]
    charts = usage.charts_of(target, {dataset.uuid: "dataset"})
    boards = [
        target.inventory.key_of("dashboard", d["id"]) for c in charts for d in c["dashboards"]
    ]
    scope: dict[str, Kind] = {chart["uuid"]: "chart" for chart in charts}
    scope |= dict.fromkeys(filter(None, boards), "dashboard")
    names = [
        f"{part}.{name}"
        for part in PARTS
        for name, member in dataset.content[part].items()
        if columns & needs.of_expression(member.get("expression", ""), dataset.content, backend)
    ]
    sent: dict[Key, str] = {}
    for asset in target.skim(scope).updated(write.all()).all():
        for use in (each for each in asset.mentions if each.key == dataset.uuid):
            saved = {name for query in use.queries() for name in query.saved_metrics()}
            if saved & metrics or columns & needs.columns(use.queries(), dataset.content, backend):
                names.append(f"{asset.name} / {use.part}" if use.part else asset.name)
                sent[asset.kind, target.inventory.id_of(asset.kind, asset.uuid) or 0] = asset.name
    return names + _records(old, columns, metrics, sent, backend, target)


def _records(
    old: Asset,
    columns: set[str],
    metrics: set[str],
    sent: dict[Key, str],
    backend: str,
    target: Instance,
) -> list[str]:
    """Name the alerts, reports and row-level rules that would break."""
    from ops.lineage.datasets import Loss  # These load sqlglot.
    from ops.lineage.records import Gone, Records
    from ops.sql.references import Table

    row = target.inventory.by_key("dataset")[old.uuid]
    table = Table.of(old.name, old.content.get("schema"), old.content.get("catalog"))
    gone = [
        Gone(table, name, row["database"]["id"])
        for name in columns
        if "sql" not in old.content and not old.content["columns"][name].get("expression")
    ]
    reason = Text("It would lose: {names}.", names=sorted(columns | metrics))
    loss = Loss(row, backend, reason, columns=set(map(fold, columns)), metrics=metrics)
    return [each.row["name"] for each in Records(target, gone, {row["id"]: loss}, sent).broken()]
