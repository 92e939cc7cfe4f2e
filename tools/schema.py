"""JSON Schema without the parts that only cost a model tokens."""

from typing import Any

from db.columns import Json

NOISE = {"title", "minLength", "minItems"}
BY_NAME = ("properties", "$defs")
"""These hold schemas under the tool's own names, one of which may well be `title`."""
NESTED = ("items", "prefixItems", "additionalProperties", "anyOf", "oneOf", "allOf")
PORTABLE = {
    *("type", "description", "enum", "default", "properties", "required", "items", "anyOf"),
    *("minimum", "maximum", "maxLength", "maxItems"),
}


def lean(schema: Json) -> Json:
    """`X or null` becomes X where null is the default, since leaving it out says the same."""
    choices = [choice for choice in schema.get("anyOf", []) if choice.get("type") != "null"]
    if len(choices) == 1 and schema.get("default", "none given") is None:
        schema = choices[0] | {key: value for key, value in schema.items() if key != "anyOf"}
    return {
        key: _within(key, value)
        for key, value in schema.items()
        if key not in NOISE and value is not None
    }


def resolved(schema: Json, whole: Json) -> Json:
    """With the definition in place of a reference to it."""
    name = schema.get("$ref", "").rpartition("/")[2]
    return whole["$defs"][name] | schema if name else schema


def portable(schema: Json, whole: Json) -> Json:
    """Return it without references, and with only the keywords that Gemini takes as well."""
    kept = {key: value for key, value in resolved(schema, whole).items() if key in PORTABLE}
    if "properties" in kept:
        kept["properties"] = {k: portable(v, whole) for k, v in kept["properties"].items()}
    if "items" in kept:
        kept["items"] = portable(kept["items"], whole)
    if "anyOf" in kept:
        kept["anyOf"] = [portable(c, whole) for c in kept["anyOf"] if c.get("type") != "null"]
    return kept


def _within(key: str, value: Any) -> Any:
    if key in BY_NAME:
        return {name: lean(schema) for name, schema in value.items()}
    if key in NESTED and isinstance(value, list):
        return list(map(lean, value))
    return lean(value) if key in NESTED and isinstance(value, dict) else value
