import streamlit as st

from access import audit_search
from core.text import tr
from ui.audit import log
from ui.shell.session import signed_in
from ui.widgets import paging
from ui.widgets.markup import quiet

PAGE_SIZE = 50

user = signed_in()
st.title(tr("Audit"), anchor=False)
wanted = log.filters(user.name)
offset = (paging.current("audit", wanted) - 1) * PAGE_SIZE
entries, total = audit_search.find(user.name, wanted, limit=PAGE_SIZE, offset=offset)
with st.container(horizontal=True, vertical_alignment="center"):
    quiet(tr("Audit entries found: {count}.", count=total))
    log.downloads(user.name, wanted, total)
log.show(entries)
paging.buttons("audit", has_next=offset + PAGE_SIZE < total)
