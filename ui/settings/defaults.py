import streamlit as st

from agent.conversation import conversations
from core.text import tr
from ui.shell.session import announce
from ui.widgets import options_form


def show(user: str) -> None:
    st.caption(tr("Your new conversations start with these settings."))
    if options := options_form.edit(conversations.default_options(user), "defaults"):
        conversations.save_default_options(user, options)
        announce(tr("Saved."))
        st.rerun()
