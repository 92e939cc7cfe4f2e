import streamlit as st

from agent import conversations
from core.text import tr
from ui import options_form
from ui.session import announce


def show(user: str) -> None:
    st.caption(tr("Your new conversations start with these settings."))
    if options := options_form.edit(conversations.default_options(user), "defaults"):
        conversations.save_default_options(user, options)
        announce(tr("Saved."))
        st.rerun()
