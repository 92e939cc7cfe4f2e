"""A person's decision on a request. Only the pages and the command line call this."""

from access.readers import role_of
from access.roles import BUILT_IN_ADMIN, objection_to_approver, require
from core.clock import now
from core.errors import Refused
from core.text import Text
from db.models import Change, ChangeState
from ops.changes import ledger
from tools.outcomes import why_closed

OVER_MCP = "mcp:"
"""Starts the id of a call that an assistant made over MCP."""


class AlreadyClosed(Refused):
    code = "ALREADY_CLOSED"


def is_over_mcp(call_id: str) -> bool:
    return call_id.startswith(OVER_MCP)


def objection(user: str, change: Change) -> Text | None:
    """Why this user may not approve the request, or None if they may."""
    places = ledger.environments_of(change)
    return objection_to_approver(require(user), change.requester, places, change.least_role)


def awaiting(user: str) -> list[Change]:
    """The requests that need this user, or somebody like them, and are in no chat of theirs."""
    waiting = [
        change
        for change in ledger.in_state(ChangeState.PENDING)
        # The built-in admin cannot sign in, so what its assistant proposes is for anybody.
        if change.waits_for_another
        or (is_over_mcp(change.call_id) and change.requester in (user, BUILT_IN_ADMIN))
    ]
    return [change for change in waiting if not objection(user, change)]


def decide(user: str, confirmation_id: str, *, approve: bool, reason: str | None = None) -> Change:
    """Record the decision. Of several that race, one wins and the others get AlreadyClosed."""
    change = ledger.get(confirmation_id)
    if change.state is ChangeState.SCHEDULED and not approve:
        return call_off(user, change, reason)
    refusal = objection(user, change)
    if refusal and change.state is ChangeState.PENDING and (approve or user != change.requester):
        raise Refused(refusal)
    state = ChangeState.APPROVED if approve else ChangeState.DENIED
    moved = ledger.move(
        change,
        ledger.UNDECIDED,
        state,
        by=user,
        decider=user,
        decided_at=now(),
        reason=reason or None,
    )
    change = ledger.get(change.id)
    if not moved:
        raise AlreadyClosed(why_closed(change, role_of(user)))
    return change


def may_call_off(user: str, change: Change) -> bool:
    return user == change.requester or objection(user, change) is None


def call_off(user: str, change: Change, reason: str | None = None) -> Change:
    """Withdraw a scheduled release, as its requester or as somebody who could approve it."""
    if not may_call_off(user, change):
        raise Refused(Text("This request was made by {user}.", user=change.requester))
    if not ledger.move(
        change, [ChangeState.SCHEDULED], ChangeState.WITHDRAWN, by=user, reason=reason or None
    ):
        raise AlreadyClosed(Text("Release {id} is no longer waiting.", id=change.id))
    return ledger.get(change.id)


def cancel(user: str, confirmation_id: str) -> Change:
    """The requester's own withdrawal. It is no decision, and so is not recorded as a denial."""
    change = ledger.get(confirmation_id)
    if user != change.requester:
        raise Refused(Text("This request was made by {user}.", user=change.requester))
    if not ledger.move(change, ledger.UNDECIDED, ChangeState.WITHDRAWN):
        raise AlreadyClosed(why_closed(ledger.get(change.id), role_of(user)))
    return change


def withdraw(change: Change) -> None:
    """Take back a request that nobody has decided yet."""
    ledger.move(change, ledger.UNDECIDED, ChangeState.WITHDRAWN)
