"""The places where a chart or a filter names a column or a metric, or holds SQL.

They are all rewritten here, also those that a chart has kept from a type that it once had.
Labels stay, so whatever goes by a label, such as a colour or a number format, goes on working.
"""

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from db.columns import Json
from ops.kinds import chart_queries as controls
from ops.kinds.fields import parsed

Rewrite = Callable[[str], str]

COLUMN_CONTROLS = (
    *controls.COLUMN_CONTROLS,
    *controls.MAP_COLUMN_CONTROLS,
    *(control for own in controls.OWN_COLUMN_CONTROLS.values() for control in own),
    *("groupby_b", "granularity_sqla", "granularity", "series_columns", "mapbox_label"),
    *("point_radius", "cross_filter_column"),
)
METRIC_CONTROLS = (*controls.METRIC_CONTROLS, "metrics_b", "timeseries_limit_metric_b")
PLACE_KEYS = tuple(key for keys in controls.PLACE_COLUMNS.values() for key in keys)
LAYER_KEYS = ("timeColumn", "titleColumn", "intervalEndColumn", "descriptionColumns")

RESULT = re.compile(r"(%?)(.*?)(__\d+ \w+ (?:ago|later))?", re.DOTALL)
"""A result's column, perhaps as a share of the total or shifted in time: `%sum__1 year ago`."""


def _same(text: str) -> str:
    return text


@dataclass(frozen=True)
class Fields:
    """Each returns what is to stand in the place of a name, or of some SQL."""

    column: Rewrite = _same
    metric: Rewrite = _same
    sql: Rewrite = _same
    is_listed: bool = True
    """False if the dataset does not list the renamed column, so that only SQL can reach it."""


def in_chart(content: Json, fields: Fields) -> Json:
    form = _Form(fields, result_names(content, fields)).rewritten
    content = content | {"params": form(content["params"])}
    if context := content.get("query_context"):
        parts = {
            key: _each(form, context[key]) for key in ("form_data", "queries") if key in context
        }
        content["query_context"] = context | parts
    return content


def in_layer(layer: Json, results: Mapping[str, str]) -> Json:
    """An annotation layer names columns of the result of the chart that it shows."""
    return dict(_members(layer, dict.fromkeys(LAYER_KEYS, _Form(Fields(), results).result)))


def in_control(control: Json, fields: Fields) -> Json:
    """A dashboard's filter or display control, with its default value."""
    form = _Form(fields, {})
    is_of_columns = control.get("filterType") == "filter_timecolumn"
    state = {"value": form.column} if is_of_columns else {}
    mask = {"extraFormData": form.rewritten, "filterState": _inside(state)}
    rules = {
        "targets": _inside({"column": _inside({"name": form.column})}),
        "sortMetric": form.metric,
        "controlValues": _inside({"sortMetric": form.metric}),
        "defaultDataMask": _inside(mask),
    }
    return dict(_members(form.rewritten(control), rules))


def result_names(content: Json, fields: Fields) -> dict[str, str]:
    """The columns of a chart's result that get another name."""
    names: dict[str, str] = {}
    for query in controls.queries(content["params"] | {"viz_type": content["viz_type"]}):
        names |= {each: fields.column(each) for each in query.columns if isinstance(each, str)}
        names |= {each: fields.metric(each) for each in query.saved_metrics()}
    return {old: new for old, new in names.items() if old != new}


class _Form:
    """A chart's params, or one of its saved queries, which share most of their keys."""

    def __init__(self, fields: Fields, results: Mapping[str, str]) -> None:
        self._fields = fields
        self._results = results

    def rewritten(self, form: Any) -> Any:
        sql = dict.fromkeys(("where", "having"), self.sql)
        rules: dict[str, Callable[[Any], Any]] = {
            **dict.fromkeys(COLUMN_CONTROLS, self.column),
            **dict.fromkeys(METRIC_CONTROLS, self.metric),
            **dict.fromkeys(("adhoc_filters", "adhoc_filters_b"), self.filter),
            **dict.fromkeys(("filters", "extra_filters"), _inside({"col": self.column})),
            **dict.fromkeys(
                controls.MAP_PLACE_CONTROLS, _inside(dict.fromkeys(PLACE_KEYS, self.column))
            ),
            **sql,
            "extras": _inside(sql),
            "extra_form_data": self.rewritten,
            "tooltip_contents": self.tooltip,
            "orderby": self.order,
            "order_by_cols": self.written_order,
            "temporal_columns_lookup": lambda lookup: _keys(lookup, self.column),
            "url_params": _inside({"preselect_filters": self.preselection}),
            "x_axis_sort": self.result,
            "column_config": lambda config: _keys(config, self.result),
            "conditional_formatting": _inside({"column": self.result}),
            "post_processing": _inside({"options": self.options}),
        }
        return _members(form, rules)

    def sql(self, text: Any) -> Any:
        return self._fields.sql(text) if isinstance(text, str) and text else text

    def column(self, field: Any) -> Any:
        if isinstance(field, str):
            return self._fields.column(field)
        if not (isinstance(field, dict) and isinstance(sql := field.get("sqlExpression"), str)):
            return field
        # Superset looks such SQL up among the columns first, so a name needs no quotes there.
        named = self._fields.column(sql) if self._fields.is_listed else sql
        new = named if named != sql else self.sql(sql)
        label = self.result(field.get("label") or sql)
        return field if new == sql else field | {"sqlExpression": new, "label": label}

    def metric(self, field: Any) -> Any:
        if isinstance(field, str):
            return self._fields.metric(field)
        if not isinstance(field, dict):
            return field
        if "expressionType" not in field:
            return _members(field, {"value": self.metric} if field.get("type") == "metric" else {})
        column = _inside({"column_name": self.column})
        new = _members(field, {"column": column, "sqlExpression": self.sql})
        # Superset's editor makes a label anew unless it is marked as chosen.
        kept = {"label": controls.label_of(field), "hasCustomLabel": True}
        return field if new == field else new | kept

    def filter(self, entry: Any) -> Any:
        is_on_groups = isinstance(entry, dict) and entry.get("clause") == "HAVING"
        subject = self.metric if is_on_groups else self.column
        return _members(entry, {"subject": subject, "sqlExpression": self.sql})

    def tooltip(self, item: Any) -> Any:
        if isinstance(item, str):
            return self.column(item)
        return _members(item, {"column_name": self.column, "metric_name": self.metric})

    def order(self, order: Any) -> Any:
        """A query has pairs of a field and a direction. A bubble chart has one metric."""
        if not (isinstance(order, list) and order):
            return self.metric(order)
        field, *direction = order
        if isinstance(field, dict):
            return [self.column(field) if "columnType" in field else self.metric(field), *direction]
        return [self.result(field), *direction]

    def written_order(self, text: Any) -> Any:
        order = controls.order_in(text)
        new = order and [self.column(order[0]), *order[1:]]
        return text if new == order else json.dumps(new, ensure_ascii=False)

    def preselection(self, text: Any) -> Any:
        """JSON in a string: for each old filter box, values by column."""
        old = parsed(text)
        new = {box: _keys(values, self.column) for box, values in old.items()}
        return text if new == old else json.dumps(new)

    def result(self, name: Any) -> Any:
        if not (isinstance(name, str) and (found := RESULT.fullmatch(name))):
            return name
        share, plain, shift = found.groups("")
        return self._results.get(name) or share + self._results.get(plain, plain) + shift

    def options(self, value: Any) -> Any:
        """Those of post-processing have the result's columns as keys and as values."""
        if not isinstance(value, dict):
            return self.result(value)
        return {
            key: _keys(item, self.result)
            if key == "aggregates"
            else _each(self._columns_of_options, item)
            for key, item in value.items()
        }

    def _columns_of_options(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {self.result(key): self.result(item) for key, item in value.items()}
        return self.result(value)


def _each(rewrite: Callable[[Any], Any], held: Any) -> Any:
    return list(map(rewrite, held)) if isinstance(held, list) else rewrite(held)


def _members(holder: Any, rules: Mapping[str, Callable[[Any], Any]]) -> Any:
    """Nothing has validated these, so what is no object stays as it is."""
    if not isinstance(holder, dict):
        return holder
    return {key: _each(rules[key], v) if key in rules else v for key, v in holder.items()}


def _inside(rules: Mapping[str, Callable[[Any], Any]]) -> Callable[[Any], Any]:
    return lambda holder: _members(holder, rules)


def _keys(holder: Any, rewrite: Callable[[Any], Any]) -> Any:
    return {rewrite(key): v for key, v in holder.items()} if isinstance(holder, dict) else holder
