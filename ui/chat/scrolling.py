"""Brings a message into view when it is sent, wherever the reader had scrolled to."""

import streamlit as st

from db.columns import short_id

LAST_SENT = "last_sent"
SCRIPT = """<script>
if (window.dwLastSent !== "SENT") for (const delay of [0, 150, 300, 600, 1000]) setTimeout(() =>
  document.querySelector('[data-testid="stAppScrollToBottomContainer"]')?.scrollTo(0, 1e9), delay);
window.dwLastSent = "SENT";
</script>"""
"""Several times, as Streamlit follows a growing page only once the reader has stayed at its end."""


def request() -> None:
    st.session_state[LAST_SENT] = short_id()


def show(key: str) -> None:
    """It acts once for each request, however often it is drawn."""
    if sent := st.session_state.get(LAST_SENT):
        script = SCRIPT.replace("SENT", sent)
        st.container(key=f"scrolling-{key}").html(script, unsafe_allow_javascript=True)
