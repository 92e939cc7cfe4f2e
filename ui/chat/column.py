"""A column of a file as the dashboards of a tool. No model takes part."""

import streamlit as st

from agent.conversation.context import tool_context
from core.errors import InvalidInput
from core.names import fold
from core.text import Text, tr
from db.columns import Json
from db.models import Document
from documents import store
from documents.outline import Table
from ops import mirror
from tools.policy import permitted_tools
from tools.presentation import cell, label
from tools.spec import Tool
from ui.chat import view as chat
from ui.chat.view import ChatView
from ui.shell.session import action, showing_errors
from ui.widgets import tables, tool_form
from ui.widgets.markup import plain, quiet
from ui.widgets.suggestions import NAMES_MAX_AGE

TOOLS = ("execute_migration", "run_backup", "check_dashboard", "start_maintenance")
LIKELY_HEADINGS = (
    "dashboard",
    "дашборд",
    "仪表",
    "看板",
    "report",
    "отчет",
    "报表",
    "title",
    "slug",
    "name",
    "назван",
    "名称",
)
MOST_NAMES = 1000


def offer(view: ChatView, document: Document, index: int, table: Table) -> None:
    key = f"column-{document.id}"
    panel = st.expander(
        tr("Use a column as the dashboards: migrate, back up, check or put up a banner"),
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
        heading = st.selectbox(
            label("column"), headings, _likeliest(headings), key=f"{key}-{index}"
        )
        titles = {name: str(tools[name].title) for name in TOOLS if name in tools}
        tool = tools[
            st.selectbox(label("action"), titles, format_func=titles.__getitem__, key=f"{key}-tool")
        ]
    given = {"environment": view.environment} if tool.takes_current_environment else {}
    arguments = tool_form.fields(
        tool, given, key=f"{key}-{tool.name}", without=("dashboards", "tables")
    )
    if not (place := arguments.get(tool.environment_arguments[0])):
        return
    names = store.reading(document).values(index, headings.index(heading))
    found, left_out = _sorted_out(place, names, heading)
    source = tr("Column “{column}” of {file}.", column=heading, file=document.name)
    st.button(
        plain(tr("Continue with those found: {count}", count=len(found))),
        type="primary",
        key=f"use-{document.id}",
        disabled=not found
        or any(name not in arguments for name in {*tool.required} - {"dashboards"}),
        on_click=action(_send, tool, arguments, source, found, left_out),
    )


def _likeliest(headings: list[str]) -> int:
    folded = list(map(fold, headings))
    return next((at for word in LIKELY_HEADINGS for at, h in enumerate(folded) if word in h), 0)


def _sorted_out(place: str, names: list[str], heading: str) -> tuple[list[str], list[str]]:
    """The names that are dashboards and those that are not, which it also lists."""
    if len(names) > MOST_NAMES:
        raise InvalidInput(
            Text(
                "This column has more than {most} different values. Use a shorter list.",
                most=MOST_NAMES,
            )
        )
    listing = mirror.listed(place, max_age=NAMES_MAX_AGE)
    reasons = listing.inventory.resolver("dashboard").unmatched([heading, *names])
    if heading not in reasons and heading not in names:
        notice = tr(
            "The header “{name}” is a dashboard too. To include it, set the header row to 0.",
            name=heading,
        )
        st.info(plain(notice), icon=":material/info:")
    if left_out := [name for name in names if name in reasons]:
        warning = tr(
            "Not matched on {place}, and left out: {count}", place=place, count=len(left_out)
        )
        st.warning(plain(warning), icon=":material/warning:")
        tables.table([{"name": name, "reason": reasons[name]} for name in left_out])
    return [name for name in names if name not in reasons], left_out


def _send(
    user: str, tool: Tool, arguments: Json, source: str, found: list[str], left_out: list[str]
) -> None:
    """The message lists what was left out, so that this stands above the plan."""
    given = [f"{label(name)}: {cell(name, value)}" for name, value in arguments.items()]
    lines = [
        tr("{title} ({arguments})", title=tool.title, arguments=given),
        f"{source} {tr('Dashboards matched: {count}.', count=len(found))}",
    ]
    if left_out:
        lines.append(tr("Not matched, and left out: {names}.", names=[n[:80] for n in left_out]))
    command = {"tool": tool.name, "arguments": arguments | {"dashboards": found}}
    chat.send(user, "\n".join(lines), command)
    for key in [key for key in st.session_state if str(key).startswith("files-")]:
        del st.session_state[key]  # An open preview would push the plan out of sight.
