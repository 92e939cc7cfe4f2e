"""The kinds that Dashwarden finds by name, and that name nothing themselves."""

from typing import Any

from core.text import Text
from ops.kinds.fields import full_name
from ops.kinds.spec import Naming, Row, Spec

DATABASE = Spec(
    kind="database",
    title=Text("database"),
    resource="database",
    name_field="database_name",
    is_case_sensitive=True,
    columns=(
        "uuid",
        "backend",
        "allow_dml",
        "allow_multi_catalog",
        "expose_in_sqllab",
        "engine_information",
    ),
    permission="Database",
)
LAYER = Spec(kind="layer", title=Text("annotation layer"), resource="annotation_layer")
THEME = Spec(kind="theme", title=Text("theme"), resource="theme", name_field="theme_name")


def _names_of_person(row: Row) -> list[Any]:
    name = full_name(row) if "first_name" in row else row.get("name")
    words = (name or "").split()
    family_first = "".join(reversed(words))  # As Chinese names are written.
    return [name, row.get("email"), row.get("id"), *words[:1], family_first]


USER = Spec(
    kind="user",
    title=Text("user"),
    resource="security/users",
    name_field="username",
    unique_field="username",
    aliases=_names_of_person,
    columns=None,
    page="/users/list/",
    is_optional=True,
)
ROLE = Spec(
    kind="role",
    title=Text("role"),
    resource="security/roles",
    unique_field="name",
    page="/roles/list/",
    is_optional=True,
)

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
