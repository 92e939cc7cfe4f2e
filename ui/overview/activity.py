"""What is going on: approvals, jobs and, for admins, conversations."""

from dataclasses import replace

import streamlit as st

from agent.conversation import feed
from agent.conversation.context import tool_context
from agent.turn import open_turns
from core.text import tr
from db.columns import Json
from db.models import Role, User
from ops.changes import change_log
from tools import gate
from tools.calls import Call, Caller
from tools.jobs import records
from tools.library.jobs import row, visible_to
from ui.chat.live import doing
from ui.shell import navigation
from ui.shell.session import action, announce
from ui.widgets import jobs
from ui.widgets.markup import quiet
from ui.widgets.tables import table

RECENT_JOBS = 8


def start_button(label: str, tool: str, arguments: Json) -> None:
    def start(user: str) -> None:
        context = replace(tool_context(user), patience_seconds=0)
        announce(
            gate.run(context, Call(tool=tool, arguments=arguments), Caller.PERSON).summary,
            icon=":material/info:",
        )

    st.button(label, key="-".join(map(str, [tool, *arguments.values()])), on_click=action(start))


def approvals(user: User) -> None:
    st.subheader(tr("Waiting for a decision"), anchor=False)
    pending = change_log.pending_for(user.name)
    if not pending:
        quiet(tr("Nothing is waiting."))
        return
    table(
        [
            {"title": change_log.title_of(c), "requester": c.requester, "at": c.created_at}
            for c in pending
        ]
    )
    st.page_link(navigation.page("changes"), label=tr("Decide on the Changes page"))


def recent_jobs(user: User) -> None:
    st.subheader(tr("Jobs"), anchor=False)
    running = records.newest(visible_to(user.name), records.OPEN)
    finished = records.newest(visible_to(user.name), ~records.OPEN, limit=RECENT_JOBS)
    for job in running:
        jobs.progress(user, job)
    if finished:
        table(list(map(row, finished)))
    elif not running:
        quiet(tr("No job has run yet. Admins can schedule backups and checks in Settings."))


def conversations(user: User) -> None:
    if user.role is not Role.ADMIN:
        return
    st.subheader(tr("Conversations at work"), anchor=False)
    rows = [
        {"user": each.owner, "title": each.title, "status": doing(feed.Watcher(each.id))}
        for each in open_turns.running_conversations()
    ]
    if rows:
        table(rows)
    else:
        quiet(tr("None right now."))
