"""Connecting each Superset, and saying which of their databases correspond."""

import streamlit as st

from core.text import tr
from ops.environments import mappings
from ui.settings import databases
from ui.settings import environments as forms
from ui.shell.session import signed_in
from ui.start.looking import POLL_SECONDS
from ui.widgets.markup import plain, quiet


def connect(user: str) -> None:
    quiet(
        tr(
            "Give each Superset a short name, such as dev or prod, and a service account with a "
            "password. Connecting changes nothing there."
        )
    )
    forms.show(user)


@st.fragment(run_every=POLL_SECONDS)
def map_databases() -> None:
    user, known = signed_in(), databases.known()
    if len(known) < 2:
        quiet(tr("This is needed only to migrate dashboards, and so for a second environment."))
        return
    read = {name: its for name, its in known.items() if its is not None}
    if unread := [name for name in known if name not in read]:
        quiet(tr("The databases of {names} have not been read.", names=unread))
    if len(read) < 2:
        return
    if unmatched := mappings.unmatched(read):
        text = tr(
            "Dashboards on these databases cannot be migrated until they are mapped: {names}.",
            names=list(map(str, unmatched)),
        )
        st.warning(plain(text), icon=":material/warning:")
    elif not unread:
        quiet(tr("Each database has its counterpart in another environment."))
    with st.expander(tr("Map databases"), bool(unmatched), icon=":material/database:"):
        databases.show(user.name)
