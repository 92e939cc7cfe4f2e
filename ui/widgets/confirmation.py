"""The card on which a person confirms or denies a plan."""

from collections.abc import Callable

import streamlit as st

from access.readers import role_of
from agent.turn import turns
from core.text import tr
from db.columns import Json
from db.models import Change, ChangeState, User
from ops.changes import change_log, ledger
from ops.execution import undo
from ops.kinds.fields import without
from ops.plan import Timing
from tools import approvals
from tools.catalogue import find_tool
from tools.presentation import cell, of_arguments
from ui.results import plan, results
from ui.shell.session import action, when
from ui.widgets import field_choices, pictures
from ui.widgets.markup import plain, quiet

Run = Callable[[str, str, Json], None]

MOST_UNSCROLLED = 20
DECIDED_HERE = "decided-here"
"""The ids of the requests that were decided or cancelled in this tab."""


def card(
    user: str, change: Change, run: Run, *, in_chat: bool = False, read_only: bool = False
) -> None:
    """Its buttons name this very change, so a stale page can never approve a newer plan.

    `run` takes the user, a tool and its arguments, and plans that call.
    """
    with st.container(border=True, key=f"confirmation-{change.id}"):
        outline = change_log.outline_of(change, role_of(user))
        plan.show(outline, change_log.forecast_for(user, change))
        if timing := _when_applied(change_log.timing_of(change)):
            st.markdown(f":material/schedule: **{plain(timing)}**")
        pictures.offer(user, change, outline)
        is_mine = user == change.requester and not read_only
        is_retouched = is_mine and _retouch(change, outline, run)
        if change.executor is None:
            results.show(of_arguments(change.tool, change.arguments))
        objection = approvals.objection(user, change)
        if objection:
            where = tr("{objection} It waits on the Changes page.", objection=objection)
            st.info(plain(where if in_chat else objection), icon=":material/hourglass_top:")
        if not read_only and (objection is None or user == change.requester):
            _buttons(user, change, may_confirm=objection is None, is_held=is_retouched)
        if approvals.is_from_pipeline(change.call_id):
            quiet(tr("A pipeline proposed this."))
        elif approvals.is_over_mcp(change.call_id):
            quiet(tr("An assistant proposed this over MCP."))
        quiet(
            tr(
                "Asked by {user}. Request {id} expires at {time}.",
                user=change.requester,
                id=change.id,
                time=when(change.expires_at, with_zone=True),
            )
        )


def decision(change: Change) -> None:
    """Who confirmed or denied it, and when."""
    if change.decider and change.decided_at:
        about = {"user": change.decider, "time": when(change.decided_at, with_zone=True)}
        quiet(
            tr("Denied by {user} at {time}.", **about)
            if change.state is ChangeState.DENIED
            else tr("Confirmed by {user} at {time}.", **about)
        )


def undo_button(user: User, change: Change, run: Run) -> None:
    """Drawn only if the change can be undone now, and by this user."""
    is_possible = undo.objection_to_undoing(change) is None and not ledger.is_being_undone(change)
    if is_possible and user.role.covers(change.least_role):
        st.button(
            tr("Redo") if change.undoes else tr("Undo"),
            icon=":material/undo:",
            key=f"undo-{change.id}",
            help=tr("Plans the undo. Nothing changes until it is confirmed."),
            on_click=action(run, "undo_change", {"change_id": change.id}),
        )


def _when_applied(timing: Timing) -> str | None:
    time = when(timing.at, with_zone=True) if timing.at else None
    if timing.needs is None:
        return time and tr("Once confirmed, it is applied at {time}.", time=time)
    if time:
        return tr("Once confirmed, it waits for the warehouse from {time} on.", time=time)
    return tr("Once confirmed, it waits for the warehouse.")


def _retouch(change: Change, outline: Json, run: Run) -> bool:
    """Offer to plan again with other objects or other values. True while a choice differs."""
    tool, arguments = find_tool(change.tool), change.arguments
    takes = tool.fields if tool else {}
    if outline["optional"]:
        arguments = _choose(change, outline["optional"])
    if "fields" in takes:
        given = change.arguments.get("fields", [])
        chosen = field_choices.ask(outline, given, key=f"fields-{change.id}")
        arguments = arguments if chosen == given else arguments | {"fields": chosen}
    is_overwriting = "target_edits" in takes and arguments.get("target_edits") != "keep"
    with st.container(horizontal=True):
        if is_overwriting and any(row["use"] == "source" for row in outline["edits"]):
            st.button(
                tr("Keep their edits"),
                icon=":material/merge:",
                key=f"keep-{change.id}",
                on_click=action(_replace, change, run, arguments | {"target_edits": "keep"}),
            )
        if arguments != change.arguments:
            st.button(
                tr("Plan again"),
                icon=":material/refresh:",
                key=f"replan-{change.id}",
                on_click=action(_replace, change, run, arguments),
            )
    return arguments != change.arguments


def _replace(user: str, change: Change, run: Run, arguments: Json) -> None:
    """A request that waits for somebody else outlasts a new message, and could be confirmed."""
    approvals.withdraw(change)
    run(user, change.tool, arguments)


def _choose(change: Change, optional: list[Json]) -> Json:
    """Draw tick boxes for what the plan includes. Returns the arguments that they come to."""
    with st.expander(tr("Choose what to include"), type="compact"):
        is_long = len(optional) > MOST_UNSCROLLED
        with st.container(height=420 if is_long else "content", border=is_long, gap="xsmall"):
            ticked = [
                st.checkbox(
                    plain(f"{cell('kind', each['kind'])} · {each['name']}"),
                    each["chosen"],
                    key=f"include-{change.id}-{number}",
                )
                for number, each in enumerate(optional)
            ]
    if ticked == [each["chosen"] for each in optional]:
        return change.arguments
    left = [each["handle"] for each, is_in in zip(optional, ticked, strict=True) if not is_in]
    return without(change.arguments, "exclude") | ({"exclude": left} if left else {})


def _buttons(user: str, change: Change, *, may_confirm: bool, is_held: bool) -> None:
    if user != change.requester:
        st.text_input(tr("Reason (optional)"), key=f"reason-{change.id}", max_chars=1000)
    with st.container(horizontal=True):
        if may_confirm:
            st.button(
                tr("Confirm"),
                type="primary",
                icon=":material/check:",
                disabled=is_held,
                help=tr("Plan again with your choice first.") if is_held else None,
                key=f"confirm-{change.id}",
                on_click=action(_decide, change.id, approve=True),
            )
        st.button(
            tr("Deny") if may_confirm else tr("Cancel the request"),
            icon=":material/close:",
            key=f"deny-{change.id}",
            on_click=action(_decide, change.id, approve=False)
            if may_confirm
            else action(_cancel, change.id),
        )


def _decide(user: str, change_id: str, *, approve: bool) -> None:
    reason = st.session_state.get(f"reason-{change_id}")
    turns.decide(user, change_id, approve=approve, reason=reason)
    st.session_state.setdefault(DECIDED_HERE, set()).add(change_id)


def _cancel(user: str, change_id: str) -> None:
    turns.cancel(user, change_id)
    st.session_state.setdefault(DECIDED_HERE, set()).add(change_id)
