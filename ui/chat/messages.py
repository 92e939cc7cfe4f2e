"""The stored part of a conversation."""

from functools import partial
from itertools import groupby

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from agent.conversation import transcript
from agent.turn import turns
from core.text import Text, tr
from db.models import Message, MessageState, TurnState
from tools.catalogue import catalogue
from ui.chat import cards, column
from ui.chat import view as chat
from ui.chat.view import ChatView
from ui.files import chips
from ui.shell.session import action, tab_id
from ui.widgets.markup import formatted, literal, plain, quiet

WINDOW = 40
OPEN_ANSWERS = 6
"""How many of the last messages have their tables open at first."""

AVATARS = {"user": ":material/person:", "assistant": ":material/shield:"}


def bubble(role: str) -> DeltaGenerator:
    return st.chat_message(role, avatar=AVATARS[role])


def show(view: ChatView) -> DeltaGenerator | None:
    """Draw the newest messages. Returns the last bubble if the assistant can go on in it."""
    assert view.conversation is not None
    window_key = f"window-{view.conversation.id}"
    window = st.session_state.get(window_key, WINDOW)
    messages = transcript.messages(view.conversation.id, last=window + 1)
    if len(messages) > window:
        messages = messages[1:]
        st.button(
            tr("Load earlier messages"),
            icon=":material/expand_less:",
            type="tertiary",
            key="load-earlier",
            on_click=lambda: st.session_state.update({window_key: window + WINDOW}),
        )
    last = None
    # By turn too, since a late approval's result answers an earlier message than the last.
    for (role, _turn), group in groupby(messages, lambda message: (message.role, message.turn_id)):
        if role == "user":
            for message in group:
                _request(view, message)
            last = None
            continue
        replies = list(group)
        with (last := bubble(role)):
            for message in replies:
                _reply(view, message, recent=message in messages[-OPEN_ANSWERS:])
            calls = [call for message in replies for call in message.calls]
            for call in calls:
                cards.next_steps(
                    view, call, is_last=call is calls[-1] and replies[-1] is messages[-1]
                )
    return last


def ending(view: ChatView) -> None:
    """How the last turn ended, if not well."""
    assert view.conversation is not None
    turn = turns.latest(view.conversation.id)
    if turn and turn.state is TurnState.STOPPED and turn.stop_requested:
        quiet(tr("Stopped."))
    if turn is None or not turn.error:
        return
    st.error(plain(Text.load(turn.error["message"])), icon=":material/error:")
    # These two end in a card that offers to plan again.
    if view.may_write and turn.error["code"] not in (
        "CONFIRMATION_EXPIRED",
        "CHECKPOINT_NOT_FOUND",
    ):
        st.button(
            tr("Retry"),
            icon=":material/refresh:",
            key="retry",
            on_click=action(turns.retry, view.conversation.id, origin=tab_id()),
        )


def _request(view: ChatView, message: Message) -> None:
    with bubble("user"):
        if message.text:
            st.text(message.text)
        if message.attachments:
            chips.show(
                view.user.name,
                [file["id"] for file in message.attachments],
                key=f"files-{message.id}",
                may_change=view.may_write,
                below_table=partial(column.offer, view) if view.may_write else None,
            )


def _reply(view: ChatView, message: Message, *, recent: bool) -> None:
    if thoughts := message.reasoning.get("thoughts"):
        with st.expander(tr("The model's thoughts"), type="compact"), st.container(border=True):
            st.html(f'<div class="dw-quiet">{literal(thoughts)}</div>')
    if message.text:
        st.html((formatted if message.from_model else literal)(message.text))
    if message.state is MessageState.CUT_OFF:
        quiet(tr("This reply was cut off."))
    for call in message.calls:
        cards.show(view, call, is_answer=recent and not message.from_model)
    if message.suggestions and view.may_write:
        with st.container(horizontal=True):
            for name in filter(catalogue().__contains__, message.suggestions):
                st.button(
                    plain(cards.title_of(name)),
                    key=f"suggestion-{message.id}-{name}",
                    on_click=action(chat.run_tool, name, {}),
                )
