"""A form's fields for stored values, which somebody else may change while the form is open.

Streamlit keeps what a widget held when it was first drawn, and a save would write that back. So
each field follows the stored value for as long as the person leaves it alone.
"""

from collections.abc import Callable
from typing import Any

import streamlit as st

Merge = Callable[[Any, Any, Any], Any]
"""From what was shown, what the person made of it, and what is stored by now."""


class StoredFields:
    """Give a widget `key=fields.key("name", stored)` and no value of its own."""

    def __init__(self, form: str) -> None:
        self._form = form
        self._shown: dict[str, Any] = st.session_state.setdefault(f"{form}:shown", {})

    def key(self, name: str, stored: object, merge: Merge | None = None) -> str:
        """If both have changed a field, the person's value holds, unless `merge` joins the two."""
        key = f"{self._form}-{name}"
        if name not in self._shown or key not in st.session_state:
            st.session_state[key] = stored
        elif (shown := self._shown[name]) != stored:
            if (entered := st.session_state[key]) == shown:
                st.session_state[key] = stored
            elif merge:
                st.session_state[key] = merge(shown, entered, stored)
        self._shown[name] = stored
        return key

    def saved(self) -> None:
        """From the next run on, no field counts as edited."""
        self._shown.clear()


def merge_lists(shown: list[str], entered: list[str], stored: list[str]) -> list[str]:
    kept = [each for each in stored if each in entered or each not in shown]
    return kept + [each for each in entered if each not in shown and each not in kept]


def merge_lines(shown: str, entered: str, stored: str) -> str:
    return "\n".join(merge_lists(shown.splitlines(), entered.splitlines(), stored.splitlines()))
