"""Superset's row-level security rules."""

from core.text import Text
from db.columns import Json
from ops.kinds import ROW_RULE, row_rules
from ops.kinds.fields import without
from ops.records.edit import Edit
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

    def body(self, fields: Json) -> Json:
        return without(fields, "datasets") | {
            "tables": self.dataset_ids(fields["datasets"]),
            "roles": self.role_ids(fields["roles"]),
        }

    def update(self, row: Json, edit: Edit, present: Json) -> None:
        """An update that leaves out the roles or the tables empties them."""
        fields, datasets, roles = (
            edit.left_to_do(present),
            edit.step("datasets"),
            edit.step("roles"),
        )
        sets = self.stepped_ids(
            row,
            tables=(self.dataset_ids(datasets[0]), self.dataset_ids(datasets[1])),
            roles=(self.role_ids(roles[0]), self.role_ids(roles[1])),
        )
        first = {"tables": sets["tables"]} if "datasets" in fields else {}
        self.put(row, first | without(fields, "datasets") | sets)
        self.forget()  # A dataset's definition takes its rules from the list.
