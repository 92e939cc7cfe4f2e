import streamlit as st

from core.text import tr
from db.models import Role, User
from ops import environments
from ui.shell import navigation
from ui.widgets.markup import plain


def is_there(user: User) -> bool:
    """If there is none, it says how to connect one."""
    if environments.names():
        return True
    st.info(plain(environments.NONE_YET), icon=":material/dns:")
    if user.role is Role.ADMIN:
        st.page_link(navigation.page("start"), label=tr("Connect a Superset"))
    return False
