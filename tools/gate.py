"""The one way to run a tool, for the agent, the command line and the pages alike.

`prepare` audits a call, checks rights, and stores a plan if a person must decide. It alone gives
out something that can be executed, and for a stored plan only once `tools.approvals.decide` has
approved it. A call may be prepared again and again, and no change is applied twice. A preview
stores no plan, so there is nothing of it to approve.

The builder and the executors are imported where they are used, so that a read does not load them.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from access import audit
from access.readers import role_of
from access.roles import objection_to_approver, require
from core import identity
from core.errors import Refused
from core.text import Text
from db.models import Change, ChangeState
from db.session import transaction
from ops import environments
from ops.changes import ledger
from ops.plan import Plan, Result
from ops.results.redaction import redacted
from tools import approvals, jobs, previews, sealing
from tools.calls import Call, Caller, Outcome, Status
from tools.catalogue import find_tool, get_tool
from tools.outcomes import outcome_of, outcome_of_preview, outcome_without_change
from tools.policy import ToolPolicy, admitted, check_plan
from tools.spec import Arguments, Context, Risk, Tool
from tools.validation import with_defaults

Step = Callable[[], Outcome]


@dataclass(frozen=True)
class Prepared:
    """A call that is on record, and needs no further decision."""

    execute: Step
    """If its plan has gone stale, the outcome asks about a new one."""


def prepare(context: Context, call: Call, caller: Caller) -> Prepared | Outcome:
    """An outcome if the call has ended here, or awaits a decision.

    Now and from `execute`, an outcome has only what the caller's role may read. A model also gets
    it without the rows that an admin withholds.
    """
    context = replace(context, by_model=caller is Caller.MODEL)
    try:
        with identity.acting_for(context.user):
            arguments = sealing.sealed(call.tool, call.arguments)
            step = _next_step(context, call.model_copy(update={"arguments": arguments}))
    except Exception as error:
        step = Outcome.of_exception(call.tool, error)
    if isinstance(step, Outcome):
        return _answer(context, call, lambda: step)
    return Prepared(partial(_answer, context, call, step))


def run(context: Context, call: Call, caller: Caller) -> Outcome:
    """Take a call as far as it goes without a decision."""
    prepared = prepare(context, call, caller)
    return prepared.execute() if isinstance(prepared, Prepared) else prepared


def run_confirmed(context: Context, call: Call) -> Outcome:
    """For a person who approves the plan in advance. That counts only if they are entitled to."""
    outcome = run(context, call, Caller.PERSON)
    if not outcome.confirmation_id or ledger.get(outcome.confirmation_id).waits_for_another:
        return outcome
    approvals.decide(context.user, outcome.confirmation_id, approve=True)
    return run(context, call, Caller.PERSON)


def finish(change: Change, context_of: Callable[[str], Context] = Context) -> Outcome:
    """Go on with a request that a person has decided, and that no conversation is waiting for."""
    return run(context_of(change.requester), _call_of(change), Caller.PERSON)


def is_plain_read(call: Call) -> bool:
    """Whether the call can neither write nor pause, and so may run beside others."""
    tool = find_tool(call.tool)
    return bool(tool and tool.risk is Risk.READ and not (tool.caution or _needs_approval(tool)))


def _answer(context: Context, call: Call, step: Step) -> Outcome:
    """The step acts as the calling user, and its errors become outcomes."""
    try:
        with identity.acting_for(context.user):
            outcome, tool = _attempt(call, step), find_tool(call.tool)
            is_own = bool(tool and tool.searches_knowledge)
            outcome = redacted(outcome, role_of(context.user), has_own_rows=is_own)
            return outcome.for_model() if context.by_model else outcome
    except Exception as error:
        return Outcome.of_exception(call.tool, error)


def _attempt(call: Call, step: Step) -> Outcome:
    try:
        return step()
    except Exception as error:
        return Outcome.of_exception(call.tool, error)


def _next_step(context: Context, call: Call) -> Step | Outcome:
    if change := ledger.of_call(call.id):
        if change.requester != context.user:
            raise Refused(Text("This request was made by {user}.", user=change.requester))
        is_approved = change.state in (ChangeState.APPROVED, ChangeState.APPLYING)
        return partial(_carry_out, context, change) if is_approved else outcome_of(change)
    _audit(context, call)
    arguments, is_preview = previews.split(get_tool(call.tool), call.arguments)
    try:
        tool, args = _admit(context, call.model_copy(update={"arguments": arguments}))
    except Refused as refusal:
        _audit_refusal(context, call, refusal)
        raise
    if is_preview:
        return outcome_of_preview(_plan(context, tool, args), tool.name, arguments)
    if _needs_approval(tool) or _cautions(context, tool, args):
        return _request(context, call.id, tool, args)
    return partial(_run, context, call.id, tool, args)


def _admit(context: Context, call: Call) -> tuple[Tool, Arguments]:
    tool = get_tool(call.tool)
    return tool, admitted(context, tool, call.arguments)


def _needs_approval(tool: Tool) -> bool:
    return tool.risk is Risk.CHANGE or tool.name in ToolPolicy.load().confirmed


def _cautions(context: Context, tool: Tool, args: Arguments) -> list[Text]:
    reason = tool.caution(context, args) if tool.caution else None
    return [reason] if reason else []


def _run(
    context: Context, call_id: str, tool: Tool, args: Arguments, *, as_job: bool = False
) -> Outcome:
    if tool.is_long or as_job:
        return jobs.run(context, Call(id=call_id, tool=tool.name, arguments=args.plain()))
    result = tool.function(context, args)
    assert isinstance(result, Result), "Only a tool with Risk.CHANGE may return a plan."
    return Outcome.done(result)


def _carry_out(context: Context, change: Change) -> Outcome:
    """The arguments are the stored ones, and the requester's rights are those of this moment."""
    from ops.execution import releasing

    try:
        tool, args = _admit(context, _call_of(change))
        check_plan(context, change)
        _check_servers(change, tool)
    except Refused as error:
        ledger.move(change, ledger.UNWRITTEN, ChangeState.WITHDRAWN, reason=str(error))
        raise
    if change.executor is None:
        return _run_once(context, change, tool, args)
    if change.due_at is None and (timing := ledger.plan_of(change).timing):
        change = releasing.schedule(change, timing)
    elif change.due_at is None:  # Otherwise only its schedule carries it out.
        change = releasing.carry_out(change)
    if change.state is ChangeState.STALE:
        return _request(context, change.call_id, tool, args, is_replacement=True)
    return outcome_of(change)


def _check_servers(change: Change, tool: Tool) -> None:
    """An approval is for the servers that the request meant, also if it is only for a read."""
    if change.state is ChangeState.APPLYING:
        return
    if cause := ledger.lost_server(change):
        raise Refused(Text("{cause} Nothing was changed. Plan it again.", cause=cause))
    for name in [] if change.executor else tool.environments_in(change.arguments):
        if environments.get(name).server_since > change.created_at:
            raise Refused(
                Text("{name} has become another server since this request. Ask again.", name=name)
            )


def _run_once(context: Context, change: Change, tool: Tool, args: Arguments) -> Outcome:
    from ops.execution import applying

    outcome: Outcome | None = None

    def call() -> tuple[ChangeState, Text]:
        nonlocal outcome
        try:
            # An assistant asks for the result later, and only a job keeps one.
            as_job = approvals.is_over_mcp(change.call_id)
            outcome = _run(context, change.call_id, tool, args, as_job=as_job)
        except Exception as error:
            outcome = Outcome.of_exception(tool.name, error)
        is_done = outcome.status is Status.DONE
        return ChangeState.APPLIED if is_done else ChangeState.FAILED, outcome.summary

    applying.run_once(change, call)
    return outcome or outcome_of(ledger.get(change.id))


def _request(
    context: Context, call_id: str, tool: Tool, args: Arguments, *, is_replacement: bool = False
) -> Outcome:
    from ops.execution import applying
    from ops.planning import builder

    servers = {each.name: each.server for each in environments.everything()}
    plan = _plan(context, tool, args)
    if plan.blockers:
        return outcome_without_change(plan)
    if plan.executor and not plan.objects:
        applying.note_agreement(plan)
        return outcome_without_change(plan)
    if is_replacement:
        plan = builder.as_replacement(plan)
    objection = objection_to_approver(
        require(context.user),
        context.user,
        list(map(environments.get, plan.environments)),
        plan.least_role,
    )
    change = ledger.propose(
        plan,
        call_id=call_id,
        tool=tool.name,
        arguments=args.plain(),
        requester=context.user,
        conversation_id=context.conversation_id,
        waits_for_another=objection is not None or approvals.is_from_pipeline(call_id),
        server=servers.get(plan.environment or ""),
    )
    return outcome_of(change)


def _plan(context: Context, tool: Tool, args: Arguments) -> Plan:
    from ops.execution import applying, late_writes
    from ops.planning import builder
    from tools.planning import plan_of

    if tool.risk is not Risk.CHANGE:
        return builder.confirmation(tool.title, _cautions(context, tool, args))
    applying.recover()  # A plan made against a half-applied change could only go stale.
    late_writes.watch()
    return plan_of(context, tool, args)


def _call_of(change: Change) -> Call:
    return Call(id=change.call_id, tool=change.tool, arguments=change.arguments)


def _audit(context: Context, call: Call) -> None:
    places: list[object] = []
    if tool := find_tool(call.tool):
        arguments = with_defaults(context, tool, call.arguments)
        places = [arguments.get(tool.main_environment or ""), *tool.environments_in(arguments)]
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
            **approvals.way_in(call.id),
        )


def _audit_refusal(context: Context, call: Call, refusal: Refused) -> None:
    with transaction() as session:
        audit.record(
            session,
            context.user,
            "tool_refused",
            conversation_id=context.conversation_id,
            tool=call.tool,
            reason=refusal.text,
        )
