"""Releases that wait for their time, or for the warehouse."""

from collections.abc import Iterator
from contextlib import suppress

from core import identity
from core.clock import now
from core.errors import DashwardenError
from core.names import some
from core.text import Text, jsonable
from db.models import Change, ChangeState
from ops.changes import change_log, ledger
from ops.live import Instance
from ops.plan import Need, Result, Timing
from ops.releases import needs
from ops.superset import Unreachable
from tools import approvals
from tools.policy import check_plan
from tools.spec import Context


def due() -> Iterator[Change]:
    """Yield those that can run now, or whose time has run out. It asks their Supersets."""
    for change in change_log.scheduled():
        if change.due_at and change.due_at <= now() and (_is_late(change) or _is_ready(change)):
            yield change


def run(change_id: str) -> None:
    """Apply a release that is due, if its approval still holds. It is safe to repeat."""
    from ops.execution import releasing  # Listing jobs should not load the executors.

    change = ledger.get(change_id)
    unbegun = [ChangeState.SCHEDULED, ChangeState.APPROVED]
    if change.state in unbegun and (cause := _obstacle(change)):
        summary = Text("The release did not run, and nothing was changed. {cause}", cause=cause)
        state = ChangeState.EXPIRED if _is_late(change) else ChangeState.FAILED
        ledger.move(change, unbegun, state, result=jsonable(Result(summary=summary)))
        return
    term = now() + ledger.OTHERS_APPROVAL_TERM
    ledger.move(change, [ChangeState.SCHEDULED], ChangeState.APPROVED, expires_at=term)
    with suppress(DashwardenError):  # Its target is away, and recovery settles it.
        releasing.carry_out(ledger.get(change_id))


def _obstacle(change: Change) -> Text | None:
    timing = change_log.timing_of(change)
    if _is_late(change) and timing.needs is not None:
        return Text(
            "In all the time that it waited, the warehouse was not seen to have: {needs}.",
            needs=some(map(needs.named, _unmet(change, timing) or timing.needs)),
        )
    if _is_late(change):
        return Text("At its time, no console was up or Superset did not answer. Plan it again.")
    try:
        check_plan(Context(change.requester), change)
        objection = approvals.objection(change.decider or "", change)
    except DashwardenError as error:
        return error.text
    if objection:
        return Text(
            "{user} may no longer approve it. {cause}", user=change.decider, cause=objection
        )
    return ledger.lost_server(change)


def _is_late(change: Change) -> bool:
    return now() > change_log.timing_of(change).deadline(change.due_at or change.created_at)


def _is_ready(change: Change) -> bool:
    try:
        with identity.acting_for(change.requester):
            for environment in ledger.environments_of(change):
                Instance.of(environment.name).rows("database")
    except Unreachable:
        return False
    except DashwardenError:
        return True  # Waiting would not help, and running it tells why.
    return not _unmet(change, change_log.timing_of(change))


def _unmet(change: Change, timing: Timing) -> list[Need]:
    with identity.acting_for(change.requester):
        return needs.unmet(timing.needs or ())
