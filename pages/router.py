import streamlit as st

from access.roles import require
from agent.router.status import lexical_notice
from core.text import Text, tr
from db.models import Role
from ui.router import decisions, trial, tuning, versions
from ui.shell.session import signed_in
from ui.widgets.markup import plain
from ui.widgets.tabs import lazy_tabs

user = require(signed_in().name, Role.ADMIN)
st.title(tr("Router"), anchor=False)
if notice := lexical_notice():
    st.info(plain(notice), icon=":material/info:")
lazy_tabs(
    "router-tab",
    user.name,
    {
        Text("Try a message"): trial.show,
        Text("Real decisions"): decisions.show,
        Text("Draft"): tuning.show,
        Text("Versions"): versions.show,
    },
)
