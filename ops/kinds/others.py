"""The kinds that Dashwarden finds by name, and that name nothing themselves."""

from core.text import Text
from ops.kinds.spec import Naming, Spec

DATABASE = Spec(
    kind="database",
    title=Text("database"),
    name_field="database_name",
    is_case_sensitive=True,
)
LAYER = Spec(kind="layer", title=Text("annotation layer"))
THEME = Spec(kind="theme", title=Text("theme"), name_field="theme_name")


ANY_ASSET = Naming(
    kind="asset",
    title=Text("dashboard, chart or dataset"),
    aliases=lambda row: [row.get("handle"), row.get("slug")],
)
"""A row's `handle` is its kind and its name, such as "chart Sales"."""

COLUMN = Naming(
    kind="column",
    title=Text("column"),
    aliases=lambda row: [row.get("label")],
    is_case_sensitive=True,
)
SCHEMA = Naming(kind="schema", title=Text("schema"), is_case_sensitive=True)
TABLE = Naming(
    kind="table",
    title=Text("table"),
    aliases=lambda row: [row["table"]],
    is_case_sensitive=True,
)
