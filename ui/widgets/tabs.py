from collections.abc import Callable

import streamlit as st

from core.text import Text
from ui.shell.session import showing_errors

Sections = dict[Text, Callable[[str], None]]
"""Each tab's title, and what draws it for a user."""


def lazy_tabs(key: str, user: str, sections: Sections) -> None:
    """Tabs of which only the open one is drawn, since most of them ask Superset something.

    The address says which, so that a link can lead to one and a reload keeps it.
    """
    tabs = st.tabs([str(title) for title in sections], key=key, bind="query-params")
    for tab, show in zip(tabs, sections.values(), strict=True):
        if tab.open:
            with tab, showing_errors():
                show(user)
