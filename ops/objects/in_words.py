"""What an asset is, as its editor in Superset would show it."""

from collections.abc import Mapping

from core.text import Text
from db.columns import Json
from ops.kinds import chart_queries, charts, dashboards, layout
from ops.kinds.chart_queries import Field, formula_of, label_of
from ops.kinds.datasets import PARTS, in_order
from ops.kinds.fields import objects, parsed, stated
from ops.objects.assets import Asset
from ops.objects.diff import phrase

GRAINS = {
    "PT1S": Text("second"),
    "PT1M": Text("minute"),
    "PT1H": Text("hour"),
    "P1D": Text("day"),
    "P1W": Text("week"),
    "P1M": Text("month"),
    "P3M": Text("quarter"),
    "P1Y": Text("year"),
}
NO_RANGE = ("No filter", " : ")


def of(asset: Asset, known: Mapping[str, Asset]) -> Json:
    """Describe an asset by the fields that are set. `known` has what it needs."""
    words = {"dashboard": _dashboard, "chart": _chart, "dataset": _dataset}[asset.kind](
        asset, known
    )
    words = {"description": asset.content.get("description"), **words, **certification(asset)}
    return stated(words, dict.fromkeys(words))


def certification(asset: Asset) -> Json:
    """Return who certified it, and why. A dataset keeps that in its `extra`."""
    content, kept = asset.content, parsed(parsed(asset.content.get("extra")).get("certification"))
    return {
        "certified_by": content.get("certified_by") or kept.get("certified_by"),
        "certification_details": content.get("certification_details") or kept.get("details"),
    }


def filters_of(dashboard: Asset, names: Mapping[str, str]) -> list[Json]:
    return [
        {
            "name": control.get("name") or "",
            "column": parsed(target.get("column")).get("name"),
            "dataset": names.get(target.get("datasetId", "")),
            "default": phrase(
                parsed(parsed(control.get("defaultDataMask")).get("filterState")).get("value")
            ),
        }
        for control in dashboards.controls(dashboard.content["metadata"])
        if control.get("type") != "DIVIDER"
        for target in [next(iter(objects(control.get("targets"))), {})]
    ]


def members_of(dataset: Asset) -> dict[str, list[Json]]:
    shown = ("verbose_name", "type", "expression", "description")
    return {
        part: [
            {"name": name, **{key: dataset.content[part][name].get(key) for key in shown}}
            for name in in_order(dataset.content, part)
        ]
        for part in reversed(PARTS)
    }


def _dashboard(dashboard: Asset, _known: Mapping[str, Asset]) -> Json:
    content = dashboard.content
    tabs = layout.nodes(content["layout"], "TAB").values()
    return {
        "published": content.get("published", False),
        "slug": content.get("slug"),
        "charts": len(layout.charts(content["layout"])),
        "tabs": [name for tab in tabs if (name := tab.get("meta", {}).get("text"))],
        "theme": content.get("theme"),
    }


def _chart(chart: Asset, known: Mapping[str, Asset]) -> Json:
    params = charts.in_effect(chart.content)
    dataset, asked = known.get(chart.content.get("dataset", "")), chart_queries.queries(params)
    saved = dataset.content if dataset else {part: {} for part in PARTS}
    conditions = [each for query in asked for each in query.filters]
    ranges = [each for each in conditions if each["op"] == "TEMPORAL_RANGE"]
    ranges.append({"col": asked[0].time_column, "val": asked[0].time_range})
    has_axis = (
        params.get("x_axis")
        or params.get("temporal_columns_lookup")
        or "timeseries" in params["viz_type"]
    )
    grain = params.get("time_grain_sqla") if has_axis else None
    metrics = [_field(each, saved["metrics"]) for query in asked for each in query.metrics]
    return {
        "type": params["viz_type"],
        "dataset": dataset.name if dataset else Text("none"),
        "metrics": metrics,
        "group_by" if metrics else "columns": list(
            dict.fromkeys(
                _field(each, saved["columns"]) for query in asked for each in query.columns
            )
        ),
        "filters": [
            *(_condition(each) for each in conditions if each not in ranges),
            *(sql for query in asked for sql in query.where + query.having),
        ],
        "time_range": [
            f"{label_of(each['col'])}: {each['val']}" if each["col"] else each["val"]
            for each in ranges
            if each["val"] and each["val"] not in NO_RANGE
        ],
        "time_grain": GRAINS.get(grain or "", grain),
        "afterwards": _afterwards(params),
        "limit": params.get("row_limit"),
    }


def _dataset(dataset: Asset, _known: Mapping[str, Asset]) -> Json:
    content = dataset.content
    return {
        "kind": "virtual" if "sql" in content else "physical",
        **{key: content.get(key) for key in ("database", "catalog", "schema", "cache_timeout")},
        "time_column": content.get("main_dttm_col"),
    }


def _afterwards(params: Json) -> list[Text]:
    """What Superset does to the rows, and the SQL therefore does not show."""
    rolling, shifts = params.get("rolling_type"), params.get("time_compare")
    steps = [
        (rolling == "cumsum", Text("cumulative sum")),
        (
            rolling in ("sum", "mean", "std"),
            Text(
                "rolling {function} over {count:# period|# periods}",
                function=rolling,
                count=params.get("rolling_periods") or 1,
            ),
        ),
        (params.get("resample_rule"), Text("resampling")),
        (params.get("contributionMode"), Text("shares of the total")),
        (shifts, Text("time comparison")),
        (params.get("forecastEnabled"), Text("forecast")),
    ]
    return [text for applies, text in steps if applies]


def _field(field: Field, saved: Json) -> str:
    """Its label, and what it computes where the label does not say so."""
    label = label_of(field)
    formula = (
        saved.get(field, {}).get("expression") if isinstance(field, str) else formula_of(field)
    )
    return f"{label} = {formula}" if formula and formula != label else label


def _condition(condition: Json) -> str:
    words = label_of(condition["col"]), condition["op"], phrase(condition["val"])
    return " ".join(str(word) for word in words if word is not None)
