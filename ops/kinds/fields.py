"""What the three kinds of asset have in common."""

import json
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Literal

from db.columns import Json

Referent = Literal["chart", "dataset", "database", "layer", "theme"]

Translate = Callable[[Referent, Any], Any]
"""Gives a reference in other terms: an id as a UUID, say. None drops the reference."""


def stated(values: Mapping[str, Any], defaults: Mapping[str, Any]) -> Json:
    """Those of the fields in `defaults` that say something else than their default."""
    return {
        key: values[key]
        for key, default in defaults.items()
        if values.get(key) not in (None, "", {}, [], default)
    }


def filled(values: Mapping[str, Any], defaults: Mapping[str, Any]) -> Json:
    """All the fields in `defaults`, because Superset keeps the old value of one left out."""
    return {key: values.get(key, default) for key, default in defaults.items()}


def without(values: Mapping[str, Any], *keys: str) -> Json:
    return {key: value for key, value in values.items() if key not in keys}


def parsed(value: object) -> Json:
    """An object that Superset may have stored as JSON text. Anything unusable is empty."""
    if isinstance(value, str):
        try:
            value = json.loads(value)
        except ValueError:
            return {}
    return value if isinstance(value, dict) else {}


def objects(items: object) -> list[Json]:
    """The objects in a list that nothing has validated."""
    return [item for item in items if isinstance(item, dict)] if isinstance(items, list) else []


def translate_all(translate: Translate, referent: Referent, values: Iterable[Any]) -> list[Any]:
    return [new for value in values if (new := translate(referent, value)) is not None]


def translate_key(translate: Translate, referent: Referent, holder: Json, key: str) -> None:
    if (old := holder.pop(key, None)) is not None and (new := translate(referent, old)) is not None:
        holder[key] = new
