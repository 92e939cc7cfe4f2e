"""Reading the fields of what Superset stores, which nothing has validated."""

import json
import re
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any

from db.columns import Json

UUID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")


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


def full_name(person: Mapping[str, Any]) -> str:
    return f"{person['first_name']} {person['last_name']}".strip()


def moment(text: str | None) -> datetime | None:
    """Superset gives some of its times without their zone."""
    found = datetime.fromisoformat(text) if text else None
    return found and found.replace(tzinfo=found.tzinfo or UTC)
