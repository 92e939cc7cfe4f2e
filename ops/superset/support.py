"""What Dashwarden relies on in Superset's API, and whether a given Superset has it."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from core.text import Text
from ops.kinds import ASSETS, DATABASE, SPECS, AssetSpec, Spec
from ops.superset.errors import Unsupported
from ops.superset.sender import API

KNOWN = ("4.1", "5.0", "6.0", "6.1")
"""The releases that the tests run against."""

CORE = (*ASSETS.values(), DATABASE)
"""The kinds whose lists every change reads."""

DISPENSABLE = {"uuid", "tags"}
"""Of an asset. 4.1 tells UUIDs only in exports, and a feature flag can hide tags."""

ASSET_ENDPOINTS = (
    "GET {}/",
    "GET {}/*",
    "GET {}/export/",
    "POST {}/import/",
    "PUT {}/*",
    "DELETE {}/",
)
ENDPOINTS = (
    *(pattern.format(spec.resource) for spec in ASSETS.values() for pattern in ASSET_ENDPOINTS),
    "GET dashboard/*/charts",
    "GET dashboard/*/datasets",
    "GET dashboard/related/*",
    "GET database/",
    "GET database/*/schemas/",
    "GET database/*/tables/",
    "GET database/*/table_metadata/",
    "POST chart/data",
)


@dataclass(frozen=True)
class Support:
    name: str
    version: str | None
    """None if Superset does not tell it."""

    missing: tuple[str, ...] = ()
    """Such as `dashboard.owners` and `POST chart/import/`."""

    are_endpoints_checked: bool = True

    def require(self) -> None:
        if self.missing:
            raise unsupported(self.name, self.missing)

    @property
    def warning(self) -> Text | None:
        if is_known(self.version):
            return None
        unknown = Text(
            "{name} runs Superset {version}, and Dashwarden is tested only with {known}. "
            "Try changes on a copy first.",
            name=self.name,
            version=self.version or "?",
            known=KNOWN,
        )
        if self.are_endpoints_checked:
            return unknown
        return Text(
            "{warning} Its endpoints were not checked, because /api/v1/_openapi is closed.",
            warning=unknown,
        )


def is_known(version: str | None) -> bool:
    return ".".join((version or "").split(".")[:2]) in KNOWN


def columns_of(spec: Spec) -> list[str]:
    """Those of its list that we cannot do without."""
    columns = [*spec.list_columns, *(spec.definition_columns or ())]
    if not isinstance(spec, AssetSpec):
        return columns
    columns += ["owners.id", *spec.access_columns]
    return [column for column in columns if _field(column) not in DISPENSABLE]


def missing_from_page(resource: str, asked: Iterable[str], page: Mapping[str, Any]) -> list[str]:
    """Superset leaves a column that it does not know out of its answer, without a word."""
    needed = _needed(resource) & set(map(_field, asked))
    present = set(map(_field, page.get("list_columns", needed)))
    for row in page["result"][:1]:
        present &= row.keys()
    return [f"{resource}.{field}" for field in sorted(needed - present)]


def missing_from_details(path: str, reply: Mapping[str, Any]) -> list[str]:
    """From the answer for one asset, such as `dashboard/7`."""
    resource, _, rest = path.partition("/")
    if resource in ASSETS and rest.isdecimal() and "owners" not in reply.get("result", {}):
        return [f"{resource}.owners"]
    return []


def missing_from_openapi(document: Mapping[str, Any]) -> list[str] | None:
    """None if the document does not describe the lists in the way that we know."""
    schemas = document.get("components", {}).get("schemas", {})
    missing = []
    for spec in CORE:
        listed = schemas.get(f"{spec.resource.title()}RestApi.get_list", {}).get("properties")
        if listed is None:
            return None
        missing += [f"{spec.resource}.{f}" for f in sorted(_needed(spec.resource) - listed.keys())]
    offered = {
        f"{method.upper()} {re.sub(r'{[^}]*}', '*', path.partition(API)[2])}"
        for path, methods in document.get("paths", {}).items()
        for method in methods
    }
    return missing + [endpoint for endpoint in ENDPOINTS if endpoint not in offered]


def unsupported(name: str, missing: Iterable[str]) -> Unsupported:
    return Unsupported(
        Text(
            "The Superset of {name} lacks what Dashwarden relies on: {missing}. Changes there, and "
            "reads that need it, are refused. Use Superset {known}, or a newer Dashwarden.",
            name=name,
            missing=list(missing),
            known=KNOWN,
        )
    )


def _needed(resource: str) -> set[str]:
    specs = [spec for spec in SPECS.values() if spec.resource == resource]
    return {_field(column) for spec in specs for column in columns_of(spec)}


def _field(column: str) -> str:
    """`owners` of `owners.id`."""
    return column.partition(".")[0]
