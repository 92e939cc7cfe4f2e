"""The line above a conversation: its title, and the panel with its record and its inner state."""

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from agent.background import connections
from agent.conversation import conversations, export, transcript
from agent.turn import turns
from core.text import Text, tr
from db.models import Conversation, TurnState
from ui.chat.view import ChatView
from ui.shell.session import action
from ui.widgets.markup import plain, quiet
from ui.widgets.options_form import MODES
from ui.widgets.tables import table


def show(view: ChatView) -> None:
    conversation = view.conversation
    assert conversation is not None
    with title(conversation.title):
        panel = st.popover(
            tr("Details"), icon=":material/info:", type="tertiary", key="details", on_change="rerun"
        )
    if panel.open:
        with panel, st.container(width=640):
            _details(view, conversation)
    if conversation.owner != view.user.name:
        notice = tr(
            "This conversation belongs to {owner}. You can only read it.", owner=conversation.owner
        )
        st.info(plain(notice), icon=":material/visibility:")
    elif conversation.archived:
        st.info(
            tr("This conversation is archived. Restore it to go on."), icon=":material/archive:"
        )
        st.button(
            tr("Restore"),
            key="restore",
            on_click=action(conversations.set_archived, conversation.id, False),
        )


def title(text: str) -> DeltaGenerator:
    line = st.container(
        horizontal=True, vertical_alignment="center", wrap=False, height=40, border=False
    )
    line.markdown(f"**{plain(text or tr('Untitled'))}**", width="stretch")
    return line


def _details(view: ChatView, conversation: Conversation) -> None:
    quiet(
        tr(
            "{input_tokens:# token|# tokens} sent, {output_tokens:#} received.",
            **export.usage(conversation.id),
        )
    )
    debug, audit = st.tabs([tr("Debug"), tr("Audit")])
    with debug:
        table([{"name": name, "value": value} for name, value in _inner_state(view, conversation)])
    with audit:
        table(export.audit_rows(conversation.id, view.user.role))


def _inner_state(view: ChatView, conversation: Conversation) -> list[tuple[str, object]]:
    turn = view.open_turns.next_turn or turns.latest(conversation.id)
    messages = transcript.messages(conversation.id)
    active = [c.tool for m in messages for c in m.calls if c.state in transcript.UNFINISHED]
    has_checkpoint = turn and turn.state in (TurnState.RUNNING, TurnState.PAUSED)
    error = turns.last_error(conversation.id)
    links = [
        f"{link.name or tr('Model')}: {tr('ok') if link.up else tr('unreachable')}"
        for link in connections.links()
        if link.up is not None
    ]
    return [
        (tr("Conversation"), conversation.id),
        (tr("Checkpoint thread"), turn.id if turn and has_checkpoint else tr("none")),
        (tr("Turn"), turn and turn.state.value),
        (tr("Connections"), links),
        (tr("Mode"), MODES[view.options.mode][0]),
        (tr("Environment"), view.environment),
        (tr("User"), conversation.owner),
        (tr("Messages"), len(messages)),
        (tr("Last message"), messages[-1].id if messages else None),
        (tr("Active calls"), active),
        (tr("Last error"), error and f"{error['code']}: {Text.load(error['message'])}"),
        (tr("Tools offered"), turn and turn.offered),
    ]
