import streamlit as st

from core.text import tr
from tools.jobs import records
from ui import jobs
from ui.chat import header, live, messages, sidebar, welcome
from ui.chat.desk import Desk, send
from ui.session import action, signed_in

desk = Desk.open(signed_in())

with st.bottom, st.container():  # Always there, so that the input keeps its place and its focus.
    live.controls(desk)
st.chat_input(
    tr("Ask, or give a command"),
    key="message",
    disabled=not desk.may_write,
    on_submit=action(lambda user: send(user, st.session_state["message"] or "")),
)
sidebar.show(desk)

if desk.conversation is None:
    welcome.show(desk)
else:
    header.show(desk)
    last_bubble = messages.show(desk)
    if desk.agenda.next_turn:
        live.follow(desk, last_bubble)
    messages.ending(desk)
    if records.open_in(desk.conversation.id):
        jobs.of_conversation(desk.conversation.id)
