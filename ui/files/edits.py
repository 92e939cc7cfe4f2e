"""A table's other columns as new values for its dashboards, such as an owner for each."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from core.errors import InvalidInput
from core.names import fold
from core.text import Text
from db.columns import Json


class Field(NamedTuple):
    title: Text
    heading: str
    """A pattern for the headings that suggest it."""


FIELDS = {
    "owners": Field(Text("Owners"), "owner|владел|所有者|负责人"),
    "tags": Field(Text("Tags"), "tag|тег|метк|标签"),
    "published": Field(Text("Published"), "publish|публик|发布"),
    "slug": Field(Text("Slug"), "slug"),
    "certified_by": Field(Text("Certified by"), "certif|сертиф|认证"),
    "title": Field(Text("Title"), "title|name|назван|名称|标题"),
}
"""By their paths in `update_assets`."""
LISTS = ("owners", "tags")
SEPARATOR = re.compile(r"[,;\n，；、]")
ANSWERS = {
    **dict.fromkeys(("yes", "y", "true", "1", "published", "да", "истина", "是"), True),
    **dict.fromkeys(("no", "n", "false", "0", "draft", "нет", "ложь", "否"), False),
}


def likely_field(heading: str) -> str | None:
    suggested = (path for path, each in FIELDS.items() if re.search(each.heading, fold(heading)))
    return next(suggested, None)


def by_dashboard(
    rows: Iterable[Sequence[str]], handles: Mapping[str, str], paths: Sequence[str]
) -> dict[str, Json]:
    """The values to set. A row is a dashboard's name, and then a cell for each path.

    An empty cell sets nothing. Owners and tags add up over a dashboard's rows.
    """
    wanted: dict[str, Json] = defaultdict(dict)
    for name, *cells in rows:
        for path, cell in zip(paths, cells, strict=True):
            if name in handles and (value := _value(path, cell, name)) not in ("", []):
                _put(wanted[handles[name]], path, value, name)
    return wanted


def arguments(wanted: Mapping[str, Json]) -> Json:
    """For one call of `update_assets`. Dashboards with equal values share an edit."""
    edits: dict[str, Json] = {}
    for handle, values in wanted.items():
        edit = {"kind": "dashboard", "names": [], "set": values}
        edits.setdefault(json.dumps(values, sort_keys=True), edit)["names"].append(handle)
    first, *others = edits.values()
    return first | ({"also": others} if others else {})


def _value(path: str, cell: str, name: str) -> Any:
    if path in LISTS:
        return [each.strip() for each in SEPARATOR.split(cell) if each.strip()]
    if path != "published" or not cell:
        return cell
    if fold(cell) not in ANSWERS:
        raise InvalidInput(
            Text(
                "“{cell}” does not say whether to publish “{name}”. Write yes or no.",
                cell=cell,
                name=name,
            )
        )
    return ANSWERS[fold(cell)]


def _put(values: Json, path: str, value: Any, name: str) -> None:
    if path in LISTS:
        values[path] = list(dict.fromkeys([*values.get(path, []), *value]))
    elif values.setdefault(path, value) != value:
        raise InvalidInput(
            Text(
                "The table gives “{name}” two values for “{field}”. Keep one of them.",
                name=name,
                field=FIELDS[path].title,
            )
        )
