"""Superset's row-level security rules."""

from core.text import Text
from db.columns import Json
from ops.kinds import ROW_RULE, row_rules
from ops.kinds.fields import without
from ops.records.store import Store


class RowRules(Store):
    spec = ROW_RULE
    switch = Text("This Superset has no API for row-level rules.")

    def read(self, row: Json) -> Json | None:
        shown = self.details(row)
        return shown and self.as_record(shown)

    def as_record(self, row: Json) -> Json:
        return {
            **{key: row[key] for key in ("name", "filter_type", "clause")},
            **{key: row.get(key) or None for key in ("group_key", "description")},
            "roles": sorted(role["name"] for role in row["roles"]),
            "datasets": self.keys("dataset", row_rules.dataset_ids(row)),
        }

    def body(self, fields: Json, present: Json | None) -> Json:
        """An update that leaves out the roles or the tables empties them."""
        whole = (present or {}) | fields
        return without(fields, "datasets") | {
            "tables": self.ids("dataset", whole["datasets"]),
            "roles": self.role_ids(whole["roles"]),
        }

    def update(self, row: Json, fields: Json, present: Json) -> None:
        super().update(row, fields, present)
        self.forget()  # A dataset's definition takes its rules from the list.
