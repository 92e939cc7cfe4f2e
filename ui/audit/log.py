"""The entries of the audit log."""

from dataclasses import replace
from functools import partial

import streamlit as st

from access import audit, audit_search
from access.audit_search import Filter
from access.roles import ROLE_NAMES
from access.tokens import SCOPE_NAMES
from core.text import Text, localised, tr
from db.columns import Json
from db.models import AuditEntry
from ops.kinds.fields import without
from tools.audit_labels import FIELDS
from tools.catalogue import find_tool
from tools.presentation import cell
from ui.audit import sheet

EXPORTED = ["id", "at", "user", "action", "conversation_id", "environment", "details", "digest"]

VALUES: dict[str, dict[str, Text]] = {
    "group": {
        "backups": Text("Backups and git"),
        "git": Text("Backups and git"),
        "mirror": Text("Mirror"),
        "model": Text("Model"),
        "model_privacy": Text("Model"),
        "model_vision": Text("Model"),
        "tools": Text("Tools"),
    },
    "role": {role.value: name for role, name in ROLE_NAMES.items()},
    "scope": {scope.value: name for scope, name in SCOPE_NAMES.items()},
    "through": {"oidc": Text("Single sign-on")},
    "via": {"mcp": Text("an assistant, over MCP"), "pipeline": Text("a pipeline")},
}
"""By field. They are not for a tool's arguments, where a role is one of Superset's."""

TOOL_FIELDS = ("tool", "disabled", "confirmed")


def show(wanted: Filter, user: str) -> None:
    event = st.selectbox(
        tr("Event"),
        sorted(audit_search.actions(), key=partial(cell, "event")),
        None,
        partial(cell, "event"),
        placeholder=tr("Any"),
        key="audit-action",
        width=280,
    )
    wanted = replace(wanted, action=event)
    start = sheet.offset("audit", wanted)
    entries, total = audit_search.find(user, wanted, limit=sheet.PAGE_SIZE, offset=start)
    sheet.show("audit", list(map(_row, entries)), start, total, partial(_exported, user, wanted))


def _row(entry: AuditEntry) -> Json:
    details = " · ".join(_field(entry, key, value) for key, value in audit_search.fields(entry))
    return without(audit_search.row(entry), "conversation_id") | {"details": details}


def _field(entry: AuditEntry, key: str, value: object) -> str:
    is_argument = "arguments" in entry.details and key not in entry.details
    return f"{FIELDS.get(key, key)}: {cell(key, value if is_argument else _worded(key, value))}"


def _worded(key: str, value: object) -> object:
    if isinstance(value, list):
        return [_worded(key, each) for each in value]
    if key in TOOL_FIELDS and (tool := find_tool(str(value))):
        return tool.title
    return VALUES.get(key, {}).get(str(value), value)


def _exported(user: str, wanted: Filter) -> list[Json]:
    entries, _total = audit_search.find(user, wanted, limit=sheet.MOST_EXPORTED)
    return [
        localised({name: getattr(e, name) for name in EXPORTED} | {"details": audit.details_of(e)})
        for e in entries
    ]
