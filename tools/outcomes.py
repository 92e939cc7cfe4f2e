"""What to tell the caller about a plan or a line of the ledger."""

from datetime import datetime

from access.readers import present_role, reads_everything
from access.roles import objection_to_approver
from core.text import Text, as_data
from db.columns import Json
from db.models import Change, ChangeState, Role, User
from db.session import transaction
from ops.changes import change_log, ledger
from ops.plan import Plan
from ops.results import (
    Facts,
    ForPrograms,
    Links,
    Numbers,
    Offers,
    PlanOutline,
    Table,
    offer,
    redaction,
)
from tools.calls import Outcome, Status
from tools.jobs import queue

BLOCKED = "BLOCKED"


def outcome_without_change(plan: Plan) -> Outcome:
    """For a plan that is blocked, or has nothing to do."""
    if plan.blockers:
        summary = Text(
            "Nothing was changed, because the plan is blocked: {blocker}", blocker=plan.blockers[0]
        )
        return Outcome.of(
            summary,
            PlanOutline(plan.outline()),
            ForPrograms(blockers=plan.blockers, ways_out=plan.ways_out()),
            status=Status.REFUSED,
            code=BLOCKED,
        )
    summary = Text("{title}: nothing to change, it is already up to date.", title=plan.title)
    parts = [Links([*plan.links]), Facts(warnings=[*plan.warnings])]
    if plan.by_hand:
        summary = Text(
            "{title}: nothing can be changed safely. Fix these by hand.", title=plan.title
        )
        parts.append(Table(by_hand=[*plan.by_hand]))
    return Outcome.of(summary, *parts, status=Status.DONE)


def outcome_of_preview(plan: Plan, tool: str, arguments: Json) -> Outcome:
    if plan.blockers or not plan.objects:
        return outcome_without_change(plan)
    return Outcome.of(
        Text("Only a preview, and nothing was changed: {title}.", title=plan.title),
        PlanOutline(plan.outline()),
        *([Numbers([*plan.numbers])] if plan.numbers else []),
        Offers([offer(Text("Plan this change"), tool, **as_data(arguments))]),
        status=Status.DONE,
    )


def outcome_of(change: Change) -> Outcome:
    """Return where the request stands, as the present user may read it."""
    role = present_role()
    if change.due_at and change.state in ledger.WAITING:
        return _scheduled(change, change.due_at, role)
    if change.state in ledger.UNWRITTEN:
        return _awaiting(change, role)
    if (result := change_log.result_of(change, role)) is None:
        status = Status.FAILED if change.state is ChangeState.APPLYING else Status.REFUSED
        return Outcome(status=status, summary=why_closed(change, role), code=change.state.name)
    applied = change.state is ChangeState.APPLIED
    return Outcome(
        status=Status.DONE if applied else Status.FAILED,
        code=None if applied else change.state.name,
        # By this id a model is told all that the plan held.
        change_id=change.id if reads_everything(role) or change.executor is None else None,
        **dict(result),
    )


def why_closed(change: Change, role: Role) -> Text:
    """Why a request can no longer be decided."""
    reason = change_log.reason_of(change, role)
    match change.state:
        case ChangeState.DENIED if reason:
            return Text(
                "{user} denied this, so nothing was changed. Reason: {reason}",
                user=change.decider,
                reason=reason,
            )
        case ChangeState.DENIED:
            return Text("{user} denied this, so nothing was changed.", user=change.decider)
        case ChangeState.WITHDRAWN if change.due_at:
            return Text("Release {id} is withdrawn, and will not run.", id=change.id)
        case ChangeState.WITHDRAWN if reason:
            return Text("This could not be carried out. {reason}", reason=reason)
        case ChangeState.WITHDRAWN:
            return Text(
                "The request was withdrawn, so nothing was changed. Plan it again if needed."
            )
        case ChangeState.EXPIRED:
            return Text(
                "The plan expired before it was applied. Nothing was changed. Plan it again."
            )
        case ChangeState.STALE:
            return Text("The target changed after this plan was made. Plan it again.")
        case ChangeState.APPLYING:
            return Text("Change {id} has not finished yet. See the Changes page.", id=change.id)
        case _:
            return Text("{user} has already confirmed this.", user=change.decider)


def _scheduled(change: Change, due_at: datetime, role: Role) -> Outcome:
    timing = change_log.timing_of(change)
    about = {"title": change_log.title_of(change, role), "id": change.id}
    if timing.needs is None:
        summary = Text(
            "{title}: approved as release {id}, which runs on {time:exact_time}. Nothing has "
            "changed yet.",
            time=due_at,
            **about,
        )
    else:
        summary = Text(
            "{title}: approved as release {id}, which waits for the warehouse until {time:time}. "
            "Nothing has changed yet.",
            time=timing.deadline(due_at),
            **about,
        )
    if not queue.is_any_server_up():
        advice = Text("It needs a running console (`dashwarden serve`), and none is up now.")
        summary = Text("{first} {rest}", first=summary, rest=advice)
    facts = ForPrograms(status=ChangeState.SCHEDULED.value, task_id=change.id)
    change_id = change.id if reads_everything(role) else None
    return Outcome.of(summary, facts, status=Status.DONE, change_id=change_id)


def _awaiting(change: Change, role: Role) -> Outcome:
    plan = ledger.plan_of(change)
    with transaction() as session:
        requester = session.get_one(User, change.requester)
    objection = objection_to_approver(
        requester, change.requester, ledger.environments_of(change), change.least_role
    )
    need = objection or Text("Nothing changes until you confirm.")
    outline = redaction.outline(plan.outline(), role)
    return Outcome.of(
        Text("{title}. {need}", title=Text.load(outline["title"]), need=need),
        PlanOutline(outline),
        *([Numbers([*plan.numbers])] if plan.numbers else []),
        ForPrograms(confirmation_id=change.id),
        status=Status.NEEDS_CONFIRMATION,
        confirmation_id=change.id,
    )
