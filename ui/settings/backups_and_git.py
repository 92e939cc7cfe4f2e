"""How backups and the git repository are kept."""

import streamlit as st

from access.preferences import save_preferences
from core.text import tr
from ops.backups import BackupRetention
from ops.git import remote
from ui.shell.session import action, announce, showing_errors
from ui.widgets.markup import quiet
from ui.widgets.stored_fields import StoredFields


def show(user: str) -> None:
    _retention(user)
    _remote(user)


def _retention(user: str) -> None:
    retention, fields = BackupRetention.load(), StoredFields("keep")
    with st.form("retention"):
        st.markdown(f"**{tr('Backups')}**")
        left, right = st.columns(2)
        keep_last = left.number_input(
            tr("Keep the newest"), 1, None, None, 1, key=fields.key("last", retention.keep_last)
        )
        keep_days = right.number_input(
            tr("Keep for days"), 1, None, None, 1, key=fields.key("days", retention.keep_days)
        )
        quiet(
            tr(
                "For each environment. With both empty, all are kept. The newest intact copy of a "
                "dashboard is never deleted."
            )
        )
        if st.form_submit_button(tr("Save"), type="primary", key="retention-save"):
            save_preferences(user, BackupRetention(keep_last=keep_last, keep_days=keep_days))
            fields.saved()
            announce(tr("Saved."))
            st.rerun()


def _remote(user: str) -> None:
    current = remote.GitRemote.load().address
    with st.form("remote"):
        st.markdown(f"**{tr('Git remote')}**")
        address = st.text_input(
            tr("Address"),
            placeholder=current or "git@git.example.com:bi/dashboards.git",
            key="remote-address",
        )
        quiet(
            tr(
                "It is fetched before each use and pushed after each commit. "
                "A token in it is stored encrypted."
            )
        )
        with st.container(horizontal=True):
            saved = st.form_submit_button(tr("Save and test"), type="primary", key="remote-save")
            if current:
                st.form_submit_button(
                    tr("Remove the remote"),
                    key="remote-remove",
                    on_click=action(remote.configure, ""),
                )
        if saved and address.strip():
            with showing_errors():
                remote.configure(user, address)
                announce(tr("Saved."))
                st.rerun()
