"""From Enter to the first token without drawing the page again.

A page at rest ends in an empty fragment. Sending runs only that, so the server's work does not
grow with the conversation. The whole page is drawn once the turn has stored something.
"""

from contextlib import suppress
from dataclasses import dataclass

import streamlit as st
from streamlit.errors import StreamlitAPIException

from agent.conversation import conversations
from agent.conversation.feed import Watcher
from db.models import Turn
from ui.chat import header, live, messages
from ui.chat.view import ChatView
from ui.shell.session import signed_in
from ui.widgets import scrolling

FRAGMENT = "just-sent"


@dataclass
class Shortcut:
    is_open: bool = False
    sent: Turn | None = None

    def take(self, turn: Turn) -> None:
        """For the end of a callback. If this returns, the whole page runs as usual."""
        was_open, self.is_open = self.is_open, False
        if was_open:
            self.sent = turn
            with suppress(StreamlitAPIException):  # This session has not got the fragment.
                st.rerun(FRAGMENT)


def current() -> Shortcut:
    shortcut: Shortcut = st.session_state.setdefault("shortcut", Shortcut())
    return shortcut


def close() -> None:
    """The page is about to change, and a half-drawn one must not be kept."""
    st.session_state["shortcut"] = Shortcut()


def offer(view: ChatView) -> None:
    shortcut = current()
    _just_sent(view, shortcut)
    # A new message withdraws a pending request, whose card would otherwise stay.
    shortcut.is_open = not (view.open_turns.pending or view.open_turns.queued)


@st.fragment(key=FRAGMENT)
def _just_sent(view: ChatView, shortcut: Shortcut) -> None:
    if (turn := shortcut.sent) is None:
        return
    signed_in()
    if view.conversation is None:
        header.title(conversations.title_for(turn.text))
    with messages.bubble("user"):
        st.text(turn.text)
    scrolling.show("fragment")
    live.follow(Watcher(turn.conversation_id, after=view.drawn_through, shown=turn))
