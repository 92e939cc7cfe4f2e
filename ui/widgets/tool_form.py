"""A small form for a tool's arguments, made from their declaration."""

import json
from collections.abc import Callable, Collection
from typing import Any

import streamlit as st

from core.text import tr
from db.columns import Json
from ops import backups, environments
from tools.arguments import (
    BACKUP,
    ENVIRONMENT,
    OF_KIND,
    Continues,
    Hint,
    Multiline,
    Needed,
    Source,
    UpFront,
)
from tools.calls import Outcome
from tools.presentation import label, option
from tools.schema import resolved
from tools.spec import Tool
from ui.shell.session import when
from ui.widgets import field_choices
from ui.widgets.markup import plain
from ui.widgets.suggestions import on_offer

IN_A_ROW = 3


def ask(tool: Tool, given: Json, *, key: str, current: str | None = None) -> Json | None:
    """Draw the form, filled with `given`. Returns the arguments in the run that submits it."""
    if tool.takes_current_environment and current:
        given = {ENVIRONMENT: current} | given
    with st.container(border=True, key=f"tool-form-{key}"):
        # Streamlit reports a form's fields only when it is sent, too late for the lists to follow.
        leading = [name for name in tool.fields if _decides_lists(tool, name)]
        with st.container(horizontal=True):
            chosen = {n: _field(tool, n, given.get(n), f"{key}-{n}", {}) for n in leading}
        with st.form(f"{key}-form", border=False):
            arguments = fields(tool, given, key=key, chosen=chosen)
            is_sent = st.form_submit_button(tr("Continue"), type="primary", key=f"{key}-go")
        if is_sent and (missing := _lacking(tool, arguments)):
            names = list(map(label, missing))
            st.error(plain(tr("Fill in first: {names}.", names=names)), icon=":material/error:")
            return None
    return arguments if is_sent else None


def _lacking(tool: Tool, arguments: Json) -> list[str]:
    filled = {name for name, value in arguments.items() if str(value).strip()}
    return [
        name
        for name, argument in tool.fields.items()
        if name not in filled
        and (argument.is_required or ((n := argument.marker(Needed)) and not filled & {*n.unless}))
    ]


def _decides_lists(tool: Tool, name: str) -> bool:
    argument = tool.fields[name]
    is_kind = name == "kind" and any(each.names == OF_KIND for each in tool.fields.values())
    return is_kind or argument.names == ENVIRONMENT or argument.marker(Source) is not None


def ask_again(tool: Tool, given: Json, blocked: Outcome, *, key: str) -> Json | None:
    """Offer the blockers' ways out. Returns the arguments in the run that submits them."""
    ways = blocked.data.get("ways_out", [])
    chosen = {}
    for name in dict.fromkeys(way["argument"] for way in ways):
        values = [way["value"] for way in ways if way["argument"] == name]
        if name == "fields":
            chosen[name] = field_choices.ask(blocked.plan or {}, given.get(name) or [], key=key)
        elif value := _way_out(name, values, given.get(name), f"{key}-{name}"):
            chosen[name] = value
    pressed = st.button(tr("Plan again"), icon=":material/refresh:", key=f"{key}-again")
    return given | chosen if pressed else None


def _way_out(name: str, values: list[Any], given: Any, key: str) -> Any:
    """Only the values that lift a blocker are on offer."""
    if values[0] is True:
        return st.checkbox(label(name), key=key)
    if not isinstance(values[0], dict):
        return _choice(label(name), list(dict.fromkeys(values)), given, key, option)
    picked = {
        entry: _choice(
            plain(entry), [each[entry] for each in values if entry in each], None, f"{key}-{entry}"
        )
        for entry in dict.fromkeys(entry for each in values for entry in each)
    }
    return (given or {}) | {entry: value for entry, value in picked.items() if value}


def fields(
    tool: Tool,
    given: Json,
    *,
    key: str,
    without: Collection[str] = (),
    chosen: Json | None = None,
) -> Json:
    """Draw a field for each argument. Returns those that are filled in, or were given empty.

    `chosen` holds the values of those that the caller has drawn already.
    """
    # Environments come first, since the dashboards on offer are listed from them.
    names = sorted(tool.fields, key=lambda name: name not in tool.environment_arguments)
    names = [
        name for name in names if name not in without and not tool.fields[name].marker(Continues)
    ]
    wanted = {*tool.required, *given, *(n for n in names if tool.fields[n].marker(UpFront))}
    values: Json = dict(chosen or {})
    main = [name for name in names if name in wanted] or names
    rest = [name for name in names if name not in main and name not in values]
    main = [name for name in main if name not in values]
    rows = [st.container(horizontal=True) for _ in main[::IN_A_ROW]]
    places = {name: rows[index // IN_A_ROW] for index, name in enumerate(main)}
    if rest:
        places |= dict.fromkeys(rest, st.expander(tr("More options"), type="compact"))
    for name, place in places.items():
        with place:
            values[name] = _field(tool, name, given.get(name), f"{key}-{name}", values)
    return {
        name: value
        for name, value in values.items()
        if value not in (None, "", []) or (value is not None and value == given.get(name))
    }


def _field(tool: Tool, name: str, value: Any, key: str, earlier: Json) -> Any:
    argument, title, whole = tool.fields[name], label(name), tool.parameters()
    schema, hint = resolved(whole["properties"][name], whole), argument.marker(Hint)
    if argument.names == ENVIRONMENT:
        return _choice(title, environments.names(), value, key)
    if argument.names == BACKUP:
        return _backup(title, value, key)
    if "enum" in schema:
        return _choice(title, schema["enum"], value or schema.get("default"), key, option)
    if schema.get("type") == "boolean":
        default = bool(schema.get("default"))
        ticked = st.checkbox(title, default if value is None else bool(value), key=key)
        return None if ticked == default else ticked
    if "object" in (schema.get("type"), resolved(schema.get("items", {}), whole).get("type")):
        return _nested(title, value, key, hint.text if hint else "JSON")
    several = schema.get("type") == "array"
    if several or argument.names:
        known = on_offer(tool, argument.names, earlier) if argument.names else []
        return _names(title, known, value, key, several=several)
    field = st.text_area if argument.marker(Multiline) else st.text_input
    return field(
        title, "" if value is None else str(value), placeholder=hint.text if hint else None, key=key
    )


def _nested(title: str, value: Any, key: str, hint: str) -> Any:
    """Text that is no JSON is passed on as it is, for the tool to say what it expects."""
    shown = "" if value is None else json.dumps(value, ensure_ascii=False)
    text = st.text_area(title, shown, placeholder=hint, key=key)
    try:
        return json.loads(text)
    except ValueError:
        return text


def _backup(title: str, value: str | None, key: str) -> str | None:
    titles = {
        backup.id: f"{backup.environment} · {when(backup.created_at)} · {backup.id}"
        for backup in backups.listing().backups
    }
    index = list(titles).index(value) if value in titles else None
    return st.selectbox(
        title, list(titles), index, titles.__getitem__, placeholder=tr("Choose"), key=key
    )


def _choice(
    title: str, options: list[str], value: Any, key: str, worded: Callable[[str], str] = str
) -> str | None:
    index = options.index(value) if value in options else None
    return st.selectbox(title, options, index, worded, placeholder=tr("Choose"), key=key)


def _names(title: str, known: list[str], value: Any, key: str, *, several: bool) -> Any:
    chosen = [str(name) for name in (value if isinstance(value, list) else [value]) if name]
    picked = st.multiselect(
        title,
        list(dict.fromkeys([*chosen, *known])),
        chosen,
        max_selections=None if several else 1,
        accept_new_options=True,
        wrap=True,
        placeholder=tr("Choose or type"),
        key=key,
    )
    return picked if several else next(iter(picked), None)
