"""What is going on: jobs and, for admins, conversations."""

import streamlit as st

from agent.conversation import feed
from agent.turn import open_turns
from core.text import tr
from db.columns import Json
from db.models import Job, Role, User
from ops.kinds.fields import without
from tools.catalogue import get_tool
from tools.jobs import records
from tools.library.jobs import row, visible_to
from ui.chat.live import doing
from ui.shell.session import action, announce
from ui.widgets import jobs
from ui.widgets.markup import quiet
from ui.widgets.tables import table

RECENT_JOBS = 8
IS_WORK = (
    Job.conversation_id.is_not(None)
    | Job.schedule_id.is_not(None)
    | Job.tool.in_(["run_backup", "check_dashboard"])
)
"""The tabs of the Assets page run as jobs too, and would crowd these out."""


def start_button(user: User, label: str, tool: str, arguments: Json, *, key: str) -> None:
    """It starts a job, and the page stays."""

    def start(name: str) -> None:
        announce(jobs.start(name, tool, arguments).summary, icon=":material/info:")

    if user.role.covers(get_tool(tool).role):
        st.button(label, key=key, on_click=action(start))


def recent_jobs(user: User) -> None:
    st.subheader(tr("Jobs"), anchor=False)
    running = records.newest(visible_to(user.name), records.OPEN)
    finished = records.newest(visible_to(user.name), ~records.OPEN, IS_WORK, limit=RECENT_JOBS)
    for job in running:
        jobs.progress(user, job)
    if finished:
        table([without(row(job), "task_id") for job in finished])
    elif not running:
        quiet(tr("No job has run yet. Admins can schedule backups and checks in Settings."))


def conversations(user: User) -> None:
    if user.role is not Role.ADMIN:
        return
    st.subheader(tr("Running conversations"), anchor=False)
    rows = [
        {"user": each.owner, "title": each.title, "status": doing(feed.Watcher(each.id))}
        for each in open_turns.running_conversations()
    ]
    if rows:
        table(rows)
    else:
        quiet(tr("None right now."))
