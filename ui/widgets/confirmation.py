"""The card on which a person confirms or denies a plan."""

import streamlit as st

from agent.turn import turns
from core.text import tr
from db.models import Change
from ops.changes import ledger
from tools import approvals
from tools.calls import Status
from tools.presentation import of_arguments
from ui.results import plan, results
from ui.shell.session import action, announce, when
from ui.widgets.markup import plain, quiet


def card(user: str, change: Change, *, read_only: bool = False) -> None:
    """Its buttons name this very change, so a stale page can never approve a newer plan."""
    with st.container(border=True, key=f"confirmation-{change.id}"):
        plan.show(ledger.plan_of(change).outline())
        if change.executor is None:
            results.show(of_arguments(change.tool, change.arguments))
        objection = approvals.objection(user, change)
        if objection:
            where = tr("{objection} It waits on the Changes page.", objection=objection)
            st.info(plain(where), icon=":material/hourglass_top:")
        if not read_only and (objection is None or user == change.requester):
            _buttons(user, change, may_confirm=objection is None)
        quiet(
            tr(
                "Asked by {user}. Request {id} expires at {time}.",
                user=change.requester,
                id=change.id,
                time=when(change.expires_at),
            )
        )


def _buttons(user: str, change: Change, *, may_confirm: bool) -> None:
    if user != change.requester:
        st.text_input(tr("Reason (optional)"), key=f"reason-{change.id}", max_chars=1000)
    with st.container(horizontal=True):
        if may_confirm:
            st.button(
                tr("Confirm"),
                type="primary",
                icon=":material/check:",
                key=f"confirm-{change.id}",
                on_click=action(_decide, change.id, approve=True),
            )
        st.button(
            tr("Deny") if may_confirm else tr("Cancel the request"),
            icon=":material/close:",
            key=f"deny-{change.id}",
            on_click=action(_decide, change.id, approve=False),
        )


def _decide(user: str, change_id: str, *, approve: bool) -> None:
    reason = st.session_state.get(f"reason-{change_id}")
    if outcome := turns.decide(user, change_id, approve=approve, reason=reason):
        done = outcome.status is Status.DONE
        announce(outcome.summary, icon=":material/check_circle:" if done else ":material/info:")
