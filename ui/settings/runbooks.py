"""Documents that everybody's conversations can search."""

import streamlit as st

from core.text import tr
from documents import kinds, limits, store
from ui.files import chips
from ui.shell.session import action, showing_errors, when
from ui.widgets.markup import plain, quiet


def show(user: str) -> None:
    quiet(
        tr(
            "Every user can search and quote these in any conversation. "
            "A file replaces the runbook of the same name."
        )
    )
    with st.form("runbooks", clear_on_submit=True):
        uploads = st.file_uploader(
            tr("Files"),
            [extension for extension, kind in kinds.EXTENSIONS.items() if kind.has_text],
            accept_multiple_files=True,
            max_upload_size=limits.FILE_MB,
            key="runbook-files",
        )
        if st.form_submit_button(tr("Add"), type="primary", key="runbook-add"):
            for upload in uploads:
                with showing_errors(), st.spinner(plain(upload.name)):
                    store.add_runbook(user, upload.name, upload.getvalue())
    for runbook in store.runbooks(user):
        with st.container(gap="xxsmall"):
            chips.show(user, [runbook.id], key="runbook-open", may_change=True)
            with st.container(horizontal=True, vertical_alignment="center"):
                st.caption(
                    plain(f"{runbook.uploader} · {when(runbook.created_at)}"), width="content"
                )
                with st.popover(
                    tr("Remove the runbook"), type="tertiary", key=f"runbook-asks-{runbook.id}"
                ):
                    st.button(
                        plain(tr("Remove {name} for good", name=runbook.name)),
                        key=f"runbook-remove-{runbook.id}",
                        on_click=action(store.remove_runbook, runbook.id),
                    )
