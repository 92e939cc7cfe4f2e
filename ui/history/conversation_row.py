"""One conversation in the History list, with what can be done to it."""

from collections.abc import Sequence

import streamlit as st

from agent.conversation import conversations, export, history_search
from agent.turn import turns
from core.text import tr
from db.models import Conversation
from ui.history import snippets
from ui.shell import navigation
from ui.shell.session import action, local
from ui.widgets.markup import plain


def show(user: str, conversation: Conversation, terms: Sequence[str]) -> None:
    """`terms` are those of the search that found it, if one did."""
    key = conversation.id
    with st.container(border=True, gap="xxsmall"):
        with st.container(horizontal=True, vertical_alignment="center", wrap=False):
            title = plain(conversation.title or tr("Untitled"))
            if st.button(title, type="tertiary", width="stretch", key=f"open-{key}"):
                navigation.go_to_conversation(conversation.id)
            owner = "" if conversation.owner == user else f"{conversation.owner} · "
            st.caption(plain(f"{owner}{local(conversation.updated_at):%H:%M}"), width="content")
            menu = st.popover(tr("More"), type="tertiary", key=f"menu-{key}", on_change="rerun")
        if terms:
            line = history_search.best_line(user, conversation, terms)
            snippets.show(line or conversation.title, terms)
    if menu.open:
        with menu:
            if conversation.owner == user:
                _rename(conversation)
            _exports(user, conversation)
            if conversation.owner == user:
                _archive(conversation)


def _rename(conversation: Conversation) -> None:
    key = f"title-{conversation.id}"

    def rename(user: str) -> None:
        conversations.rename(user, conversation.id, st.session_state[key])

    with st.form(f"rename-{conversation.id}", border=False):
        st.text_input(tr("Title"), conversation.title, key=key)
        st.form_submit_button(
            tr("Rename"), key=f"rename-go-{conversation.id}", on_click=action(rename)
        )


def _exports(user: str, conversation: Conversation) -> None:
    formats = [("Markdown", "md", export.as_markdown), ("JSON", "json", export.as_json)]
    with st.container(horizontal=True):
        for name, suffix, write in formats:
            st.download_button(
                name,
                write(user, conversation.id),
                f"conversation-{conversation.id[:8]}.{suffix}",
                icon=":material/download:",
                on_click="ignore",
                key=f"export-{suffix}-{conversation.id}",
            )


def _archive(conversation: Conversation) -> None:
    key = conversation.id
    if conversation.archived:
        restore = action(conversations.set_archived, key, False)
        st.button(
            tr("Restore"), icon=":material/unarchive:", key=f"restore-{key}", on_click=restore
        )
    elif st.button(tr("Archive"), icon=":material/archive:", key=f"archive-{key}"):
        st.warning(tr("Archive it? What is running stops, and pending requests are withdrawn."))
        st.button(
            tr("Yes, archive"),
            type="primary",
            key=f"sure-{key}",
            on_click=action(turns.archive, key),
        )
