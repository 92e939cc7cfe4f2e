"""A chart, between Superset's export and the canonical form."""

import json

from core.text import Text
from db.columns import Json
from ops.kinds import texts
from ops.kinds.fields import filled, objects, parsed, stated, without
from ops.kinds.references import Translate, Visit, translating, visit_all, visit_field
from ops.kinds.retired_charts import CONVERSIONS
from ops.kinds.spec import AssetSpec

FIELDS: Json = {
    "description": None,
    "cache_timeout": None,
    "certified_by": None,
    "certification_details": None,
}

CIRCUMSTANCES = ("datasource", "slice_id", "dashboards", "dashboardId")
"""Ids of the place where a chart was last saved. Superset supplies them anew on each visit."""

URL_CIRCUMSTANCES = (
    "slice_id",
    "datasource_id",
    "datasource_type",
    "dashboard_id",
    "dashboard_page_id",
    "form_data_key",
    "native_filters_key",
)


def canonical(exported: Json, translate: Translate) -> Json:
    content = {
        "name": exported["slice_name"],
        "viz_type": exported["viz_type"],
        **stated(exported, FIELDS),
        "params": _form(parsed(exported.get("params"))),
    }
    if context := parsed(exported.get("query_context")):
        content["query_context"] = _context(context)
    content = walk(content, translating(translate))
    return content | stated({"dataset": exported.get("dataset_uuid")}, {"dataset": None})


def walk(content: Json, visit: Visit) -> Json:
    content = texts.visited(content, visit)
    settings = content["params"] | {"viz_type": content.get("viz_type")}
    visit_field(visit, "dataset", content, "dataset", settings=settings)
    for form in _forms(content):
        if isinstance(form.get("deck_slices"), list):
            form["deck_slices"] = visit_all(visit, "chart", form["deck_slices"])
        layers = objects(form.pop("annotation_layers", None))
        if layers := [layer for layer in layers if _visit_layer(layer, visit)]:
            form["annotation_layers"] = layers
    return content


def in_effect(content: Json) -> Json:
    """Its params as Superset hands them to the browser. An old range outranks the new control."""
    params = without(content["params"], "since", "until") | {"viz_type": content["viz_type"]}
    if {"since", "until"} & content["params"].keys():
        ends = (content["params"].get(end) or "" for end in ("since", "until"))
        params["time_range"] = " : ".join(ends)
    return params


def survives_import(content: Json) -> bool:
    """Import converts old types, drops annotation layers, and cannot know the ids to come."""
    return not (
        content["viz_type"] in CONVERSIONS
        or content["viz_type"] == "filter_box"
        or "query_context" in content
        or content["params"].get("deck_slices")
        or content["params"].get("annotation_layers")
    )


def as_imported(content: Json) -> Json:
    """The chart, or else a blank one of its name that `for_update` can fill in."""
    if survives_import(content):
        return content
    return without(content, "query_context") | {"viz_type": "table", "params": {}}


def for_import(content: Json) -> Json:
    content = as_imported(content)
    return {
        "slice_name": content["name"],
        "viz_type": content["viz_type"],
        "dataset_uuid": content["dataset"],
        "params": content["params"],
        **stated(content, FIELDS),
    }


def for_update(content: Json, translate: Translate, chart_id: int) -> Json:
    content = walk(content, translating(translate))
    params, context = content["params"], content.get("query_context")
    for form in _forms(content):
        form.setdefault("annotation_layers", [])
    body = {"slice_name": content["name"], "viz_type": content["viz_type"]}
    if dataset_id := content.get("dataset"):
        body |= {"datasource_id": dataset_id, "datasource_type": "table"}
        params["datasource"] = f"{dataset_id}__table"
        if context is not None:
            context["datasource"] = {"id": dataset_id, "type": "table"}
            if "form_data" in context:
                context["form_data"] |= {"datasource": params["datasource"], "slice_id": chart_id}
    return body | {
        "params": json.dumps(params),
        "query_context": None if context is None else json.dumps(context),
        **filled(content, FIELDS),
    }


def _form(form: Json) -> Json:
    url_params = without(parsed(form.get("url_params")), *URL_CIRCUMSTANCES)
    return without(form, *CIRCUMSTANCES, "url_params") | (
        {"url_params": url_params} if url_params else {}
    )


def _context(context: Json) -> Json:
    tidy = without(context, "datasource", "form_data")
    tidy["queries"] = [_form(query) for query in objects(context.get("queries"))]
    if isinstance(form := context.get("form_data"), dict):
        tidy["form_data"] = _form(form)
    return tidy


def _forms(content: Json) -> list[Json]:
    """Every place in which a chart repeats its settings."""
    context = content.get("query_context", {})
    return objects([content["params"], context.get("form_data"), *context.get("queries", [])])


def _visit_layer(layer: Json, visit: Visit) -> bool:
    """False if what the layer shows is gone."""
    if layer.get("annotationType") == "FORMULA":
        return True
    from_chart = layer.get("sourceType") in ("line", "table")
    if isinstance(layer.get("value"), dict):  # Some releases store the whole option of the menu.
        layer["value"] = layer["value"].get("value")
    visit_field(visit, "chart" if from_chart else "layer", layer, "value")
    return "value" in layer


CHART = AssetSpec(
    kind="chart",
    title=Text("chart"),
    name_field="slice_name",
    aliases=lambda row: [row.get("id")],
    walk=walk,
    keeps_in_use=("chart", "dataset", "layer"),
    fields=FIELDS,
    required={"name": str, "viz_type": str, "params": dict},
    headlines=("viz_type", "dataset"),
)
