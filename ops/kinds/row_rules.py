"""A row-level security rule. A dataset's definition holds those that filter it, by name."""

from collections.abc import Mapping

from core.text import Text
from db.columns import Json
from ops.kinds import texts
from ops.kinds.fields import filled, stated, without
from ops.kinds.references import Visit, visit_field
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


def filter_alike(one: Json, other: Json) -> bool:
    return without(one, "description") == without(other, "description")


def for_creation(name: str, rule: Json, role_ids: Mapping[str, int], ids: set[int]) -> Json:
    roles = [role_ids[role] for role in rule.get("roles", []) if role in role_ids]
    return filled(rule, FIELDS) | {"name": name, "roles": roles, "tables": sorted(ids)}


def extended(row: Json, ids: set[int]) -> Json:
    """An update that leaves out the roles empties them."""
    return {
        "roles": [role["id"] for role in row["roles"]],
        "tables": sorted({*dataset_ids(row), *ids}),
    }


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
    title=Text("row-level rule"),
    resource="rowlevelsecurity",
    unique_field="name",
    page="/rowlevelsecurity/list/",
    permission="Row Level Security",
    columns=None,  # The description cannot be asked for by name.
    is_optional=True,
    walk=walk,
    keeps_in_use=("dataset",),
)
