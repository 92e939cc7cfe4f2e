"""The pages, and which conversation this tab has open."""

from contextlib import suppress
from pathlib import Path

import streamlit as st
from streamlit.errors import StreamlitAPIException
from streamlit.navigation.page import StreamlitPage

from access.readers import LEAST_ROLE, Topic
from core.text import Text
from db.models import Role, User
from tools.status import first_look

FOLDER = Path(__file__).parents[2] / "pages"

PAGES = {
    "chat": (Text("Chat"), ":material/chat:", Role.VIEWER),
    "history": (Text("History"), ":material/history:", Role.VIEWER),
    "overview": (Text("Overview"), ":material/monitoring:", Role.VIEWER),
    "assets": (Text("Assets"), ":material/dashboard:", Role.VIEWER),
    "changes": (Text("Changes"), ":material/published_with_changes:", Role.VIEWER),
    "audit": (Text("Audit"), ":material/receipt_long:", LEAST_ROLE[Topic.AUDIT]),
    "router": (Text("Router"), ":material/alt_route:", Role.ADMIN),
    "start": (Text("Getting started"), ":material/flag:", Role.ADMIN),
    "settings": (Text("Settings"), ":material/settings:", Role.VIEWER),
}
WIDE = ("overview", "assets", "changes", "audit", "router")
CONVERSATION = "conversation"


def page(name: str, user: User | None = None) -> StreamlitPage:
    title, icon, role = PAGES[name]
    is_listed = user is None or (
        user.role.covers(role) and not (name == "start" and first_look.is_taken())
    )
    return st.Page(
        FOLDER / f"{name}.py",
        title=str(title),
        icon=icon,
        url_path=name,
        default=name == "chat",
        visibility="visible" if is_listed else "hidden",
    )


def clear_address() -> None:
    """Streamlit refuses to drop a parameter that is bound to a widget, such as the open tab."""
    for name in list(st.query_params):
        with suppress(StreamlitAPIException):
            del st.query_params[name]


def open_conversation_id() -> str | None:
    """The address says which. Changing pages clears the address, so the session remembers too."""
    conversation_id = st.query_params.get(CONVERSATION) or st.session_state.get(CONVERSATION)
    select_conversation(conversation_id)
    return conversation_id


def select_conversation(conversation_id: str | None) -> None:
    st.session_state[CONVERSATION] = conversation_id
    if conversation_id is None:
        st.query_params.pop(CONVERSATION, None)
    elif st.query_params.get(CONVERSATION) != conversation_id:
        st.query_params[CONVERSATION] = conversation_id


def go_to_conversation(conversation_id: str | None) -> None:
    st.session_state[CONVERSATION] = conversation_id
    # With the page, or the browser's history would get two entries and Back would need both.
    address = {CONVERSATION: conversation_id} if conversation_id else None
    st.switch_page(page("chat"), query_params=address)
