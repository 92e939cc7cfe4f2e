"""Running a turn's tool calls through the gate: reads side by side, anything else alone."""

import queue
import threading
import time
from itertools import takewhile

from agent.conversation.events import Activity, ConfirmResolved
from agent.turn.active import ActiveTurn
from core.text import Text
from db.models import CallState, Change, ChangeState, ToolCall
from ops.changes import ledger
from tools import gate
from tools.calls import Call, Outcome, Status
from tools.catalogue import catalogue
from tools.spec import Risk


def prepare_next(active: ActiveTurn, *, by_model: bool) -> None:
    """Start the next batch. A write is planned only once the writes before it have been decided."""
    queued = active.calls(CallState.QUEUED)
    reads = list(takewhile(lambda call: gate.is_plain_read(as_call(call)), queued))
    for call in reads[: active.options.max_parallel_events] or queued[:1]:
        active.start_call(call)
        active.feed.emit(_activity(call))
        outcome = _as_repeat(active, call) or gate.prepare(
            active.context(by_model=by_model), as_call(call)
        )
        if outcome is not None:
            active.conclude_call(call, outcome)


def execute_started(active: ActiveTurn, *, by_model: bool) -> None:
    context = active.context(by_model=by_model)
    for call in active.calls(CallState.WAITING):
        change = ledger.of_call(call.id)
        assert change is not None
        active.update_call(call, resolution(change), state=CallState.RUNNING)
        active.feed.emit(_activity(call))
    running = active.calls(CallState.RUNNING)
    if all(_is_read(call) for call in running):
        _read_in_parallel(active, running, by_model)
        return
    for call in running:  # Neither a timeout nor Stop abandons a write.
        active.conclude_call(call, gate.execute(context, as_call(call)))


def as_call(call: ToolCall) -> Call:
    return Call(id=call.id, tool=call.tool, arguments=call.arguments)


def resolution(change: Change) -> ConfirmResolved:
    unapproved = (ChangeState.DENIED, ChangeState.WITHDRAWN, ChangeState.EXPIRED)
    decision = change.state.value if change.state in unapproved else "confirmed"
    return ConfirmResolved.model_validate({"confirmation_id": change.id, "decision": decision})


def _read_in_parallel(active: ActiveTurn, calls: list[ToolCall], by_model: bool) -> None:
    context = active.context(by_model=by_model)
    finished: queue.SimpleQueue[tuple[str, Outcome]] = queue.SimpleQueue()

    def read(call: Call) -> None:
        finished.put((call.id, gate.execute(context, call)))

    # Not an executor's threads, which would keep the process alive for an abandoned read.
    for call in calls:
        threading.Thread(target=read, args=[as_call(call)], name="read", daemon=True).start()
    outstanding = {call.id: call for call in calls}
    seconds = active.options.batch_timeout_seconds
    deadline = time.monotonic() + seconds
    while outstanding and (time.monotonic() < deadline or not finished.empty()):
        try:
            call_id, outcome = finished.get(timeout=0.1)
        except queue.Empty:
            active.poll_stop()
        else:
            active.conclude_call(outstanding.pop(call_id), outcome)
    for call in outstanding.values():
        summary = Text(
            "{tool} gave no answer within {seconds} s. Ask for less at once, or raise the timeout "
            "in the conversation's settings.",
            tool=call.tool,
            seconds=f"{seconds:g}",
        )
        active.conclude_call(call, Outcome(status=Status.FAILED, summary=summary, code="TIMEOUT"))


def _as_repeat(active: ActiveTurn, call: ToolCall) -> Outcome | None:
    """Small models ask again for what was just decided. That must not raise a second card."""
    earlier = active.calls(CallState.DONE, CallState.REFUSED)
    if _is_read(call) or not any(
        (other.tool, other.arguments) == (call.tool, call.arguments) for other in earlier
    ):
        return None
    summary = Text("The same request was already decided in this turn, so it was not repeated.")
    return Outcome(status=Status.REFUSED, summary=summary, code="REPEATED")


def _is_read(call: ToolCall) -> bool:
    tool = catalogue().get(call.tool)
    return tool is None or tool.risk is Risk.READ


def _activity(call: ToolCall) -> Activity:
    if call.tool in catalogue() and catalogue()[call.tool].searches_knowledge:
        return Activity(step="searching_knowledge", tool=call.tool)
    return Activity(step="calling_tool" if _is_read(call) else "running_workflow", tool=call.tool)
