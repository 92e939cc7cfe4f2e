"""Connecting each Superset, and saying which of their databases correspond."""

import streamlit as st

from core.text import tr
from ops import environments
from ops.environments import mappings
from ui.settings import databases
from ui.settings import environments as forms
from ui.shell.session import showing_errors
from ui.widgets.markup import plain, quiet


def connect(user: str) -> None:
    quiet(
        tr(
            "Give each Superset a short name, such as dev or prod, and a service account with a "
            "password. Connecting changes nothing there."
        )
    )
    forms.show(user)


def map_databases(user: str) -> None:
    names = environments.names()
    if len(names) < 2:
        quiet(tr("This is needed only to migrate dashboards, and so for a second environment."))
        return
    with showing_errors():
        if unmatched := mappings.unmatched(names):
            text = tr(
                "Dashboards on these databases cannot be migrated until they are mapped: {names}.",
                names=list(map(str, unmatched)),
            )
            st.warning(plain(text), icon=":material/warning:")
        else:
            quiet(tr("Each database has its counterpart in another environment."))
        with st.expander(tr("Map databases"), bool(unmatched), icon=":material/database:"):
            databases.show(user)
