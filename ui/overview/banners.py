import streamlit as st

from core.text import tr
from ops.maintenance import records
from ui.widgets.markup import quiet
from ui.widgets.tables import table


def show() -> None:
    st.subheader(tr("Maintenance banners"), anchor=False)
    if rows := records.listing():
        table(rows)
    else:
        quiet(tr("None is up or scheduled."))
