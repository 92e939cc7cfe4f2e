"""The one way to run a tool, for the agent, the command line and the pages alike.

`prepare` checks rights and stores a plan, `tools.approvals.decide` records a person's answer, and
`execute` applies the stored plan. Each may be repeated with the same call, and nothing runs twice.
"""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

from access import audit
from access.roles import objection_to_approver, require
from core import identity
from core.errors import DashwardenError, Refused
from core.text import Text, jsonable
from db.columns import Json
from db.models import Change, ChangeState
from db.session import transaction
from ops import environments
from ops.changes import applying, ledger
from ops.plan import Plan, Result
from tools import approvals, jobs
from tools.calls import Call, Outcome, Status, current_environment, read_arguments
from tools.catalogue import find_tool, get_tool
from tools.policy import ToolPolicy, check_permitted
from tools.spec import Arguments, Context, Risk, Tool
from tools.verdicts import outcome_of, outcome_without_change

T = TypeVar("T")


def _for_the_caller(
    step: Callable[[Context, Call], T],
) -> Callable[[Context, Call], T | Outcome]:
    """The step acts as the calling user, and its errors become outcomes."""

    @wraps(step)
    def guarded(context: Context, call: Call) -> T | Outcome:
        try:
            with identity.acting_for(context.user):
                return step(context, call)
        except Exception as error:
            return Outcome.of_exception(call.tool, error)

    return guarded


def run(context: Context, call: Call, *, confirmed: bool = False) -> Outcome:
    """Take a call as far as it goes. `confirmed` approves its plan, if the caller is entitled."""
    outcome = prepare(context, call)
    if outcome is None:
        return execute(context, call)
    if not (confirmed and outcome.confirmation_id):
        return outcome
    if ledger.get(outcome.confirmation_id).waits_for_another:
        return outcome
    approvals.decide(context.user, outcome.confirmation_id, approve=True)
    return execute(context, call)


def finish(change: Change, context_of: Callable[[str], Context] = Context) -> Outcome:
    """Execute a decided request that no conversation is waiting for."""
    call = Call(id=change.call_id, tool=change.tool, arguments=change.arguments)
    return execute(context_of(change.requester), call)


def is_plain_read(call: Call) -> bool:
    """Whether the call can neither write nor pause, and so may run beside others."""
    tool = find_tool(call.tool)
    return bool(tool and tool.risk is Risk.READ and not (tool.caution or _needs_approval(tool)))


@_for_the_caller
def prepare(context: Context, call: Call) -> Outcome | None:
    """None if the call may be executed right away. Otherwise it has ended, or awaits a decision."""
    if change := ledger.of_call(call.id):
        return outcome_of(change)
    _audit(context, call)
    tool, args = _admit(context, call)
    if _needs_approval(tool) or _cautions(context, tool, args):
        return _request(context, call, tool, args)
    return None


@_for_the_caller
def execute(context: Context, call: Call) -> Outcome:
    """Run a prepared call. If its plan has gone stale, the outcome asks about a new one."""
    change = ledger.of_call(call.id)
    if change is None:
        return _run(context, call.id, *_admit(context, call))
    if change.state not in (ChangeState.APPROVED, ChangeState.APPLYING):
        return outcome_of(change)
    call = Call(id=call.id, tool=change.tool, arguments=change.arguments)
    try:
        tool, args = _admit(context, call)
    except Refused as error:
        ledger.move(change, ledger.UNWRITTEN, ChangeState.WITHDRAWN, reason=str(error))
        raise
    if change.executor is None:
        return _run_once(context, change, tool, args)
    change = applying.carry_out(change)
    if change.state is ChangeState.STALE:
        return _request(context, call, tool, args, replacing=change)
    return outcome_of(change)


def _admit(context: Context, call: Call) -> tuple[Tool, Arguments]:
    tool = get_tool(call.tool)
    check_permitted(context, tool)
    return tool, read_arguments(context, tool, call.arguments)


def _needs_approval(tool: Tool) -> bool:
    return tool.risk is Risk.CHANGE or tool.name in ToolPolicy.load().confirmed


def _cautions(context: Context, tool: Tool, args: Arguments) -> list[Text]:
    reason = tool.caution(context, args) if tool.caution else None
    return [reason] if reason else []


def _run(context: Context, call_id: str, tool: Tool, args: Arguments) -> Outcome:
    if tool.is_long:
        return jobs.run(context, Call(id=call_id, tool=tool.name, arguments=_plain(args)))
    result = tool.function(context, args)
    assert isinstance(result, Result), "A change was executed without being prepared."
    return Outcome(status=Status.DONE, summary=result.summary, data=result.data)


def _run_once(context: Context, change: Change, tool: Tool, args: Arguments) -> Outcome:
    if not ledger.move(change, [ChangeState.APPROVED], ChangeState.APPLYING):
        return outcome_of(ledger.get(change.id))
    try:
        outcome = _run(context, change.call_id, tool, args)
    except DashwardenError as error:
        outcome = Outcome.of_error(error)
    state = ChangeState.APPLIED if outcome.status is Status.DONE else ChangeState.FAILED
    result = jsonable(Result(summary=outcome.summary))
    ledger.move(change, [ChangeState.APPLYING], state, result=result)
    return outcome


def _request(
    context: Context, call: Call, tool: Tool, args: Arguments, replacing: Change | None = None
) -> Outcome:
    plan = _plan(context, tool, args)
    if plan.blockers or (plan.executor and not plan.objects):
        return outcome_without_change(plan)
    if replacing:
        plan.warnings.insert(
            0, Text("The target moved after the first plan was made, so this is a new plan.")
        )
    objection = objection_to_approver(
        require(context.user), context.user, environments.find(plan.environment)
    )
    change = ledger.propose(
        plan,
        call_id=call.id,
        tool=tool.name,
        arguments=_plain(args),
        requester=context.user,
        conversation_id=context.conversation_id,
        waits_for_another=objection is not None,
    )
    return outcome_of(change)


def _plan(context: Context, tool: Tool, args: Arguments) -> Plan:
    if tool.risk is not Risk.CHANGE:
        return Plan(title=tool.title, warnings=_cautions(context, tool, args))
    applying.recover()  # A plan made against a half-applied change could only go stale.
    plan = tool.function(context, args)
    assert isinstance(plan, Plan)
    return plan


def _plain(args: Arguments) -> Json:
    return args.model_dump(mode="json", exclude_none=True)


def _audit(context: Context, call: Call) -> None:
    places = call.places
    if not places and (tool := find_tool(call.tool)) and tool.takes_current_environment:
        places = list(filter(None, [current_environment(context)]))
    accounts = environments.accounts(context.user, *places)
    with transaction() as session:
        audit.record(
            session,
            context.user,
            "tool_called",
            conversation_id=context.conversation_id,
            environment=next(iter(accounts), None),
            tool=call.tool,
            arguments=call.arguments,
            superset_accounts=accounts,
        )
