"""Narrowing a chart's params: by a dashboard's default filters, or by what a person asks."""

from core.text import Text
from db.columns import Json
from ops.kinds import dashboards, layout
from ops.kinds.chart_queries import values
from ops.kinds.fields import objects, parsed, stated

OVERRIDES = dict.fromkeys(("time_range", "granularity_sqla", "time_grain_sqla"))


def narrowed(params: Json, extra: Json) -> Json:
    """`extra` is as a dashboard's filter gives it: `filters` to add, and settings to override."""
    added = objects(extra.get("adhoc_filters")) + [
        {
            "expressionType": "SIMPLE",
            "clause": "WHERE",
            "subject": each.get("col"),
            "operator": each.get("op"),
            "comparator": each.get("val"),
        }
        for each in objects(extra.get("filters"))
    ]
    filters = {key: values(params, [key]) + added for key in ("adhoc_filters", "adhoc_filters_b")}
    return params | filters | stated(extra, OVERRIDES)


def reaching(dashboard: Json, chart: str) -> list[Json]:
    """The dashboard's filters and controls in whose scope the chart is."""
    tree = dashboard["layout"]
    paths = [p for p in layout.walk(tree) if tree[p[-1]].get("meta", {}).get("chart") == chart]
    return [
        control
        for control in dashboards.controls(dashboard["metadata"])
        for scope in [parsed(control.get("scope"))]
        if chart not in (scope.get("excluded") or [])
        and any(key in path for path in paths for key in scope.get("rootPath", [layout.ROOT]))
    ]


def with_defaults(
    params: Json, controls: list[Json], dataset: Json
) -> tuple[Json, list[str], list[Text]]:
    """Also the names of the filters that narrow it, and what could not be followed."""
    names, doubts = [], []
    for control in controls:
        mask, name = parsed(control.get("defaultDataMask")), control.get("name") or ""
        extra = dict(parsed(mask.get("extraFormData")))
        # Superset passes over a dashboard's filter on a column that the dataset lacks.
        filters = objects(extra.get("filters"))
        extra["filters"] = [each for each in filters if str(each.get("col")) in dataset["columns"]]
        takes_first = parsed(control.get("controlValues")).get("defaultToFirstItem")
        is_display = control.get("type") == "CHART_CUSTOMIZATION"
        if takes_first or (is_display and parsed(mask.get("filterState")).get("value")):
            doubts.append(Text("The default of “{name}” is set in the browser.", name=name))
        if not is_display and any(extra.values()):
            params = narrowed(params, extra)
            names.append(name)
    return params, names, doubts
