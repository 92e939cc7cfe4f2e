import streamlit as st

from agent.conversation import history_search
from core.text import tr
from db.models import Role
from ui.history import conversation_row
from ui.shell.session import signed_in
from ui.widgets import paging
from ui.widgets.dates import grouped_by_day
from ui.widgets.markup import quiet

user = signed_in()
st.title(tr("History"), anchor=False)

text = st.text_input(
    tr("Search"),
    placeholder=tr("Search titles and messages"),
    icon=":material/search:",
    label_visibility="collapsed",
    key="search",
)
with st.container(horizontal=True, vertical_alignment="center"):
    archived = st.toggle(tr("Show the archive"), key="archived")
    everyones = user.role is Role.ADMIN and st.toggle(tr("Everybody's"), key="everyones")

page = paging.current("history", text, archived, everyones)
listing = history_search.search(user.name, text, archived=archived, page=page, everyones=everyones)
quiet(
    tr(
        "Active: {active}. Archived: {archived}.",
        active=listing.active_total,
        archived=listing.archived_total,
    )
)

for day, conversations in grouped_by_day(listing.items):
    st.markdown(f"###### {day}")
    for conversation in conversations:
        conversation_row.show(user.name, conversation)
if not listing.items:
    st.info(
        tr("Nothing matches. Try fewer words.")
        if text
        else tr("Nothing here yet. Conversations start in Chat.")
    )
paging.buttons("history", has_next=listing.has_next)
