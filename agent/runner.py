"""Takes one turn to its next rest, and leaves the transcript whole however the turn ends."""

import logging
from functools import lru_cache
from typing import Any

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.graph.state import CompiledStateGraph
from langgraph.types import Command

from access import identity
from agent import batches, checkpoints, graph, transcript
from agent.events import Activity, Error
from agent.feed import Watcher
from agent.modes.shared import keep_partial_text
from agent.work import Stopped, Work
from core.errors import DashwardenError
from core.text import Text, jsonable, speaking
from db.models import CallState, ChangeState, Job, ToolCall, Turn, TurnState
from ops import ledger
from tools import approvals, gate
from tools.calls import Outcome, Status
from tools.jobs import records
from tools.verdicts import why_closed

STEP_LIMIT = 2000
"""Only a backstop. The loop budget ends a turn long before."""

log = logging.getLogger(__name__)


def warm_up() -> None:
    _graph()


def start(turn: Turn) -> None:
    _run(Work(turn), graph.State(rounds=0, direct=False))


def resume(turn: Turn) -> None:
    """Go on with a paused turn whose request is no longer pending."""
    work = Work(turn)
    change = ledger.get(turn.confirmation_id or "")
    if change.state is ChangeState.WITHDRAWN:
        _end(work, TurnState.STOPPED)
    elif change.state is ChangeState.EXPIRED:
        _end(work, TurnState.FAILED, Error(code="CONFIRMATION_EXPIRED", message=why_closed(change)))
    elif pauses := _graph().get_state(_config(turn)).interrupts:
        work.update_turn(None, state=TurnState.RUNNING)
        _run(work, Command(resume={pauses[0].id: change.id}))
    else:
        ledger.move(change, ledger.UNWRITTEN, ChangeState.WITHDRAWN)
        message = Text(
            "The paused turn's checkpoint is gone, so nothing was changed. Plan it again."
        )
        _end(work, TurnState.FAILED, Error(code="CHECKPOINT_NOT_FOUND", message=message))


def close_interrupted(turn: Turn) -> None:
    """End a turn whose process died."""
    work = Work(turn)
    keep_partial_text(work, Watcher(turn.conversation_id).text)
    message = Text("The turn was interrupted when its process stopped. Retry to go on.")
    _end(work, TurnState.FAILED, Error(code="INTERRUPTED", message=message))


def _run(work: Work, given: graph.State | Command[Any]) -> None:
    try:
        with speaking(work.turn.language), identity.acting_for(work.conversation.owner):
            if not isinstance(given, Command):
                work.begin()
                work.check_stop()
            # Only a pause is ever resumed, so the steps between need no checkpoints.
            _graph().invoke(given, _config(work.turn), context=work, durability="exit")
    except Stopped:
        _end(work, TurnState.STOPPED)
    except DashwardenError as error:
        _end(work, TurnState.FAILED, Error(code=error.code, message=error.text))
    except Exception as error:
        log.exception("Turn %s failed", work.turn.id)
        message = Text(
            "The turn met an unexpected {error}. The server's log has the details.",
            error=type(error).__name__,
        )
        _end(work, TurnState.FAILED, Error(code="INTERNAL_ERROR", message=message))
    else:
        _rest(work)


def _rest(work: Work) -> None:
    waiting = work.calls(CallState.WAITING)
    if not waiting:
        _end(work, TurnState.DONE)
        return
    assert waiting[0].outcome is not None
    work.update_turn(
        Activity(step="completed", status="waiting"),
        None,
        state=TurnState.PAUSED,
        confirmation_id=waiting[0].outcome["confirmation_id"],
    )


def _end(work: Work, state: TurnState, error: Error | None = None) -> None:
    keep_partial_text(work)
    for call in work.calls(*transcript.UNFINISHED):
        work.conclude_call(call, _last_word(work, call, state is TurnState.STOPPED))
    if work.options.mode == "dual":
        _keep_only_summaries(work)
    checkpoints.saver().delete_thread(work.turn.id)
    last = Activity.model_validate({"step": "failed" if error else "completed", "status": state})
    work.update_turn(*filter(None, [error]), last, None, state=state, error=jsonable(error))


def _last_word(work: Work, call: ToolCall, stopped: bool) -> Outcome:
    """What became of a call that its turn leaves unfinished. Only the ledger knows of writes."""
    for job in records.newest(Job.call_id == call.id):
        if stopped:
            records.cancel(job.user, job.id)
        else:
            records.detach(job.id)
    if (change := ledger.of_call(call.id)) is None:
        summary = Text("The call was cut off before it had a result.")
        return Outcome(status=Status.FAILED, summary=summary, code=transcript.CUT_OFF)
    approvals.withdraw(change)
    if call.state is CallState.WAITING:
        work.feed.emit(batches.resolution(ledger.get(change.id)))
    outcome = gate.execute(work.context(), batches.as_call(call))  # An approval still stands.
    return _last_word(work, call, stopped) if outcome.confirmation_id else outcome


def _keep_only_summaries(work: Work) -> None:
    for message in filter(lambda message: message.from_model, work.messages()):
        for call in message.calls:
            if call.outcome and call.state is CallState.DONE:
                links = {
                    key: value for key, value in call.outcome["data"].items() if key == "links"
                }
                work.update_call(call, outcome=call.outcome | {"data": links})


def _config(turn: Turn) -> RunnableConfig:
    return {"configurable": {"thread_id": turn.id}, "recursion_limit": STEP_LIMIT}


def _graph() -> CompiledStateGraph[graph.State, Work]:
    return _compiled(checkpoints.saver())


@lru_cache(maxsize=1)
def _compiled(saver: BaseCheckpointSaver[Any]) -> CompiledStateGraph[graph.State, Work]:
    return graph.build().compile(checkpointer=saver)
