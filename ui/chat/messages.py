"""The stored part of a conversation."""

from functools import partial
from itertools import groupby

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from agent import transcript, turns
from core.text import Text, tr
from db.models import Message, MessageState, TurnState
from tools.catalogue import catalogue
from ui.chat import cards, column
from ui.chat import desk as chat
from ui.chat.desk import Desk
from ui.files import chips
from ui.markup import formatted, literal, plain, quiet
from ui.session import action, tab_id

WINDOW = 40
OPEN_ANSWERS = 6
"""How many of the last messages have their tables open at first."""

AVATARS = {"user": ":material/person:", "assistant": ":material/shield:"}


def bubble(role: str) -> DeltaGenerator:
    return st.chat_message(role, avatar=AVATARS[role])


def show(desk: Desk) -> DeltaGenerator | None:
    """Draw the newest messages. Returns the last bubble if the assistant can go on in it."""
    assert desk.conversation is not None
    window_key = f"window-{desk.conversation.id}"
    window = st.session_state.get(window_key, WINDOW)
    messages = transcript.messages(desk.conversation.id, last=window + 1)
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
                _request(desk, message)
            last = None
            continue
        replies = list(group)
        with (last := bubble(role)):
            for message in replies:
                _reply(desk, message, recent=message in messages[-OPEN_ANSWERS:])
            calls = [call for message in replies for call in message.calls]
            for call in calls:
                cards.next_steps(
                    desk, call, is_last=call is calls[-1] and replies[-1] is messages[-1]
                )
    return last


def ending(desk: Desk) -> None:
    """How the last turn ended, if not well."""
    assert desk.conversation is not None
    turn = turns.latest(desk.conversation.id)
    if turn and turn.state is TurnState.STOPPED and turn.stop_requested:
        quiet(tr("Stopped."))
    if turn is None or not turn.error:
        return
    st.error(plain(Text.load(turn.error["message"])), icon=":material/error:")
    # These two end in a card that offers to plan again.
    if desk.may_write and turn.error["code"] not in (
        "CONFIRMATION_EXPIRED",
        "CHECKPOINT_NOT_FOUND",
    ):
        st.button(
            tr("Retry"),
            icon=":material/refresh:",
            key="retry",
            on_click=action(turns.retry, desk.conversation.id, origin=tab_id()),
        )


def _request(desk: Desk, message: Message) -> None:
    with bubble("user"):
        if message.text:
            st.text(message.text)
        if message.attachments:
            chips.show(
                desk.user.name,
                [file["id"] for file in message.attachments],
                key=f"files-{message.id}",
                may_change=desk.may_write,
                below_table=partial(column.offer, desk) if desk.may_write else None,
            )


def _reply(desk: Desk, message: Message, *, recent: bool) -> None:
    if message.text:
        st.html((formatted if message.from_model else literal)(message.text))
    if message.state is MessageState.CUT_OFF:
        quiet(tr("This reply was cut off."))
    for call in message.calls:
        cards.show(desk, call, is_answer=recent and not message.from_model)
    if message.suggestions and desk.may_write:
        with st.container(horizontal=True):
            for name in filter(catalogue().__contains__, message.suggestions):
                st.button(
                    plain(cards.title_of(name)),
                    key=f"suggestion-{message.id}-{name}",
                    on_click=action(chat.run_tool, name, {}),
                )
