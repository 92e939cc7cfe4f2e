"""Starting and ending banners on time, each step a change of its own under the first approval."""

import logging
from datetime import timedelta

from core import identity
from core.clock import now
from core.errors import DashwardenError
from core.text import Text
from db import leases
from db.models import Banner, Change, ChangeState
from ops import planning
from ops.changes import ledger
from ops.execution import applying
from ops.live import Instance
from ops.maintenance import plans, records
from ops.maintenance.payload import Payload, Placement
from ops.plan import Plan, Result

RETRY_AFTER_OUTAGE = timedelta(seconds=30)
RETRY_AFTER_FAILURE = timedelta(minutes=15)
"""Longer, because each of these attempts is a line in the ledger."""

log = logging.getLogger(__name__)


def run_due() -> None:
    """Take every step that is due. Any number of servers may call this at once."""
    for banner_id in dict.fromkeys(banner.id for banner in records.due(now())):
        if lease := leases.acquire(f"banner:{banner_id}"):
            with lease:
                # Another server may have taken the step since we looked.
                if due := [banner for banner in records.due(now()) if banner.id == banner_id]:
                    _attempt([banner for banner in due if banner.approval == due[0].approval])


def _attempt(due: list[Banner]) -> None:
    try:
        with identity.acting_for(ledger.get(due[0].approval).requester):
            change = applying.carry_out(_approved_step(due))
    except DashwardenError as error:
        log.warning("The banner %s is overdue: %s", due[0].id, error)
        records.postpone(due[0].id, error.text, now() + RETRY_AFTER_OUTAGE)
        return
    if change.state in (ChangeState.FAILED, ChangeState.ROLLED_BACK):
        problem = Result.model_validate(change.result).summary
        records.postpone(due[0].id, problem, now() + RETRY_AFTER_FAILURE)


def _approved_step(due: list[Banner]) -> Change:
    """The change that a dead server left unfinished, or else a new one."""
    first = ledger.get(due[0].approval)
    is_over = due[0].ends_at is not None and due[0].ends_at <= now()
    tool = "end_maintenance" if is_over else "start_maintenance"
    call_id = f"{ledger.TIMED}{first.id}:{due[0].id}:{tool}"
    step = ledger.of_call(call_id)
    if step is None or step.state not in (*ledger.UNWRITTEN, ChangeState.APPLYING):
        step = ledger.propose(
            _plan(due, is_over=is_over),
            call_id=call_id,
            tool=tool,
            arguments={"environment": first.environment, "dashboards": [b.dashboard for b in due]},
            requester=first.requester,
            server=due[0].server,
        )
    ledger.move(
        step,
        ledger.UNDECIDED,
        ChangeState.APPROVED,
        by=first.decider,
        decider=first.decider,
        reason=f"Approved in advance with change {first.id}",
    )
    return step


def _plan(due: list[Banner], *, is_over: bool) -> Plan:
    target = Instance.of(due[0].environment)
    placements = list(map(Placement.model_validate, due))
    if is_over:
        title = Text("End maintenance on {target}, as scheduled", target=target.name)
        return planning.plan(title, plans.desired(target, remove=placements), target)
    gone = [each for each in placements if not target.has("dashboard", each.dashboard)]
    put = [each.model_copy(update={"is_shown": True}) for each in placements if each not in gone]
    title = Text("Start maintenance on {target}, as scheduled", target=target.name)
    approved = Payload.model_validate(ledger.plan_of(ledger.get(due[0].approval)).payload)
    desired = plans.desired(target, put=put, remove=gone, duration=approved.duration)
    return planning.plan(title, desired, target)
