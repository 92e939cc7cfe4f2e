"""The form that adds a schedule, or edits one."""

from zoneinfo import available_timezones

import streamlit as st

from core.text import tr
from db.columns import Json
from db.models import Schedule
from ops.kinds.resolver import ALL
from tools.catalogue import get_tool
from tools.jobs import schedules
from tools.presentation import label
from tools.spec import Tool
from ui.shell.session import announce, showing_errors, zone
from ui.widgets import tool_form
from ui.widgets.markup import quiet
from ui.widgets.suggestions import on_offer

DASHBOARDS = "dashboards"
NIGHTLY = "0 3 * * *"


def show(user: str, stored: Schedule | None, *, key: str) -> bool:
    """True in the run that has saved it."""
    tool = get_tool(stored.tool if stored else _choose_tool(key))
    arguments = _arguments(tool, stored.arguments if stored else {}, f"{key}-{tool.name}")
    # Outside a form, Streamlit loses a password field's text if Tab leaves it.
    with st.form(key, border=False):
        cron, time_zone = _timing(stored, key)
        webhook = _webhook(stored, key)
        if stored and stored.owner != user:
            quiet(tr("Once you save it, it runs with your rights and not those of its owner."))
        title = tr("Save") if stored else tr("Add the schedule")
        if not st.form_submit_button(title, type="primary", key=f"{key}-save"):
            return False
    with showing_errors():
        schedules.require_dashboards(tool, arguments)
        timing = {"cron": cron, "time_zone": time_zone}
        if stored:
            schedules.edit(user, stored.id, arguments, **timing, webhook=webhook)
        else:
            schedules.add(user, tool.name, arguments, **timing, webhook=webhook or "")
        announce(tr("Saved."))
        return True
    return False


def _choose_tool(key: str) -> str:
    titles = {name: str(get_tool(name).title) for name in schedules.SCHEDULABLE}
    return st.selectbox(tr("Run"), list(titles), format_func=titles.__getitem__, key=f"{key}-tool")


def _arguments(tool: Tool, given: Json, key: str) -> Json:
    """Choosing no dashboard means all, so that `*` never stands beside one."""
    if DASHBOARDS not in tool.fields:
        return tool_form.fields(tool, given, key=key)
    others = [name for name in tool.fields if name not in (*tool.environment_arguments, DASHBOARDS)]
    arguments = tool_form.fields(tool, given, key=key, without=[DASHBOARDS, *others])
    named = schedules.named_dashboards(given)
    chosen = st.multiselect(
        label(DASHBOARDS),
        list(dict.fromkeys([*named, *on_offer(tool, "dashboard", arguments)])),
        named,
        accept_new_options=True,
        placeholder=tr("All dashboards"),
        key=f"{key}-{DASHBOARDS}",
    )
    if others:
        without = [DASHBOARDS, *tool.environment_arguments]
        arguments |= tool_form.fields(tool, given, key=key, without=without)
    return arguments | {DASHBOARDS: chosen or [ALL]}


def _timing(stored: Schedule | None, key: str) -> tuple[str, str]:
    left, right = st.columns(2)
    present = stored.time_zone if stored else str(zone())
    zones = sorted(available_timezones() | {"UTC", present})
    return (
        left.text_input(tr("When (cron)"), stored.cron if stored else NIGHTLY, key=f"{key}-cron"),
        right.selectbox(tr("Time zone"), zones, zones.index(present), key=f"{key}-zone"),
    )


def _webhook(stored: Schedule | None, key: str) -> str | None:
    """None keeps the stored one, and an empty text removes it."""
    has_one = bool(stored and stored.encrypted_webhook)
    entered = st.text_input(
        tr("Webhook or Apprise address, for failures, drift and direct edits (optional)"),
        type="password",
        placeholder=tr("Unchanged") if has_one else None,
        key=f"{key}-webhook",
    )
    is_removed = has_one and st.checkbox(tr("Remove the webhook"), key=f"{key}-no-webhook")
    return entered.strip() or ("" if is_removed else None)
