import streamlit as st

from core.text import Text, tr
from ui.changes import backups, drift, ledger
from ui.shell.session import signed_in
from ui.widgets.tabs import lazy_tabs

user = signed_in()
st.title(tr("Changes"), anchor=False)
lazy_tabs(
    "changes-tab",
    user.name,
    {Text("Changes"): ledger.show, Text("Backups"): backups.show, Text("Drift"): drift.show},
)
