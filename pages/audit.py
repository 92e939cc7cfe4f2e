from functools import partial

import streamlit as st

from core.text import Text, tr
from ui.audit import changes, direct_edits, filters, log
from ui.shell.session import signed_in
from ui.widgets.tabs import lazy_tabs

user = signed_in()
st.title(tr("Audit"), anchor=False)
wanted = filters.ask(user.name)
tabs = {
    Text("Changes"): changes.show,
    Text("Edits made in Superset"): direct_edits.show,
    Text("All events"): log.show,
}
lazy_tabs("audit-tab", user.name, {title: partial(show, wanted) for title, show in tabs.items()})
