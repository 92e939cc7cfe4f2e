"""A chip for each file, with its name, size and state. A click opens its preview."""

import streamlit as st

from core.errors import DashwardenError
from core.text import tr
from db.models import Document
from documents import rendering, store
from documents.limits import MEGABYTE
from documents.outline import Kind
from ui.files import preview
from ui.shell.session import current_user, showing_errors
from ui.widgets.markup import plain, quiet

ICONS = {
    Kind.PDF: ":material/picture_as_pdf:",
    Kind.XLSX: ":material/table:",
    Kind.CSV: ":material/table:",
    Kind.JSON: ":material/data_object:",
    Kind.TEXT: ":material/description:",
    Kind.PNG: ":material/image:",
    Kind.JPEG: ":material/image:",
    Kind.ZIP: ":material/folder_zip:",
}
POLL_SECONDS = 0.5


def show(
    user: str,
    ids: list[str],
    *,
    key: str,
    may_change: bool,
    below_table: preview.Extra | None = None,
) -> None:
    documents = [store.readable(user, document_id) for document_id in ids]
    opened = st.session_state.get(key)
    row, remarks = st.container(horizontal=True, gap="xsmall"), st.container()
    for document in documents:
        with remarks:
            state, icon = _state(document)
        row.button(
            label(document.name, document.size, state),
            icon=icon,
            type="primary" if document.id == opened else "secondary",
            key=f"chip-{document.id}",
            on_click=st.session_state.update,
            args=[{key: None if document.id == opened else document.id}],
        )
    for document in filter(lambda document: document.id == opened, documents):
        with st.container(border=True), showing_errors():
            preview.show(user, document, may_change=may_change, below_table=below_table)


def label(name: str, size: int, state: object) -> str:
    amount = (
        tr("{size:#} MB", size=round(size / MEGABYTE, 1))
        if size >= MEGABYTE
        else tr("{size:#} KB", size=max(1, round(size / 1024)))
    )
    return plain(f"{name} · {amount} · {state}")


def _state(document: Document) -> tuple[object, str]:
    """Its words and its icon. Whatever should be known without a click is drawn here."""
    try:
        outline = store.reading(document).preview()
    except DashwardenError as error:
        quiet(error)
        return tr("failed"), ":material/error:"
    if not outline.is_complete:
        _until_read(document.id)
        return tr("reading…"), ":material/progress_activity:"
    for caution in rendering.cautions(outline):
        quiet(f"{document.name}: {caution}")
    if notes := sum(len(table.notes) for table in outline.tables):
        to_check = tr("{count:# note|# notes}", count=notes)
        return f"{rendering.extent(outline)} · {to_check}", ":material/info:"
    return rendering.extent(outline), ICONS[Kind(document.kind)]


@st.fragment(run_every=POLL_SECONDS)
def _until_read(document_id: str) -> None:
    user = current_user()
    try:
        if user and not store.reading(store.readable(user.name, document_id)).preview().is_complete:
            return
    except DashwardenError:
        pass  # The chip will give the cause.
    st.rerun()
