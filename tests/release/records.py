"""Records of a contract. `freeze.py` writes them, and the tests compare.

A record is a tree whose leaves are lists of types, such as `["integer", "null"]`. `string=done` is
a string with that value. A later release may add to any mapping or list, except to `required`.
"""

import json
import re
from collections import defaultdict

TYPES = {str: "string", int: "number", float: "number", bool: "boolean", dict: "object"}
TYPES |= {list: "array", type(None): "null"}
CODED = ("action", "code", "decision", "kind", "role", "state", "status", "step", "verdict")
"""Keys whose values scripts compare."""


def breaches(released, present, path=""):
    """Whatever was removed, renamed, retyped or newly required."""
    if isinstance(released, dict):
        found = []
        for key, old in released.items():
            if key not in present:
                found.append(f"{path}/{key} is gone")
            elif key == "required":
                found += [f"{path} now requires {name}" for name in present[key] if name not in old]
            else:
                found += breaches(old, present[key], f"{path}/{key}")
        return found
    if isinstance(released, list):
        lost = [each for each in released if not {each, each.partition("=")[0]} & set(present)]
    else:
        lost = released != present
    return [f"{path} was {released}, and is {present}"] if lost else []


def as_text(record):
    """JSON with each list on one line."""
    text = json.dumps(record, indent=1, sort_keys=True)
    return (
        re.sub(r"\[\n.*?\n *\]", lambda found: json.dumps(json.loads(found[0])), text, flags=re.S)
        + "\n"
    )


def shape(*values):
    """The types at each path of some JSON, such as `data.charts[].name`."""
    found = defaultdict(set)

    def visit(value, path):
        is_code = isinstance(value, str) and path.rpartition(".")[2] in CODED
        found[path].add(f"string={value}" if is_code else TYPES[type(value)])
        if isinstance(value, dict):
            for key, each in value.items():
                visit(each, f"{path}.{key}")
        elif isinstance(value, list):
            for each in value:
                visit(each, f"{path}[]")

    for value in values:
        visit(value, "")
    # A null promises its key, and says nothing of the type.
    return {path[1:]: sorted(types - {"null"}) for path, types in found.items() if path}


def alternatives(schema, document):
    if "$ref" in schema:
        target = document
        for step in schema["$ref"].split("/")[1:]:
            target = target[step]
        return alternatives(target, document)
    choices = schema.get("anyOf") or schema.get("oneOf")
    return (
        [one for each in choices for one in alternatives(each, document)] if choices else [schema]
    )


def accepted(schema, document):
    """The types that a JSON Schema lets through."""
    types = []
    for each in alternatives(schema, document):
        kind = each.get("type", "anything")
        if values := each.get("enum") or ([each["const"]] if "const" in each else []):
            types += [f"{kind}={value}" for value in values]
        elif kind == "array":
            types += [f"array of {item}" for item in accepted(each["items"], document)]
        elif kind != "null":
            types += ["integer", "number"] if kind == "number" else [kind]
    return sorted(set(types))


def fields(schema, document=None):
    document = document or schema
    objects = alternatives(schema, document)
    return {
        "takes": {
            name: accepted(field, document)
            for each in objects
            for name, field in each.get("properties", {}).items()
        },
        "required": sorted(name for each in objects for name in each.get("required", [])),
    }
