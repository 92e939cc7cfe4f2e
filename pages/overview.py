import streamlit as st

from core.text import tr
from ui.overview import activity, banners, drift, environments
from ui.shell.session import show_announcements, showing_errors, signed_in


@st.fragment(run_every=4)
def panels() -> None:
    user = signed_in()
    show_announcements()
    with showing_errors():
        environments.show(user)
        drift.show()
        banners.show()
        activity.approvals(user)
        activity.recent_jobs(user)
        activity.conversations(user)


st.title(tr("Overview"), anchor=False)
panels()
