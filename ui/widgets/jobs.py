from dataclasses import replace

import streamlit as st

from agent.conversation.context import tool_context
from core.text import tr
from db.columns import Json
from db.models import Job, Role, User
from tools import gate
from tools.calls import Call, Caller, Outcome
from tools.catalogue import get_tool
from tools.jobs import records
from ui.shell.session import action, signed_in
from ui.widgets.markup import plain


def start(user: str, tool: str, arguments: Json) -> Outcome:
    """Run a long call as a job, without waiting for it."""
    context = replace(tool_context(user), patience_seconds=0)
    return gate.run(context, Call(tool=tool, arguments=arguments), Caller.PERSON)


def progress(user: User, job: Job) -> None:
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        parts = [
            get_tool(job.tool).title,
            *records.places_of(job),
            job.total and f"{job.done} / {job.total}",
        ]
        st.progress(
            min(job.done / (job.total or 1), 1.0), plain(" · ".join(map(str, filter(None, parts))))
        )
        if job.user == user.name or user.role is Role.ADMIN:
            st.button(tr("Cancel"), key=f"cancel-{job.id}", on_click=action(records.cancel, job.id))


@st.fragment(run_every=1)
def of_conversation(conversation_id: str) -> None:
    user, jobs = signed_in(), records.open_in(conversation_id)
    if not jobs:
        st.rerun()
    for job in jobs:
        progress(user, job)


@st.fragment(run_every=1)
def until_done(job_id: str) -> None:
    user, job = signed_in(), records.get(job_id)
    if job.finished_at:
        st.rerun()
    progress(user, job)
