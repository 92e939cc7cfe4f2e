"""The chat input. A message goes with all of its files or not at all, and nothing typed is lost."""

import threading
from dataclasses import dataclass, field

import streamlit as st
from streamlit.typing import ChatInputValue, UploadedFile

from core.errors import DashwardenError
from core.text import Text, tr
from db.models import Document, Turn
from documents import store
from ui.chat import shortcut
from ui.chat import view as chat
from ui.chat.view import ChatView
from ui.files import chips
from ui.shell import navigation
from ui.shell.session import action
from ui.widgets.markup import plain

INPUT = "message"


@dataclass
class Draft:
    """A message on its way. It outlives a run, so a click during a slow file loses nothing."""

    text: str | None = None
    """None unless it is to be sent as soon as its files have been read."""
    conversation_id: str | None = None
    """Where it was typed. If another is open by then, it goes back into the input."""
    uploads: list[UploadedFile] = field(default_factory=list)
    received: list[Document] = field(default_factory=list)
    refusals: list[Text] = field(default_factory=list)
    unsent: str = ""
    """Text to put back into the input."""
    lock: threading.Lock = field(default_factory=threading.Lock)
    """Streamlit starts the next run while the last may still be reading a file."""


def show(view: ChatView) -> None:
    if (draft := _draft()).unsent:
        st.session_state[INPUT], draft.unsent = draft.unsent, ""
    st.chat_input(
        tr("Ask, or give a command"),
        key=INPUT,
        accept_file="multiple",
        disabled=not view.may_write,
        on_submit=action(_submit),
    )


def waiting_files(view: ChatView) -> None:
    """Above the input: files that are being read, that were refused, or that wait for a resend."""
    draft = _draft()
    if draft.text is not None:
        with st.container(horizontal=True, gap="xsmall"):
            for upload in draft.uploads:
                label = chips.label(upload.name, upload.size, tr("reading…"))
                st.badge(label, icon=":material/progress_activity:", color="gray")
        with draft.lock:
            _receive(view.user.name, draft)
            _send(view.user.name, draft)
        st.rerun()
    if not (draft.refusals or draft.received):
        return
    for refusal in draft.refusals:
        st.error(plain(refusal), icon=":material/error:")
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        for document in draft.received:
            label = chips.label(document.name, document.size, tr("goes with your next message"))
            st.badge(label, icon=":material/attach_file:", color="gray")
        st.button(
            tr("Remove") if draft.received else tr("Dismiss"),
            type="tertiary",
            key="discard",
            on_click=action(_discard),
        )


def _draft() -> Draft:
    draft: Draft = st.session_state.setdefault("draft", Draft())
    return draft


def _submit(user: str) -> None:
    value: ChatInputValue = st.session_state[INPUT]
    draft, quick = _draft(), shortcut.current()
    is_plain = not (value.files or draft.received or draft.refusals)
    with draft.lock:
        draft.text = "\n".join(filter(None, [draft.text, value.text]))
        draft.conversation_id = st.session_state.get(navigation.CONVERSATION)
        draft.uploads += value.files
        draft.refusals = []
        try:
            store.check_count(len(draft.received) + len(draft.uploads))
        except DashwardenError as error:
            draft.uploads, draft.refusals = [], [error.text]
        turn = None if draft.uploads else _send(user, draft)
    if turn and is_plain:
        quick.take(turn)


def _receive(user: str, draft: Draft) -> None:
    while draft.uploads:
        upload = draft.uploads.pop(0)
        try:
            draft.received.append(store.receive(user, upload.name, upload.getvalue()))
        except DashwardenError as error:
            draft.refusals.append(error.text)


def _send(user: str, draft: Draft) -> Turn | None:
    if draft.text is None:
        return None
    turn, unsent = None, draft.text
    has_moved = draft.conversation_id != st.session_state.get(navigation.CONVERSATION)
    if not (draft.refusals or has_moved):
        try:
            turn = chat.send(user, unsent, files=[document.id for document in draft.received])
            unsent, draft.received = "", []
        except DashwardenError as error:
            draft.refusals.append(error.text)
    draft.text, draft.unsent = None, unsent
    return turn


def _discard(user: str) -> None:
    for document in st.session_state.pop("draft", Draft()).received:
        store.discard(user, document.id)
