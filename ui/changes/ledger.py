"""Requests that wait for a decision, and what became of earlier ones."""

from datetime import timedelta
from functools import partial

import streamlit as st

from access.readers import Topic, may_read, present_role, role_of
from access.roles import require
from agent.conversation.context import tool_context
from agent.turn import turns
from core.clock import now
from core.text import Text, tr
from db.columns import Json
from db.models import Change, ChangeState, Role
from ops.changes import change_log, ledger
from ops.execution import undo
from ops.execution.applying import abandon, is_unsettled
from ops.plan import Result
from ops.results.privacy import without_data
from tools import approvals, gate
from tools.calls import Call, Caller, Outcome
from tools.catalogue import get_tool
from tools.outcomes import BLOCKED, why_closed
from ui.results import plan, results
from ui.shell import navigation
from ui.shell.session import action, announce, current_user, when
from ui.widgets import confirmation, paging, pictures, scrolling, tool_form
from ui.widgets.markup import literal, plain, quiet

PAGE_SIZE = 15
POLL_SECONDS = 2
OUTCOME_TERM = timedelta(minutes=10)
BLOCKED_REQUEST = "blocked-request"
DRAWN_HERE = "drawn-here"
LINKED_REQUEST = "request"

STATES = {
    ChangeState.APPROVED: (Text("approved"), ":material/progress_activity:"),
    ChangeState.APPLYING: (Text("being applied"), ":material/progress_activity:"),
    ChangeState.APPLIED: (Text("applied"), ":material/check_circle:"),
    ChangeState.ROLLED_BACK: (Text("rolled back"), ":material/undo:"),
    ChangeState.FAILED: (Text("failed"), ":material/error:"),
    ChangeState.DENIED: (Text("denied"), ":material/block:"),
    ChangeState.WITHDRAWN: (Text("withdrawn"), ":material/block:"),
    ChangeState.EXPIRED: (Text("expired"), ":material/timer_off:"),
    ChangeState.STALE: (Text("stale"), ":material/timer_off:"),
}
CARRIED_OUT = list(STATES)[:5]


def show(user: str) -> None:
    _refresh_on_change(change_log.last_update())
    st.subheader(tr("Waiting for a decision"), anchor=False)
    pending = change_log.pending_for(user)
    shown = _linked_only(pending)
    cards = sorted(shown + _just_decided(shown), key=lambda each: each.created_at, reverse=True)
    for change in cards:
        if change.state is ChangeState.PENDING:
            confirmation.card(user, change, partial(_in_place_of, change))
        elif change.state is not ChangeState.SCHEDULED:
            _outcome(change)
    planned_as, *blocked = st.session_state.get(BLOCKED_REQUEST, [None])
    if planned_as is role_of(user):
        _blocked(*blocked)
    elif not pending:
        sees_all = may_read(role_of(user), Topic.AUDIT)
        quiet(tr("Nothing is waiting.") if sees_all else tr("None of your requests is waiting."))

    if waiting := change_log.scheduled():
        st.subheader(tr("Scheduled"), anchor=False)
    for change in waiting:
        _scheduled(user, change)

    st.subheader(tr("Decided"), anchor=False)
    everything = st.toggle(tr("Include denied, withdrawn and expired requests"), key="all-states")
    start = (paging.current("ledger", everything) - 1) * PAGE_SIZE
    changes = change_log.newest(STATES if everything else CARRIED_OUT, start, PAGE_SIZE + 1)
    for change in changes[:PAGE_SIZE]:
        _entry(user, change)
    if not changes:
        quiet(tr("No change has been made yet. Ask for one in Chat."))
    paging.buttons("ledger", has_next=len(changes) > PAGE_SIZE)
    scrolling.show("changes")


def _scheduled(user: str, change: Change) -> None:
    title, due = (
        change_log.title_of(change, present_role()),
        when(change.due_at or change.created_at),
    )
    if change_log.timing_of(change).needs is not None:
        due = tr("Waiting for the warehouse from {time}", time=due)
    card = st.expander(
        plain(f"{due} · {title}"),
        icon=":material/schedule:",
        key=f"scheduled-{change.id}",
        on_change="rerun",
    )
    if not card.open:
        return
    with card:
        results.facts({"change_id": change.id, "requester": change.requester})
        confirmation.decision(change)
        plan.show(outline := change_log.outline_of(change, present_role()))
        pictures.offer(user, change, outline)
        if approvals.may_call_off(user, change):
            st.button(
                tr("Withdraw"),
                icon=":material/close:",
                key=f"withdraw-{change.id}",
                on_click=action(approvals.call_off, change),
            )


def request(user: str, tool: str, arguments: Json) -> None:
    """Plan a change from this page. Its card then waits with the others."""
    if _planned(user, tool, arguments):
        st.session_state["changes-tab"] = tr("Changes")
        st.query_params.pop(LINKED_REQUEST, None)
        scrolling.request()


def _just_decided(pending: list[Change]) -> list[Change]:
    """This page's cards keep their places for a while, so that each shows its outcome there."""
    drawn = st.session_state.setdefault(DRAWN_HERE, set())
    drawn.update(change.id for change in pending)
    changes = map(ledger.get, drawn & st.session_state.get(confirmation.DECIDED_HERE, set()))
    return [change for change in changes if change.updated_at > now() - OUTCOME_TERM]


def _outcome(change: Change) -> None:
    state, icon = STATES[change.state]
    state = Text("undone") if ledger.undo_of(change) else state
    with st.container(border=True, gap="xsmall", key=f"outcome-{change.id}"):
        st.markdown(
            f"{icon} **{plain(change_log.title_of(change, present_role()))}** · {plain(state)}"
        )
        if change.state not in (ChangeState.APPROVED, ChangeState.APPLYING):
            st.html(literal(str(_result_of(change).summary)))
        confirmation.decision(change)


def _result_of(change: Change) -> Result:
    role = present_role()
    return change_log.result_of(change, role) or Result(summary=why_closed(change, role))


def _linked_only(pending: list[Change]) -> list[Change]:
    """Who follows an assistant's link must not take another card for the one that it meant."""
    if not (wanted := st.query_params.get(LINKED_REQUEST)):
        return pending
    linked = [change for change in pending if change.id == wanted]
    if not (linked or wanted in st.session_state.get(confirmation.DECIDED_HERE, ())):
        st.info(tr("The request in the link is not waiting for you. It may have been decided."))
        return pending
    if linked != pending:
        st.button(
            tr("Show {count:the # waiting request|all # waiting requests}", count=len(pending)),
            type="tertiary",
            on_click=navigation.clear_address,
        )
    return linked


def _in_place_of(change: Change, user: str, tool: str, arguments: Json) -> None:
    if change.conversation_id:  # A new message there ends its turn.
        command = {"tool": tool, "arguments": arguments}
        turns.send(user, change.conversation_id, tr("Plan again"), command=command)
    else:
        request(user, tool, arguments)


def _planned(user: str, tool: str, arguments: Json) -> bool:
    """Whether there is a card to show. A blocked plan is in no ledger, so the session keeps it."""
    call = Call(tool=tool, arguments=arguments)
    outcome = gate.run(tool_context(user), call, Caller.PERSON)
    st.session_state.pop(BLOCKED_REQUEST, None)
    if outcome.code == BLOCKED:
        st.session_state[BLOCKED_REQUEST] = (role_of(user), call, outcome)
    else:
        announce(outcome.summary, icon=":material/info:")
    return outcome.plan is not None


def _blocked(call: Call, outcome: Outcome) -> None:
    with st.container(border=True):
        results.show(outcome.parts_for_reader())
        arguments = tool_form.ask_again(get_tool(call.tool), call.arguments, outcome, key="blocked")
        st.button(
            tr("Dismiss"),
            type="tertiary",
            on_click=lambda: st.session_state.pop(BLOCKED_REQUEST, None),
        )
    if arguments is not None:
        action(_planned, call.tool, arguments)()
        st.rerun()


@st.fragment(run_every=POLL_SECONDS)
def _refresh_on_change(drawn: object) -> None:
    if current_user() is None or change_log.last_update() != drawn:
        st.rerun()


def _entry(user: str, change: Change) -> None:
    state, icon = STATES[change.state]
    undone = ledger.undo_of(change)
    parts = [
        when(change.updated_at),
        change_log.title_of(change, present_role()),
        tr("undone") if undone else state,
    ]
    title = " · ".join(map(str, parts))
    card = st.expander(plain(title), icon=icon, key=f"change-{change.id}", on_change="rerun")
    if not card.open:
        return
    with card:
        reason = change_log.reason_of(change, present_role())
        results.facts(
            {"change_id": change.id, "requester": change.requester}
            | ({"reason": reason} if reason else {})
        )
        confirmation.decision(change)
        result = _result_of(change)
        st.html(literal(str(result.summary)))
        shown = result.parts_for_reader()
        results.show(shown if change_log.shows_numbers(user, change) else without_data(shown))
        results.links(result.parts)
        plan.show(outline := change_log.outline_of(change, present_role()))
        pictures.offer(user, change, outline)
        if is_unsettled(change) and require(user).role is Role.ADMIN:
            st.button(
                tr("Stop waiting for its outcome"),
                key=f"abandon-{change.id}",
                help=tr("For when the environment will never answer again."),
                on_click=action(abandon, change.id),
            )
        objection = undo.objection_to_undoing(change)
        if objection and change.state is ChangeState.APPLIED and not undone:
            quiet(objection)
        if ledger.is_being_undone(change):
            quiet(tr("An undo of this has been requested."))
        confirmation.undo_button(require(user), change, request)
