"""A small form for a tool's arguments, made from their declaration."""

from collections.abc import Collection
from typing import Any

import streamlit as st

from core.errors import DashwardenError
from core.text import Text, tr
from db.columns import Json
from ops import backups, environments
from ops.git.repository import Repository
from ops.live import estate
from tools.presentation import label
from tools.spec import Tool
from ui.shell.session import when

IN_A_ROW = 3
ENVIRONMENT_ARGUMENTS = ("environment", "source", "target")
LONG_TEXT_ARGUMENTS = ("sql",)
TIME_ARGUMENTS = ("starts", "until")
REF_ARGUMENTS = ("ref", "from_ref", "branch")
WAYS_OUT = ("without_slug", "same_table", "skip_broken_charts")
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
    "search_documents": ("query",),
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


def ask_again(tool: Tool, given: Json, blockers: list[Json], *, key: str) -> Json | None:
    """Offer the ways out that the blockers name. Returns the arguments in the submitting run."""
    named = " ".join(Text.load(blocker).template for blocker in blockers)
    settled = tool.parameters()["properties"].keys() - {way for way in WAYS_OUT if way in named}
    chosen = fields(tool, given, key=key, without=settled)
    pressed = st.button(tr("Plan again"), icon=":material/refresh:", key=f"{key}-again")
    return {name: given[name] for name in given if name in settled} | chosen if pressed else None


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
        with place:
            values[name] = _field(
                name, label(name), properties[name], given.get(name), f"{key}-{name}", values
            )
    return {name: value for name, value in values.items() if value not in (None, "", [])}


def _field(name: str, title: str, schema: Json, value: Any, key: str, earlier: Json) -> Any:
    if name in ENVIRONMENT_ARGUMENTS:
        return _choice(title, [known.name for known in environments.everything()], value, key)
    if "enum" in schema:
        return _choice(title, schema["enum"], value or schema.get("default"), key)
    if schema.get("type") == "boolean":
        default = bool(schema.get("default"))
        ticked = st.checkbox(title, default if value is None else bool(value), key=key)
        return None if ticked == default else ticked
    if name == "backup_id":
        return _backup(title, value, key)
    known, several = _on_offer(name, earlier), schema.get("type") == "array"
    if several or known is not None:
        return _names(title, known or [], value, key, several=several)
    field = st.text_area if name in LONG_TEXT_ARGUMENTS else st.text_input
    hint = "2h, 22:00+03:00, 2030-01-31" if name in TIME_ARGUMENTS else None
    return field(title, "" if value is None else str(value), placeholder=hint, key=key)


def _on_offer(name: str, earlier: Json) -> list[str] | None:
    """The names to pick from, given the fields before this one. None if it takes free text."""
    home = earlier.get("source") or earlier.get("environment")
    try:
        if name in REF_ARGUMENTS:
            return list(Repository().branches())
        if name == "database":
            return asset_names(home, "database") if home else []
        if name not in LISTED_ARGUMENTS:
            return None
        # What is to be restored or deployed may well be missing from the environment.
        if "backup_id" in earlier:
            saved = [each for each in backups.listing().backups if each.id == earlier["backup_id"]]
            return [entry.title for backup in saved for entry in backup.dashboards]
        if ref := earlier.get("ref"):
            repository = Repository()
            return [a.name for a in repository.state(repository.commit_of(ref)).all("dashboard")]
    except DashwardenError:
        return []
    return asset_names(home, LISTED_ARGUMENTS[name]) if home else []


def _backup(title: str, value: str | None, key: str) -> str | None:
    titles = {
        backup.id: f"{backup.environment} · {when(backup.created_at)} · {backup.id}"
        for backup in backups.listing().backups
    }
    index = list(titles).index(value) if value in titles else None
    return st.selectbox(
        title, list(titles), index, titles.__getitem__, placeholder=tr("Choose"), key=key
    )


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


def asset_names(environment: str, kind: str) -> list[str]:
    return _listed(environment, kind, environments.viewpoint())


@st.cache_data(ttl=30, show_spinner=False)
def _listed(environment: str, kind: str, viewpoint: str | None) -> list[str]:
    column = "database_name" if kind == "database" else estate.NAMES[kind]
    try:
        rows = environments.connect(environment).list(kind, columns=[column])
    except DashwardenError:
        return []  # Names can still be typed, and the tool will report the cause.
    return sorted({row[column] for row in rows if row[column]})
