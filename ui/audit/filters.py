from datetime import date, datetime, time, timedelta

import streamlit as st

from access import audit_search, users
from access.audit_search import Filter
from access.readers import LEAST_ROLE, Topic
from access.roles import BUILT_IN_ADMIN, require
from core.text import tr
from ops import environments
from ui.shell.session import zone


def ask(user: str) -> Filter:
    require(user, LEAST_ROLE[Topic.AUDIT])
    wide, *columns, start, end = st.columns([2, 1, 1, 1, 1])
    words = wide.text_input(
        tr("Search"),
        placeholder=tr("A dashboard, a person, or any word"),
        icon=":material/search:",
        key="audit-words",
    )
    choices = {
        "user": (tr("User"), [*(each.name for each in users.people()), BUILT_IN_ADMIN]),
        "environment": (
            tr("Environment"),
            list(dict.fromkeys([*environments.names(), *audit_search.environments()])),
        ),
    }
    chosen = {
        name: column.selectbox(*choice, None, placeholder=tr("Any"), key=f"audit-{name}")
        for column, (name, choice) in zip(columns, choices.items(), strict=True)
    }
    layout = tr("MM/DD/YYYY")
    first = start.date_input(tr("First day"), None, format=layout, key="audit-first")
    last = end.date_input(tr("Last day"), None, format=layout, key="audit-last")
    return Filter(
        words,
        since=_midnight(first) if first else None,
        before=_midnight(last + timedelta(days=1)) if last else None,
        **chosen,
    )


def _midnight(day: date) -> datetime:
    return datetime.combine(day, time(), zone())
