from collections.abc import Callable

import streamlit as st

from core.text import LANGUAGES, Text, translations
from ui.shell.session import showing_errors

Sections = dict[Text, Callable[[str], None]]
"""Each tab's title, and what draws it for a user."""


def lazy_tabs(key: str, user: str, sections: Sections) -> None:
    """Tabs of which only the open one is drawn, since most of them ask Superset something.

    The address says which, so that a link can lead to one and a reload keeps it.
    """
    titles, linked = [str(title) for title in sections], st.query_params.get(key)
    if linked and linked not in titles:  # The link may be from a reader of another language.
        for title in sections:
            if linked in _in_every_language(title):
                st.session_state[key] = str(title)
    tabs = st.tabs(titles, key=key, bind="query-params")
    for tab, show in zip(tabs, sections.values(), strict=True):
        if tab.open:
            with tab, showing_errors():
                show(user)


def _in_every_language(title: Text) -> set[str]:
    return {translations(code).get(title.template, title.template) for code in LANGUAGES}
