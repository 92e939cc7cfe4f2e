"""A card for each tool call: live while it runs, and one that opens to input and output after."""

import streamlit as st

from access.readers import present_role
from agent.conversation import transcript
from core.text import Text, as_data, tr
from db.models import CallState, Change, Job, JobState, ToolCall
from ops.changes import change_log, ledger
from ops.results import Download, ForPrograms, Image, Links, Offers, Part
from tools.calls import MissingArguments, Outcome, Status
from tools.catalogue import catalogue
from tools.jobs import records
from tools.outcomes import BLOCKED
from tools.presentation import of_type
from tools.previews import PREVIEW
from ui.browse import addresses
from ui.chat import corrections
from ui.chat import view as chat
from ui.chat.view import ChatView
from ui.results import offers, plan, results
from ui.shell.session import action
from ui.widgets import confirmation, pictures, tool_form
from ui.widgets.markup import literal, plain

STATES = {
    CallState.QUEUED: (Text("queued"), ":material/schedule:"),
    CallState.RUNNING: (Text("running"), ":material/progress_activity:"),
    CallState.WAITING: (Text("waiting for confirmation"), ":material/hourglass_top:"),
    CallState.NEEDS_INPUT: (Text("needs more details"), ":material/edit_note:"),
    CallState.DONE: (Text("done"), ":material/check_circle:"),
    CallState.REFUSED: (Text("not run"), ":material/block:"),
    CallState.FAILED: (Text("failed"), ":material/error:"),
    CallState.CUT_OFF: (Text("cut off"), ":material/stop_circle:"),
}
JOB_STATES = {
    JobState.QUEUED: (Text("queued in the background"), ":material/schedule:"),
    JobState.RUNNING: (Text("running in the background"), ":material/progress_activity:"),
    JobState.DONE: STATES[CallState.DONE],
    JobState.FAILED: STATES[CallState.FAILED],
    JobState.CANCELLED: (Text("cancelled"), ":material/block:"),
}
UNAPPROVED = {"DENIED": Text("denied"), "WITHDRAWN": Text("withdrawn"), "EXPIRED": Text("expired")}
CAN_BE_PLANNED_AGAIN = ("EXPIRED", "WITHDRAWN", "STALE")


def show(view: ChatView, call: ToolCall, *, is_answer: bool) -> None:
    """`is_answer` when no model will put the result into words, so that its tables start open."""
    pending: Change | None = st.session_state[chat.PENDING].get(call.id)
    outcome = transcript.outcome_of(call)
    if pending:
        confirmation.card(
            view.user.name, pending, chat.run_tool, in_chat=True, read_only=not view.may_write
        )
    elif outcome is None or call.state in transcript.UNFINISHED:
        _live(call)
    else:
        is_wanted = is_answer and _says_more_than_its_summary(outcome)
        _past(view.user.name, call, outcome, opened=is_wanted)
    if change := view.decided.get(call.id):
        confirmation.decision(change)


def next_steps(view: ChatView, call: ToolCall, *, is_last: bool) -> None:
    """What the call leaves to do: links to follow, a plan to make again, a form to fill in."""
    outcome = transcript.outcome_of(call)
    if outcome is None:
        return
    results.links(outcome.parts)
    if call.tool == "get_asset" and "uuid" in outcome.data and "environment" in call.arguments:
        found = outcome.data["kind"], outcome.data["uuid"]
        addresses.links(addresses.Address(call.arguments["environment"], *found))
    if not view.may_write or call.tool not in catalogue():
        return
    if is_last and outcome.status is Status.DONE:
        offers.show(view.user.name, outcome.parts_for_reader(), chat.run_tool, key=call.id)
        if outcome.change_id and (change := ledger.of_call(call.id)):
            confirmation.undo_button(view.user, change, chat.run_tool)
    elif outcome.code in CAN_BE_PLANNED_AGAIN:
        st.button(
            tr("Plan again"),
            icon=":material/refresh:",
            key=f"again-{call.id}",
            on_click=action(chat.run_tool, call.tool, call.arguments),
        )
    elif is_last and outcome.code in corrections.CODES:
        corrections.show(view, call, outcome)
    elif is_last and outcome.code in (BLOCKED, MissingArguments.code):
        tool = catalogue()[call.tool]
        arguments = (
            tool_form.ask_again(tool, call.arguments, outcome, key=call.id)
            if outcome.code == BLOCKED
            else tool_form.ask(tool, call.arguments, key=call.id, current=view.environment)
        )
        if arguments is not None:
            action(chat.run_tool, call.tool, arguments)()
            st.rerun()


def title_of(tool: str) -> str:
    return str(catalogue()[tool].title) if tool in catalogue() else tool


def _says_more_than_its_summary(outcome: Outcome) -> bool:
    if outcome.code == BLOCKED:
        return len(outcome.data["blockers"]) > 1
    has_data = any(
        not isinstance(part, Download | Image | Links | Offers | ForPrograms)
        for part in of_type(outcome.parts, Part)
    )
    return has_data and outcome.change_id is None


def _heading(call: ToolCall, outcome: Outcome) -> tuple[str, str]:
    """A finished call's label and icon."""
    tool, (word, icon) = call.tool, STATES[call.state]
    if job := _job_in(outcome):  # Handing work to a job, or asking after one, is not that work.
        tool, (word, icon) = job.tool, JOB_STATES[job.state]
    elif outcome.data.get("status") == "scheduled":
        word, icon = Text("scheduled"), ":material/schedule:"
    elif outcome.code in UNAPPROVED:
        word = UNAPPROVED[outcome.code]
    elif outcome.plan and call.state is CallState.DONE and call.arguments.get(PREVIEW):
        word = Text("only a preview")
    return _label(tool, word), icon


def _job_in(outcome: Outcome) -> Job | None:
    job_id = outcome.data.get("task_id")
    return next(iter(records.newest(Job.id == job_id)), None) if job_id else None


def _label(tool: str, word: Text) -> str:
    return plain(f"{title_of(tool)} · {word}")


def _live(call: ToolCall) -> None:
    word, icon = STATES[call.state]
    card = (
        st.expander(_label(call.tool, word), icon=icon)
        if call.state is CallState.QUEUED
        else st.status(_label(call.tool, Text("running")))
    )
    # Not `with card`, which would mark it complete on the way out.
    with card.container():
        results.facts(as_data(call.arguments))


def _past(user: str, call: ToolCall, outcome: Outcome, *, opened: bool) -> None:
    label, icon = _heading(call, outcome)
    card = st.expander(
        label,
        opened,
        icon=icon,
        key=f"card-{call.id}",
        on_change="rerun",  # So that closed cards, the great majority, cost nothing to draw.
    )
    if not card.open:
        return
    with card:
        results.facts(as_data(call.arguments))
        if not opened:
            st.html(literal(str(outcome.summary)))
        results.show(outcome.parts_for_reader())
        change = None if outcome.plan else ledger.of_call(call.id)
        if change and change.executor:
            plan.show(outline := change_log.outline_of(change, present_role()))
            pictures.offer(user, change, outline)
