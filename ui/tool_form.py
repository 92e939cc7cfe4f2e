"""A small form for a tool's arguments, made from their declaration."""

from collections.abc import Collection
from typing import Any

import streamlit as st

from core.errors import DashwardenError
from core.text import tr
from db.columns import Json
from ops import environments, estate
from tools.presentation import label
from tools.spec import Tool

IN_A_ROW = 3
ENVIRONMENT_ARGUMENTS = ("environment", "source", "target")
LONG_TEXT_ARGUMENTS = ("sql",)
TIME_ARGUMENTS = ("starts", "until")
LISTED_ARGUMENTS = {
    "dashboard": "dashboard",
    "dashboards": "dashboard",
    "dataset": "dataset",
    "tables": "dataset",
}
"""The kind of asset whose names are offered."""
UP_FRONT = {
    "copy_dashboard": ("duplicate_charts",),
    "end_maintenance": ("dashboards",),
    "start_maintenance": ("dashboards", "tables", "message", "starts", "until"),
    "transfer_ownership": ("from_user", "dashboards"),
}
"""Optional arguments that matter too much to be folded away."""


def ask(tool: Tool, given: Json, *, key: str, current: str | None = None) -> Json | None:
    """Draw the form, filled with `given`. Returns the arguments in the run that submits it."""
    if tool.takes_current_environment and current:
        given = {"environment": current} | given
    with st.container(border=True):
        arguments = fields(tool, given, key=key)
        incomplete = any(n not in arguments for n in tool.required if n in ENVIRONMENT_ARGUMENTS)
        pressed = st.button(tr("Continue"), type="primary", key=f"{key}-go", disabled=incomplete)
    return arguments if pressed else None


def fields(tool: Tool, given: Json, *, key: str, without: Collection[str] = ()) -> Json:
    """Draw a field for each argument, and return those that are filled in."""
    properties = {n: p for n, p in tool.parameters()["properties"].items() if n not in without}
    # Environments come first, since the dashboards on offer are listed from them.
    names = sorted(properties, key=lambda name: name not in ENVIRONMENT_ARGUMENTS)
    wanted = {*tool.required, *given, *UP_FRONT.get(tool.name, ())}
    main = [name for name in names if name in wanted] or names
    rest = [name for name in names if name not in main]
    rows = [st.container(horizontal=True) for _ in main[::IN_A_ROW]]
    places = {name: rows[index // IN_A_ROW] for index, name in enumerate(main)}
    if rest:
        places |= dict.fromkeys(rest, st.expander(tr("More options"), type="compact"))
    values: Json = {}
    for name, place in places.items():
        home = values.get("source") or values.get("environment")
        with place:
            values[name] = _field(
                name, label(name), properties[name], given.get(name), f"{key}-{name}", home
            )
    return {name: value for name, value in values.items() if value not in (None, "", [])}


def _field(name: str, title: str, schema: Json, value: Any, key: str, home: str | None) -> Any:
    if name in ENVIRONMENT_ARGUMENTS:
        return _choice(title, [known.name for known in environments.everything()], value, key)
    if "enum" in schema:
        return _choice(title, schema["enum"], value or schema.get("default"), key)
    if schema.get("type") == "boolean":
        default = bool(schema.get("default"))
        ticked = st.checkbox(title, default if value is None else bool(value), key=key)
        return None if ticked == default else ticked
    if (several := schema.get("type") == "array") or name in LISTED_ARGUMENTS:
        kind = LISTED_ARGUMENTS.get(name)
        known = asset_names(home, kind) if kind and home else []
        return _names(title, known, value, key, several=several)
    field = st.text_area if name in LONG_TEXT_ARGUMENTS else st.text_input
    hint = "2h, 22:00+03:00, 2030-01-31" if name in TIME_ARGUMENTS else None
    return field(title, "" if value is None else str(value), placeholder=hint, key=key)


def _choice(title: str, options: list[str], value: Any, key: str) -> str | None:
    index = options.index(value) if value in options else None
    return st.selectbox(title, options, index, placeholder=tr("Choose"), key=key)


def _names(title: str, known: list[str], value: Any, key: str, *, several: bool) -> Any:
    chosen = [str(name) for name in (value if isinstance(value, list) else [value]) if name]
    picked = st.multiselect(
        title,
        list(dict.fromkeys([*chosen, *known])),
        chosen,
        max_selections=None if several else 1,
        accept_new_options=True,
        placeholder=tr("Choose or type"),
        key=key,
    )
    return picked if several else next(iter(picked), None)


@st.cache_data(ttl=30, show_spinner=False)
def asset_names(environment: str, kind: str) -> list[str]:
    column = estate.NAMES[kind]
    try:
        rows = environments.connect(environment).list(kind, columns=[column])
    except DashwardenError:
        return []  # Names can still be typed, and the tool will report the cause.
    return sorted({row[column] for row in rows if row[column]})
