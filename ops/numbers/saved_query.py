"""A chart's saved query, which `GET chart/ID/data` and reports in CSV or text run.

Superset's editor saves it with the settings. Nothing else in Superset keeps the two in step.
"""

import json
import re

from db.columns import Json
from ops.kinds import charts, retired_charts
from ops.kinds.fields import objects, parsed, stated, without
from ops.numbers import chart_types
from ops.numbers.running import filled_in

KEY = "query_context"

LOOKS = re.compile(
    r"^(?!.*(metric|column|group)).*(color|format|legend|font|title|margin|rotation|opacity)"
    r"|^show_(value|label)",
    re.IGNORECASE,
)
"""Settings that only say how a chart is drawn, whatever its type."""

UNFOLLOWED = {
    "aggregation": "raw",
    "group_others_when_limit_reached": True,
    "percent_metric_calculation": "all_records",
}
"""With these values the browser sends another query than the one built here."""


def following(old: Json, new: Json) -> Json:
    """Return the `new` chart with the saved query of the `old`, brought up to its settings.

    It has none if that cannot be done exactly.
    """
    context, was, now = old[KEY], charts.in_effect(old), charts.in_effect(new)
    changed = {key for key in {*was, *now} if was.get(key) != now.get(key)}
    asks_the_same = all(map(LOOKS.search, changed)) or (
        _is_exact(was) and _is_exact(now) and _queries(was) == _queries(now)
    )
    if is_stale(old) or not asks_the_same:
        return rebuilt(new | {KEY: context})
    if "form_data" in context:
        form = without(context["form_data"], *changed) | {k: now[k] for k in changed & now.keys()}
        context = context | {"form_data": form}
    return new | {KEY: context}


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
    form, params = parsed(chart.get(KEY, {}).get("form_data")), charts.in_effect(chart)
    if not any(map(_is_on_time, objects(params.get("adhoc_filters")))) and "adhoc_filters" in form:
        others = [each for each in objects(form["adhoc_filters"]) if not _is_on_time(each)]
        form = form | {"adhoc_filters": others}
    form = {"viz_type": params["viz_type"]} | form
    present = form | {key: value for key, value in params.items() if key in form}
    return present != form and (
        _queries(present) != _queries(form)
        or any(present.get(key) != form.get(key) for key in ("viz_type", *chart_types.LEFT_OUT))
    )


def rebuilt(chart: Json) -> Json:
    """Return the chart with the query that its settings ask for, or with none if it is unknown."""
    params = charts.in_effect(chart)
    if not (_is_exact(params) and (queries := _queries(params))):
        return without(chart, KEY)
    context = chart[KEY] | {"queries": queries, "form_data": params}
    return chart | {KEY: json.loads(json.dumps(context))}


def _queries(params: Json) -> list[Json]:
    layers = stated(params, {"annotation_layers": None})
    return [filled_in(query) | layers for query in chart_types.queries(params)]


def _is_exact(params: Json) -> bool:
    is_followed = all(params.get(key) != value for key, value in UNFOLLOWED.items())
    return is_followed and not chart_types.approximations(params)


def _is_on_time(entry: Json) -> bool:
    return entry.get("operator") == "TEMPORAL_RANGE"
