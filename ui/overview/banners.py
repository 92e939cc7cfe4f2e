import streamlit as st

from core.text import Text, tr
from db.models import User
from ops.kinds.fields import without
from ops.results import offer
from tools.status.environment import Status
from ui.widgets import hand_off
from ui.widgets.tables import table


def show(user: User, places: list[Status]) -> None:
    rows = [row for place in places for row in place.banners]
    if rows:
        st.subheader(tr("Maintenance banners"), anchor=False)
    for key, environment in {row["banner_id"]: row["environment"] for row in rows}.items():
        with st.container(horizontal=True, vertical_alignment="center"):
            table([without(row, "banner_id") for row in rows if row["banner_id"] == key])
            end = offer(Text("End"), "end_maintenance", environment=environment, banner_id=key)
            hand_off.button(user, end, key=f"end-{key}")
