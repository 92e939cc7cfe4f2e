"""What Dashwarden relies on in Superset's API, and whether a given Superset has it."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from core.text import Text
from ops.kinds import ASSETS
from ops.superset.errors import Unsupported
from ops.superset.http.sender import API
from ops.superset.resources import EDITORS, RESOURCES, VIEWERS, columns_of

KNOWN = ("4.1", "5.0", "6.0", "6.1")
"""The releases that the tests run against."""

CORE = (*ASSETS, "database")
"""The kinds whose lists every change reads."""

DISPENSABLE = {"uuid", "tags"}
"""Of an asset. 4.1 tells UUIDs only in exports, and a feature flag can hide tags."""

RENAMED = EDITORS | VIEWERS
"""Of an asset. A release has either the one field or the other."""

ASSET_ENDPOINTS = (
    "GET {}/",
    "GET {}/*",
    "GET {}/export/",
    "POST {}/import/",
    "PUT {}/*",
    "DELETE {}/",
)
ENDPOINTS = (
    *(pattern.format(kind) for kind in ASSETS for pattern in ASSET_ENDPOINTS),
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

    is_read_only: bool = False

    def require(self) -> None:
        if self.missing:
            raise unsupported(self.name, self.missing)

    def require_for_writing(self) -> None:
        if self.is_read_only:
            raise read_only(self.name)
        self.require()

    @property
    def warning(self) -> Text | None:
        if self.is_read_only:
            return read_only(self.name).text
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


def needed_columns(kind: str) -> list[str]:
    """Return those of its list that we cannot do without, under their old and new names."""
    columns = columns_of(kind) + (["params", "viz_type"] if kind == "chart" else [])
    return [each for each in columns if kind not in ASSETS or _field(each) not in DISPENSABLE]


def missing_from_page(resource: str, asked: Iterable[str], page: Mapping[str, Any]) -> list[str]:
    """Return the needed columns that a list's page lacks.

    Superset leaves a column that it does not know out of its answer, without a word.
    """
    needed = _needed(resource) & set(map(_field, asked))
    present = set(map(_field, page.get("list_columns", needed)))
    for row in page["result"][:1]:
        present &= row.keys()
    present |= {RENAMED[field] for field in present & RENAMED.keys()}
    return [f"{resource}.{field}" for field in sorted(needed - present)]


def missing_from_details(path: str, reply: Mapping[str, Any]) -> list[str]:
    """Return the needed fields that the answer for one asset, such as `dashboard/7`, lacks."""
    resource, _, rest = path.partition("/")
    if resource not in ASSETS or not rest.isdecimal():
        return []
    if {"owners", "editors"}.isdisjoint(reply.get("result", {})):
        return [f"{resource}.owners"]
    return []


def missing_from_openapi(document: Mapping[str, Any]) -> list[str] | None:
    """Return what the API lacks, or None if the document is not of the form that we know."""
    schemas = document.get("components", {}).get("schemas", {})
    missing = []
    for kind in CORE:
        listed = schemas.get(f"{kind.title()}RestApi.get_list", {}).get("properties")
        if listed is None:
            return None
        missing += [f"{kind}.{f}" for f in sorted(_needed(kind) - listed.keys())]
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


def read_only(name: str) -> Unsupported:
    return Unsupported(
        Text(
            "{name} runs Superset 7 or later, which Dashwarden reads but does not change: it keeps "
            "access in a new way, and writing to it is untested. Make changes in Superset itself, "
            "or use a newer Dashwarden.",
            name=name,
        )
    )


def _needed(resource: str) -> set[str]:
    kinds = [kind for kind, each in RESOURCES.items() if each.path == resource]
    return {_field(column) for kind in kinds for column in needed_columns(kind)} - RENAMED.keys()


def _field(column: str) -> str:
    """`owners` of `owners.id`."""
    return column.partition(".")[0]
