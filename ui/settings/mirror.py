"""How often environments are read, and for how long their versions are kept."""

import streamlit as st

from access.preferences import save_preferences
from core.text import tr
from ops import environments
from ops.mirror import MirrorOptions
from ui.shell.session import announce
from ui.widgets import mirror_standing
from ui.widgets.markup import quiet
from ui.widgets.stored_fields import StoredFields


def show(user: str) -> None:
    options, fields = MirrorOptions.load(), StoredFields("mirror")
    st.caption(
        tr(
            "The mirror is Dashwarden's copy of each environment, with every version seen. It "
            "gives the history of edits, and quick search, lineage and drift."
        )
    )
    with st.form("mirror"):
        is_on = st.toggle(tr("Keep a mirror"), key=fields.key("on", options.is_on))
        left, right = st.columns(2)
        interval = left.number_input(
            tr("Read every, in seconds"),
            5,
            86_400,
            key=fields.key("interval", options.interval_seconds),
        )
        keep_days = right.number_input(
            tr("Keep old versions for, in days"),
            1,
            36_500,
            None,
            1,
            key=fields.key("days", options.keep_days),
        )
        quiet(tr("With no days, all are kept. Switching it off deletes nothing."))
        if st.form_submit_button(tr("Save"), type="primary", key="mirror-save"):
            chosen = MirrorOptions(is_on=is_on, interval_seconds=interval, keep_days=keep_days)
            save_preferences(user, chosen)
            fields.saved()
            announce(tr("Saved."))
            st.rerun()
    for environment in environments.everything() if options.is_on else []:
        st.text(environment.name)
        mirror_standing.show(environment)
