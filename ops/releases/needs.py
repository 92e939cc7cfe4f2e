"""The tables and columns for which a release waits."""

from collections.abc import Iterable

from core.errors import DashwardenError
from core.names import fold
from core.text import Text
from ops import environments
from ops.changes.payload import Payload
from ops.kinds.datasets import SOURCE_FIELDS
from ops.live import Instance
from ops.live.warehouse import Place, Warehouse
from ops.objects import Asset
from ops.plan import Need


def of(payload: Payload, target: Instance) -> list[Need]:
    """Return what its datasets will read, and do not read yet."""
    server, needs = environments.get(target.name).server, []
    datasets = payload.write.all("dataset")
    present = target.skim({each.uuid: "dataset" for each in datasets}).assets
    for dataset in datasets:
        old = present.get(dataset.uuid)
        is_moved = not old or any(
            old.content.get(k) != dataset.content.get(k) for k in SOURCE_FIELDS
        )
        columns = _physical(dataset) - (_physical(old) if old and not is_moved else set())
        if is_moved or columns:
            source = {key: dataset.content[key] for key in SOURCE_FIELDS if key in dataset.content}
            needs.append(Need(server=server, dataset=source, columns=tuple(sorted(columns))))
    return needs


def named(need: Need) -> Text | str:
    if "sql" in need.dataset:
        return Text("all that the SQL of {name} reads", name=need.dataset["name"])
    return f"{Place.of(_asset(need))} ({', '.join(need.columns)})"


def unmet(needs: Iterable[Need]) -> list[Need]:
    """Ask the warehouses. One that does not answer has nothing."""
    names = {each.server: each.name for each in environments.everything()}
    targets = {n.server: Instance.of(names[n.server]) for n in needs if n.server in names}
    return [n for n in needs if n.server in targets and not _is_met(n, targets[n.server])]


def _is_met(need: Need, target: Instance) -> bool:
    from ops.repair import columns  # These load sqlglot.
    from ops.sql.guard import JINJA

    dataset = _asset(need)
    try:
        warehouse = Warehouse(target)
        if JINJA.search(dataset.content.get("sql", "")):  # Only a saved dataset can run that.
            return all(map(warehouse.has, warehouse.read_by(dataset)))
        if "sql" in dataset.content:
            return bool(columns.described(dataset, target, warehouse))
        found = set(map(fold, warehouse.columns(Place.of(dataset))))
    except DashwardenError:
        return False
    return bool(found) and found.issuperset(map(fold, need.columns))


def _asset(need: Need) -> Asset:
    return Asset(kind="dataset", uuid="", content=need.dataset | {"columns": {}, "metrics": {}})


def _physical(dataset: Asset) -> set[str]:
    return {name for name, its in dataset.content["columns"].items() if not its.get("expression")}
