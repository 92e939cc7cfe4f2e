"""How far each Superset has been read, what it lacks, and what a first look there finds."""

from html import escape

import streamlit as st

from core.text import Text, formatted, tr
from db.models import Environment, Job, User
from ops import environments
from ops.mirror import MirrorOptions
from ops.results import offer
from tools.calls import Outcome, Status
from tools.jobs import records
from tools.status import features
from tools.status.first_look import QUESTIONS, Question
from ui.shell.session import action, announce, show_announcements, showing_errors, signed_in, when
from ui.widgets import hand_off, jobs, mirror_standing
from ui.widgets.markup import link, plain, quiet
from ui.widgets.tables import table

POLL_SECONDS = 2
MOST_NAMED = 8


@st.fragment(run_every=POLL_SECONDS)
def reading() -> None:
    signed_in()
    for environment in environments.everything():
        with st.container(border=True, gap="xsmall"), showing_errors():
            st.markdown(f"**{plain(environment.name)}**")
            gaps = features.gaps(environment)
            is_connected = all(gap.lack != features.CONNECTION for gap in gaps or [])
            if is_connected and MirrorOptions.load().is_on:
                mirror_standing.show(environment)
            if gaps:
                table([gap._asdict() for gap in gaps])
            elif gaps is None:
                quiet(tr("Looking at its flags and permissions…"))
            else:
                quiet(tr("No flag or permission is missing."))


@st.fragment(run_every=POLL_SECONDS)
def findings() -> None:
    user = signed_in()
    hand_off.follow()
    show_announcements()
    quiet(tr("A look changes nothing. It runs each chart's query once, which may take minutes."))
    for environment in environments.everything():
        with st.container(border=True), showing_errors():
            asked = [(each, each.last_job(user.name, environment)) for each in QUESTIONS]
            st.button(
                plain(tr("Look at {name}", name=environment.name)),
                type="secondary" if any(job for _, job in asked) else "primary",
                disabled=any(job and not job.finished_at for _, job in asked),
                key=f"look-{environment.name}",
                on_click=action(_look, environment.name),
            )
            for question, job in asked:
                if job:
                    _answer(user, environment, question, job)


def _look(user: str, environment: str) -> None:
    for question in QUESTIONS:
        outcome = jobs.start(user, question.tool, question.call(environment))
        if outcome.status is Status.REFUSED:
            announce(outcome.summary, icon=":material/error:")


def _answer(user: User, environment: Environment, question: Question, job: Job) -> None:
    if (outcome := records.outcome_of(job.id)) is None:
        jobs.progress(user, job)
        return
    with st.container(horizontal=True, vertical_alignment="center"):
        with st.container(gap=None):
            _found(question, outcome)
            quiet(f"{when(job.created_at)} · {outcome.summary}")
        again = offer(Text("Open in Chat"), question.tool, **question.call(environment.name))
        hand_off.button(user, again, key=f"details-{environment.name}-{question.tool}")


def _found(question: Question, outcome: Outcome) -> None:
    rows = question.found(outcome.data) if outcome.status is Status.DONE else None
    tone = "plain" if rows is None else question.urgency if rows else "good"
    count = tr("not known") if rows is None else formatted(len(rows))
    names = [link(row["name"], row["url"]) for row in (rows or [])[:MOST_NAMED]]
    names += ["…"] if rows and rows[MOST_NAMED:] else []
    st.html(
        f'<div class="dw-text"><b>{escape(str(question.title))}: '
        f'<span class="dw-{tone}">{escape(count)}</span></b> &nbsp; {", ".join(names)}</div>'
    )
