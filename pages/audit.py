from functools import partial

import streamlit as st

from core.text import Text, tr
from ui.audit import changes, filters, log
from ui.shell.session import signed_in
from ui.widgets.tabs import lazy_tabs

user = signed_in()
st.title(tr("Audit"), anchor=False)
wanted = filters.ask(user.name)
lazy_tabs(
    "audit-tab",
    user.name,
    {Text("Changes"): partial(changes.show, wanted), Text("All events"): partial(log.show, wanted)},
)
