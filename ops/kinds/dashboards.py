"""A dashboard, between Superset's API and the canonical form."""

import re
from collections.abc import Mapping
from copy import deepcopy
from typing import Any

from core.text import Text
from db.columns import Json
from ops.kinds import banners, layout, texts
from ops.kinds.fields import filled, objects, parsed, stated, without
from ops.kinds.references import Reference, Translate, Visit, translating, visit_all, visit_field
from ops.kinds.spec import AssetSpec

FIELDS: Json = {
    "slug": None,
    "published": False,
    "description": None,
    "css": None,
    "certified_by": None,
    "certification_details": None,
}
METADATA_DEFAULTS: Json = {
    "color_scheme": "",
    "label_colors": {},
    "refresh_frequency": 0,
    "timed_refresh_immune_slices": [],
    "expanded_slices": {},
    "cross_filters_enabled": True,
    "native_filter_configuration": [],
    "chart_configuration": {},
}
CACHED_COLOURS = ("color_scheme_domain", "map_label_colors", "shared_label_colors")
"""The browser rewrites these whenever an owner merely looks at the dashboard."""

LEFTOVERS = (
    "default_filters",
    "filter_scopes",
    "import_time",
    "native_filter_migration",
    "positions",
    "remote_id",
    "show_native_filters",
)
"""Of features that Superset no longer has."""

CONTROLS = ("native_filter_configuration", "chart_customization_config")
BY_DATASET = ("filter_timecolumn", "filter_timegrain")
"""The filters that need a dataset, but no column of it."""

MAP_LAYER = re.compile(r"chart-(.+)-layer-(\d+)")


def canonical(shown: Json, linked: Mapping[int, str], translate: Translate) -> Json:
    """From the answer to `GET dashboard/{id}`, and the UUIDs of its charts by id.

    Not every export would do: one gives random places to the charts that the layout leaves out.
    """
    by_id = {str(chart_id): uuid for chart_id, uuid in linked.items()}

    def on_this_dashboard(kind: str, key: Any) -> Any:
        return by_id.get(str(key)) if kind == "chart" else translate(kind, key)

    metadata = without(parsed(shown.get("json_metadata")), *CACHED_COLOURS, *LEFTOVERS)
    return {
        "name": shown["dashboard_title"] or "",
        **stated(shown, FIELDS),
        **stated({"theme": parsed(shown.get("theme")).get("theme_name")}, {"theme": None}),
        "metadata": _visited_metadata(metadata, translating(on_this_dashboard)),
        "layout": layout.canonical(parsed(shown.get("position_json")), linked),
    }


def cached_colours(shown: Json) -> Json:
    return stated(parsed(shown.get("json_metadata")), dict.fromkeys(CACHED_COLOURS))


def walk(content: Json, visit: Visit) -> Json:
    content = texts.visited(content, visit)
    content |= {
        "metadata": _visited_metadata(content["metadata"], visit),
        "layout": layout.visited(content["layout"], visit),
    }
    visit_field(visit, "theme", content, "theme")
    return content


def controls(metadata: Json) -> list[Json]:
    """Its filters and display controls."""
    return [control for key in CONTROLS for control in objects(metadata.get(key))]


def dead_controls(content: Json) -> list[str]:
    """The names of those that get their choices from a dataset, and no longer have one."""
    return [
        control.get("name") or ""
        for control in controls(content["metadata"])
        for target in objects(control.get("targets"))[:1]
        if "datasetId" not in target
        and ("column" in target or control.get("filterType") in BY_DATASET)
    ]


def for_import(content: Json, translate: Translate, present: Json) -> Json:
    """With the target's own ids throughout, since import translates only some of them.

    The banners of the `present` layout stay up.
    """
    position = banners.showing(layout.for_import(content["layout"], translate), banners.of(present))
    metadata = _visited_metadata(content["metadata"], translating(translate))
    _list_charts_in_scope(metadata, position)
    return {
        "dashboard_title": content["name"],
        **filled(content, FIELDS),
        "position": position,
        "metadata": deepcopy(METADATA_DEFAULTS) | metadata,
        "theme_id": translate("theme", content["theme"]) if "theme" in content else None,
    }


def _visited_metadata(metadata: Json, visit: Visit) -> Json:
    metadata = deepcopy(metadata)
    metadata["timed_refresh_immune_slices"] = visit_all(
        visit, "chart", metadata.get("timed_refresh_immune_slices") or []
    )
    for key in ("expanded_slices", "chart_configuration"):
        metadata[key] = {
            str(chart): value
            for old, value in parsed(metadata.get(key)).items()
            if (chart := visit(Reference("chart", old))) is not None
        }
    for configuration in objects(list(metadata["chart_configuration"].values())):
        visit_field(visit, "chart", configuration, "id")
    for holder in _scoped(metadata):
        holder.pop("chartsInScope", None)
        visit_field(visit, "chart", holder, "chartId")
        _visit_scope(parsed(holder.get("scope")), visit)
        for target in objects(holder.get("targets")):
            target.pop("datasetUuid", None)  # Only import reads it, and puts it before the id.
            details = {"part": holder.get("name") or "", "settings": _query_of(holder, target)}
            visit_field(visit, "dataset", target, "datasetId", **details)
    return stated(metadata, {key: METADATA_DEFAULTS.get(key) for key in metadata})


def _query_of(control: Json, target: Json) -> Json:
    """What a filter or a display control asks of its dataset, to list its choices."""
    sorting = control.get("sortMetric") or parsed(control.get("controlValues")).get("sortMetric")
    return {
        "groupby": parsed(target.get("column")).get("name"),
        "metric": sorting,
        "adhoc_filters": control.get("adhoc_filters"),
        "granularity_sqla": control.get("granularity_sqla"),
    }


def _visit_scope(scope: Json, visit: Visit) -> None:
    if scope.get("excluded"):
        scope["excluded"] = visit_all(visit, "chart", scope["excluded"])
    if scope.get("selectedLayers"):
        scope["selectedLayers"] = [
            f"chart-{chart}-layer-{found[2]}"
            for found in map(MAP_LAYER.fullmatch, scope["selectedLayers"])
            if found and (chart := visit(Reference("chart", found[1]))) is not None
        ]


def _scoped(metadata: Json) -> list[Json]:
    """Everything that acts on some of the charts: filters, controls and cross-filters."""
    configurations = objects(list(metadata.get("chart_configuration", {}).values()))
    return [
        *controls(metadata),
        *objects([metadata.get("global_chart_configuration")]),
        *objects([configuration.get("crossFilters") for configuration in configurations]),
    ]


def _list_charts_in_scope(metadata: Json, position: Json) -> None:
    """Work out each `chartsInScope` from its scope, as the browser does on saving."""
    places = [
        (set(path), position[path[-1]]["meta"]["chartId"])
        for path in layout.walk(position)
        if position[path[-1]].get("type") == "CHART"
    ]

    def charts_in(scope: Json) -> list[int]:
        inside = {chart for path, chart in places if path.intersection(scope.get("rootPath", []))}
        return sorted(inside.difference(scope.get("excluded") or []))

    for holder in _scoped(metadata):
        if isinstance(holder.get("scope"), dict):
            holder["chartsInScope"] = charts_in(holder["scope"])
    shared = metadata.get("global_chart_configuration", {}).get("scope")
    everywhere = charts_in(shared or {"rootPath": [layout.ROOT]})
    for configuration in objects(list(metadata.get("chart_configuration", {}).values())):
        if (cross := parsed(configuration.get("crossFilters"))).get("scope") == "global":
            cross["chartsInScope"] = [c for c in everywhere if c != configuration.get("id")]


DASHBOARD = AssetSpec(
    kind="dashboard",
    title=Text("dashboard"),
    name_field="dashboard_title",
    aliases=lambda row: [row.get("id"), row.get("slug")],
    walk=walk,
    # Its layout and settings go on naming charts that have left it. Superset's links tell the rest.
    keeps_in_use=("dataset",),
    fields=FIELDS,
    required={"name": str, "layout": dict, "metadata": dict},
    headlines=("slug", "published"),
)
