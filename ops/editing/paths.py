"""The fields that can be set, by the paths under which plans print them, and their types."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Annotated, Any, Literal

from pydantic import Field, StringConstraints, TypeAdapter, ValidationError

from core.errors import InvalidInput
from core.names import near
from core.text import Text
from ops.kinds import SPECS
from ops.objects import Kind

Words = Annotated[str, StringConstraints(min_length=1)]
Title = Annotated[str, StringConstraints(min_length=1, max_length=250)]
Slug = Annotated[str, StringConstraints(pattern=r"^[\w-]*[^\W\d][\w-]*$", max_length=255)]
Seconds = Annotated[int, Field(ge=-1, lt=2**31)]
Count = Annotated[int, Field(ge=0, lt=2**31)]
Names = list[Words]
Object = dict[str, Any]
Orientation = Literal["VERTICAL", "HORIZONTAL"]
FilterType = Literal["Regular", "Base"]
ReportFormat = Literal["PNG", "PDF", "CSV", "TEXT"]

EXPECTED: dict[Any, Text] = {
    str: Text("text"),
    Words: Text("text that is not empty"),
    Title: Text("text of 1 to 250 characters"),
    Slug: Text("letters, digits and dashes, not digits alone"),
    bool: Text("true or false"),
    int: Text("a whole number"),
    Seconds: Text("a whole number of seconds"),
    Count: Text("a whole number, not below 0"),
    Names: Text("a list of names"),
    list[Any]: Text("a list"),
    Object: Text("a JSON object"),
    Orientation: Text("VERTICAL or HORIZONTAL"),
    FilterType: Text("Regular or Base"),
    ReportFormat: Text("PNG, PDF, CSV or TEXT"),
}

ALIASES = {
    **dict.fromkeys(("title", "dashboard_title", "slice_name", "table_name"), "name"),
    "refresh_frequency": "metadata.refresh_frequency",
}
REQUIRED = ("name", "viz_type", "dataset")

SHARED = {
    "name": Title,
    "description": str,
    "certified_by": str,
    "certification_details": str,
    "owners": Names,
}
FIELDS: dict[Kind, dict[str, Any]] = {
    "dashboard": {
        **SHARED,
        "published": bool,
        "slug": Slug,
        "tags": Names,
        "css": str,
        "metadata.refresh_frequency": Count,
        "metadata.color_scheme": str,
        "metadata.label_colors": Object,
        "metadata.cross_filters_enabled": bool,
        "metadata.filter_bar_orientation": Orientation,
    },
    "chart": {
        **SHARED,
        "tags": Names,
        "cache_timeout": Seconds,
        "viz_type": Words,
        "dataset": Words,
    },
    "dataset": {
        **SHARED,
        "sql": Words,
        "schema": str,
        "main_dttm_col": str,
        "cache_timeout": Seconds,
        "offset": int,
        "default_endpoint": str,
        "fetch_values_predicate": str,
        "filter_select_enabled": bool,
        "always_filter_main_dttm": bool,
        "template_params": Object,
    },
}
MEMBERS: dict[str, dict[str, Any]] = {
    "columns": {
        **dict.fromkeys(("description", "verbose_name", "type", "python_date_format"), str),
        **dict.fromkeys(("is_dttm", "groupby", "filterable"), bool),
        "expression": Words,
    },
    "metrics": {
        **dict.fromkeys(("description", "verbose_name", "d3format", "warning_text"), str),
        "expression": Words,
        "currency": Object,
    },
}
PARAMS: dict[str, Any] = {
    **dict.fromkeys(("row_limit", "series_limit", "limit"), Count),
    **dict.fromkeys(
        ("time_range", "time_grain_sqla", "color_scheme", "subheader", "subtitle"), str
    ),
    **dict.fromkeys(("y_axis_format", "number_format", "x_axis_title", "y_axis_title"), str),
    **dict.fromkeys(("order_desc", "show_legend", "show_value", "sort_by_metric"), bool),
    **dict.fromkeys(("metrics", "adhoc_filters", "all_columns"), list[Any]),
    **dict.fromkeys(("metric", "groupby", "x_axis", "granularity_sqla"), Any),
}
"""The commonest. Each type of chart has its own, which nothing but its plugin lists."""

OPEN_ENDED: dict[Kind, list[str]] = {
    "dashboard": [
        "tags.add",
        "tags.remove",
        "filters.NAME.default",
        "filters.NAME.FIELD",
        "layout.NAME.FIELD",
    ],
    "chart": ["tags.add", "tags.remove", "params.SETTING"],
    "dataset": [f"{part}.NAME{rest}" for part in MEMBERS for rest in ("", ".FIELD")],
}


def spelt_out(path: str) -> str:
    """Return the path under which plans print the field."""
    return re.sub(r"^(filters\..+\.)default$", r"\1defaultDataMask", ALIASES.get(path, path))


def checked(path: str, value: Any, expected: Any) -> Any:
    """A form or a command gives everything as text, so `true` and `60` are read as JSON too."""
    if value is None or expected is Any:
        return value
    candidates = [value]
    if isinstance(value, str):
        with suppress(ValueError):
            candidates.append(json.loads(value))
        candidates += [[value]] * (expected == Names)
    for candidate in candidates:
        with suppress(ValidationError):
            return TypeAdapter(expected).validate_python(candidate, strict=True)
    raise InvalidInput(
        Text(
            "{path} must be {expected}, and {value} is not.",
            path=path,
            expected=EXPECTED[expected],
            value=json.dumps(value, ensure_ascii=False)[:100],
        )
    )


def type_like(value: Any) -> Any:
    """Of a chart's setting that `PARAMS` does not list, going by its present value."""
    by_type: Mapping[type, Any] = {bool: bool, list: list[Any]}
    return by_type.get(type(value), Any)


def unknown(path: str, kind: str, valid: list[str]) -> InvalidInput:
    lack = Text("A {kind} has no field {path}.", kind=SPECS[kind].title, path=path)
    if similar := near(path, valid, 1):
        lack = Text("{summary} Similar names: {similar}.", summary=lack, similar=similar)
    return InvalidInput(Text("{lack} These can be set: {paths}.", lack=lack, paths=valid))
