from datetime import date, datetime, time, timedelta
from functools import partial

import streamlit as st

from access import audit_search, users
from access.audit_search import Filter
from access.readers import LEAST_ROLE, Topic
from access.roles import BUILT_IN_ADMIN, require
from core.text import tr
from ops import environments
from ui.shell.session import zone

WIDTH = 150
"""Two fit side by side on a phone, and all on a laptop."""


def ask(user: str) -> Filter:
    require(user, LEAST_ROLE[Topic.AUDIT])
    choices = {
        "user": (tr("User"), [*(each.name for each in users.people()), BUILT_IN_ADMIN]),
        "environment": (
            tr("Environment"),
            list(dict.fromkeys([*environments.names(), *audit_search.environments()])),
        ),
    }
    with st.container(horizontal=True):
        words = st.text_input(
            tr("Search"),
            placeholder=tr("A dashboard, a person, or any word"),
            icon=":material/search:",
            key="audit-words",
        )
        chosen = {
            name: st.selectbox(
                *choice, None, placeholder=tr("Any"), key=f"audit-{name}", width=WIDTH
            )
            for name, choice in choices.items()
        }
        day = partial(st.date_input, value=None, format=tr("MM/DD/YYYY"), width=WIDTH)
        first, last = day(tr("First day"), key="audit-first"), day(tr("Last day"), key="audit-last")
    return Filter(
        words,
        since=_midnight(first) if first else None,
        before=_midnight(last + timedelta(days=1)) if last else None,
        **chosen,
    )


def _midnight(day: date) -> datetime:
    return datetime.combine(day, time(), zone())
