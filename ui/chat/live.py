"""The part of the page that follows a turn while it runs."""

import time

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from agent.conversation.events import Activity
from agent.conversation.feed import Watcher
from agent.turn import turns, worker
from core.text import tr
from db.models import Turn
from tools.jobs import records
from ui.chat import cards, messages
from ui.chat import view as chat
from ui.chat.view import ChatView
from ui.shell.session import action, current_user, is_tab_open, tab_id
from ui.widgets.markup import formatted, plain, quiet

STOP_ICON = ":material/stop_circle:"
FRAME_SECONDS = 0.025
LOOK_AROUND_SECONDS = 3
"""How often to check that the viewer is still signed in, and that the worker is still alive."""


def controls(view: ChatView) -> None:
    """Outside any fragment, as only then does a click interrupt the loop in `follow`."""
    at_work = view.open_turns.next_turn
    queued = [turn for turn in view.open_turns.queued if turn is not at_work]
    if not (at_work or queued):
        # The fragment in `shortcut` draws no controls, so the style sheet reveals this one then.
        st.button(tr("Stop"), icon=STOP_ICON, key="stop-in-reserve", on_click=action(chat.stop))
        return
    for turn in queued:
        parts = [turn.text[:200], *(file["name"] for file in turn.attachments)]
        quiet(f"↳ {' · '.join(filter(None, parts))}")
    with st.container(horizontal=True, vertical_alignment="center"):
        if at_work and view.may_write:
            st.button(
                tr("Stopping…") if at_work.stop_requested else tr("Stop"),
                icon=STOP_ICON,
                key="stop",
                disabled=at_work.stop_requested,
                on_click=action(chat.stop),
            )
        if queued:
            st.badge(plain(tr("{count:#} queued", count=len(queued))), color="gray")
        if at_work and _is_elsewhere(view, at_work):
            st.badge(plain(tr("This conversation is active elsewhere")), icon=":material/tab:")


def _is_elsewhere(view: ChatView, turn: Turn) -> bool:
    """A tab takes over the turns of one that is gone, which after a reload is its former self."""
    if turn.origin is None:
        return not turn.silent  # Sent from the command line.
    if turn.origin == tab_id():
        return False
    if is_tab_open(turn.origin) or not view.may_write:
        return True
    turns.move_to_tab(turn, tab_id())
    return False


def follow(watcher: Watcher, last_bubble: DeltaGenerator | None = None) -> None:
    """Show streamed text and the current activity until something stored changes."""
    bubble = last_bubble or messages.bubble("assistant")
    text_slot, activity_slot = bubble.empty(), bubble.empty()
    # Streamlit clears the last run's leftovers only when a run ends. The style sheet hides them.
    st.container(key="following").text("")
    text, activity, looked_at = "", None, time.monotonic()
    while True:
        if watcher.text != text:
            text_slot.html(formatted(text := watcher.text))
        if watcher.outdated:
            break
        if (label := doing(watcher) + _progress(watcher)) != activity:
            activity_slot.caption(f":shimmer[{plain(activity := label)}]")
        if time.monotonic() - looked_at > LOOK_AROUND_SECONDS:
            if current_user() is None:
                break
            worker.revive(watcher.conversation_id)
            looked_at = time.monotonic()
        # Streamlit notices a click or a closed tab only when the script touches it.
        st.session_state.get(chat.PENDING)
        time.sleep(watcher.streams.paced(FRAME_SECONDS) if text else 0)
        watcher.wait()
    watcher.settle()
    st.rerun()


def _progress(watcher: Watcher) -> str:
    calls_a_tool = watcher.activity and watcher.activity.tool
    jobs = records.open_in(watcher.conversation_id) if calls_a_tool else []
    return "".join(f" {job.done} / {job.total}" for job in jobs if job.total and not job.detached)


def doing(watcher: Watcher) -> str:
    match watcher.activity:
        case Activity(step="searching_knowledge"):
            return tr("Searching knowledge…")
        case Activity(step="calling_tool", tool=str(tool)):
            return tr("Calling tool: {tool}…", tool=cards.title_of(tool))
        case Activity(step="running_workflow", tool=str(tool)):
            return tr("Running workflow: {tool}…", tool=cards.title_of(tool))
        case Activity(step="thinking"):
            return tr("Thinking…")
        case _:
            return tr("Working…")
