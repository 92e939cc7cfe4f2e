import streamlit as st

from access.roles import require
from core.text import tr
from db.models import Role
from ops import environments
from ui.shell import navigation
from ui.shell.session import signed_in
from ui.start import connecting, looking

user = require(signed_in().name, Role.ADMIN)
st.title(tr("Getting started"), anchor=False)
st.subheader(tr("1. Connect your Supersets"), anchor=False)
connecting.connect(user.name)
if environments.names():
    st.subheader(tr("2. Map their databases"), anchor=False)
    connecting.map_databases()
    st.subheader(tr("3. See what Dashwarden can read"), anchor=False)
    looking.reading()
    st.subheader(tr("4. Take a first look"), anchor=False)
    looking.findings()
    st.page_link(navigation.page("overview"), label=tr("Go on to the Overview"))
