"""Reads a whole list, although Superset serves it in pages and cannot order it by id."""

from collections.abc import Callable
from itertools import count
from typing import Any

from ops.kinds import SPECS
from ops.superset.resources import RESOURCES

Row = dict[str, Any]

NAME_COLUMNS = {RESOURCES[kind].path: spec.name_field for kind, spec in SPECS.items()}
"""The default order is by last change, in which every edit moves a row to another page."""

PAGE_SIZES = (100, 97, 89, 83)
"""One for each attempt. Superset serves at most 100, and the others move the page breaks."""


def read_all(resource: str, fetch: Callable[[dict[str, Any]], dict[str, Any]]) -> list[Row] | None:
    """Return every row once, in order of id, or None if the list would not hold still.

    A row can slip through a page break when the list is edited meanwhile, or when it ties with its
    neighbour. The total gives that away, and another attempt picks the row up.
    """
    column = NAME_COLUMNS.get(resource)
    order = {"order_column": column, "order_direction": "asc"} if column else {}
    rows: dict[Any, Row] = {}
    total = None
    for size in PAGE_SIZES:
        for number in count():
            page = fetch({**order, "page": number, "page_size": size})
            if page["count"] != total:
                # Rows came or went, so those already read prove nothing.
                rows, total = {}, page["count"]
                if number > 0:
                    break
            rows.update(zip(_ids(page), page["result"], strict=True))
            if len(rows) >= page["count"]:
                return [rows[key] for key in sorted(rows)]
            if not page["result"]:
                break
    return None


def _ids(page: dict[str, Any]) -> list[Any]:
    """Lists of models have `ids` whichever columns were asked for. Lists of choices do not."""
    return page.get("ids") or [row.get("id", row.get("value")) for row in page["result"]]
