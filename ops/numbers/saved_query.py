"""A chart's saved query, which `GET chart/ID/data` and reports in CSV or text run.

Superset's editor saves it with the settings. Nothing else in Superset keeps the two in step.
"""

import json
import re

from db.columns import Json
from ops.kinds import charts, retired_charts
from ops.kinds.fields import objects, parsed, stated, without
from ops.numbers import amending, chart_types
from ops.numbers.running import filled_in

KEY = "query_context"

LOOKS = re.compile(
    r"^(?!.*(metric|column|group)).*(color|format|legend|font|title|margin|rotation|opacity)"
    r"|^show_(value|label)",
    re.IGNORECASE,
)
"""Settings that only say how a chart is drawn, whatever its type."""

WITH_TOTALS = ("table", "ag-grid-table")

UNFOLLOWED = {
    "aggregation": "raw",
    "group_others_when_limit_reached": True,
    "percent_metric_calculation": "all_records",
}
"""With these values the browser sends another query than the one built here."""

OF_THE_UNFOLLOWED = re.compile(r"compar|offset|forecast|server_pag|totals|matrixify")
"""Settings that can alter the query of a known type, and yet not the one built here."""


def following(old: Json, new: Json) -> Json:
    """Return the `new` chart with the saved query of the `old`, brought up to its settings.

    It has none if that cannot be done exactly.
    """
    context, was, now = old[KEY], charts.in_effect(old), charts.in_effect(new)
    changed = _changed(was, now)
    asks_the_same = all(map(LOOKS.search, changed)) or (
        _is_exact(was) and _is_exact(now) and _queries(was) == _queries(now)
    )
    if is_stale(old) or not asks_the_same:
        return rebuilt(new | {KEY: context}, None if is_stale(old) else was)
    return new | {KEY: _recording(context, changed, now)}


def up_to_date(chart: Json) -> Json:
    """Return the chart, with its saved query built anew if that is stale."""
    return rebuilt(chart) if is_stale(chart) else chart


def converted(chart: Json) -> Json:
    """Return a chart of a retired type as its successor, with the query that this one sends."""
    new = retired_charts.converted(chart, charts.in_effect(chart))
    return new | rebuilt(new) if KEY in new else new


def is_stale(chart: Json) -> bool:
    """Tell whether the saved query records other settings than the chart has.

    The browser adds defaults and a filter on time to what it records, so those do not count.
    """
    form, params = _recorded(chart), charts.in_effect(chart)
    present = form | {key: value for key, value in params.items() if key in form}
    return present != form and (
        _queries(present) != _queries(form)
        or any(present.get(key) != form.get(key) for key in ("viz_type", *chart_types.LEFT_OUT))
    )


def rebuilt(chart: Json, was: Json | None = None) -> Json:
    """Return the chart with the query that its settings ask for, or with none if it is unknown.

    `was` has the settings that its saved query is true of, by default those that it records.
    """
    params = charts.in_effect(chart)
    if _is_exact(params) and (queries := _queries(params)):
        context = chart[KEY] | {"queries": queries, "form_data": params}
        return chart | {KEY: json.loads(json.dumps(context))}
    was = was or {key: value for key, value in _recorded(chart).items() if key in params}
    if _differs_only_in_amendments(was, params) and (
        amended := amending.amended(objects(chart[KEY].get("queries")), was, params)
    ):
        context = _recording(chart[KEY], _changed(was, params), params)
        return chart | {KEY: context | {"queries": amended}}
    return without(chart, KEY)


def _differs_only_in_amendments(was: Json, now: Json) -> bool:
    others = {key for key in _changed(was, now) - {*amending.SETTINGS} if not LOOKS.search(key)}
    if not others:
        return True
    unamended = without(now, *amending.SETTINGS), without(was, *amending.SETTINGS)
    return (
        now["viz_type"] in chart_types.TYPES
        and not others & {"viz_type", *UNFOLLOWED}
        and not any(map(OF_THE_UNFOLLOWED.search, others))
        and _queries(unamended[0]) == _queries(unamended[1])
    )


def _changed(was: Json, now: Json) -> set[str]:
    return {key for key in {*was, *now} if was.get(key) != now.get(key)}


def _recorded(chart: Json) -> Json:
    """Return the settings that its saved query records, less the browser's own filter on time."""
    form, params = parsed(chart.get(KEY, {}).get("form_data")), charts.in_effect(chart)
    if not any(map(_is_on_time, objects(params.get("adhoc_filters")))) and "adhoc_filters" in form:
        others = [each for each in objects(form["adhoc_filters"]) if not _is_on_time(each)]
        form = form | {"adhoc_filters": others}
    return {"viz_type": params["viz_type"]} | form


def _recording(context: Json, changed: set[str], now: Json) -> Json:
    if "form_data" not in context:
        return context
    form = without(context["form_data"], *changed) | {k: now[k] for k in changed & now.keys()}
    return context | {"form_data": form}


def _queries(params: Json) -> list[Json]:
    layers, queries = stated(params, {"annotation_layers": None}), chart_types.queries(params)
    if params.get("show_totals") and params.get("viz_type") in WITH_TOTALS:
        queries += [
            without(query, "orderby", "order_desc", "post_processing")
            | {"columns": [], "row_limit": 0}
            for query in queries
            if query["metrics"]
        ]
    return [filled_in(query) | layers for query in queries]


def _is_exact(params: Json) -> bool:
    is_followed = all(params.get(key) != value for key, value in UNFOLLOWED.items())
    return is_followed and not chart_types.approximations(without(params, "show_totals"))


def _is_on_time(entry: Json) -> bool:
    return entry.get("operator") == "TEMPORAL_RANGE"
