"""After a call that named something wrongly: the names that may be meant, and its form again."""

from typing import Any

import streamlit as st

from core.errors import Ambiguous, InvalidInput, NotFound
from core.text import tr
from db.models import ToolCall
from tools.calls import Outcome
from tools.catalogue import catalogue
from ui.chat import view as chat
from ui.chat.view import ChatView
from ui.shell.session import action
from ui.widgets import tool_form
from ui.widgets.markup import plain

CODES = (InvalidInput.code, NotFound.code, Ambiguous.code)


def show(view: ChatView, call: ToolCall, outcome: Outcome) -> None:
    pairs = [(each["typed"], n) for each in outcome.data.get("similar", []) for n in each["names"]]
    with st.container(horizontal=True):
        for number, (typed, name) in enumerate(pairs):
            if (arguments := _replaced(call.arguments, typed, name)) != call.arguments:
                st.button(
                    plain(tr("Use “{name}”", name=name)),
                    key=f"meant-{call.id}-{number}",
                    on_click=action(chat.run_tool, call.tool, arguments),
                )
    panel = st.expander(tr("Correct the request"), key=f"correct-{call.id}", on_change="rerun")
    if panel.open:
        with panel:
            tool = catalogue()[call.tool]
            given = tool_form.ask(tool, call.arguments, key=call.id, current=view.environment)
        if given is not None:
            action(chat.run_tool, call.tool, given)()
            st.rerun()


def _replaced(value: Any, old: str, new: str) -> Any:
    if isinstance(value, dict):
        return {key: _replaced(each, old, new) for key, each in value.items()}
    if isinstance(value, list):
        return [_replaced(each, old, new) for each in value]
    return new if value == old else value
