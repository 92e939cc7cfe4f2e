"""A page's button that carries on in Chat, where forms, plans and results already have a place."""

import streamlit as st

from db.columns import Json
from db.models import User
from tools.catalogue import get_tool
from ui.chat import view as chat
from ui.shell import navigation
from ui.shell.session import action
from ui.widgets.markup import plain

LEAVING = "leaving-for-chat"


def button(
    user: User, offer: Json, *, key: str, icon: str | None = None, disabled: bool = False
) -> None:
    """Drawn only for somebody who may use the offer's tool."""
    if user.role.covers(get_tool(offer["tool"]).role):
        start = action(_start, offer["tool"], offer["arguments"])
        st.button(plain(offer["title"]), icon=icon, key=key, disabled=disabled, on_click=start)


def follow() -> None:
    """A callback cannot change pages, so whoever draws such buttons calls this first."""
    if conversation_id := st.session_state.pop(LEAVING, None):
        navigation.go_to_conversation(conversation_id)


def _start(user: str, tool: str, arguments: Json) -> None:
    st.session_state[navigation.CONVERSATION] = None
    st.query_params.pop(navigation.CONVERSATION, None)
    if places := get_tool(tool).environments_in(arguments):
        chat.choose_environment(user, places[0])
    chat.run_tool(user, tool, arguments)
    st.session_state[LEAVING] = st.session_state[navigation.CONVERSATION]
