import streamlit as st

from core.text import tr
from ops import environments
from tools.status import estate
from tools.status.environment import Status
from ui.overview import activity, attention, banners, incidents
from ui.overview import environments as cards
from ui.shell.session import show_announcements, showing_errors, signed_in
from ui.widgets import first_environment, hand_off


@st.fragment(run_every=4)
def panels() -> None:
    user = signed_in()
    hand_off.follow()
    show_announcements()
    with showing_errors():
        if first_environment.is_there(user):
            known = estate.current()
            places = [Status(each, known) for each in environments.everything()]
            incidents.show(user)
            attention.show(user, known, places)
            cards.show(user, known, places)
            banners.show(user, places)
            incidents.weekly_digest(user)
        activity.recent_jobs(user)
        activity.conversations(user)


st.title(tr("Overview"), anchor=False)
panels()
