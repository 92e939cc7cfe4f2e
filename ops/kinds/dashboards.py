"""A dashboard, between Superset's API and the canonical form."""

import re
from collections.abc import Mapping
from copy import deepcopy
from typing import Any

from db.columns import Json
from ops.kinds import banners, layout
from ops.kinds.datasets import Version
from ops.kinds.fields import (
    Referent,
    Translate,
    filled,
    objects,
    parsed,
    stated,
    translate_all,
    translate_key,
    without,
)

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
SINCE_6_0 = ("chart_customization_config", "show_chart_timestamps")
MAP_LAYER = re.compile(r"chart-(.+)-layer-(\d+)")


def canonical(shown: Json, linked: Mapping[int, str], translate: Translate) -> Json:
    """From the answer to `GET dashboard/{id}`, and the UUIDs of its charts by id.

    An export would not do: it gives random places to the charts that the layout leaves out.
    """
    by_id = {str(chart_id): uuid for chart_id, uuid in linked.items()}

    def on_this_dashboard(referent: Referent, value: Any) -> Any:
        return by_id.get(str(value)) if referent == "chart" else translate(referent, value)

    metadata = without(parsed(shown.get("json_metadata")), *CACHED_COLOURS, *LEFTOVERS)
    return {
        "name": shown["dashboard_title"] or "",
        **stated(shown, FIELDS),
        **stated({"theme": parsed(shown.get("theme")).get("theme_name")}, {"theme": None}),
        "metadata": _translated_metadata(metadata, on_this_dashboard),
        "layout": layout.canonical(parsed(shown.get("position_json")), linked),
    }


def translated(content: Json, translate: Translate) -> Json:
    content = content | {
        "metadata": _translated_metadata(content["metadata"], translate),
        "layout": layout.translated(content["layout"], translate),
    }
    translate_key(translate, "theme", content, "theme")
    return content


def for_version(content: Json, version: Version) -> Json:
    """Less the settings with which this version would refuse to save the dashboard."""
    if version >= (6, 0):
        return content
    return without(content, "theme") | {"metadata": without(content["metadata"], *SINCE_6_0)}


def for_import(content: Json, translate: Translate, version: Version, present: Json) -> Json:
    """With the target's own ids throughout, since import translates only some of them.

    The banners of the `present` layout stay up.
    """
    position = banners.showing(layout.for_import(content["layout"], translate), banners.of(present))
    metadata = _translated_metadata(content["metadata"], translate)
    _list_charts_in_scope(metadata, position)
    config = {
        "dashboard_title": content["name"],
        **filled(content, FIELDS),
        "position": position,
        "metadata": deepcopy(METADATA_DEFAULTS) | metadata,
    }
    if version >= (6, 0):
        config["theme_id"] = translate("theme", content["theme"]) if "theme" in content else None
    return config


def filter_datasets(metadata: Json) -> list[Any]:
    """The datasets from which a dashboard's filters take their values."""
    controls = [control for key in CONTROLS for control in objects(metadata.get(key))]
    targets = [target for control in controls for target in objects(control.get("targets"))]
    return [target["datasetId"] for target in targets if "datasetId" in target]


def _translated_metadata(metadata: Json, translate: Translate) -> Json:
    metadata = deepcopy(metadata)
    metadata["timed_refresh_immune_slices"] = translate_all(
        translate, "chart", metadata.get("timed_refresh_immune_slices") or []
    )
    for key in ("expanded_slices", "chart_configuration"):
        metadata[key] = {
            str(chart): value
            for old, value in parsed(metadata.get(key)).items()
            if (chart := translate("chart", old)) is not None
        }
    for configuration in objects(list(metadata["chart_configuration"].values())):
        translate_key(translate, "chart", configuration, "id")
    for holder in _scoped(metadata):
        holder.pop("chartsInScope", None)
        translate_key(translate, "chart", holder, "chartId")
        _translate_scope(parsed(holder.get("scope")), translate)
        for target in objects(holder.get("targets")):
            translate_key(translate, "dataset", target, "datasetId")
    return stated(metadata, {key: METADATA_DEFAULTS.get(key) for key in metadata})


def _translate_scope(scope: Json, translate: Translate) -> None:
    if scope.get("excluded"):
        scope["excluded"] = translate_all(translate, "chart", scope["excluded"])
    if scope.get("selectedLayers"):
        scope["selectedLayers"] = [
            f"chart-{chart}-layer-{found[2]}"
            for found in map(MAP_LAYER.fullmatch, scope["selectedLayers"])
            if found and (chart := translate("chart", found[1])) is not None
        ]


def _scoped(metadata: Json) -> list[Json]:
    """Everything that acts on some of the charts: filters, controls and cross-filters."""
    configurations = objects(list(metadata.get("chart_configuration", {}).values()))
    return [
        *(control for key in CONTROLS for control in objects(metadata.get(key))),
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
