import streamlit as st

from core.text import tr
from ui.overview import banners, drift, environments, work
from ui.shell.session import show_announcements, showing_errors, signed_in


@st.fragment(run_every=4)
def panels() -> None:
    user = signed_in()
    show_announcements()
    with showing_errors():
        environments.show(user)
        drift.show()
        banners.show()
        work.approvals(user)
        work.recent_jobs(user)
        work.conversations(user)


st.title(tr("Overview"), anchor=False)
panels()
