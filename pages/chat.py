import streamlit as st

from tools.jobs import records
from ui import jobs
from ui.chat import composer, header, live, messages, scrolling, shortcut, sidebar, welcome
from ui.chat.desk import Desk
from ui.session import signed_in

shortcut.close()
desk = Desk.open(signed_in())

with st.bottom, st.container():  # Always there, so that the input keeps its place and its focus.
    scrolling.show("page")
    live.controls(desk)
    composer.waiting_files(desk)
composer.show(desk)
sidebar.show(desk)

if desk.conversation:
    header.show(desk)
    last_bubble = messages.show(desk)
    if desk.watcher and desk.agenda.next_turn:
        live.follow(desk.watcher, last_bubble)
    if records.open_in(desk.conversation.id):
        jobs.of_conversation(desk.conversation.id)
with st.container(key="at-rest"):
    (messages.ending if desk.conversation else welcome.show)(desk)
shortcut.offer(desk)
