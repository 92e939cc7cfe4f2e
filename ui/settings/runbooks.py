"""Documents that everybody's conversations can search."""

from functools import partial

import streamlit as st
from streamlit.runtime.uploaded_file_manager import UploadedFile

from core import steps
from core.errors import InvalidInput
from core.text import Text, tr
from documents import kinds, limits, store
from ui.files import chips
from ui.shell.session import action, when
from ui.widgets.markup import plain, quiet
from ui.widgets.slow_work import SlowWork


def show(user: str) -> None:
    quiet(
        tr(
            "Every user can search and quote these in any conversation. "
            "A file replaces the runbook of the same name."
        )
    )
    adding = SlowWork[list[Text]]("runbooks", tr("Reading the files…"))
    with st.form("runbooks", clear_on_submit=True):
        uploads = st.file_uploader(
            tr("Files"),
            [extension for extension, kind in kinds.EXTENSIONS.items() if kind.has_text],
            accept_multiple_files=True,
            max_upload_size=limits.FILE_MB,
            key="runbook-files",
        )
        if st.form_submit_button(tr("Add"), type="primary", key="runbook-add"):
            adding.start(partial(_add, user, uploads))
    for problem in adding.take() or []:
        st.error(plain(problem), icon=":material/error:")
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


def _add(user: str, uploads: list[UploadedFile], progress: steps.Progress) -> list[Text]:
    """Add each file that can be read, and return what is wrong with the others."""
    problems = []
    for upload, share in zip(uploads, steps.shares(progress, len(uploads)), strict=True):
        try:
            store.add_runbook(user, upload.name, upload.getvalue(), share)
        except InvalidInput as error:
            problems.append(error.text)
    return problems
