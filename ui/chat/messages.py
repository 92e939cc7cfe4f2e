"""The stored part of a conversation."""

from functools import partial
from itertools import groupby

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from agent.conversation import conversations, transcript
from agent.turn import turns
from core.text import Text, tr
from db.columns import Json
from db.models import Message, MessageState, Turn, TurnState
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

OFFER_TO_PLAN_AGAIN = ("CONFIRMATION_EXPIRED", "CHECKPOINT_NOT_FOUND")
"""These errors end in a card that has a button of its own."""

AVATARS = {"user": ":material/person:", "assistant": ":material/shield:"}


def bubble(role: str) -> DeltaGenerator:
    return st.chat_message(role, avatar=AVATARS[role])


def show(view: ChatView) -> DeltaGenerator | None:
    """Draw the newest messages. Returns the bubble in which the turn at work can go on, if any."""
    assert view.conversation is not None
    window_key = f"window-{view.conversation.id}"
    window = st.session_state.get(window_key, WINDOW)
    messages = transcript.messages(view.conversation.id, last=window + 1, role=view.user.role)
    if len(messages) > window:
        messages = messages[1:]
        st.button(
            tr("Load earlier messages"),
            icon=":material/expand_less:",
            type="tertiary",
            key="load-earlier",
            on_click=lambda: st.session_state.update({window_key: window + WINDOW}),
        )
    # By turn, so that the outcome of a late approval stands under its own request.
    said: dict[str, list[Message]] = {}
    for message in messages:
        said.setdefault(message.turn_id, []).append(message)
    shown = turns.since(view.conversation.id, said)
    at_work, bubbles = view.open_turns.next_turn, {}
    for number, turn in enumerate(shown, 1):
        bubbles[turn.id] = _exchange(view, turn, said.get(turn.id, []), messages)
        later = shown[number:]
        if turn.error and later and not any(_repeats(each, turn) for each in later):
            _failure(view, turn, turn.error)
    return bubbles.get(at_work.id) if at_work else None


def ending(view: ChatView) -> None:
    """How the last turn ended, if not well."""
    assert view.conversation is not None
    turn = turns.latest(view.conversation.id)
    if turn and turn.state is TurnState.STOPPED and turn.stop_requested:
        quiet(tr("Stopped."))
    if turn and turn.error:
        _failure(view, turn, turn.error)


def _exchange(
    view: ChatView, turn: Turn, own: list[Message], everything: list[Message]
) -> DeltaGenerator | None:
    """One turn's messages. Returns the last bubble if it is the assistant's."""
    last = None
    for role, group in groupby(own, lambda message: message.role):
        if role == "user":
            for message in group:
                _request(view, message)
            last = None
            continue
        replies = list(group)
        with (last := bubble(role)):
            for message in replies:
                _reply(view, turn, message, recent=message in everything[-OPEN_ANSWERS:])
            calls = [call for message in replies for call in message.calls]
            is_newest = replies[-1] is everything[-1]
            for call in calls:
                cards.next_steps(view, call, is_last=is_newest and call is calls[-1])
    return last


def _repeats(turn: Turn, failed: Turn) -> bool:
    return (turn.text, turn.command) == (failed.text, failed.command)


def _failure(view: ChatView, turn: Turn, error: Json) -> None:
    st.error(plain(Text.load(error["message"])), icon=":material/error:")
    if view.may_write and error["code"] not in OFFER_TO_PLAN_AGAIN:
        st.button(
            tr("Retry"),
            icon=":material/refresh:",
            key=f"retry-{turn.id}",
            on_click=action(turns.retry, turn.conversation_id, turn.id, origin=tab_id()),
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


def _reply(view: ChatView, turn: Turn, message: Message, *, recent: bool) -> None:
    if thoughts := message.reasoning.get("thoughts"):
        with st.expander(tr("The model's thoughts"), type="compact"), st.container(border=True):
            st.html(f'<div class="dw-quiet">{literal(thoughts)}</div>')
    if message.text:
        st.html((formatted if message.from_model else literal)(message.text))
    if message.state is MessageState.CUT_OFF:
        quiet(tr("This reply was cut off."))
    for notice in message.notices:
        if notice["code"] == "no_result":
            quiet(Text.load(notice["message"]))
        else:
            st.warning(plain(Text.load(notice["message"])), icon=":material/report:")
    assert view.conversation is not None
    # A small model's words are no substitute for the tables.
    is_dual = conversations.options_of(view.conversation).mode == "dual"
    is_answer = is_dual or not message.from_model
    for call in message.calls:
        cards.show(view, call, is_answer=recent and is_answer)
    if message.suggestions and view.may_write:
        with st.container(horizontal=True):
            for name in filter(catalogue().__contains__, message.suggestions):
                st.button(
                    plain(cards.title_of(name)),
                    key=f"suggestion-{message.id}-{name}",
                    on_click=action(chat.run_suggested, name, turn.text),
                )
