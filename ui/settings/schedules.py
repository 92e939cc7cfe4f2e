import streamlit as st

from core.text import Text, tr
from db.models import JobState, Schedule
from ops.kinds.fields import without
from tools.catalogue import get_tool
from tools.jobs import records, schedules
from tools.presentation import cell, label
from ui.settings import schedule_form
from ui.shell.session import action, announce, when, zone
from ui.widgets.markup import plain, quiet

EDITED = "schedule-being-edited"


def show(user: str) -> None:
    st.caption(
        tr(
            "Backups and checks that run by themselves. On a protected environment, the history of "
            "edits announces those made directly in Superset."
        )
    )
    known = schedules.everything()
    for schedule in known:
        with st.container(border=True, key=f"schedule-{schedule.id}"):
            _card(user, schedule)
    with st.expander(tr("Add a schedule"), expanded=not known, icon=":material/add:"):
        # The count is in the key so that the form empties after a success, and only then.
        if schedule_form.show(user, None, key=f"new-schedule-{len(known)}"):
            st.rerun()


def _card(user: str, schedule: Schedule) -> None:
    is_edited = st.session_state.get(EDITED) == schedule.id
    with st.container(gap="xxsmall"):
        st.markdown(f"**{plain(_name(schedule))}**")
        if scope := _scope(schedule):
            quiet(" · ".join(scope))
        quiet(" · ".join(_standing(schedule)))
    _last_run(user, schedule)
    if schedule.delivery_problem and schedule.delivery_failed_at:
        failure = tr(
            "Not delivered on {time}: {cause}",
            time=when(schedule.delivery_failed_at),
            cause=Text.load(schedule.delivery_problem),
        )
        st.error(plain(failure), icon=":material/notifications_off:")
    with st.container(horizontal=True):
        _buttons(schedule, is_edited=is_edited)
    if is_edited and schedule_form.show(user, schedule, key=f"edited-{schedule.id}"):
        del st.session_state[EDITED]
        st.rerun()


def _name(schedule: Schedule) -> str:
    return " · ".join([str(get_tool(schedule.tool).title), *records.places_of(schedule)])


def _scope(schedule: Schedule) -> list[str]:
    tool = get_tool(schedule.tool)
    shown = without(schedule.arguments, *tool.environment_arguments)
    is_of_all = "dashboards" in tool.fields and not schedules.named_dashboards(shown)
    if is_of_all:
        shown = without(shown, "dashboards")
    given = [f"{label(name)}: {cell(name, value)}" for name, value in shown.items()]
    return [tr("All dashboards")] * is_of_all + given


def _standing(schedule: Schedule) -> list[str]:
    due = schedule.next_run_at
    # Beside the schedule's own zone, a time in the reader's would be taken for one in that.
    readers = "" if schedule.time_zone == str(zone()) else f" ({zone()})"
    return [
        f"{schedule.cron} ({schedule.time_zone})",
        tr("Next: {time}", time=when(due) + readers) if due else tr("Paused"),
        tr("Runs as {user}", user=schedule.owner),
        tr("With a webhook") if schedule.encrypted_webhook else tr("No webhook"),
    ]


def _last_run(user: str, schedule: Schedule) -> None:
    if (job := schedules.last_run(schedule.id)) is None:
        quiet(tr("It has not run yet."))
        return
    summary = records.summary_of(job) if records.is_shared(job, user) else None
    result = summary or cell("status", job.state)
    news = tr("Last run, {time}: {result}", time=when(job.created_at), result=result)
    if job.state is JobState.FAILED:
        st.error(plain(news), icon=":material/error:")
    else:
        quiet(news)


def _buttons(schedule: Schedule, *, is_edited: bool) -> None:
    key, is_active = schedule.id, schedule.next_run_at is not None
    st.button(
        tr("Cancel") if is_edited else tr("Edit"),
        key=f"edit-schedule-{key}",
        on_click=st.session_state.update,
        args=[{EDITED: None if is_edited else key}],
    )
    pause = action(schedules.set_paused, key, is_active)
    st.button(tr("Pause") if is_active else tr("Resume"), key=f"pause-{key}", on_click=pause)
    if schedule.encrypted_webhook:
        st.button(tr("Test the webhook"), key=f"webhook-{key}", on_click=action(_try_webhook, key))
    with st.popover(tr("Remove the schedule"), key=f"unschedule-asks-{key}"):
        st.button(
            plain(tr("Remove {name} for good", name=f"{_name(schedule)} · {schedule.cron}")),
            key=f"unschedule-{key}",
            on_click=action(schedules.remove, key),
        )


def _try_webhook(user: str, schedule_id: str) -> None:
    schedules.try_webhook(user, schedule_id)
    announce(tr("Sent."))
