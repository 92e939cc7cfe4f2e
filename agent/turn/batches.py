"""Running a turn's tool calls through the gate: reads side by side, anything else alone."""

import time
from concurrent.futures import FIRST_COMPLETED, Future, wait
from functools import partial
from itertools import takewhile

from agent.conversation.events import Activity, ConfirmResolved
from agent.turn.active import ActiveTurn
from core import runtime
from core.text import Text
from db.models import CallState, Change, ChangeState, ToolCall
from ops.changes import ledger
from tools import gate, joining
from tools.calls import Call, Caller, Outcome, Status
from tools.catalogue import catalogue
from tools.spec import Risk

MOST_TRIES = 2


def prepare_next(active: ActiveTurn, caller: Caller) -> None:
    """Start the next batch. A write is planned only once the writes before it have been decided."""
    queued = active.calls(CallState.QUEUED)
    reads = list(takewhile(lambda call: gate.is_plain_read(as_call(call)), queued))
    for call in reads[: active.options.max_parallel_events] or queued[:1]:
        active.start_call(call)
        active.feed.emit(_activity(call))
        context = active.context_of(call.id)
        answer = _as_repeat(active, call) or gate.prepare(context, as_call(call), caller)
        if isinstance(answer, gate.Prepared):
            active.prepared[call.id] = answer
        else:
            active.conclude_call(call, answer)


def execute_started(active: ActiveTurn, caller: Caller) -> None:
    def execute(call: ToolCall) -> Outcome:
        if prepared := active.prepared.pop(call.id, None):
            return prepared.execute()
        # After a pause, the ledger decides.
        return gate.run(active.context_of(call.id), as_call(call), caller)

    for call in active.calls(CallState.WAITING):
        change = ledger.of_call(call.id)
        assert change is not None
        active.update_call(call, resolution(change), state=CallState.RUNNING)
        active.feed.emit(_activity(call))
    running = active.calls(CallState.RUNNING)
    if all(_is_read(call) for call in running):
        try:
            _await_reads(active, {runtime.spawn("read", partial(execute, c)): c for c in running})
        finally:
            active.abandoned.update(call.id for call in running)
        return
    for call in running:  # Neither a timeout nor Stop abandons a write.
        active.conclude_call(call, execute(call))


def as_call(call: ToolCall) -> Call:
    return Call(id=call.id, tool=call.tool, arguments=call.arguments)


def resolution(change: Change) -> ConfirmResolved:
    unapproved = (ChangeState.DENIED, ChangeState.WITHDRAWN, ChangeState.EXPIRED)
    decision = change.state.value if change.state in unapproved else "confirmed"
    return ConfirmResolved.model_validate({"confirmation_id": change.id, "decision": decision})


def _await_reads(active: ActiveTurn, outstanding: dict[Future[Outcome], ToolCall]) -> None:
    seconds = active.options.batch_timeout_seconds
    deadline = time.monotonic() + seconds
    while outstanding:
        finished = wait(outstanding, 0.1, FIRST_COMPLETED).done
        for read in [read for read in outstanding if read in finished]:
            active.conclude_call(outstanding.pop(read), read.result())
        if not finished:
            if time.monotonic() >= deadline:
                break
            active.poll_stop()
    for call in outstanding.values():
        summary = Text(
            "The tool gave no answer within {seconds:# second|# seconds}. Ask for less at once, "
            "or raise the timeout in the conversation's settings.",
            seconds=seconds,
        )
        active.conclude_call(call, Outcome(status=Status.FAILED, summary=summary, code="TIMEOUT"))


def _as_repeat(active: ActiveTurn, call: ToolCall) -> Outcome | None:
    """Small models ask again for what has failed, or was just decided and needs no second card."""
    ended_badly = active.calls(CallState.FAILED, CallState.REFUSED, CallState.NEEDS_INPUT)
    tries = sum((each.tool, each.arguments) == (call.tool, call.arguments) for each in ended_badly)
    if tries >= MOST_TRIES:
        summary = Text("The same call has failed twice in this turn, so it was not run again.")
        return Outcome(status=Status.REFUSED, summary=summary, code="REPEATED")
    if _is_read(call) or not any(
        _has_decided(other, call) for other in active.calls(CallState.DONE, CallState.REFUSED)
    ):
        return None
    summary = Text("The same request was already decided in this turn, so it was not repeated.")
    return Outcome(status=Status.REFUSED, summary=summary, code="REPEATED")


def _has_decided(earlier: ToolCall, call: ToolCall) -> bool:
    """A part of a plan that was only previewed, or was blocked, may be asked for by itself."""
    if earlier.tool == joining.RELEASE != call.tool and ledger.of_call(earlier.id):
        steps = earlier.arguments.get("steps") or []
        asked = [step.get("args") or {} for step in steps if step.get("tool") == call.tool]
        return any(joining.covers(catalogue()[call.tool], each, call.arguments) for each in asked)
    if earlier.tool != call.tool:
        return False
    return earlier.arguments == call.arguments or (
        ledger.of_call(earlier.id) is not None
        and joining.covers(catalogue()[call.tool], earlier.arguments, call.arguments)
    )


def _is_read(call: ToolCall) -> bool:
    tool = catalogue().get(call.tool)
    return tool is None or tool.risk is Risk.READ


def _activity(call: ToolCall) -> Activity:
    if call.tool in catalogue() and catalogue()[call.tool].searches_knowledge:
        return Activity(step="searching_knowledge", tool=call.tool)
    return Activity(step="calling_tool" if _is_read(call) else "running_workflow", tool=call.tool)
