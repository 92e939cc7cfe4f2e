"""A small form for a tool's arguments, made from their declaration."""

from typing import Any

import streamlit as st

from core.errors import DashwardenError
from core.text import tr
from db.columns import Json
from ops import environments
from tools.presentation import label
from tools.spec import Tool
from ui.markup import plain

ENVIRONMENT_ARGUMENTS = ("environment", "source", "target")
LONG_TEXT_ARGUMENTS = ("sql",)


def ask(tool: Tool, given: Json, *, key: str, current: str | None = None) -> Json | None:
    """Draw the form, filled with `given`. Returns the arguments in the run that submits it."""
    properties = tool.parameters()["properties"]
    if tool.takes_current_environment and current:
        given = {"environment": current} | given
    values: Json = {}
    with st.container(border=True):
        st.markdown(f"**{plain(tool.title)}**")
        # Required ones first, and the environments before the dashboards that are listed from them.
        for name in sorted(
            properties, key=lambda n: (n not in tool.required, n not in ENVIRONMENT_ARGUMENTS)
        ):
            title = (
                label(name) if name in tool.required else tr("{name} (optional)", name=label(name))
            )
            home = values.get("source") or values.get("environment")
            values[name] = _field(
                name, title, properties[name], given.get(name), f"{key}-{name}", home
            )
        arguments = {name: value for name, value in values.items() if value not in (None, "", [])}
        incomplete = any(
            name not in arguments for name in tool.required if name in ENVIRONMENT_ARGUMENTS
        )
        pressed = st.button(tr("Continue"), type="primary", key=f"{key}-go", disabled=incomplete)
    return arguments if pressed else None


def _field(name: str, title: str, schema: Json, value: Any, key: str, home: str | None) -> Any:
    if name in ENVIRONMENT_ARGUMENTS:
        return _choice(title, [known.name for known in environments.everything()], value, key)
    if "enum" in schema:
        return _choice(title, schema["enum"], value or schema.get("default"), key)
    if schema.get("type") == "boolean":
        return st.checkbox(title, bool(schema.get("default") if value is None else value), key=key)
    if schema.get("type") == "array" or name == "dashboard":
        known = dashboard_titles(home) if name.startswith("dashboard") and home else []
        return _names(title, known, value, key, several=name != "dashboard")
    field = st.text_area if name in LONG_TEXT_ARGUMENTS else st.text_input
    return field(title, "" if value is None else str(value), key=key)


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
def dashboard_titles(environment: str) -> list[str]:
    try:
        rows = environments.connect(environment).list("dashboard", columns=["dashboard_title"])
    except DashwardenError:
        return []  # Names can still be typed, and the tool will report the cause.
    return sorted({row["dashboard_title"] for row in rows if row["dashboard_title"]})
