"""Where each kind of object is in Superset's API and on its pages, and what we ask of its list."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ops.kinds import ASSETS, SPECS, Kind
from ops.kinds.local_fields import LOCK

OWNERS = ("owners.id", "owners.first_name", "owners.last_name")
TAGS = ("tags.id", "tags.name", "tags.type")

EDITORS = {"editors": "owners"}
VIEWERS = {"viewers": "roles"}


@dataclass(frozen=True, kw_only=True)
class Resource:
    path: str

    columns: tuple[str, ...] | None = ()
    """Those of its list that are read, beside the id and the name. None reads all."""

    subjects: Mapping[str, str] = field(default_factory=dict)
    """Its fields that hold subjects from Superset 7 on, each with the name that our rows have."""

    page: str = ""
    """Where a person opens one."""

    list_page: str = ""

    permission: str | None = None
    """What Superset's role editor calls it."""

    is_optional: bool = False
    """A feature flag or the account's role may close its list."""


RESOURCES = {
    "dashboard": Resource(
        path="dashboard",
        columns=(
            *("uuid", "changed_on_utc", "slug", "published"),
            *(*OWNERS, *TAGS, "roles.id", "roles.name", LOCK),
        ),
        subjects=EDITORS | VIEWERS,
        page="{prefix}/dashboard/{id}/",
        list_page="/dashboard/list/",
        permission="Dashboard",
    ),
    "chart": Resource(
        path="chart",
        columns=("uuid", "changed_on_utc", "datasource_id", "dashboards.id", *OWNERS, *TAGS, LOCK),
        subjects=EDITORS | VIEWERS,
        page="/explore/?slice_id={id}",
        list_page="/chart/list/",
        permission="Chart",
    ),
    "dataset": Resource(
        path="dataset",
        columns=(
            *("uuid", "changed_on_utc", "catalog", "schema", "kind", "description"),
            *("database.id", "database.database_name", *OWNERS, "sql"),
        ),
        subjects=EDITORS,
        page="/explore/?datasource_type=table&datasource_id={id}",
        list_page="/tablemodelview/list/",
        permission="Dataset",
    ),
    "database": Resource(
        path="database",
        columns=(
            *("uuid", "backend", "engine_information"),
            *("allow_dml", "allow_multi_catalog", "expose_in_sqllab"),
        ),
        permission="Database",
    ),
    "layer": Resource(path="annotation_layer"),
    "theme": Resource(path="theme"),
    "report": Resource(
        path="report",
        columns=None,
        subjects=EDITORS,
        page="/{type}/{id}/log/",
        list_page="/alert/list/",
        permission="ReportSchedule",
        is_optional=True,
    ),
    "role": Resource(path="security/roles", page="/roles/list/", is_optional=True),
    "row_rule": Resource(
        path="rowlevelsecurity",
        columns=None,  # The description cannot be asked for by name.
        subjects={"subjects": "roles"},
        page="/rowlevelsecurity/list/",
        list_page="/rowlevelsecurity/list/",
        permission="Row Level Security",
        is_optional=True,
    ),
    "user": Resource(path="security/users", columns=None, page="/users/list/", is_optional=True),
}

EXPORTED_AT_ONCE: dict[Kind, int] = {"dashboard": 10, "chart": 100, "dataset": 100}
"""Few enough for a request line, and for a server's time limit."""

TAG_TYPES = {"chart": 2, "dashboard": 3}


def columns_of(kind: str) -> list[str]:
    """Return the columns to ask its list for. Asking for none gets them all.

    They are those of every release, since each passes over the ones that it does not have. So no
    request is spent on asking which it is.
    """
    resource = RESOURCES[kind]
    if resource.columns is None:
        return []
    subjects = [f"{name}.{key}" for name in resource.subjects for key in ("id", "label", "type")]
    return ["id", SPECS[kind].name_field, *resource.columns, *subjects]


def path_of(kind: str, number: int | str) -> str:
    return f"{RESOURCES[kind].path}/{number}"


def is_witness_of(witness: tuple[str, str], kind: str, keys: set[str], number: int | None) -> bool:
    """Tell whether the journal's witness of a write is this object, by its keys or its id."""
    what, key = witness
    handles = [number or "", *(keys if kind in ASSETS else ())]
    return (what == kind and key in keys) or any(
        f"{what}/".startswith(f"{path_of(kind, handle)}/") for handle in handles
    )
