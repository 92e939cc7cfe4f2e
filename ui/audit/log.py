"""The widgets of the Audit page."""

import json
from datetime import date, datetime, time, timedelta
from functools import partial

import streamlit as st

from access import audit, audit_search, users
from access.audit_search import Filter
from access.roles import BUILT_IN_ADMIN, require
from core.clock import now
from core.text import localised, tr
from db.models import AuditEntry, Role
from ops import environments
from ops.results import spreadsheets
from ui.shell.session import local
from ui.widgets.markup import quiet
from ui.widgets.tables import as_html

MOST_EXPORTED = 200_000
EXPORTED = ["id", "at", "user", "action", "conversation_id", "environment", "details", "digest"]


def filters(user: str) -> Filter:
    require(user, Role.OPERATOR)
    words = st.text_input(
        tr("Search"),
        placeholder=tr("Search events and their details"),
        icon=":material/search:",
        label_visibility="collapsed",
        key="audit-words",
    )
    choices = {
        "user": (tr("User"), [*(each.name for each in users.people()), BUILT_IN_ADMIN]),
        "action": (tr("Event"), audit_search.actions()),
        "environment": (tr("Environment"), [each.name for each in environments.everything()]),
    }
    *columns, start, end = st.columns(5)
    chosen = {
        name: column.selectbox(*choice, None, placeholder=tr("Any"), key=f"audit-{name}")
        for column, (name, choice) in zip(columns, choices.items(), strict=True)
    }
    first = start.date_input(tr("First day"), None, format="YYYY-MM-DD", key="audit-first")
    last = end.date_input(tr("Last day"), None, format="YYYY-MM-DD", key="audit-last")
    return Filter(
        words,
        since=_midnight(first) if first else None,
        before=_midnight(last + timedelta(days=1)) if last else None,
        **chosen,
    )


def show(entries: list[AuditEntry]) -> None:
    rows = [audit_search.row(entry) for entry in entries]
    for row in rows:
        del row["conversation_id"]
    if rows:
        st.html(f'<div class="dw-long">{as_html(localised(rows))}</div>')
    else:
        st.info(tr("Nothing matches. Try fewer words."))


def downloads(user: str, wanted: Filter, total: int) -> None:
    for extension, write in {"csv": _as_csv, "jsonl": _as_lines}.items():
        st.download_button(
            extension.upper(),
            partial(write, user, wanted),
            file_name=f"audit.{extension}",
            icon=":material/download:",
            on_click="ignore",
            disabled=not 0 < total <= MOST_EXPORTED,
        )
    if total > MOST_EXPORTED:
        quiet(tr("An export holds up to {count} entries. Narrow the days.", count=MOST_EXPORTED))


def _as_csv(user: str, wanted: Filter) -> bytes:
    rows = [row | {"details": _json(row["details"])} for row in _exported(user, wanted)]
    return spreadsheets.as_csv(EXPORTED, [list(row.values()) for row in rows])


def _as_lines(user: str, wanted: Filter) -> bytes:
    return "".join(f"{_json(row)}\n" for row in _exported(user, wanted)).encode()


def _exported(user: str, wanted: Filter) -> list[dict[str, object]]:
    entries, _total = audit_search.find(user, wanted, limit=MOST_EXPORTED)
    return [
        localised({name: getattr(e, name) for name in EXPORTED} | {"details": audit.details_of(e)})
        for e in entries
    ]


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _midnight(day: date) -> datetime:
    return datetime.combine(day, time(), local(now()).tzinfo)
