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
    for title in sections:
        if st.query_params.get(key) in _in_other_languages(title):
            st.session_state[key] = str(title)
    tabs = st.tabs([str(title) for title in sections], key=key, bind="query-params")
    for tab, show in zip(tabs, sections.values(), strict=True):
        if tab.open:
            with tab, showing_errors():
                show(user)


def _in_other_languages(title: Text) -> set[str]:
    """A link may come from somebody who reads another language."""
    spellings = {translations(code).get(title.template, title.template) for code in LANGUAGES}
    return spellings - {str(title)}
