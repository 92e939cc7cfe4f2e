"""How two versions of an asset differ, field by field and in a reader's terms."""

import difflib
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from core.text import Text
from db.columns import Json
from ops.kinds import ASSETS, datasets, layout
from ops.kinds.chart_queries import formula_of
from ops.kinds.fields import objects, without
from ops.objects.assets import Access, Asset
from ops.plan import FieldChange

SQL_FIELDS = ("sql", "expression", "fetch_values_predicate", "clause")


def between(old: Asset, new: Asset, names: Mapping[str, str]) -> list[FieldChange]:
    """Return how the two differ. `names` is for the UUIDs that they mention."""
    mentioned = {each.key for each in old.mentions + new.mentions if each.kind in ASSETS}
    labels = _distinct(names, {key for key in mentioned if isinstance(key, str)})
    before, after = _readable(old, labels), _readable(new, labels)
    aside = ("layout", "query_context", *datasets.ORDERS.values())
    changes = list(_fields("", without(before, *aside), without(after, *aside)))
    if before.get("viz_type") != after.get("viz_type"):  # Superset keeps a chart's type twice.
        changes = [each for each in changes if each.path != "params.viz_type"]
    changes += _orders(old.content, new.content) if old.kind == "dataset" else []
    if old.kind == "dashboard":
        changes += _layout(before["layout"], after["layout"])
    if changes or old.kind == "dataset" or old.content == new.content:
        return changes
    if old.kind == "chart":
        return [FieldChange(path="query_context", new=Text("saved again"))]
    return [FieldChange(path="layout", new=Text("rearranged"))]


def unmet(actual: Asset, wanted: Asset, names: Mapping[str, str]) -> list[FieldChange]:
    """Return the fields in which `actual` does not satisfy `wanted`."""
    if actual.satisfies(wanted):
        return []
    unasked = [key for key in datasets.SURROUNDINGS if key not in wanted.content]
    old = actual.holding(without(actual.content, datasets.FILTERED_BY, *unasked))
    return between(old, wanted.holding(without(wanted.content, datasets.FILTERED_BY)), names)


def of_new(asset: Asset, names: Mapping[str, str]) -> list[FieldChange]:
    """Return the few fields that say what a new asset is."""
    content = asset.translated(lambda _kind, key: names.get(key, key)).content
    content["dataset"] = names.get(asset.content.get("dataset", ""))
    content[datasets.RULES] = sorted(content.get(datasets.RULES, []))
    return [
        _change(key, None, content[key]) for key in ASSETS[asset.kind].headlines if content.get(key)
    ]


def of_fields(old: Json, new: Json) -> list[FieldChange]:
    return list(_fields("", old, new))


def of_access(old: Access, new: Access) -> list[FieldChange]:
    before, after = _readable_access(old), _readable_access(new)
    return [
        FieldChange(path=key, old=before[key], new=after[key])
        for key in before
        if new.essence()[key] != old.essence()[key]
    ] + [
        FieldChange(path=key, old=old.local.get(key), new=value)
        for key, value in new.local_changes(old).items()
    ]


def _readable_access(access: Access) -> Json:
    embedded = access.embedded_on
    return {
        "owners": ", ".join(owner.name for owner in access.owners) or None,
        "roles": ", ".join(sorted(access.roles)) or None,
        "tags": ", ".join(sorted(access.tags)) or None,
        "embedded_on": None if embedded is None else ", ".join(embedded) or "*",
    }


def _distinct(names: Mapping[str, str], uuids: set[str]) -> dict[str, str]:
    """Names, with a little of the UUID where two are the same."""
    plain = {uuid: names.get(uuid, uuid) for uuid in uuids}
    counts = Counter(plain.values())
    return {
        key: name if counts[name] == 1 else f"{name} ({key[:8]})" for key, name in plain.items()
    }


def _readable(asset: Asset, labels: Mapping[str, str]) -> Json:
    def label(_kind: str, value: str) -> str:
        return labels.get(value, value)

    content = _with_switches(asset.translated(label).content, ASSETS[asset.kind].fields)
    if asset.kind == "dataset":
        columns = content["columns"]
        content["columns"] = {
            k: _with_switches(v, datasets.COLUMN_FIELDS) for k, v in columns.items()
        }
    if asset.kind != "dashboard":
        return content
    metadata = dict(content["metadata"])
    return content | {
        "filters": _by_name(metadata.pop("native_filter_configuration", [])),
        "controls": _by_name(metadata.pop("chart_customization_config", [])),
        "metadata": metadata,
    }


def _with_switches(content: Json, defaults: Mapping[str, Any]) -> Json:
    """The canonical form leaves out a switch at its default, but a reader needs both positions."""
    return {key: value for key, value in defaults.items() if isinstance(value, bool)} | content


def _by_name(controls: list[Any]) -> Json:
    names = {str(c.get("id")): c.get("name") or c.get("title") or "" for c in objects(controls)}
    counts = Counter(names.values())
    labels = {key: name if name and counts[name] == 1 else key for key, name in names.items()}
    return {labels[str(control.get("id"))]: control for control in objects(controls)}


def _fields(path: str, old: Json, new: Json) -> Iterator[FieldChange]:
    for key in sorted(old.keys() | new.keys()):
        before, after = old.get(key), new.get(key)
        if isinstance(before, dict) and isinstance(after, dict):
            yield from _fields(f"{path}{key}.", before, after)
        elif path in ("columns.", "metrics.", "filters.", "controls.", "row_rules."):
            yield FieldChange(path=path + key, old=_gist(key, before), new=_gist(key, after))
        elif before != after or (key in old) != (key in new):
            yield _change(path + key, before, after)
    if path in ("filters.", "controls.") and old.keys() == new.keys() and list(old) != list(new):
        yield FieldChange(path=path + "order", old=", ".join(old), new=", ".join(new))


def _orders(old: Json, new: Json) -> Iterator[FieldChange]:
    """A column or a metric that comes or goes does not by itself alter the order of the rest."""
    for path in datasets.ORDERS.values():
        before, after = old.get(path, []), new.get(path, [])
        if [name for name in before if name in after] != [name for name in after if name in before]:
            yield _change(path, before, after)


def _gist(name: str, member: Json | None) -> Any:
    """Of a column, a metric, a rule or a filter that comes or goes as a whole."""
    if member is None:
        return None
    columns = [target.get("column", {}).get("name") for target in objects(member.get("targets"))]
    gists = [member.get("expression"), member.get("clause"), *columns, member.get("type")]
    return next(filter(None, gists), name)


def _change(path: str, old: Any, new: Any) -> FieldChange:
    texts = [value for value in (old, new) if isinstance(value, str)]
    if texts and (path.rpartition(".")[2] in SQL_FIELDS or any("\n" in text for text in texts)):
        lines = [str(value or "").splitlines() for value in (old, new)]
        diff = list(difflib.unified_diff(lines[0], lines[1], lineterm=""))[2:]
        return FieldChange(path=path, old=old, new=new, diff="\n".join(diff) or None)
    if phrase(old) == phrase(new):
        return FieldChange(path=path, old=old, new=new)
    return FieldChange(path=path, old=phrase(old), new=phrase(new))


def phrase(value: Any) -> Any:
    """Return a chart's metrics, filters and layers as its editor shows them."""
    if isinstance(value, list):
        return ", ".join(str(phrase(item)) for item in value) or None
    if not isinstance(value, dict):
        return value
    if value.get("subject") and value.get("expressionType") != "SQL":
        words = (value["subject"], value.get("operator"), phrase(value.get("comparator")))
        return " ".join(str(word) for word in words if word is not None)
    if value.get("aggregate") and value.get("expressionType") == "SIMPLE":
        return formula_of(value)
    for key in ("sqlExpression", "label", "name"):
        if value.get(key):
            return value[key]
    return "; ".join(f"{key}: {phrase(item)}" for key, item in value.items()) or None


def _layout(old: Json, new: Json) -> list[FieldChange]:
    before, after = _items(old), _items(new)
    common = [key for key in after if key in before]
    matcher = difflib.SequenceMatcher(None, [k for k in before if k in after], common, False)
    in_order = {key for _, at, size in matcher.get_matching_blocks() for key in common[at:][:size]}
    groups = {
        "added": [after[key] for key in after if key not in before],
        "removed": [before[key] for key in before if key not in after],
        "moved": [
            after[key]
            for key in common
            if key not in in_order or before[key]["parent"] != after[key]["parent"]
        ],
        "resized": [after[key] for key in common if before[key]["size"] != after[key]["size"]],
    }
    changes = [
        FieldChange.model_validate(
            {
                "path": f"layout.{verb}",
                "old" if verb == "removed" else "new": ", ".join(item["label"] for item in items),
            }
        )
        for verb, items in groups.items()
        if items
    ]
    for key in common:
        changes += _fields(
            f"layout.{before[key]['label']}.", before[key]["meta"], after[key]["meta"]
        )
    return changes


def _items(tree: Json) -> dict[str, Json]:
    """What a reader sees of a layout, in order: charts, tabs and texts, but not rows."""
    items: dict[str, Json] = {}
    for path in layout.walk(tree):
        meta = tree[path[-1]].get("meta") or {}
        if label := meta.get("chart") or layout.label(tree, path[-1], {}):
            key = meta["chart"] if "chart" in meta and meta["chart"] not in items else path[-1]
            items[key] = {
                "label": label,
                "parent": path[-2:-1],
                "size": (meta.get("width"), meta.get("height")),
                "meta": without(meta, "chart", "sliceName", "width", "height"),
            }
    return items
