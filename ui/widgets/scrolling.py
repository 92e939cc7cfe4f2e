"""Brings a new message or plan into view, wherever the reader had scrolled to."""

import streamlit as st

from db.columns import short_id

REQUEST = "scrolling"
SCRIPT = """<script>
if (window.dwScrolled !== "ID") for (const delay of [0, 150, 300, 600, 1000]) setTimeout(() => {
  document.querySelector('[data-testid="stAppScrollToBottomContainer"]')?.scrollTo(0, 1e9);
  document.querySelector('[data-testid="stMain"]')?.scrollTo(0, 0);
}, delay);
window.dwScrolled = "ID";
</script>"""
"""To the end of a chat, and to the top of any other page.

Several times, as Streamlit follows a growing page only once the reader has stayed at its end.
"""


def request() -> None:
    st.session_state[REQUEST] = short_id()


def show(key: str) -> None:
    """It acts once for each request, however often it is drawn."""
    if wanted := st.session_state.get(REQUEST):
        script = SCRIPT.replace("ID", wanted)
        st.container(key=f"scrolling-{key}").html(script, unsafe_allow_javascript=True)
