"""A row-level security rule. A dataset's definition holds those that filter it, by name."""

from core.text import Text
from db.columns import Json
from ops.kinds import texts
from ops.kinds.fields import stated, without
from ops.kinds.references import Translate, Visit, visit_field
from ops.kinds.spec import Spec

FIELDS: Json = {
    "filter_type": None,
    "clause": "",
    "roles": [],
    "group_key": None,
    "description": None,
}


CURTAIN = "Dashwarden is applying change "
"""Starts the name of a rule that hides datasets' rows during a change, and is no part of them."""


def is_curtain(name: str) -> bool:
    return name.startswith(CURTAIN)


def canonical(row: Json) -> Json:
    return stated(row | {"roles": sorted(role["name"] for role in row["roles"])}, FIELDS)


def as_record(row: Json, translate: Translate) -> Json:
    """Return a listed rule's record, with its roles by name and its datasets by UUID."""
    return {
        **{key: row[key] for key in ("name", "filter_type", "clause")},
        **{key: row.get(key) or None for key in ("group_key", "description")},
        "roles": sorted(role["name"] for role in row["roles"]),
        "datasets": sorted(filter(None, (translate("dataset", n) for n in dataset_ids(row)))),
    }


def filter_alike(one: Json, other: Json) -> bool:
    return without(one, "description") == without(other, "description")


def dataset_ids(row: Json) -> list[int]:
    return sorted(table["id"] for table in row["tables"])


def walk(rule: Json, visit: Visit) -> Json:
    """Visit the datasets that it filters, each with its clause, and those that its Jinja names."""
    rule = texts.visited(rule, visit)
    for table in rule["tables"]:
        visit_field(visit, "dataset", table, "id", settings={"where": rule["clause"]})
    return rule | {"tables": [table for table in rule["tables"] if "id" in table]}


ROW_RULE = Spec(
    kind="row_rule",
    title=Text("row-level security rule"),
    unique_field="name",
    walk=walk,
    keeps_in_use=("dataset",),
    headlines=("filter_type", "clause", "roles", "datasets"),
    relied_on=("datasets", "roles"),
)
