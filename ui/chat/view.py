"""The conversation that this tab has open. A new one is stored with its first message."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import streamlit as st

from access import time_zones
from agent.conversation import conversations
from agent.conversation.feed import Watcher
from agent.conversation.options import Options
from agent.router import mentions
from agent.turn import turns
from agent.turn.open_turns import OpenTurns
from core.errors import DashwardenError
from db.columns import Json, new_uuid
from db.models import Change, Conversation, Turn, User
from ops import environments
from ops.changes import ledger
from tools import sealing
from tools.catalogue import get_tool
from ui.chat import wording
from ui.shell import navigation
from ui.shell.session import tab_id
from ui.widgets import scrolling
from ui.widgets.markup import plain

UNSAVED_ID = "unsaved_id"
UNSAVED_OPTIONS = "unsaved_options"
UNSAVED_ENVIRONMENT = "unsaved_environment"
PENDING = "pending_confirmations"


@dataclass(frozen=True)
class ChatView:
    """What one run of the page draws."""

    user: User
    conversation: Conversation | None
    watcher: Watcher | None
    open_turns: OpenTurns

    @classmethod
    def open(cls, user: User) -> "ChatView":
        view = cls(user, None, None, OpenTurns(None, [], []))
        if conversation_id := navigation.open_conversation_id():
            try:
                conversation = conversations.readable(user.name, conversation_id)
            except DashwardenError as error:
                navigation.select_conversation(None)
                st.error(plain(error), icon=":material/error:")
            else:
                view = cls(
                    user, conversation, Watcher(conversation.id), OpenTurns.of(conversation.id)
                )
        # The tab's copy is refilled from the ledger in each run, so a refresh loses nothing.
        st.session_state[PENDING] = {change.call_id: change for change in view.open_turns.pending}
        return view

    @property
    def drawn_through(self) -> int:
        """The number of the last event that this run shows."""
        return self.watcher.drawn_through if self.watcher else 0

    @cached_property
    def decided(self) -> dict[str, Change]:
        """By their calls' ids."""
        return ledger.decided_in(self.conversation.id) if self.conversation else {}

    @property
    def may_write(self) -> bool:
        conversation = self.conversation
        return conversation is None or (
            conversation.owner == self.user.name and not conversation.archived
        )

    @property
    def options(self) -> Options:
        if self.conversation:
            return conversations.options_of(self.conversation)
        unsaved: Options | None = st.session_state.get(UNSAVED_OPTIONS)
        return unsaved or conversations.default_options(self.user.name)

    @property
    def environment(self) -> str | None:
        if self.conversation is None:
            return _starting_environment()
        chosen = environments.find(self.conversation.environment)
        return chosen.name if chosen else None


def send(
    user: str, text: str, command: Json | None = None, files: Sequence[str] = ()
) -> Turn | None:
    if not (text.strip() or files):
        return None
    conversation_id = st.session_state.get(navigation.CONVERSATION)
    if conversation_id is None:
        # Streamlit may end this callback at any touch of the session, and then run it again.
        conversation_id = st.session_state.setdefault(UNSAVED_ID, new_uuid())
        options, environment = st.session_state.get(UNSAVED_OPTIONS), _starting_environment()
        conversations.create(user, environment=environment, options=options, key=conversation_id)
        navigation.select_conversation(conversation_id)
    for name in (UNSAVED_OPTIONS, UNSAVED_ID):
        st.session_state.pop(name, None)
    scrolling.request()
    time_zones.remember(user, st.context.timezone)
    return turns.send(user, conversation_id, text, command=command, files=files, origin=tab_id())


def run_tool(user: str, name: str, arguments: Json) -> None:
    """Send what a form or a button chose, worded as a message."""
    arguments = sealing.sealed(name, arguments)
    send(user, wording.request(get_tool(name), arguments), {"tool": name, "arguments": arguments})


def run_suggested(user: str, name: str, request: str) -> None:
    """Run a tool that was suggested for a request, with the names that the request has."""
    run_tool(user, name, mentions.for_form(get_tool(name), request))


def stop(user: str) -> None:
    if conversation_id := st.session_state.get(navigation.CONVERSATION):
        turns.stop(user, conversation_id)


def choose_environment(user: str, name: str) -> None:
    st.session_state[UNSAVED_ENVIRONMENT] = name
    if conversation_id := st.session_state.get(navigation.CONVERSATION):
        conversations.choose_environment(user, conversation_id, name)


def configure(user: str, options: Options) -> None:
    if conversation_id := st.session_state.get(navigation.CONVERSATION):
        conversations.configure(user, conversation_id, options)
    else:
        st.session_state[UNSAVED_OPTIONS] = options


def start_afresh(user: str) -> None:
    conversation_id = st.session_state.get(navigation.CONVERSATION)
    if conversation_id and conversations.readable(user, conversation_id).owner == user:
        turns.stop(user, conversation_id, queued_too=True)
    st.session_state.pop(UNSAVED_OPTIONS, None)
    navigation.select_conversation(None)


def _starting_environment() -> str | None:
    names = [environment.name for environment in environments.everything()]
    chosen: str | None = st.session_state.get(UNSAVED_ENVIRONMENT)
    return chosen if chosen in names else next(iter(names), None)
