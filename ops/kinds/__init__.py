"""The kinds of object that Superset holds, each described once. Nothing here talks to Superset."""

from typing import Literal, TypeGuard

from ops.kinds.charts import CHART
from ops.kinds.dashboards import DASHBOARD
from ops.kinds.datasets import DATASET
from ops.kinds.others import ANY_ASSET, COLUMN, DATABASE, LAYER, SCHEMA, TABLE, THEME
from ops.kinds.reports import REPORT
from ops.kinds.roles import ROLE
from ops.kinds.row_rules import ROW_RULE
from ops.kinds.spec import AssetSpec, Naming, Spec
from ops.kinds.users import USER

Kind = Literal["dashboard", "chart", "dataset"]
RecordKind = Literal["user", "role", "row_rule", "report"]
"""These stay in their environment, and are keyed by name."""
AnyKind = Literal[Kind, RecordKind]

ASSETS: dict[Kind, AssetSpec] = {"dashboard": DASHBOARD, "chart": CHART, "dataset": DATASET}
"""The kinds that move between environments, keyed by UUID. Each may depend on those after it."""

SPECS: dict[str, Spec] = {
    spec.kind: spec
    for spec in (*ASSETS.values(), DATABASE, LAYER, REPORT, ROLE, ROW_RULE, THEME, USER)
}


def is_asset(kind: str) -> TypeGuard[Kind]:
    return kind in ASSETS


__all__ = [
    "ANY_ASSET",
    "ASSETS",
    "CHART",
    "COLUMN",
    "DASHBOARD",
    "DATABASE",
    "DATASET",
    "REPORT",
    "ROLE",
    "ROW_RULE",
    "SCHEMA",
    "SPECS",
    "TABLE",
    "USER",
    "AnyKind",
    "AssetSpec",
    "Kind",
    "Naming",
    "RecordKind",
    "Spec",
    "is_asset",
]
