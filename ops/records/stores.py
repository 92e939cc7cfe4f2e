from ops.live import Instance
from ops.records.reports import Reports
from ops.records.roles import Roles
from ops.records.row_rules import RowRules
from ops.records.store import Store
from ops.records.users import Users

STORES: dict[str, type[Store]] = {
    "user": Users,
    "role": Roles,
    "row_rule": RowRules,
    "report": Reports,
}


def store_of(kind: str, target: Instance) -> Store:
    return STORES[kind](target)
