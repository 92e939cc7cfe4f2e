"""Follows a table or a column through datasets, charts, filters and dashboards to records."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from core.names import fold, near
from core.text import Text
from db.columns import Json
from ops.kinds.references import Reference
from ops.lineage.datasets import Loss, Tracer
from ops.lineage.records import Broken, Gone, Records
from ops.live import entries
from ops.live.graph import Key
from ops.mirror import View
from ops.objects import Kind
from ops.sql.references import Table
from ops.superset import Reader

USERS: tuple[Kind, ...] = ("chart", "dashboard")


@dataclass(frozen=True)
class Dependent:
    entry: Json
    """Its `name`, `url`, `reason` and more, as shown to people."""
    through: list[Key]
    """What it depends on directly. Empty for a dataset that reads the table itself."""


@dataclass(frozen=True)
class Lineage:
    dependents: dict[Key, Dependent]
    similar: list[str] = field(default_factory=list)
    """When nothing was found: the names that may have been meant."""
    gaps: list[Text] = field(default_factory=list)
    """What could not be looked at."""

    def ids(self, kind: str) -> list[int]:
        return [asset_id for its_kind, asset_id in self.dependents if its_kind == kind]

    def edges(self, kinds: Sequence[str]) -> list[tuple[int, int]]:
        """Pairs of numbers: 0 is the table, and the dependents count from 1, kind after kind."""
        keys = [(kind, asset_id) for kind in kinds for asset_id in self.ids(kind)]
        numbers = {key: number for number, key in enumerate(keys, start=1)}
        return [
            (source, numbers[key])
            for key in keys
            for source in [numbers[parent] for parent in self.dependents[key].through] or [0]
        ]


def trace(
    view: View, table: str, column: str | None = None, *, database: str | None = None
) -> Lineage:
    """All that would break without the table, or without that column of it."""
    superset, datasets = view.superset, list(view.rows("dataset").values())
    database_id = None
    if database:
        database_id = view.inventory.resolver("database").one(database)["id"]
        datasets = [row for row in datasets if row["database"]["id"] == database_id]
    backends = {number: row["backend"] for number, row in view.rows("database").items()}

    def outline(dataset: Json) -> Json:
        return superset.outlines("dataset", [dataset]).get(dataset["id"], {})

    tracer = Tracer(outline, datasets, backends)
    if losses := tracer.losses(table, column):
        view.refresh(checks_datasets=False)
    found = dependents_of(view, Gone(Table.parse(table), column, database_id), losses)
    closed = [spec.title for spec in view.graph.unseen(["dataset"])]
    gap = Text("Not covered, because the account may not list them: {kinds}.", kinds=closed)
    gaps = [gap] if closed else []
    if found:
        return Lineage(found, gaps=gaps)
    if column and tracer.columns_seen:
        return Lineage({}, near(column, tracer.columns_seen), gaps)
    names = [row["table_name"] for row in datasets if fold(row["table_name"]) != fold(table)]
    return Lineage({}, near(table, names), gaps)


def dependents_of(view: View, gone: Gone, losses: dict[int, Loss]) -> dict[Key, Dependent]:
    """Return these datasets and all that breaks with them, each after what it depends on."""
    found = {("dataset", key): _dataset(view.superset, loss) for key, loss in losses.items()}
    found |= _built_on(view, losses) if losses else {}
    sent = {key: each.entry["name"] for key, each in found.items() if key[0] in USERS}
    for broken in Records(view, [gone], losses, sent).broken():
        found[broken.kind, broken.row["id"]] = Dependent(_entry(view, broken), broken.through)
    return found


def _entry(view: View, broken: Broken) -> Json:
    kind, row, reason, _through = broken
    if kind == "row_rule":
        url = view.superset.link(kind, row["id"])
        return {"name": row["name"], "url": url, "id": row["id"], "reason": reason}
    return entries.entry(view.superset, kind, row, active=row["active"], reason=reason)


def _dataset(superset: Reader, loss: Loss) -> Dependent:
    database = loss.dataset["database"]["database_name"]
    entry = entries.entry(superset, "dataset", loss.dataset, database=database, reason=loss.reason)
    return Dependent(entry, [("dataset", loss.parent)] if loss.parent else [])


def _built_on(view: View, losses: dict[int, Loss]) -> dict[Key, Dependent]:
    found: dict[Key, Dependent] = {}
    shown: defaultdict[int, list[Key]] = defaultdict(list)
    for number, (kind, row, reference, loss) in enumerate(_uses(view, losses)):
        if not (reason := loss.felt_by(reference.queries())):
            continue
        through: list[Key] = [("dataset", loss.dataset["id"])]
        if kind == "chart":
            entry = entries.entry(view.superset, "chart", row, reason=reason)
            if ("chart", row["id"]) not in found:
                for dashboard in row["dashboards"]:
                    shown[dashboard["id"]].append(("chart", row["id"]))
            found["chart", row["id"]] = Dependent(entry, through)
        else:
            entry = {"name": reference.part or "", "dashboard": row["name"], "reason": reason}
            found["filter", number] = Dependent(entry, through)
            shown[row["id"]].append(("filter", number))

    dashboards = view.rows("dashboard")
    for number in sorted(shown.keys() & dashboards.keys()):
        kinds = [kind for kind, _ in shown[number]]
        counts = {"charts": kinds.count("chart"), "filters": kinds.count("filter")}
        entry = entries.entry(view.superset, "dashboard", dashboards[number], **counts)
        found["dashboard", number] = Dependent(entry, shown[number])
    return found


def _uses(view: View, losses: dict[int, Loss]) -> Iterator[tuple[Kind, Json, Reference, Loss]]:
    """Each place in a chart or a dashboard that queries one of the datasets."""
    lost = {loss.dataset["uuid"]: loss for loss in losses.values()}
    mentions = _mentions(view, lost)
    for kind in USERS:
        listed = view.inventory.by_key(kind)
        for row in sorted(filter(None, map(listed.get, mentions)), key=lambda row: row["id"]):
            for reference in mentions[row["uuid"]]:
                if reference.kind == "dataset" and reference.key in lost and not reference.is_link:
                    yield kind, row, reference, lost[reference.key]


def _mentions(view: View, lost: dict[str, Loss]) -> dict[str, list[Reference]]:
    """Return the references of each asset that needs one of these datasets.

    A chart breaks with a dataset that is lost whole, whatever it asks of it. So where that is its
    only loss, its definition is not loaded.
    """
    needs = defaultdict(list)
    for user, dataset in view.references_to(lost, ["need"]):
        needs[user].append(dataset)
    plain = {
        user: [Reference("dataset", first)]
        for user, (first, *more) in needs.items()
        if not more and lost[first].is_whole and view.has("chart", user)
    }
    others = view.assets(needs.keys() - plain.keys())
    return plain | {uuid: asset.mentions for uuid, asset in others.items()}
