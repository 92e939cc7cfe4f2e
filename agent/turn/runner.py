"""Takes one turn to its next rest, and leaves the transcript whole however the turn ends."""

import logging
from functools import lru_cache
from typing import Any

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.graph.state import CompiledStateGraph
from langgraph.types import Command

from access.readers import role_of
from agent.conversation import history_search, transcript
from agent.conversation.events import Activity, Error
from agent.conversation.feed import Watcher
from agent.modes.shared import keep_partial_text
from agent.turn import batches, checkpoints, graph
from agent.turn.active import ActiveTurn, Stopped
from core import identity
from core.errors import DashwardenError
from core.text import Text, jsonable, speaking
from db.models import CallState, ChangeState, Job, ToolCall, Turn, TurnState
from ops.changes import ledger
from ops.results import Links
from tools import approvals, gate
from tools.calls import Caller, Outcome, Status
from tools.jobs import records
from tools.outcomes import why_closed
from tools.presentation import merged

STEP_LIMIT = 2000
"""Only a backstop. The loop budget ends a turn long before."""

log = logging.getLogger(__name__)


def warm_up() -> None:
    _graph()


def start(turn: Turn) -> None:
    _run(ActiveTurn(turn), graph.State(rounds=0, direct=False))


def resume(turn: Turn) -> None:
    """Go on with a paused turn whose request is no longer pending."""
    active = ActiveTurn(turn)
    change = ledger.get(turn.confirmation_id or "")
    if change.state is ChangeState.WITHDRAWN:
        _end(active, TurnState.STOPPED)
    elif change.state is ChangeState.EXPIRED:
        message = why_closed(change, role_of(change.requester))
        _end(active, TurnState.FAILED, Error(code="CONFIRMATION_EXPIRED", message=message))
    elif pauses := _graph().get_state(_config(turn)).interrupts:
        active.update_turn(None, state=TurnState.RUNNING)
        _run(active, Command(resume={pauses[0].id: change.id}))
    else:
        message = Text(
            "The paused request could not be resumed, so nothing was changed. Plan it again."
        )
        ledger.move(change, ledger.UNWRITTEN, ChangeState.WITHDRAWN, reason=str(message))
        _end(active, TurnState.FAILED, Error(code="CHECKPOINT_NOT_FOUND", message=message))


def close_interrupted(turn: Turn) -> None:
    """End a turn whose process died."""
    active = ActiveTurn(turn)
    keep_partial_text(active, Watcher(turn.conversation_id).text)
    message = Text("The turn was interrupted when its process stopped. Retry to go on.")
    _end(active, TurnState.FAILED, Error(code="INTERRUPTED", message=message))


def _run(active: ActiveTurn, given: graph.State | Command[Any]) -> None:
    try:
        with speaking(active.turn.language), identity.acting_for(active.conversation.owner):
            if not isinstance(given, Command):
                active.begin()
                active.check_stop()
            # Only a pause is ever resumed, so the steps between need no checkpoints.
            _graph().invoke(given, _config(active.turn), context=active, durability="exit")
    except Stopped:
        _end(active, TurnState.STOPPED)
    except DashwardenError as error:
        _end(active, TurnState.FAILED, Error(code=error.code, message=error.text))
    except Exception as error:
        log.exception("Turn %s failed", active.turn.id)
        message = Text(
            "Dashwarden met an unexpected {error}. The server's log has the details.",
            error=type(error).__name__,
        )
        _end(active, TurnState.FAILED, Error(code="INTERNAL_ERROR", message=message))
    else:
        _rest(active)


def _rest(active: ActiveTurn) -> None:
    waiting = active.calls(CallState.WAITING)
    if not waiting:
        _end(active, TurnState.DONE)
        return
    assert waiting[0].outcome is not None
    active.update_turn(
        Activity(step="completed", status="waiting"),
        None,
        state=TurnState.PAUSED,
        confirmation_id=waiting[0].outcome["confirmation_id"],
    )


def _end(active: ActiveTurn, state: TurnState, error: Error | None = None) -> None:
    keep_partial_text(active)
    for call in active.calls(*transcript.UNFINISHED):
        active.conclude_call(call, _last_word(active, call, state is TurnState.STOPPED))
    if active.options.mode == "dual":
        _keep_only_summaries(active)
    history_search.index_results(active.turn.conversation_id, active.calls())
    checkpoints.saver().delete_thread(active.turn.id)
    last = Activity.model_validate({"step": "failed" if error else "completed", "status": state})
    active.update_turn(*filter(None, [error]), last, None, state=state, error=jsonable(error))


def _last_word(active: ActiveTurn, call: ToolCall, stopped: bool) -> Outcome:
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
        active.feed.emit(batches.resolution(ledger.get(change.id)))
    # An approval still stands. The outcome goes to the transcript, which people read.
    outcome = gate.run(active.context, batches.as_call(call), Caller.PERSON)
    return _last_word(active, call, stopped) if outcome.confirmation_id else outcome


def _keep_only_summaries(active: ActiveTurn) -> None:
    for message in filter(lambda message: message.from_model, active.messages()):
        for call in message.calls:
            if (outcome := transcript.outcome_of(call)) and call.state is CallState.DONE:
                outcome.data = merged(outcome.parts, Links)
                active.update_call(call, outcome=jsonable(outcome))


def _config(turn: Turn) -> RunnableConfig:
    return {"configurable": {"thread_id": turn.id}, "recursion_limit": STEP_LIMIT}


def _graph() -> CompiledStateGraph[graph.State, ActiveTurn]:
    return _compiled(checkpoints.saver())


@lru_cache(maxsize=1)
def _compiled(saver: BaseCheckpointSaver[Any]) -> CompiledStateGraph[graph.State, ActiveTurn]:
    return graph.build().compile(checkpointer=saver)
