from zoneinfo import available_timezones

import streamlit as st

from core.text import tr
from db.models import Schedule
from tools.catalogue import get_tool
from tools.jobs import records, schedules
from ui.shell.session import action, announce, showing_errors, when
from ui.widgets import tool_form
from ui.widgets.markup import quiet


def show(user: str) -> None:
    st.caption(
        tr(
            "Backups and checks that run by themselves. On a protected environment, the history of "
            "edits announces those made directly in Superset."
        )
    )
    for schedule in schedules.everything():
        with st.container(border=True, horizontal=True, vertical_alignment="center"):
            _row(schedule)
    with st.container(border=True):
        _add(user)


def _row(schedule: Schedule) -> None:
    key, due = schedule.id, schedule.next_run_at
    with st.container(gap=None):
        st.text(" · ".join([str(get_tool(schedule.tool).title), *records.places_of(schedule)]))
        state = tr("Next: {time}", time=when(due)) if due else tr("Paused")
        webhook = tr("With a webhook") if schedule.encrypted_webhook else tr("No webhook")
        quiet(f"{schedule.cron} · {schedule.time_zone} · {state} · {webhook}")
    if schedule.encrypted_webhook:
        st.button(tr("Test the webhook"), key=f"webhook-{key}", on_click=action(_try_webhook, key))
    pause = action(schedules.set_paused, key, due is not None)
    st.button(tr("Pause") if due else tr("Resume"), key=f"pause-{key}", on_click=pause)
    st.button(tr("Remove"), key=f"unschedule-{key}", on_click=action(schedules.remove, key))


def _try_webhook(user: str, schedule_id: str) -> None:
    schedules.try_webhook(user, schedule_id)
    announce(tr("Sent."))


def _add(user: str) -> None:
    titles = {name: str(get_tool(name).title) for name in schedules.SCHEDULABLE}
    name = st.selectbox(
        tr("Run"), list(titles), format_func=titles.__getitem__, key="schedule-tool"
    )
    everything = {"dashboards": ["*"]}
    arguments = tool_form.fields(get_tool(name), everything, key=f"schedule-{name}")
    left, right = st.columns(2)
    cron = left.text_input(tr("When (cron)"), "0 3 * * *", key="schedule-cron")
    zones = sorted(available_timezones() | {"UTC"})
    here = st.context.timezone if st.context.timezone in zones else "UTC"
    zone = right.selectbox(tr("Time zone"), zones, zones.index(here), key="schedule-zone")
    # Outside a form, Streamlit loses a password field's text if Tab leaves it.
    with st.form("schedule", border=False):
        webhook = st.text_input(
            tr("Slack or Mattermost webhook, for failures, drift and direct edits (optional)"),
            type="password",
            key="schedule-webhook",
        )
        is_added = st.form_submit_button(tr("Add the schedule"), type="primary", key="schedule-add")
    if is_added:
        with showing_errors():
            schedules.add(user, name, arguments, cron=cron, time_zone=zone, webhook=webhook.strip())
            announce(tr("Saved."))
            st.rerun()
