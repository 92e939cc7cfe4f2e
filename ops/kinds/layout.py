"""A dashboard's layout: a tree of nodes by id, in which a chart's node has `meta.chart`."""

from collections.abc import Collection, Iterator, Mapping
from copy import deepcopy

from db.columns import Json
from ops.kinds.fields import parsed, without
from ops.kinds.references import Translate, Visit, visit_field

ROOT, GRID = "ROOT_ID", "GRID_ID"

BANNER_PREFIX = "DASHWARDEN-"
"""Nodes with such ids belong to an instance: they are no content, and outlive any change."""

CHARTS_IN_A_ROW = 3
LONGEST_LABEL = 40


def canonical(position: Json, linked: Mapping[int, str]) -> Json:
    """The layout as people see it, given the UUIDs of the dashboard's charts by id.

    A node whose chart is gone shows nothing, and a chart without a node shows at the end.
    """
    layout = deepcopy(position) if ROOT in position else empty()
    for node in nodes(layout, "CHART").values():
        meta = node.get("meta", {})
        chart = linked.get(meta.get("chartId"), meta.get("uuid"))
        node["meta"] = without(meta, "chartId", "uuid", "chart")
        if chart in linked.values():
            node["meta"]["chart"] = chart
    layout = _pruned(layout)
    _append(layout, sorted(set(linked.values()) - set(charts(layout))))
    return layout


def visited(layout: Json, visit: Visit) -> Json:
    layout = deepcopy(layout)
    for node in nodes(layout, "CHART").values():
        visit_field(visit, "chart", node["meta"], "chart")
    return _pruned(layout)


def rejoined(layout: Json, earlier: Json, uuids: Collection[str]) -> Json:
    """With these charts in their `earlier` places. One whose row is gone comes at the end."""
    layout, unplaced = deepcopy(layout), []
    wanted = set(uuids) - set(charts(layout))
    for *_, parent, key in (path for path in walk(earlier) if len(path) > 1):
        if (chart := earlier[key].get("meta", {}).get("chart")) not in wanted:
            continue
        if parent in layout and key not in layout:
            layout[key] = deepcopy(earlier[key])
            place = earlier[parent]["children"].index(key)
            layout[parent].setdefault("children", []).insert(place, key)
        else:
            unplaced.append(chart)
    _append(layout, unplaced)
    return layout


def for_import(layout: Json, translate: Translate) -> Json:
    """Superset's `position`."""
    position = deepcopy(layout)
    for node in nodes(position, "CHART").values():
        uuid = node["meta"].pop("chart")
        node["meta"] |= {"uuid": uuid, "chartId": translate("chart", uuid)}
    return position


def nodes(layout: Json, kind: str | None = None) -> dict[str, Json]:
    return {
        key: node
        for key, node in layout.items()
        if isinstance(node, dict) and kind in (None, node.get("type"))
    }


def charts(layout: Json) -> list[str]:
    return [node["meta"]["chart"] for node in nodes(layout, "CHART").values()]


def walk(layout: Json, path: tuple[str, ...] = (ROOT,)) -> Iterator[tuple[str, ...]]:
    """The path from the root to each node, in reading order. Stored `parents` are often wrong."""
    yield path
    for child in layout[path[-1]].get("children", []):
        if child in layout and child not in path:
            yield from walk(layout, (*path, child))


def identities(layout: Json) -> dict[str, str]:
    """Return what each node that shows is known by, in reading order: its chart, or else its id."""
    found: dict[str, str] = {}
    for *_, key in walk(layout) if ROOT in layout else ():
        chart = parsed(layout[key].get("meta")).get("chart")
        found.setdefault(key, chart if chart and chart not in found.values() else key)
    return found


def label(layout: Json, key: str, names: Mapping[str, str]) -> str:
    """Return what a reader calls a node: its chart's name, or the start of its text."""
    meta = parsed(layout[key].get("meta"))
    if chart := meta.get("chart"):
        return names.get(chart) or meta.get("sliceName") or str(chart)
    text = str(meta.get("text") or meta.get("code") or "")
    return text.strip("# \n").partition("\n")[0][:LONGEST_LABEL]


def hosts(layout: Json) -> list[tuple[str, ...]]:
    """The paths of what holds the top rows: the grid, or each top-level tab."""
    paths = list(walk(layout))
    tabs = [path for path in paths if [layout[key].get("type") for key in path[1:-1]] == ["TABS"]]
    return tabs or paths[1:2] or paths


def empty() -> Json:
    return {
        "DASHBOARD_VERSION_KEY": "v2",
        ROOT: {"id": ROOT, "type": "ROOT", "children": [GRID]},
        GRID: {"id": GRID, "type": "GRID", "children": [], "parents": [ROOT]},
    }


def without_banners(layout: Json) -> Json:
    """A banner's row into which somebody has dragged something stays, as an ordinary row."""
    ours = {key for key in layout if key.startswith(BANNER_PREFIX)}
    adopted = {key: f"ROW-{key}" for key in ours if set(layout[key].get("children", [])) - ours}
    gone = ours - adopted.keys()
    rest = {adopted.get(key, key): deepcopy(node) for key, node in without(layout, *gone).items()}
    for key, node in nodes(rest).items():
        if node.get("id") in adopted:
            node["id"] = key
        for side in ("children", "parents"):
            if node.get(side):
                node[side] = [adopted.get(each, each) for each in node[side] if each not in gone]
    return rest


def _pruned(layout: Json) -> Json:
    """Without banners, nodes that lost their chart, and mentions of nodes that are not there."""
    lost = [key for key, node in nodes(layout, "CHART").items() if "chart" not in node["meta"]]
    layout = without(without_banners(layout), *lost)
    for node in nodes(layout).values():
        if "children" in node:
            node["children"] = [child for child in node["children"] if child in layout]
    return layout


def _append(layout: Json, unplaced: list[str]) -> None:
    host = hosts(layout)[0]
    for start in range(0, len(unplaced), CHARTS_IN_A_ROW):
        row = _add(layout, host, "ROW", unplaced[start], {"background": "BACKGROUND_TRANSPARENT"})
        for chart in unplaced[start : start + CHARTS_IN_A_ROW]:
            _add(layout, row, "CHART", chart, {"chart": chart, "width": 4, "height": 50})


def _add(
    layout: Json, parent: tuple[str, ...], kind: str, seed: str, meta: Json
) -> tuple[str, ...]:
    key = f"{kind}-{seed}"
    while key in layout:
        key += "-"
    layout[key] = {"id": key, "type": kind, "children": [], "parents": list(parent), "meta": meta}
    layout[parent[-1]].setdefault("children", []).append(key)
    return (*parent, key)
