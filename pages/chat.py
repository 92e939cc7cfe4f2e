import streamlit as st

from tools.jobs import records
from ui.chat import composer, header, live, messages, shortcut, sidebar, welcome
from ui.chat.view import ChatView
from ui.shell.session import signed_in
from ui.widgets import jobs, scrolling

shortcut.close()
view = ChatView.open(signed_in())

with st.bottom, st.container():  # Always there, so that the input keeps its place and its focus.
    scrolling.show("page")
    live.controls(view)
    composer.waiting_files(view)
composer.show(view)
sidebar.show(view)

if view.conversation:
    header.show(view)
    last_bubble = messages.show(view)
    if view.watcher and view.open_turns.next_turn:
        live.follow(view.watcher, last_bubble)
    if records.open_in(view.conversation.id):
        jobs.of_conversation(view.conversation.id)
with st.container(key="at-rest"):
    (messages.ending if view.conversation else welcome.show)(view)
shortcut.offer(view)
