import streamlit as st

from access import audit_search
from core.text import tr
from ui import audit, paging
from ui.markup import quiet
from ui.session import signed_in

PAGE_SIZE = 50

user = signed_in()
st.title(tr("Audit"), anchor=False)
wanted = audit.filters(user.name)
offset = (paging.current("audit", wanted) - 1) * PAGE_SIZE
entries, total = audit_search.find(user.name, wanted, limit=PAGE_SIZE, offset=offset)
with st.container(horizontal=True, vertical_alignment="center"):
    quiet(tr("Audit entries found: {count}.", count=total))
    audit.downloads(user.name, wanted, total)
audit.show(entries)
paging.buttons("audit", has_next=offset + PAGE_SIZE < total)
