import streamlit as st

from agent.conversation import history_search
from core.text import tr
from db.models import Role
from ui.history import conversation_row, nothing_found
from ui.shell.session import signed_in
from ui.widgets import paging
from ui.widgets.dates import grouped_by_day
from ui.widgets.markup import quiet

user = signed_in()
st.title(tr("History"), anchor=False)

text = st.text_input(
    tr("Search"),
    placeholder=tr("Search titles, messages and results"),
    icon=":material/search:",
    label_visibility="collapsed",
    key="search",
    persist_state="session",
)
with st.container(horizontal=True, vertical_alignment="center"):
    archived = st.toggle(
        tr("Show the archive"), key=nothing_found.ARCHIVE_SHOWN, persist_state="session"
    )
    everyones = user.role is Role.ADMIN and st.toggle(
        tr("Everybody's"), key="everyones", persist_state="session"
    )

page = paging.current("history", text, archived, everyones)
listing = history_search.search(user.name, text, archived=archived, page=page, everyones=everyones)
quiet(
    tr(
        "{active:# active conversation|# active conversations}, {archived:#} archived.",
        active=listing.active_total,
        archived=listing.archived_total,
    )
)

for day, conversations in grouped_by_day(listing.items):
    st.markdown(f"###### {day}")
    for conversation in conversations:
        conversation_row.show(user.name, conversation, history_search.terms_of(text))
if not listing.items:
    nothing_found.show(listing, is_search=bool(text.strip()))
paging.buttons("history", has_next=listing.has_next)
