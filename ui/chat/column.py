"""A column of a file as the dashboards of a tool. No model takes part."""

import streamlit as st

from agent.conversation.context import tool_context
from core.text import tr
from db.columns import Json
from db.models import Document
from documents import store
from documents.headings import likeliest
from documents.outline import Table
from tools.policy import permitted_tools
from tools.presentation import label
from tools.spec import Tool
from ui.chat import view as chat
from ui.chat import wording
from ui.chat.view import ChatView
from ui.files.picker import Picked, Picker
from ui.shell.session import action, showing_errors
from ui.widgets import tool_form
from ui.widgets.markup import plain, quiet

EDIT = "update_assets"
TOOLS = ("execute_migration", "run_backup", "check_dashboard", "start_maintenance", EDIT)
FROM_THE_TABLE = ("dashboards", "tables", "kind", "names", "set", "also")


def offer(view: ChatView, document: Document, index: int, table: Table) -> None:
    key = f"column-{document.id}"
    panel = st.expander(
        tr("Use a column as the dashboards: migrate, back up, check, edit or put up a banner"),
        icon=":material/playlist_play:",
        key=key,
        on_change="rerun",
    )
    if panel.open:
        with panel, showing_errors():
            _form(view, document, index, table, key)


def _form(view: ChatView, document: Document, index: int, table: Table, key: str) -> None:
    permitted = permitted_tools(tool_context(view.user.name, view.conversation))
    tools = {tool.name: tool for tool in permitted if tool.name in TOOLS}
    if not tools:
        quiet(tr("No tool that takes dashboards is enabled."))
        return
    headings = [column.name for column in table.columns]
    with st.container(horizontal=True):
        heading = st.selectbox(label("column"), headings, likeliest(headings), key=f"{key}-{index}")
        titles = {name: str(tools[name].title) for name in TOOLS if name in tools}
        tool = tools[
            st.selectbox(label("action"), titles, format_func=titles.__getitem__, key=f"{key}-tool")
        ]
    given = {"environment": view.environment} if tool.takes_current_environment else {}
    arguments = tool_form.fields(tool, given, key=f"{key}-{tool.name}", without=FROM_THE_TABLE)
    if not (place := arguments.get(tool.environment_arguments[0])):
        return
    column = headings.index(heading)
    picker = Picker(store.reading(document), index, table, column, f"{key}-{index}-{column}")
    picked = picker.edits(place) if tool.name == EDIT else picker.dashboards(place)
    source = tr("Column “{column}” of {file}.", column=heading, file=document.name)
    st.button(
        plain(tr("Continue with {count:# dashboard|# dashboards}", count=picked.count)),
        type="primary",
        key=f"use-{document.id}",
        disabled=not picked.count or not {*tool.required} <= {*arguments, *picked.arguments},
        on_click=action(_send, tool, arguments, source, picked),
    )


def _send(user: str, tool: Tool, arguments: Json, source: str, picked: Picked) -> None:
    """The message lists what was left out, so that this stands above the plan."""
    matched = tr("{count:# dashboard|# dashboards} matched.", count=picked.count)
    lines = [
        wording.request(tool, arguments),
        f"{source} {matched}",
    ]
    if picked.left_out:
        lines.append(tr("Not matched, and left out: {names}.", names=picked.left_out))
    command = {"tool": tool.name, "arguments": arguments | picked.arguments}
    chat.send(user, "\n".join(lines), command)
    for key in [key for key in st.session_state if str(key).startswith("files-")]:
        del st.session_state[key]  # An open preview would push the plan out of sight.
