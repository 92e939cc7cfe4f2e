"""Finding assets by their names, their definitions and their owners."""

from collections.abc import Sequence
from typing import Literal

from core.names import fold
from db.columns import Json
from ops.live import entries
from ops.mirror.view import View
from ops.objects import Asset, Kind
from ops.objects.words import texts_of

Order = Literal["name", "changed"]


def matching(view: View, kind: Kind, words: Sequence[str]) -> list[Json]:
    """The rows of those that have all these folded words, in their name or their definition."""
    rows = list(view.rows(kind).values())
    if not words:
        return rows
    view.refresh(checks_datasets=kind == "dataset")
    inside = view.saying(kind, words)
    return [row for row in rows if row["uuid"] in inside or _is_named(row, words)]


def ordered(rows: list[Json], order: Order, words: Sequence[str]) -> list[Json]:
    if order == "changed":
        return sorted(rows, key=lambda row: row["changed_on_utc"] or "", reverse=True)
    return sorted(rows, key=lambda row: (not _is_named(row, words), fold(row["name"]), row["id"]))


def items(view: View, kind: Kind, rows: list[Json], words: Sequence[str]) -> list[Json]:
    assets = view.assets([row["uuid"] for row in rows]) if words else {}
    return [
        entries.entry(
            view.superset,
            kind,
            row,
            **details(view, kind, row),
            **({"found_in": _places(assets.get(row["uuid"]), words)} if words else {}),
            changed_at=row["changed_on_utc"],
        )
        for row in rows
    ]


def status_of(row: Json) -> str:
    return "published" if row["published"] else "draft"


def _is_named(row: Json, words: Sequence[str]) -> bool:
    return all(word in fold(row["name"]) for word in words)


def details(view: View, kind: Kind, row: Json) -> Json:
    if kind == "dashboard":
        return {"status": status_of(row)}
    if kind == "dataset":
        return {"database": row["database"]["database_name"], "schema": row["schema"]}
    dataset = view.rows("dataset").get(row["datasource_id"], {})
    return {"type": row["viz_type"], "dataset": dataset.get("name")}


def _places(asset: Asset | None, words: Sequence[str]) -> list[str]:
    found = (
        [path for path, text in texts_of(asset) if any(w in text for w in words)] if asset else []
    )
    return list(dict.fromkeys(found)) or ["name"]
