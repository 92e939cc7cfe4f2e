"""Which row-level rules filter which datasets."""

from collections.abc import Iterable

from core.names import fold
from db.columns import Json
from ops.kinds import row_rules
from ops.superset.inventory import Inventory


def on(dataset_id: int, rules: Iterable[Json]) -> dict[str, Json]:
    """Return the rules that filter a dataset, in the canonical form and by name."""
    return {
        row["name"]: row_rules.canonical(row)
        for row in rules
        if dataset_id in row_rules.dataset_ids(row) and not row_rules.is_curtain(row["name"])
    }


def inherited_from(dataset: Json, inventory: Inventory) -> list[Json]:
    """Return the rows of the datasets that have rules, and whose tables this one's `sql` reads."""
    rules, rows = inventory.by_id("row_rule").values(), inventory.by_id("dataset")
    backend = inventory.database_of(dataset).get("backend", "")
    sql = dataset.get("sql") or ""
    lasting = [rule for rule in rules if not row_rules.is_curtain(rule["name"])]
    ruled = {number for rule in lasting for number in row_rules.dataset_ids(rule)} - {dataset["id"]}
    named = [
        row
        for row in (rows[number] for number in sorted(ruled & rows.keys()))
        if row["database"]["id"] == dataset["database"]["id"]
        and fold(row["table_name"]) in fold(sql)
    ]
    if not named:
        return []

    from ops.sql.references import Table, Use, use_of  # sqlglot is slow to load.

    def is_read(row: Json) -> bool:
        table = Table.of(row["table_name"], row["schema"])
        return (
            use_of(table, None, sql=sql, backend=backend, schema=dataset["schema"]) is not Use.NONE
        )

    return list(filter(is_read, named))
