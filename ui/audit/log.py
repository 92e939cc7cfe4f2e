"""The entries of the audit log."""

from dataclasses import replace
from functools import partial

import streamlit as st

from access import audit, audit_search
from access.audit_search import Filter
from core.text import localised, tr
from db.columns import Json
from ops.kinds.fields import without
from ui.audit import sheet

EXPORTED = ["id", "at", "user", "action", "conversation_id", "environment", "details", "digest"]


def show(wanted: Filter, user: str) -> None:
    event = st.selectbox(
        tr("Event"),
        audit_search.actions(),
        None,
        placeholder=tr("Any"),
        key="audit-action",
        width=280,
    )
    wanted = replace(wanted, action=event)
    start = sheet.offset("audit", wanted)
    entries, total = audit_search.find(user, wanted, limit=sheet.PAGE_SIZE, offset=start)
    rows = [without(audit_search.row(entry), "conversation_id") for entry in entries]
    sheet.show("audit", rows, start, total, partial(_exported, user, wanted))


def _exported(user: str, wanted: Filter) -> list[Json]:
    entries, _total = audit_search.find(user, wanted, limit=sheet.MOST_EXPORTED)
    return [
        localised({name: getattr(e, name) for name in EXPORTED} | {"details": audit.details_of(e)})
        for e in entries
    ]
